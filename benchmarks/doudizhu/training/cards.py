"""Legal moves and the layout of a hand, in the form that numba compiles.

Moves are written into an array that the caller owns, and the functions return how many there are.
"""

from itertools import groupby
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from games.doudizhu import Play, legal_plays, ranks
from games.doudizhu.computer.features import PlayFacts, describe_play
from games.doudizhu.computer.splitting import BELOW_ACE, CHAINS, COSTS, PLANE_SAVING, Split
from games.doudizhu.ranks import (
    BIG_JOKER,
    DECK,
    JOKERS,
    NO_CARDS,
    ONE,
    RUN,
    Packed,
    at_least,
    highest,
    holds,
    pack,
    run_starts,
    spell,
)

from .compiling import inner, recursive

Numbers: TypeAlias = NDArray[np.int64]

for _function in (at_least, highest, holds, run_starts, ranks.size, ranks.without):
    inner(_function)

MOST_MOVES = 1024


def _kind(play: Play) -> tuple[bool, str, int]:
    return play.is_bomb, play.kind, play.size


# Every play there is. Those with one body lie together, the bodies of a kind go low to high, and bombs are last.
_ALL = sorted(legal_plays(spell(DECK)), key=lambda play: (_kind(play), play.rank))
_PLAYS = np.array([play.packed for play in _ALL])
_GROUPS = [list(plays) for _, plays in groupby(_ALL, key=lambda play: (_kind(play), play.rank))]
_BODIES = np.array([pack(plays[0].body) for plays in _GROUPS])
_FIRST_PLAY = np.cumsum([0, *map(len, _GROUPS)])
_GROUP = np.repeat(np.arange(len(_GROUPS), dtype=np.int16), np.diff(_FIRST_PLAY))
_ENDS = {_kind(plays[0]): group + 1 for group, plays in enumerate(_GROUPS)}
_END_OF_KIND = np.array([_ENDS[_kind(plays[0])] for plays in _GROUPS])
_FIRST_BOMB = sum(not plays[0].is_bomb for plays in _GROUPS)
_FACTS = np.array([describe_play(plays[0].packed) for plays in _GROUPS])

_SLOTS = 131_071


def _hash_table() -> NDArray[np.int16]:
    """Each play's number, at the first free slot from the remainder of its cards."""
    numbers = np.full(_SLOTS, -1, np.int16)
    for number, cards in sorted(enumerate(_PLAYS.tolist()), key=lambda entry: _ALL[entry[0]].size):
        slot = cards % _SLOTS
        while numbers[slot] >= 0:
            slot = (slot + 1) % _SLOTS
        numbers[slot] = number
    return numbers


_NUMBERS = _hash_table()


@inner
def _group_of(cards: Packed) -> int:
    slot = cards % _SLOTS
    while _PLAYS[_NUMBERS[slot]] != cards:
        slot = (slot + 1) % _SLOTS
    return int(_GROUP[_NUMBERS[slot]])


@inner
def play_facts(cards: Packed) -> PlayFacts:
    facts = _FACTS[_group_of(cards)]
    return PlayFacts(facts[0], facts[1], facts[2], facts[3], facts[4], facts[5])


@inner
def is_bomb(cards: Packed) -> bool:
    return _group_of(cards) >= _FIRST_BOMB


@inner
def choices(hand: Packed, to_beat: Packed, moves: Numbers) -> int:
    """The pass comes first where there is something to beat, and then the lowest play."""
    if not to_beat:
        return _add_plays(hand, 0, len(_BODIES), moves, 0)
    moves[0] = NO_CARDS
    group = _group_of(to_beat)
    if group >= _FIRST_BOMB:
        return _add_plays(hand, group + 1, len(_BODIES), moves, 1)
    count = _add_plays(hand, group + 1, _END_OF_KIND[group], moves, 1)
    return _add_plays(hand, _FIRST_BOMB, len(_BODIES), moves, count)


