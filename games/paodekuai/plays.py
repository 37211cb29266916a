"""Every play that a hand can make."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import combinations

from games.climbing.plays import ONE, RANKS, Kind, Packed, Play, digits, of_ranks, spell

_CHAIN = RANKS.removesuffix("2")
_EVERY_RANK = sum(ONE.values())
_BODIES = {
    Kind.SINGLE: (1, range(1, 2)),
    Kind.PAIR: (2, range(1, 2)),
    Kind.STRAIGHT: (1, range(5, 13)),
    Kind.PAIR_CHAIN: (2, range(2, 13)),
    Kind.TRIO: (3, range(1, 2)),
    Kind.PLANE: (3, range(2, 13)),
    Kind.BOMB: (4, range(1, 2)),
}
"""How many cards of each rank, and how many ranks in a row."""
_TRIOS = (Kind.TRIO, Kind.PLANE)
COMBINATIONS = (Kind.STRAIGHT, Kind.PAIR_CHAIN, *_TRIOS)


def find(
    hand: Packed,
    to_beat: Play | None,
    kickers: Callable[[Packed, int], Iterable[str]],
    leads: Sequence[Kind] = tuple(_BODIES),
) -> list[Play]:
    """`kickers` gives the ways to take so many cards from the rest of the hand, as rank text."""
    bodies = [
        body
        for kind in ((to_beat.kind, Kind.BOMB) if to_beat else leads)
        for body in _bodies(kind, _at_least(hand, _BODIES[kind][0]))
        if to_beat is None or body.beats(to_beat)
    ]
    # Of two readings of the same cards the later is kept: the higher body, unless it lacks kickers, or a bomb.
    found: dict[Packed, Play] = {}
    for body in bodies:
        if body.kind not in _TRIOS:
            found[body.packed] = body
            continue
        rest, wanted = hand - body.packed, 2 * body.size // 3
        if len(spell(rest)) >= wanted:
            found.update({(play := _carrying(body, cards)).packed: play for cards in kickers(rest, wanted)})
        elif hand not in found or 3 * found[hand].size < 5 * len(found[hand].body):
            found[hand] = _carrying(body, spell(rest))
    return list(found.values())


def any_kickers(rest: Packed, count: int) -> Iterable[str]:
    return dict.fromkeys(map("".join, combinations(spell(rest), count)))


@lru_cache(maxsize=4096)
def spare_kickers(rest: Packed, count: int) -> Iterable[str]:
    """The lowest cards that break up least: single cards first, or else pairs first, or else either."""
    held = digits(rest)
    orders = ((1, 2, 3, 4), (2, 1, 3, 4), (1, 1, 3, 4))
    ranked = (sorted(held, key=lambda each: order[each[1] - 1]) for order in orders)
    return dict.fromkeys("".join([rank * copies for rank, copies in ranks])[:count] for ranks in ranked)


def _at_least(hand: Packed, copies: int) -> Packed:
    """One card of each rank that the hand holds so many times: adding carries its digit up to 8."""
    return (hand + (8 - copies) * _EVERY_RANK) >> 3 & _EVERY_RANK


@lru_cache(maxsize=8192)
def _bodies(kind: Kind, ranks: Packed) -> tuple[Play, ...]:
    held, (copies, lengths) = spell(ranks), _BODIES[kind]
    runs = (held[low : low + length] for length in lengths for low in range(len(held) - length + 1))
    return tuple(
        of_ranks(kind, "".join(rank * copies for rank in run))
        for run in runs
        if len(run) == 1 or run in _CHAIN
    )


@lru_cache(maxsize=8192)
def _carrying(body: Play, kickers: str) -> Play:
    text = "".join(sorted(body.text + kickers, key=RANKS.index))
    packed = body.packed + sum(map(ONE.__getitem__, kickers))
    return Play(body.kind, text, body.body, len(text), body.shape, body.strength, packed)
