"""Every play that a hand can make, found quickly on packed ranks.

`plays.identify`, tried on every part of a hand, is the slow and obvious version of this.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, starmap
from operator import add
from typing import TypeAlias

from games.cards import Card
from games.climbing.notation import is_pass
from games.doudizhu.notation import read_packed
from games.doudizhu.plays import SHAPES, Kind, Play, Shape, play_of
from games.doudizhu.ranks import (
    EVERY_RANK,
    JOKERS,
    NO_CARDS,
    ONE,
    RUN,
    THREE_TO_ACE,
    Packed,
    at_least,
    each,
    run_starts,
    spell,
)

_Group: TypeAlias = tuple[Kind, Packed, Sequence[Packed]]
"""Plays of one kind: the cards that they share, and the rest of each.

They share a body if the kind has kickers, and otherwise nothing.
"""

_ROCKET: _Group = (Kind.ROCKET, NO_CARDS, (JOKERS,))
_PLANES = [(kind, SHAPES[kind]) for kind in (Kind.PLANE, Kind.PLANE_WITH_SOLOS, Kind.PLANE_WITH_PAIRS)]
_OF_FOURS = [(kind, SHAPES[kind]) for kind in (Kind.FOUR_WITH_SOLOS, Kind.FOUR_WITH_PAIRS, Kind.BOMB)]
_STRAIGHT, _PAIR_CHAIN = SHAPES[Kind.STRAIGHT], SHAPES[Kind.PAIR_CHAIN]
_FOURS = 4 * EVERY_RANK

_MOST_KNOWN = 8192
_known: dict[Packed, Play] = {}
_spell_body = lru_cache(maxsize=256)(spell)


def legal_plays(hand: str | Sequence[Card], to_beat: str | Play | None = None) -> list[Play]:
    """The plays that a hand may lead, or that beat `to_beat`. Passing is not among them.

    Bombs and then the rocket come last.

    >>> [str(play) for play in legal_plays("3555BR", to_beat="3444")]
    ['3555', '555B', '555R', 'BR']
    """
    cards = read_packed(hand) if hand else NO_CARDS
    is_lead = not to_beat or is_pass(str(to_beat))
    groups = _leads(cards) if is_lead else _answers(cards, read_packed(str(to_beat)))
    known = _known.get
    return [
        known(shared + rest) or _remember(kind, shared, rest)
        for kind, shared, rests in groups
        for rest in rests
    ]


def choices(hand: Packed, to_beat: Packed) -> list[Packed]:
    """The same, packed, and with the pass first where there is something to beat."""
    groups = _answers(hand, to_beat) if to_beat else _leads(hand)
    plays = [shared + rest for _, shared, rests in groups for rest in rests]
    return [NO_CARDS, *plays] if to_beat else plays


def _remember(kind: Kind, shared: Packed, rest: Packed) -> Play:
    """A plain dictionary, as a call to an `lru_cache` would cost more than finding the play did."""
    if len(_known) >= _MOST_KNOWN:
        _known.clear()
    play = _known[shared + rest] = Play(kind, spell(shared + rest), _spell_body(shared or rest))
    return play


def _leads(hand: Packed) -> list[_Group]:
    """The kinds that every hand has are written out, since a loop over `SHAPES` takes twice as long."""
    solos, pairs, trios = at_least(hand, 1), at_least(hand, 2), at_least(hand, 3)
    groups: list[_Group] = [
        (Kind.SOLO, NO_CARDS, each(solos)),
        (Kind.PAIR, NO_CARDS, each(2 * pairs)),
        (Kind.TRIO, NO_CARDS, each(3 * trios)),
        (Kind.STRAIGHT, NO_CARDS, chains_of(solos, _STRAIGHT)),
        (Kind.PAIR_CHAIN, NO_CARDS, chains_of(pairs, _PAIR_CHAIN)),
    ]
    for rank in each(trios):
        groups.append((Kind.TRIO_WITH_SOLO, 3 * rank, each(solos - rank)))
        groups.append((Kind.TRIO_WITH_PAIR, 3 * rank, each(2 * (pairs - rank))))
    if trios & trios >> 4:
        for kind, shape in _PLANES:
            _add(groups, hand, kind, shape, chains_of(trios, shape))
    if fours := hand & _FOURS:
        for kind, shape in _OF_FOURS:
            _add(groups, hand, kind, shape, each(fours))
    if hand & JOKERS == JOKERS:
        groups.append(_ROCKET)
    return groups


def _answers(hand: Packed, to_beat: Packed) -> list[_Group]:
    if to_beat == JOKERS:
        return []
    groups: list[_Group] = []
    kind, shape, length, high_enough = rival_of(to_beat)
    if ranks := at_least(hand, shape.copies) & high_enough:
        _add(groups, hand, kind, shape, bodies_of(ranks, shape.copies, length))
    if (fours := hand & _FOURS) and kind is not Kind.BOMB:
        groups.append((Kind.BOMB, NO_CARDS, each(fours)))
    if hand & JOKERS == JOKERS:
        groups.append(_ROCKET)
    return groups


def _add(groups: list[_Group], hand: Packed, kind: Kind, shape: Shape, bodies: Sequence[Packed]) -> None:
    if shape.kickers:
        groups += [(kind, body, _kickers(hand, shape, body)) for body in bodies]
    else:
        groups.append((kind, NO_CARDS, bodies))


@lru_cache(maxsize=1024)
def rival_of(cards: Packed) -> tuple[Kind, Shape, int, Packed]:
    """What a higher play of the same kind is like: its kind, shape and length, and the ranks it may use."""
    play = play_of(cards)
    shape = SHAPES[play.kind]
    length = len(play.body) // shape.copies
    return play.kind, shape, length, EVERY_RANK & -ONE[play.rank - length + 1] << 4


def chains_of(ranks: Packed, shape: Shape) -> tuple[Packed, ...]:
    """Every body of a shape, of any length, that the ranks make."""
    shortest = shape.lengths.start
    return _chains(run_starts(ranks, shortest), shape.copies, shortest, shape.lengths.stop - 1)


def bodies_of(ranks: Packed, copies: int, length: int) -> tuple[Packed, ...]:
    """Every run of one length that the ranks make, with so many cards of each rank."""
    if length == 1:
        return each(copies * ranks)
    return _chains(run_starts(ranks, length), copies, length, length)


@lru_cache(maxsize=2048)
def _chains(starts: Packed, copies: int, shortest: int, longest: int) -> tuple[Packed, ...]:
    chains: list[Packed] = []
    for length in range(shortest, longest + 1):
        chains += [start * RUN[length] * copies for start in each(starts)]
        starts &= starts >> 4
    return tuple(chains)


def _kickers(hand: Packed, shape: Shape, body: Packed) -> Sequence[Packed]:
    run = body // shape.copies
    rest = hand & ~(15 * run)
    count = shape.kickers * run.bit_count()
    different = each(shape.kicker_size * at_least(rest, shape.kicker_size))
    if count == 1:
        return different
    if shape.kicker_size == 2:
        return list(map(sum, combinations(different, count)))

    if count == 2:
        kickers = [*starmap(add, combinations(different, 2)), *each(2 * at_least(rest, 2))]
    else:
        beside = (run << 4 | run >> 4) & THREE_TO_ACE
        usable = sorted(different + each(at_least(rest, 2)) + each(at_least(rest, 3) & ~beside))
        kickers = list(dict.fromkeys(map(sum, combinations(usable, count))))
    if rest & JOKERS == JOKERS:
        return [cards for cards in kickers if cards & JOKERS != JOKERS]
    return kickers
