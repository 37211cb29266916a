"""Plays, and hands packed into one integer.

Packed, each rank has one hexadecimal digit, the 3s lowest. Where suits do not count, the digit is the number of
cards, so `33344` is `0x23`. Where they do, it has a bit for each suit. Either way, `-` takes cards out of a hand.
"""

from enum import StrEnum
from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

from games.climbing import notation

Packed: TypeAlias = int

RANKS = notation.RANKS[:13]
ONE: dict[str, Packed] = {rank: 1 << 4 * number for number, rank in enumerate(RANKS)}
"""One card of each rank, where suits do not count."""


class Kind(StrEnum):
    SINGLE = "single"
    PAIR = "pair"
    TRIPLE = "triple"
    FOUR = "four"
    BOMB = "bomb"
    STRAIGHT = "straight"
    PAIR_CHAIN = "pair_chain"
    TRIO = "trio"
    """Three of a rank that carry other cards."""
    PLANE = "plane"
    FLUSH = "flush"
    FULL_HOUSE = "full_house"
    FOUR_WITH_ONE = "four_with_one"
    STRAIGHT_FLUSH = "straight_flush"


SETS = (Kind.SINGLE, Kind.PAIR, Kind.TRIPLE, Kind.FOUR)
"""The plays of one to four cards of a rank."""


class Play(NamedTuple):
    """Cards that may be played together. It prints as the move that plays them."""

    kind: Kind
    text: str
    body: str
    """The ranks that decide what it beats, with the deciding one last: `555` of `33555`."""
    size: int
    shape: str
    """Plays compete only if they have the same shape."""
    strength: int
    packed: Packed

    def __str__(self) -> str:
        return self.text

    def beats(self, other: "Play") -> bool:
        return self.strength > other.strength if self.shape == other.shape else self.kind is Kind.BOMB


@lru_cache(maxsize=4096)
def digits(hand: Packed) -> tuple[tuple[str, int], ...]:
    """Each rank that the hand holds, from the lowest, with its digit."""
    return tuple([(rank, digit) for rank, one in ONE.items() if (digit := hand // one & 15)])


@lru_cache(maxsize=4096)
def spell(cards: Packed) -> str:
    """Rank text, where suits do not count."""
    return "".join([rank * count for rank, count in digits(cards)])


@cache
def of_ranks(kind: Kind, body: str) -> Play:
    """The play that is just this body, where suits do not count."""
    packed = sum(ONE[rank] for rank in body)
    return Play(kind, body, body, len(body), f"{kind} {len(body)}", RANKS.index(body[-1]), packed)
