"""What five cards are worth."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum, StrEnum
from itertools import combinations
from typing import NoReturn

from games.cards import RANKS, STANDARD_DECK, Card, as_cards, require_distinct
from games.errors import Impossible, Unreadable

HAND_SIZE = 5
SUITS_LOW_TO_HIGH = "DCHS"

NUMBER = {card: RANKS.index(card.rank) + 1 for card in STANDARD_DECK}
"""From 1 for an ace to 13 for a king."""
HEIGHT = {card: (NUMBER[card] - 1) * 4 + SUITS_LOW_TO_HIGH.index(card.suit) for card in STANDARD_DECK}
"""From 0 for A♦ to 51 for K♠."""


class Rules(StrEnum):
    CLASSIC = "classic"
    SPECIAL = "special"

    @classmethod
    def _missing_(cls, value: object) -> NoReturn:
        raise Unreadable("There are no rules called “{rules}”. Choose classic or special.", rules=value)


class Grade(IntEnum):
    """Up to `NIU_NIU`, a grade's value is the score."""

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

    @property
    def multiplier(self) -> int:
        return _MULTIPLIERS.get(self, 1)


_MULTIPLIERS = {
    Grade.FIVE_SMALL: 8,
    Grade.BOMB: 6,
    Grade.FIVE_FACES: 5,
    Grade.NIU_NIU: 4,
    Grade.BULL_9: 3,
    Grade.BULL_8: 2,
    Grade.BULL_7: 2,
}

Tier = tuple[Grade, int]
"""A grade and, for a bomb, its rank. Hands of one tier are parted by their highest card."""


@dataclass(frozen=True, slots=True)
class Hand:
    grade: Grade
    bull: tuple[Card, ...]
    """The three cards that make the bull, or the four of a bomb. Empty where there are none."""
    rest: tuple[Card, ...]
    highest: Card

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.bull + self.rest

    @property
    def tier(self) -> Tier:
        return self.grade, NUMBER[self.bull[0]] if self.grade is Grade.BOMB else 0

    @property
    def strength(self) -> tuple[Tier, int]:
        """The stronger hand wins. Two hands from one deck never tie."""
        return self.tier, HEIGHT[self.highest]


def tier_of(numbers: Sequence[int], rules: Rules) -> Tier:
    """The tier of five ranks, each from 1 to 13."""
    if rules is Rules.SPECIAL:
        [(commonest, count)] = Counter(numbers).most_common(1)
        if max(numbers) < 5 and sum(numbers) <= 10:
            return Grade.FIVE_SMALL, 0
        if count == 4:
            return Grade.BOMB, commonest
        if min(numbers) > 10:
            return Grade.FIVE_FACES, 0
    values = [min(number, 10) for number in numbers]
    if any(sum(three) % 10 == 0 for three in combinations(values, 3)):
        return Grade(sum(values) % 10 or 10), 0
    return Grade.NO_BULL, 0


def rate(cards: str | Iterable[str], rules: Rules | str = Rules.CLASSIC) -> Hand:
    """Name five cards and set the bull apart. Raises `Impossible` for anything that is no hand."""
    hand = sorted(known_cards(cards, (HAND_SIZE,)), key=HEIGHT.__getitem__, reverse=True)
    grade, bomb = tier_of([NUMBER[card] for card in hand], Rules(rules))
    bull: tuple[Card, ...] = ()
    if grade is Grade.BOMB:
        bull = tuple(card for card in hand if NUMBER[card] == bomb)
    elif Grade.NO_BULL < grade <= Grade.NIU_NIU:
        bull = next(t for t in combinations(hand, 3) if sum(min(NUMBER[card], 10) for card in t) % 10 == 0)
    return Hand(grade, bull, tuple(card for card in hand if card not in bull), hand[0])


def score(cards: str | Iterable[str]) -> int:
    """0 for no bull, 1 to 9, or 10 for 牛牛, under the classic rules."""
    return int(rate(cards).grade)


def known_cards(cards: str | Iterable[str], sizes: Collection[int]) -> tuple[Card, ...]:
    """The cards, once it is sure that one player could hold them."""
    hand = as_cards(cards)
    if any(card.is_joker for card in hand):
        raise Impossible("Niu-Niu is played without jokers.")
    if len(hand) not in sizes:
        raise wrong_size(len(hand))
    require_distinct(hand)
    return hand


def wrong_size(count: int) -> Impossible:
    return Impossible("A hand has five cards, not {count}.", count=count)
