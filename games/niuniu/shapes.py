"""Lookup tables for speed. Five ranks have 6,175 shapes, and a shape has at most two rungs: its usual one,
and another for the hands that come from a single one of the rules' pools, such as flushes.

For lookups a card is one integer. Its low 56 bits hold a single bit at the card's height; above them,
each rank has a three-bit counter. The sum of five cards therefore holds the hand's set of cards below
and its shape above, and of two disjoint sets the greater number has the higher card.
"""

from collections import defaultdict
from collections.abc import Callable
from functools import cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from games.cards import RANKS, STANDARD_DECK, SUITS, Card
from games.niuniu.hands import HAND_SIZE, HEIGHT, NUMBER, Numbers, Rung, best_reading
from games.niuniu.rule_sets import RULE_SETS, Rules

SHAPE_SHIFT = 56
CARD_BITS = (1 << SHAPE_SHIFT) - 1
PACKED = {card: 1 << (SHAPE_SHIFT + 3 * NUMBER[card]) | 1 << HEIGHT[card] for card in STANDARD_DECK}

Picks = tuple[int, ...]
"""A shape as five indices `5 * rank + how many of it`, padded with 0."""


class Rungs(NamedTuple):
    usual: Rung
    pooled: Rung


# By place in a hand, a card for each number. Neighbouring places differ in suit, and the last is a spade.
_MIXED = [{n: Card(rank + SUITS[place % 4]) for n, rank in enumerate(RANKS, 1)} for place in range(HAND_SIZE)]


@cache
def _rungs(rules: Rules) -> dict[Numbers, Rungs]:
    """Each shape is rated once in mixed suits, with A♠ as its last ace, and once from the first pool."""
    pool = defaultdict(list)
    for first in RULE_SETS[rules].pools[:1]:
        for card in sorted(first, key=HEIGHT.__getitem__, reverse=True):
            pool[NUMBER[card]].append(card)

    found = {}
    for shape in combinations_with_replacement(range(13, 0, -1), HAND_SIZE):
        if shape[0] == shape[-1]:
            continue
        mixed = tuple(map(dict.__getitem__, _MIXED, shape))
        usual = pooled = best_reading(mixed, rules)[0]
        if pool and not RULE_SETS[rules].pools[0].issuperset(mixed):
            cards = [card for number in dict.fromkeys(shape) for card in pool[number][: shape.count(number)]]
            if len(cards) == HAND_SIZE:
                pooled = best_reading(tuple(cards), rules)[0]
        found[shape] = Rungs(usual, pooled)
    return found


@cache
def picks_by_rungs(rules: Rules) -> dict[Rungs, list[Picks]]:
    found = defaultdict(list)
    for shape, rungs in _rungs(rules).items():
        picks = [5 * number + shape.count(number) for number in set(shape)]
        found[rungs].append((*picks, 0, 0, 0)[:HAND_SIZE])
    return dict(found)


@cache
def floors(rules: Rules, pooled: bool = False) -> dict[int, int]:
    """By packed shape, a number to which the hand's card bits are added to give its strength."""
    rungs = ((shape, both.pooled if pooled else both.usual) for shape, both in _rungs(rules).items())
    return {
        sum(1 << 3 * number for number in shape): (place * 16 + alike) << SHAPE_SHIFT
        for shape, (place, alike) in rungs
    }


@cache
def packed_strength(rules: Rules) -> Callable[[int], int]:
    """A function from the sum of five packed cards to a number that orders hands as `Hand.strength` does."""
    pools, usual = RULE_SETS[rules].pools, floors(rules)
    pooled = floors(rules, pooled=True) if pools else usual
    beyond_pools = [CARD_BITS & ~sum(1 << HEIGHT[card] for card in pool) for pool in pools]

    def strength(hand: int) -> int:
        for beyond in beyond_pools:
            if not hand & beyond:
                return pooled[hand >> SHAPE_SHIFT] + (hand & CARD_BITS)
        return usual[hand >> SHAPE_SHIFT] + (hand & CARD_BITS)

    return strength
