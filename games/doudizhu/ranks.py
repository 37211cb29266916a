"""Ranks, which are all that counts in Dou Dizhu, as text and packed into one integer.

Rank text lists cards low to high, one letter each: `33344`, `TJQKA`, `BR`.

Packed, each rank has one hexadecimal digit that counts its cards, the 3s lowest: `33344` is `0x23`.
Adding and taking away cards is then `+` and `-`, and a hand can be a dictionary key.
A rank's number is its place in `RANKS`.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import TypeAlias

from games.cards import SUITS, Card

Packed: TypeAlias = int

RANKS = "3456789TJQKA2BR"
ACE, TWO, SMALL_JOKER, BIG_JOKER = range(11, 15)

ONE: tuple[Packed, ...] = tuple(1 << 4 * rank for rank in range(len(RANKS)))
"""One card of each rank, by the rank's number."""

NO_CARDS: Packed = 0
"""A pass is packed as no cards too."""

JOKERS: Packed = ONE[SMALL_JOKER] + ONE[BIG_JOKER]
THREE_TO_ACE: Packed = sum(ONE[: ACE + 1])
EVERY_RANK: Packed = sum(ONE)
RUN: tuple[Packed, ...] = tuple(sum(ONE[:length]) for length in range(ACE + 2))
"""By length, the run that starts at 3. Multiplying it by one card moves it up to start there."""

DECK: Packed = 4 * sum(ONE[: TWO + 1]) + JOKERS

_ONE_BY_LETTER = dict(zip(RANKS, ONE, strict=True))
_ONE_BY_CARD = {card: _ONE_BY_LETTER[card.rank] for card in Card}
_PLACE = {card: (RANKS.index(card.rank), SUITS.index(card.suit)) for card in Card}
_EIGHTS = 8 * EVERY_RANK
_UP_TO_EIGHT = tuple((8 - copies) * EVERY_RANK for copies in range(5))
_EVERY_OTHER = 15 * sum(ONE[::2])


def pack(text: str) -> Packed:
    """Pack rank text, in any order, that one deck can supply."""
    return sum(map(_ONE_BY_LETTER.__getitem__, text))


def fits_one_deck(text: str) -> bool:
    """Whether one deck has these ranks. A count too large for its digit shows up as a wrong total size."""
    cards = pack(text)
    return size(cards) == len(text) and not cards & _EIGHTS and holds(DECK, cards)


def spell(cards: Packed) -> str:
    """Rank text, looked up four ranks at a time."""
    return (
        _spell(cards & 0xFFFF)
        + _spell(cards & 0xFFFF_0000)
        + _spell(cards & 0xFFFF_0000_0000)
        + _spell(cards & 0xFFF_0000_0000_0000)
    )


@lru_cache(maxsize=2048)
def _spell(cards: Packed) -> str:
    return "".join(map(str.__mul__, RANKS, counts(cards)))


def counts(cards: Packed) -> tuple[int, ...]:
    """How many cards there are of each rank, low to high."""
    return tuple([cards >> shift & 15 for shift in range(0, 4 * len(RANKS), 4)])


def size(cards: Packed) -> int:
    """The digits are added in pairs, and a remainder by 255 is the sum of the bytes."""
    return ((cards & _EVERY_OTHER) + (cards >> 4 & _EVERY_OTHER)) % 255


def at_least(cards: Packed, copies: int) -> Packed:
    """One card of each rank that is there so many times. Adding carries those digits up to 8."""
    return (cards + _UP_TO_EIGHT[copies]) >> 3 & EVERY_RANK


def holds(hand: Packed, cards: Packed) -> bool:
    """Whether all the cards are in the hand. A digit that falls short borrows from its 8."""
    return (hand + _EIGHTS - cards) & _EIGHTS == _EIGHTS


def without(hand: Packed, cards: Packed) -> Packed:
    """The hand, less those of the cards that it has."""
    difference = hand + _EIGHTS - cards
    return difference & 7 * (difference >> 3 & EVERY_RANK)


def each(cards: Packed) -> tuple[Packed, ...]:
    """The cards of each rank by themselves, low to high, looked up five ranks at a time."""
    return _each(cards & 0xFFFFF) + _each(cards & 0xFFFFF_00000) + _each(cards & 0xFFFFF_00000_00000)


@lru_cache(maxsize=4096)
def _each(cards: Packed) -> tuple[Packed, ...]:
    return tuple([group for one in ONE if (group := cards & 15 * one)])


def singles(cards: Packed) -> list[Packed]:
    """Card by card, low to high."""
    return [one for one, copies in zip(ONE, counts(cards), strict=True) for _ in range(copies)]


def run_starts(ranks: Packed, length: int) -> Packed:
    """Those of the single cards from which so many ranks follow on. A run stops at the ace."""
    if length > 1:
        ranks &= THREE_TO_ACE
        for _ in range(length - 1):
            ranks &= ranks >> 4
    return ranks


def highest(cards: Packed) -> int:
    """The number of the highest rank, or -1 if there are no cards."""
    return (cards.bit_length() - 1) >> 2


def ranks_of(cards: Iterable[Card]) -> Packed:
    return sum(map(_ONE_BY_CARD.__getitem__, cards))


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=_PLACE.__getitem__))
