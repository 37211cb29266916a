"""How a hand splits into plays, and the move that keeps its split cheapest.

A play costs one turn to get rid of, less what it is worth for its chance to win the lead back. So a low single
costs most, and a 2 or a bomb is a gain. The numbers are tuned on `benchmarks.climbing`'s tuning deals.
"""

from collections.abc import Sequence
from functools import cache
from math import exp
from typing import NamedTuple

from games.climbing.plays import RANKS, SETS, Kind, Packed, Play, digits
from games.climbing.rules import Rules

_RIVALS = {
    Kind.SINGLE: (0.0, 0.45),
    Kind.PAIR: (0.0, 0.25),
    Kind.TRIPLE: (0.0, 0.08),
    Kind.FOUR: (0.0, 0.01),
    Kind.BOMB: (0.0, 0.0),
    Kind.STRAIGHT: (0.5, 0.1),
    Kind.PAIR_CHAIN: (0.0, 0.12),
    Kind.TRIO: (0.0, 0.15),
    Kind.PLANE: (0.0, 0.02),
    Kind.FLUSH: (0.6, 0.05),
    Kind.FULL_HOUSE: (0.05, 0.06),
    Kind.FOUR_WITH_ONE: (0.0, 0.01),
    Kind.STRAIGHT_FLUSH: (0.0, 0.0),
}
"""Roughly how many plays the others hold that beat the highest of a kind, and how many more for each rank lower."""
_OF_ONE_RANK = {*SETS, Kind.BOMB}
_LEAD_KEPT = 1.8
"""What a sure way to win the lead is worth while it is in the hand, in turns."""
_LEAD_TAKEN = 0.8
"""What winning the lead now is worth."""
_PASS = 0.0
_URGENT_PASS = 2.0
"""What a pass costs when someone has no more than `_FEW_CARDS`."""
_FEW_CARDS = 2
_LONG_LEAD = 0.1
_LAST_BUT_ONE = 0.5


class Split(NamedTuple):
    cost: float
    plays: tuple[Play, ...]


@cache
def _holds(kind: Kind, rank: str) -> float:
    base, step = _RIVALS[kind]
    return exp(-base - step * (len(RANKS) - 1 - RANKS.index(rank)))


def holds(play: Play) -> float:
    """Roughly, the chance that nobody beats the play."""
    return _holds(play.kind, play.body[-1])


class Planner:
    """It remembers every hand that it has split, since one decision meets the same hands many times."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._splits: dict[Packed, Split] = {0: Split(0, ())}

    def split(self, hand: Packed) -> Split:
        """The cheapest way to play every card."""
        if (known := self._splits.get(hand)) is not None:
            return known
        ranks = [digit << 4 * RANKS.index(rank) for rank, digit in digits(hand)]
        plays = self.rules.natural_plays(hand, None)
        best = Split(float("inf"), ())
        if len(ranks) > 1:  # Each rank is played by itself, unless a play of several ranks does better.
            apart = [self.split(cards) for cards in ranks]
            best = Split(sum([each.cost for each in apart]), sum([each.plays for each in apart], ()))
        for play in plays:
            if (play.kind in _OF_ONE_RANK) == (len(ranks) == 1):
                rest = self.split(hand - play.packed)
                if (cost := rest.cost + 1 - _LEAD_KEPT * holds(play)) < best.cost - 1e-9:
                    best = Split(cost, (play, *rest.plays))
        self._splits[hand] = best
        return best

    def ranked(
        self, hand: Packed, plays: Sequence[Play], is_lead: bool, may_pass: bool, fewest: int
    ) -> list[Play | None]:
        """The plays and any pass (None), best first. `fewest` is the number of cards in the smallest other hand."""
        costs: dict[Play | None, float] = {play: self._cost(hand, play, is_lead, fewest) for play in plays}
        if may_pass:
            costs[None] = self.split(hand).cost + (_URGENT_PASS if fewest <= _FEW_CARDS else _PASS)
        return sorted(costs, key=costs.__getitem__)

    def _cost(self, hand: Packed, play: Play, is_lead: bool, fewest: int) -> float:
        rest = self.split(hand - play.packed)
        if not rest.plays:
            return float("-inf")
        chance = holds(play)
        if fewest < play.size and rest.plays:
            chance = max(chance, 0.0)
        if len(rest.plays) == 1 and chance > _LAST_BUT_ONE:  # if it holds, the last play goes out
            return -10 - chance
        cost = rest.cost - _LEAD_TAKEN * chance
        if is_lead:
            cost -= _LONG_LEAD * play.size
        if play.size == fewest:  # it could let someone out
            cost += 3 * (1 - chance) if is_lead else -2 * chance
        return cost
