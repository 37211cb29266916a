"""Every play that a hand can make. A card is one bit of a packed hand, so a higher card is a higher number."""

from functools import cache, lru_cache
from itertools import combinations, product

from games.cards import STANDARD_DECK
from games.climbing.plays import RANKS, SETS, Kind, Packed, Play
from games.climbing.rules import ranked

DECK = ranked(STANDARD_DECK, "DCHS")
CLASSES = (Kind.STRAIGHT, Kind.FLUSH, Kind.FULL_HOUSE, Kind.FOUR_WITH_ONE, Kind.STRAIGHT_FLUSH)
"""The plays of five cards, from low to high."""
RUNS = ("34567", "45678", "56789", "6789T", "789TJ", "89TJQ", "9TJQK", "TJQKA", "23456", "A2345")
"""The ranks of a straight, from low to high."""

_RANK = {rank: 15 << 4 * number for number, rank in enumerate(RANKS)}
_SUITS = [sum(1 << 4 * number + suit for number in range(len(RANKS))) for suit in range(4)]
_RUN_OF = {"".join(sorted(run, key=RANKS.index)): run for run in RUNS}
_RUN_RANKS = [(sum(_RANK[rank] for rank in run) & _SUITS[0], [_RANK[rank] for rank in run]) for run in RUNS]


def find(hand: Packed, to_beat: Play | None) -> list[Play]:
    if to_beat is None:
        return [play for size in (1, 2, 3) for play in _sets(hand, size)] + fives(hand)
    plays = fives(hand) if to_beat.size == 5 else _sets(hand, to_beat.size)
    return [play for play in plays if play.strength > to_beat.strength]


def _sets(hand: Packed, size: int) -> list[Play]:
    return [play for rank in _RANK.values() if hand & rank for play in _sets_of_rank(hand & rank, size)]


@cache
def _sets_of_rank(cards: Packed, size: int) -> tuple[Play, ...]:
    return tuple(_play(sum(chosen)) for chosen in combinations(_each(cards), size))


def fives(hand: Packed) -> list[Play]:
    if hand.bit_count() < 5:
        return []
    found: set[Packed] = set()
    held = (hand | hand >> 1 | hand >> 2 | hand >> 3) & _SUITS[0]
    for needed, ranks in _RUN_RANKS:
        if held & needed == needed:
            found.update(map(sum, product(*[_each(hand & rank) for rank in ranks])))
    for suit in _SUITS:
        if (hand & suit).bit_count() >= 5:
            found.update(map(sum, combinations(_each(hand & suit), 5)))
    for rank in _RANK.values():
        if (cards := hand & rank).bit_count() >= 3:
            pairs = _sets(hand - cards, 2)
            found.update(three.packed + pair.packed for three in _sets_of_rank(cards, 3) for pair in pairs)
            if cards == rank:
                found.update(cards + card for card in _each(hand - cards))
    return [_play(cards) for cards in sorted(found)]


@lru_cache(maxsize=1024)
def _each(cards: Packed) -> tuple[Packed, ...]:
    lowest = cards & -cards
    return (lowest, *_each(cards - lowest)) if cards else ()


@cache  # The deck has fewer than 20,000 plays.
def _play(packed: Packed) -> Play:
    """Of cards that are known to make a play."""
    cards = [DECK[card.bit_length() - 1] for card in _each(packed)]
    text, ranks, highest = " ".join(cards), "".join([card.rank for card in cards]), packed.bit_length()
    if len(cards) < 5:
        return Play(SETS[len(cards) - 1], text, ranks, len(cards), str(len(cards)), highest, packed)
    if run := _RUN_OF.get(ranks):
        kind = Kind.STRAIGHT_FLUSH if len({card.suit for card in cards}) == 1 else Kind.STRAIGHT
        body, height = run, 100 * RUNS.index(run) + highest
    elif (copies := ranks.count(ranks[2])) > 1:  # The middle card is always one of the three, or of the four.
        kind = Kind.FULL_HOUSE if copies == 3 else Kind.FOUR_WITH_ONE
        body, height = ranks[2] * copies, RANKS.index(ranks[2])
    else:
        kind, body, height = Kind.FLUSH, ranks, highest
    return Play(kind, text, body, 5, "5", 1000 * CLASSES.index(kind) + height, packed)
