"""How a hand is best laid out as plays, the way a person sorts their cards."""

from functools import lru_cache
from typing import NamedTuple

from games.doudizhu.choices import bodies_of, chains_of
from games.doudizhu.plays import SHAPES, Kind
from games.doudizhu.ranks import (
    ACE,
    BIG_JOKER,
    JOKERS,
    ONE,
    RUN,
    THREE_TO_ACE,
    Packed,
    at_least,
    each,
    highest,
    run_starts,
)

# What it costs to be left with one to four cards of a rank. A low solo needs a lead to be got rid of,
# and a high card wins a lead back.
# fmt: off
COSTS = (
    #  3    4    5    6    7    8    9    T    J    Q    K    A    2    B    R
    ( 20,  20,  19,  19,  18,  17,  16,  15,  13,  11,   8,   4,  -3,  -7, -12),
    ( 20,  19,  18,  17,  16,  15,  13,  11,   9,   6,   3,  -2, -10),
    ( 17,  16,  15,  14,  13,  11,   9,   7,   5,   2,  -1,  -6, -16),
    (-14, -14, -14, -14, -14, -14, -14, -14, -14, -14, -14, -16, -26),
)
# fmt: on
_COST = {
    copies * ONE[rank]: cost for copies, row in enumerate(COSTS, start=1) for rank, cost in enumerate(row)
}
CHAINS = {1: (SHAPES[Kind.STRAIGHT], 17), 2: (SHAPES[Kind.PAIR_CHAIN], 13)}
"""By cards of each rank, the form and a cost from which the number of its highest rank is taken."""
PLANE_SAVING = 12
BELOW_ACE = RUN[ACE]


class Split(NamedTuple):
    cost: int
    plays: int
    chains: tuple[Packed, ...]
    """Straights and pair chains."""
    loose: Packed
    """The other cards, which go rank by rank, or as planes."""
    kickers: Packed
    """One card for each loose solo or pair that leaves with a trio."""


def split(hand: Packed) -> Split:
    """The cheapest layout."""
    total, chains = _cheapest(hand)
    loose = hand - sum(chains)
    joined, kickers = _trio_savings(loose)
    plays = len(chains) + at_least(loose, 1).bit_count() - joined - len(kickers)
    return Split(total, plays, chains, loose, sum(kickers))


@lru_cache(maxsize=8192)
def _cheapest(hand: Packed) -> tuple[int, tuple[Packed, ...]]:
    """The cost and the chains: take out none, or any one and then the best of the rest."""
    least = sum(map(_COST.__getitem__, each(hand)))
    if at_least(hand, 3):
        joined, kickers = _trio_savings(hand)
        least -= PLANE_SAVING * joined
        for one in kickers:
            least -= _COST[hand & 15 * one]
    best: tuple[Packed, ...] = ()
    solos, pairs = at_least(hand, 1) & THREE_TO_ACE, at_least(hand, 2) & THREE_TO_ACE
    for chain, cost in _chains(solos, 1) + _chains(pairs, 2):
        rest, others = _cheapest(hand - chain)
        if cost + rest < least:
            least, best = cost + rest, (*others, chain)
    return least, best


@lru_cache(maxsize=4096)
def _chains(ranks: Packed, copies: int) -> tuple[tuple[Packed, int], ...]:
    """Each with its cost."""
    form, cost = CHAINS[copies]
    return tuple((chain, cost - highest(chain)) for chain in chains_of(ranks, form))


def _trio_savings(loose: Packed) -> tuple[int, tuple[Packed, ...]]:
    """How many trios join the one above in a plane, and the ranks of the kickers that trios take."""
    many = at_least(loose, 3)
    trios = many - at_least(loose, 4)
    if not trios:
        return 0, ()
    small = (at_least(loose, 1) - many) & BELOW_ACE
    return run_starts(trios, 2).bit_count(), each(small)[: trios.bit_count()]


def natural_leads(hand: Packed) -> list[Packed]:
    """The few leads that break nothing in the hand's layout. Trios take the lowest kickers, or none."""
    layout = split(hand)
    loose = layout.loose
    leads = [*layout.chains, *each(loose)]
    if hand & JOKERS == JOKERS:
        leads.append(JOKERS)
    some, several, many = at_least(loose, 1), at_least(loose, 2), at_least(loose, 3)
    if trios := many - at_least(loose, 4):
        solos = each(some - several & ~ONE[BIG_JOKER])
        pairs = each(2 * (several - many))
        for length in (1, 2, 3):
            for body in bodies_of(trios, 3, length):
                leads += [
                    body + sum(kickers[:length]) for kickers in (solos, pairs) if len(kickers) >= length
                ]
                if length > 1:
                    leads.append(body)
    return leads
