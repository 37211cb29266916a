"""The rule sets, as data: which hands each one knows, in what order, and what they pay."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import IntEnum, StrEnum
from functools import cached_property
from typing import NoReturn

from games.cards import STANDARD_DECK, SUITS, Card
from games.errors import Unreadable


class Rules(StrEnum):
    CLASSIC = "classic"
    SPECIAL = "special"
    EXTENDED = "extended"
    GNAU = "gnau"

    @classmethod
    def _missing_(cls, value: object) -> NoReturn:
        raise Unreadable(
            "There are no rules called “{rules}”. Choose classic, special, extended or gnau.", rules=value
        )


class Grade(IntEnum):
    """Up to `NIU_NIU`, a grade's value is the score. The order of the higher ones depends on the rules."""

    NO_BULL = 0
    BULL_1 = 1
    BULL_2 = 2
    BULL_3 = 3
    BULL_4 = 4
    BULL_5 = 5
    BULL_6 = 6
    BULL_7 = 7
    BULL_8 = 8
    BULL_9 = 9
    NIU_NIU = 10
    FIVE_FACES = 11
    BOMB = 12
    FIVE_SMALL = 13
    STRAIGHT = 14
    FLUSH = 15
    FULL_HOUSE = 16
    STRAIGHT_FLUSH = 17
    PAIR = 18
    NGAU_TONKU = 19

    @property
    def multiplier(self) -> int:
        """Under the first rules that have this grade. `Hand.multiplier` follows the hand's own rules."""
        return next(each.multipliers[self] for each in RULE_SETS.values() if self in each.multipliers)


@dataclass(frozen=True, eq=False)
class RuleSet:
    multipliers: Mapping[Grade, int]
    """Every grade that these rules know, from the lowest to the highest."""
    also_counts: Mapping[int, int] = field(default_factory=dict)
    """A card of one of these values may count as the other value instead."""
    pools: tuple[frozenset[Card], ...] = ()
    """For counting hands quickly: suits change a grade only by whether all five cards come from one pool.

    The pools share no card, and each holds the same ranks.
    """

    @cached_property
    def places(self) -> dict[Grade, int]:
        """Each grade's place in the order, from 0 for no bull."""
        return {grade: place for place, grade in enumerate(self.multipliers)}


_SCORES = {Grade(score): 1 for score in range(Grade.NIU_NIU + 1)}
_CLASSIC = _SCORES | {Grade.BULL_7: 2, Grade.BULL_8: 2, Grade.BULL_9: 3, Grade.NIU_NIU: 4}

RULE_SETS = {
    Rules.CLASSIC: RuleSet(_CLASSIC),
    Rules.SPECIAL: RuleSet(_CLASSIC | {Grade.FIVE_FACES: 5, Grade.BOMB: 6, Grade.FIVE_SMALL: 8}),
    Rules.EXTENDED: RuleSet(
        _CLASSIC
        | {
            Grade.STRAIGHT: 5,
            Grade.FIVE_FACES: 5,
            Grade.FLUSH: 6,
            Grade.FULL_HOUSE: 7,
            Grade.BOMB: 8,
            Grade.FIVE_SMALL: 9,
            Grade.STRAIGHT_FLUSH: 10,
        },
        pools=tuple(frozenset(card for card in STANDARD_DECK if card.suit == suit) for suit in SUITS),
    ),
    Rules.GNAU: RuleSet(
        _SCORES | {Grade.NIU_NIU: 2, Grade.PAIR: 3, Grade.NGAU_TONKU: 4, Grade.FIVE_FACES: 5},
        also_counts={3: 6, 6: 3},
        pools=(frozenset(STANDARD_DECK) - {Card.ACE_OF_SPADES},),
    ),
}
