"""What five cards are worth."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field
from functools import cache
from itertools import combinations, combinations_with_replacement, product

from games.cards import RANKS, STANDARD_DECK, Card, as_cards, require_distinct
from games.errors import Impossible
from games.niuniu.rule_sets import RULE_SETS, Grade, Rules

HAND_SIZE = 5
SUITS_LOW_TO_HIGH = "DCHS"

NUMBER = {card: RANKS.index(card.rank) + 1 for card in STANDARD_DECK}
"""From 1 for an ace to 13 for a king."""
HEIGHT = {card: (NUMBER[card] - 1) * 4 + SUITS_LOW_TO_HIGH.index(card.suit) for card in STANDARD_DECK}
"""From 0 for A♦ to 51 for K♠."""

Cards = tuple[Card, ...]
Numbers = tuple[int, ...]
Rung = tuple[int, int]
"""A grade's place in its rules' order, and the rank that such hands compare by, or else 0.

Hands on one rung are parted by their highest card.
"""


def _is_straight(cards: Cards, numbers: Numbers) -> bool:
    return numbers[0] - numbers[-1] == HAND_SIZE - 1 and len(set(numbers)) == HAND_SIZE


def _is_flush(cards: Cards, numbers: Numbers) -> bool:
    return len({card.suit for card in cards}) == 1


# Each test gets the cards, highest first, and their numbers. Three or four alike include the middle card.
_OF_ALL_FIVE: dict[Grade, Callable[[Cards, Numbers], bool]] = {
    Grade.STRAIGHT_FLUSH: lambda cards, numbers: _is_straight(cards, numbers) and _is_flush(cards, numbers),
    Grade.FIVE_SMALL: lambda cards, numbers: numbers[0] < 5 and sum(numbers) <= 10,
    Grade.BOMB: lambda cards, numbers: numbers.count(numbers[2]) == 4,
    Grade.FULL_HOUSE: lambda cards, numbers: numbers.count(numbers[2]) == 3 and len(set(numbers)) == 2,
    Grade.FLUSH: _is_flush,
    Grade.FIVE_FACES: lambda cards, numbers: numbers[-1] > 10,
    Grade.STRAIGHT: _is_straight,
}
"""The grades that need no bull."""
_OF_THE_OTHER_TWO: dict[Grade, Callable[[Card, Card], bool]] = {
    Grade.NGAU_TONKU: lambda high, low: low is Card.ACE_OF_SPADES and high.rank in "JQK",
    Grade.PAIR: lambda high, low: high.rank == low.rank,
}
"""The grades that the two cards beside a bull can make, in place of a score."""
_SETS = (Grade.BOMB, Grade.FULL_HOUSE)


@dataclass(frozen=True, slots=True)
class Hand:
    grade: Grade
    bull: tuple[Card, ...]
    """The three cards that make the bull, the four of a bomb or the three of a full house. Else empty."""
    rest: tuple[Card, ...]
    highest: Card
    rules: Rules = field(default=Rules.SPECIAL, compare=False)
    """The rules that it was rated by."""

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.bull + self.rest

    @property
    def multiplier(self) -> int:
        return RULE_SETS[self.rules].multipliers[self.grade]

    @property
    def alike(self) -> tuple[Card, ...]:
        """A bomb's four, a full house's three or a pair, which such hands compare by. Otherwise empty."""
        return self.bull if self.grade in _SETS else self.rest if self.grade is Grade.PAIR else ()

    @property
    def tier(self) -> tuple[Grade, int]:
        """The grade, and the number of the cards that are `alike`, or else 0."""
        return self.grade, NUMBER[self.alike[0]] if self.alike else 0

    @property
    def strength(self) -> tuple[Rung, int]:
        """The stronger hand wins. Two hands from one deck never tie."""
        return (RULE_SETS[self.rules].places[self.grade], self.tier[1]), HEIGHT[self.highest]


def rate(cards: str | Iterable[str], rules: Rules | str = Rules.CLASSIC) -> Hand:
    """Name five cards and set the bull apart. Raises `Impossible` for anything that is no hand."""
    return rate_held(known_cards(cards, (HAND_SIZE,)), Rules(rules))


def rate_held(cards: Iterable[Card], rules: Rules) -> Hand:
    """`rate`, for cards that are already known to be a hand."""
    hand = tuple(sorted(cards, key=HEIGHT.__getitem__, reverse=True))
    _, grade, bull = best_reading(hand, rules)
    return Hand(grade, bull, tuple(card for card in hand if card not in bull), hand[0], rules)


def best_reading(hand: Cards, rules: Rules) -> tuple[Rung, Grade, Cards]:
    """The rung, grade and bull of five cards, which are given highest first."""
    numbers, places = tuple(map(NUMBER.__getitem__, hand)), RULE_SETS[rules].places
    for grade in _named_grades(rules):
        if grade in _OF_ALL_FIVE and _OF_ALL_FIVE[grade](hand, numbers):
            alike = numbers[2] if grade in _SETS else 0
            return (places[grade], alike), grade, tuple(card for card in hand if NUMBER[card] == alike)

    best: tuple[Rung, Grade, Cards] = (0, 0), Grade.NO_BULL, ()
    bulls = _bulls(rules)
    for three, bull in zip(combinations(numbers, 3), combinations(hand, 3), strict=True):
        if three in bulls:
            rung, grade = _beside_a_bull(rules, *[card for card in hand if card not in bull])
            if rung > best[0]:
                best = rung, grade, bull
    return best


@cache
def _named_grades(rules: Rules) -> list[Grade]:
    """Those above Niu-Niu, best first."""
    return [grade for grade in RULE_SETS[rules].multipliers if grade > Grade.NIU_NIU][::-1]


@cache
def _bulls(rules: Rules) -> set[Numbers]:
    """Every three numbers, highest first, that can add up to a multiple of ten."""
    threes = combinations_with_replacement(range(13, 0, -1), 3)
    return {three for three in threes if 10 in _scores(three, rules)}


@cache
def _beside_a_bull(rules: Rules, high: Card, low: Card) -> tuple[Rung, Grade]:
    named = (g for g in _named_grades(rules) if g in _OF_THE_OTHER_TWO and _OF_THE_OTHER_TWO[g](high, low))
    grade = next(named, None) or Grade(max(_scores((NUMBER[high], NUMBER[low]), rules)))
    return (RULE_SETS[rules].places[grade], NUMBER[high] if grade is Grade.PAIR else 0), grade


def _scores(numbers: Numbers, rules: Rules) -> set[int]:
    """Each last digit that the cards' values can add up to, with 10 in place of 0."""
    values = [min(number, 10) for number in numbers]
    choices = [{value, RULE_SETS[rules].also_counts.get(value, value)} for value in values]
    return {sum(chosen) % 10 or 10 for chosen in product(*choices)}


def score(cards: str | Iterable[str]) -> int:
    """0 for no bull, 1 to 9, or 10 for 牛牛, under the classic rules."""
    return int(rate(cards).grade)


def multiplier(cards: str | Iterable[str], rules: Rules | str = Rules.CLASSIC) -> int:
    """How many times the stake five cards collect when they win."""
    return rate(cards, rules).multiplier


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
