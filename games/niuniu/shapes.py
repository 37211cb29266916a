"""Lookup tables for speed. A hand's tier depends only on its ranks, and five ranks have 6,175 shapes.

For lookups a card is one integer. Its low 56 bits hold a single bit at the card's height; above them,
each rank has a three-bit counter. The sum of five cards therefore holds the hand's set of cards below
and its shape above, and of two disjoint sets the greater number has the higher card.
"""

from collections import Counter, defaultdict
from functools import cache
from itertools import combinations_with_replacement

from games.cards import STANDARD_DECK
from games.niuniu.hands import HAND_SIZE, HEIGHT, NUMBER, Rules, Tier, tier_of

SHAPE_SHIFT = 56
CARD_BITS = (1 << SHAPE_SHIFT) - 1
PACKED = {card: 1 << (SHAPE_SHIFT + 3 * NUMBER[card]) | 1 << HEIGHT[card] for card in STANDARD_DECK}

Picks = tuple[int, ...]
"""A shape as five indices `5 * rank + how many of it`, padded with 0."""


@cache
def _tiers(rules: Rules) -> dict[tuple[int, ...], Tier]:
    shapes = combinations_with_replacement(range(1, 14), HAND_SIZE)
    return {shape: tier_of(shape, rules) for shape in shapes if len(set(shape)) > 1}


@cache
def picks_by_tier(rules: Rules) -> dict[Tier, list[Picks]]:
    found = defaultdict(list)
    for shape, tier in _tiers(rules).items():
        picks = [5 * number + count for number, count in Counter(shape).items()]
        found[tier].append((*picks, 0, 0, 0)[:HAND_SIZE])
    return dict(found)


@cache
def floors(rules: Rules) -> dict[int, int]:
    """By packed shape, a number to which the hand's card bits are added to give its strength."""
    return {
        sum(1 << 3 * number for number in shape): (grade * 16 + bomb) << SHAPE_SHIFT
        for shape, (grade, bomb) in _tiers(rules).items()
    }