@inner
def _add_plays(hand: Packed, first_group: int, end_group: int, moves: Numbers, count: int) -> int:
    for group in range(first_group, end_group):
        if holds(hand, _BODIES[group]):
            for number in range(_FIRST_PLAY[group], _FIRST_PLAY[group + 1]):
                if holds(hand, _PLAYS[number]):
                    moves[count] = _PLAYS[number]
                    count += 1
    return count


_COSTS = np.array([[0] * len(ONE), *(row + (0,) * (len(ONE) - len(row)) for row in COSTS)])
_RUN = np.array(RUN)
_CHAINS = tuple((copies, shape.lengths.start, cost) for copies, (shape, cost) in CHAINS.items())
_NO_CHAINS = (NO_CARDS,) * 4


@inner
def split(hand: Packed) -> Split:
    """As `splitting.split`, except that there are always four chains, of which the last may be empty."""
    cost, chains = _cheapest(hand)
    loose, plays = hand, 0
    for chain in chains:
        loose -= chain
        plays += chain != NO_CARDS
    joined, kickers = _trio_savings(loose)
    return Split(
        cost, plays + at_least(loose, 1).bit_count() - joined - kickers.bit_count(), chains, loose, kickers
    )


@inner
def _trio_savings(loose: Packed) -> tuple[int, Packed]:
    many = at_least(loose, 3)
    trios = many - at_least(loose, 4)
    return run_starts(trios, 2).bit_count(), _lowest(at_least(loose, 1) - many & BELOW_ACE, trios.bit_count())


@inner
def _lowest(ranks: Packed, count: int) -> Packed:
    higher = ranks
    for _ in range(count):
        higher &= higher - 1
    return ranks - higher


@recursive("Tuple((int64, UniTuple(int64, 4)))(int64)")
def _cheapest(hand: Packed) -> tuple[int, tuple[Packed, ...]]:
    joined, kickers = _trio_savings(hand)
    least, paying = -PLANE_SAVING * joined, hand & ~(15 * kickers)
    for rank in range(len(ONE)):
        least += _COSTS[paying >> 4 * rank & 15, rank]
    best = _NO_CHAINS
    for copies, shortest, chain_cost in _CHAINS:
        length, starts = shortest, run_starts(at_least(hand, copies), shortest)
        while starts:
            untried = starts
            while untried:
                chain = (untried & -untried) * _RUN[length] * copies
                untried &= untried - 1
                rest, others = _cheapest(hand - chain)
                cost = chain_cost - highest(chain) + rest
                if cost < least:
                    least, best = cost, (chain, others[0], others[1], others[2])
            length, starts = length + 1, starts & starts >> 4
    return least, best


@inner
def natural_leads(hand: Packed, moves: Numbers) -> int:
    _, _, chains, loose, _ = split(hand)
    count = 0
    for chain in chains:
        count = _add(chain, moves, count)
    for rank in range(len(ONE)):
        count = _add(loose & 15 << 4 * rank, moves, count)
    if hand & JOKERS == JOKERS:
        count = _add(JOKERS, moves, count)
    some, several, many = at_least(loose, 1), at_least(loose, 2), at_least(loose, 3)
    solos, pairs = some - several & ~ONE[BIG_JOKER], several - many
    for length in range(1, 4):
        starts = run_starts(many - at_least(loose, 4), length)
        while starts:
            body = 3 * (starts & -starts) * _RUN[length]
            starts &= starts - 1
            for copies, kickers in ((1, solos), (2, pairs)):
                if kickers.bit_count() >= length:
                    count = _add(body + copies * _lowest(kickers, length), moves, count)
            if length > 1:
                count = _add(body, moves, count)
    return count


@inner
def _add(cards: Packed, moves: Numbers, count: int) -> int:
    """Add the cards, if there are any."""
    moves[count] = cards
    return count + (cards != NO_CARDS)
