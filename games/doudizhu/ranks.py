"""Ranks, which are all that counts in Dou Dizhu, as text and packed into one integer.

Rank text lists cards low to high, one letter each: `33344`, `TJQKA`, `BR`.

Packed, each rank has one hexadecimal digit that counts its cards, the 3s lowest: `33344` is `0x23`.
Adding and taking away cards is then `+` and `-`, and a hand can be a dictionary key.
A rank's number is its place in `RANKS`.
"""

from collections.abc import Iterable
from typing import TypeAlias

from games.cards import SUITS, Card

Packed: TypeAlias = int

RANKS = "3456789TJQKA2BR"
ACE, TWO, SMALL_JOKER, BIG_JOKER = range(11, 15)

ONE: tuple[Packed, ...] = tuple(1 << 4 * rank for rank in range(len(RANKS)))
"""One card of each rank, by the rank's number."""

JOKERS: Packed = ONE[SMALL_JOKER] + ONE[BIG_JOKER]
THREE_TO_ACE: Packed = sum(ONE[: ACE + 1])
EVERY_RANK: Packed = sum(ONE)
DECK: Packed = 4 * sum(ONE[: TWO + 1]) + JOKERS

_ONE_BY_LETTER = dict(zip(RANKS, ONE, strict=True))
_EIGHTS = 8 * EVERY_RANK


def pack(text: str) -> Packed:
    """Pack rank text, in any order, that one deck can supply."""
    return sum(map(_ONE_BY_LETTER.__getitem__, text))


def spell(cards: Packed) -> str:
    return "".join(map(str.__mul__, RANKS, counts(cards)))


def counts(cards: Packed) -> tuple[int, ...]:
    """How many cards there are of each rank, low to high."""
    return tuple([cards >> shift & 15 for shift in range(0, 4 * len(RANKS), 4)])


def size(cards: Packed) -> int:
    return sum(counts(cards))


def at_least(cards: Packed, copies: int) -> Packed:
    """One card of each rank that is there so many times. Adding carries those digits up to 8."""
    return (cards + (8 - copies) * EVERY_RANK) >> 3 & EVERY_RANK


def holds(hand: Packed, cards: Packed) -> bool:
    """Whether all the cards are in the hand. A digit that falls short borrows from its 8."""
    return (hand + _EIGHTS - cards) & _EIGHTS == _EIGHTS


def without(hand: Packed, cards: Packed) -> Packed:
    """The hand, less those of the cards that it has."""
    difference = hand + _EIGHTS - cards
    return difference & 7 * (difference >> 3 & EVERY_RANK)


def each(ranks: Packed) -> list[Packed]:
    """Single cards of different ranks, taken apart, low to high."""
    singles = []
    while ranks:
        lowest = ranks & -ranks
        singles.append(lowest)
        ranks -= lowest
    return singles


def highest(cards: Packed) -> int:
    """The number of the highest rank, or -1 if there are no cards."""
    return (cards.bit_length() - 1) >> 2


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Low to high, and within a rank ♠ ♥ ♣ ♦."""
    return tuple(sorted(cards, key=lambda card: (RANKS.index(card.rank), SUITS.find(card.suit))))


def ranks_of(cards: Iterable[Card]) -> Packed:
    return sum(_ONE_BY_LETTER[card.rank] for card in cards)
