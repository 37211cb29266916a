"""What can be claimed about the cards in play, from low to high, and how a claim is written."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from itertools import permutations
from typing import NamedTuple

from games.cards import STANDARD_DECK, Card, in_letters, normalise
from games.errors import Impossible, Unreadable

RANKS_LOW_TO_HIGH = {24: "9TJQKA", 32: "789TJQKA"}
"""For each size of deck."""
SUITS_LOW_TO_HIGH = "CDHS"
FLUSH_LENGTH = 5
_RUNS = {24: ("9TJQK", "TJQKA", "9TJQKA"), 32: ("789TJ", "89TJQ", "9TJQK", "TJQKA")}
_LONGEST_QUOTE = 20


class Kind(StrEnum):
    """From low to high."""

    CARD = "card"
    PAIR = "pair"
    TWO_PAIR = "two pair"
    STRAIGHT = "straight"
    THREE = "three of a kind"
    FULL_HOUSE = "full house"
    FLUSH = "flush"
    FOUR = "four of a kind"
    STRAIGHT_FLUSH = "straight flush"


class Need(NamedTuple):
    """At least so many of these cards must be in play."""

    cards: frozenset[Card]
    least: int


@dataclass(frozen=True, slots=True)
class Claim:
    """That at least these cards are among all the hands together. `str(claim)` is its notation and its move."""

    kind: Kind
    ranks: str
    """One letter for each card claimed. A flush names none."""
    suit: str = ""

    def __str__(self) -> str:
        return f"{self.ranks or 'flush'} {self.suit}".rstrip()

    def found_in(self, cards: Iterable[Card]) -> frozenset[Card]:
        """Those of the cards that count towards the claim, whether or not they are enough."""
        return frozenset(card for card in cards if any(card in need.cards for need in needs_of(self)))

    def is_true(self, cards: Iterable[Card]) -> bool:
        in_play = frozenset(cards)
        return all(len(in_play & need.cards) >= need.least for need in needs_of(self))


def needs_of(claim: Claim) -> tuple[Need, ...]:
    """What must be in play for the claim to be true. No card serves two of the needs."""
    return _needs(claim.ranks, claim.suit)


@cache
def _needs(ranks: str, suit: str) -> tuple[Need, ...]:
    suited = [card for card in STANDARD_DECK if suit in ("", card.suit)]
    if not ranks:
        return (Need(frozenset(suited), FLUSH_LENGTH),)
    return tuple(
        Need(frozenset(card for card in suited if card.rank == rank), ranks.count(rank))
        for rank in dict.fromkeys(ranks)
    )


def _ranks_of(deck: int) -> str:
    if deck not in RANKS_LOW_TO_HIGH:
        raise Impossible("Bluff is played with 24 or 32 cards, not {count}.", count=deck)
    return RANKS_LOW_TO_HIGH[deck]


@cache
def cards_of(deck: int) -> tuple[Card, ...]:
    """The cards of a deck of 24 or 32, in the order that a shuffle starts from."""
    ranks = _ranks_of(deck)
    return tuple(card for card in STANDARD_DECK if card.rank in ranks)


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    ranks, suits = RANKS_LOW_TO_HIGH[32], SUITS_LOW_TO_HIGH
    return tuple(sorted(cards, key=lambda card: (ranks.index(card.rank), suits.index(card.suit))))


@cache
def claims(deck: int = 24) -> tuple[Claim, ...]:
    """Every claim from low to high: 88 with a deck of 24, and 140 with one of 32."""
    return tuple(_ladder(_ranks_of(deck), _RUNS[deck]))


def _ladder(ranks: str, runs: tuple[str, ...]) -> Iterator[Claim]:
    yield from (Claim(Kind.CARD, rank) for rank in ranks)
    yield from (Claim(Kind.PAIR, rank * 2) for rank in ranks)
    for place, high in enumerate(ranks):
        yield from (Claim(Kind.TWO_PAIR, high * 2 + low * 2) for low in ranks[:place])
    yield from (Claim(Kind.STRAIGHT, run) for run in runs)
    yield from (Claim(Kind.THREE, rank * 3) for rank in ranks)
    yield from (Claim(Kind.FULL_HOUSE, three * 3 + pair * 2) for three, pair in permutations(ranks, 2))
    yield from (Claim(Kind.FLUSH, "", suit) for suit in SUITS_LOW_TO_HIGH)
    yield from (Claim(Kind.FOUR, rank * 4) for rank in ranks)
    yield from (Claim(Kind.STRAIGHT_FLUSH, run, suit) for run in runs for suit in SUITS_LOW_TO_HIGH)


def claims_above(claim: Claim | None, deck: int) -> tuple[Claim, ...]:
    """The claims that raise this one. With None, that is every claim."""
    return claims(deck)[0 if claim is None else claims(deck).index(claim) + 1 :]


def read_claim(claim: Claim | str, deck: int = 24) -> Claim:
    """Read `KK99`, `10 j q k a`, `flush ♥` or `TJQKA S`. The ranks may come in any order.

    Raises `Unreadable` if it is no claim at all, and `Impossible` if only the other deck has it.
    """
    text = str(claim)
    spelling = _spelling(text)
    if found := _by_spelling(deck).get(spelling):
        return found
    if any(spelling in _by_spelling(other) for other in RANKS_LOW_TO_HIGH):
        raise Impossible("With a deck of {deck} there is no claim “{claim}”.", deck=deck, claim=text.strip())
    raise Unreadable(
        "Cannot read “{piece}” as a claim. Write it like A, KK99, 9TJQK, flush H or TJQKA S.",
        piece=text.strip()[:_LONGEST_QUOTE],
    )


def _spelling(text: str) -> str:
    """The same for all the ways to write one claim. A small `f` stands for the word flush."""
    plain = in_letters(normalise(text)).replace("FLUSH", "f").replace("同花", "f")
    return "".join(sorted(plain.replace(" ", "")))


@cache
def _by_spelling(deck: int) -> dict[str, Claim]:
    return {_spelling(str(claim)): claim for claim in claims(deck)}
