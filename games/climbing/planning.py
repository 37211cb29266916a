"""How a hand splits into plays, and the moves that leave the cheapest split.

Costs are counted in turns. A play costs one turn to get rid of, less what it is worth for its chance to win the
lead back. So a low single costs most, and a 2 or a bomb is a gain. All three games share the numbers, which are
tuned on the `tuning` deals of `benchmarks.climbing`.
"""

from bisect import bisect
from collections.abc import Sequence
from math import exp, inf, prod
from typing import NamedTuple

from games.cards import Card
from games.climbing.plays import ONE, RANKS, SETS, Kind, Packed, Play, digits
from games.climbing.rules import Rules

_RIVALS = {
    Kind.SINGLE: (0.0, 0.5),
    Kind.PAIR: (0.0, 0.08),
    Kind.TRIPLE: (0.0, 0.027),
    Kind.FOUR: (0.0, 0.003),
    Kind.BOMB: (0.0, 0.0),
    Kind.STRAIGHT: (0.5, 0.033),
    Kind.PAIR_CHAIN: (0.0, 0.04),
    Kind.TRIO: (0.0, 0.05),
    Kind.PLANE: (0.0, 0.007),
    Kind.FLUSH: (0.6, 0.017),
    Kind.FULL_HOUSE: (0.05, 0.02),
    Kind.FOUR_WITH_ONE: (0.0, 0.003),
    Kind.STRAIGHT_FLUSH: (0.0, 0.0),
}
"""Roughly how many answers the best play of a kind meets, and how many more for each higher card that is unseen."""
_UNSEEN_AT_THE_DEAL = 36
"""Plays of several cards meet fewer answers as the unseen cards fall below this."""
_OF_ONE_RANK = {*SETS, Kind.BOMB}

# What each thing is worth, in turns.
_LEAD_KEPT = 2.0  # holding a play that is sure to win the lead
_RANK_HIGHER = 0.033  # a play that is one rank higher, and so easier to follow with
_LEAD_TAKEN = 1.5  # winning the lead now
_TOO_SOON = 0.2  # less so much for each turn that the rest of the hand costs
_RUNNING_OUT = 2.0  # keeping the lead to the last card
_CARD_LED = 0.2  # each card of a lead, since long plays seldom get to follow
_LETTING_OUT = 3.0  # leading a play that someone could beat with all their cards
_WAITING = 1.0  # passing
_RIVAL_NEARLY_OUT = 2.0  # less this, divided by the cards in the smallest other hand
_NEARLY_OUT = 1.5  # and less this, divided by the plays in one's own


class Split(NamedTuple):
    cost: float
    plays: tuple[Play, ...]


class Planner:
    """For one decision, which meets the same hands many times. So it remembers every hand that it has split."""

    def __init__(self, rules: Rules, unseen: Sequence[Card]) -> None:
        self.rules = rules
        self._unseen = sorted(rules.pack([card]) for card in unseen)
        self._splits: dict[Packed, Split] = {0: Split(0, ())}
        self._chances: dict[Play, float] = {}

    @property
    def hands_split(self) -> int:
        return len(self._splits)

    def holds(self, play: Play) -> float:
        """Roughly, the chance that nobody beats the play."""
        if (chance := self._chances.get(play)) is None:
            top = play.packed if play.kind in _OF_ONE_RANK else 15 * ONE[play.body[-1]]
            at_best, for_each_card = _RIVALS[play.kind]
            rivals = at_best + for_each_card * (len(self._unseen) - bisect(self._unseen, top))
            if play.size > 1:
                rivals *= len(self._unseen) / _UNSEEN_AT_THE_DEAL
            chance = self._chances[play] = exp(-rivals)
        return chance

    def split(self, hand: Packed) -> Split:
        """The cheapest way to play every card."""
        if (known := self._splits.get(hand)) is not None:
            return known
        ranks = [digit * ONE[rank] for rank, digit in digits(hand)]
        if len(ranks) == 1:
            best, plays = Split(inf, ()), [p for p in self.rules.plays(hand, None) if p.kind in _OF_ONE_RANK]
        else:  # Each rank is played by itself, unless a play of several ranks does better.
            costs, apart = zip(*map(self.split, ranks), strict=True)
            best, plays = Split(sum(costs), sum(apart, ())), self.rules.combinations(hand)
        for play in plays:
            rest = self.split(hand - play.packed)
            cost = rest.cost + 1 - _LEAD_KEPT * self.holds(play) - _RANK_HIGHER * RANKS.index(play.body[-1])
            if cost < best.cost:
                best = Split(cost, (play, *rest.plays))
        self._splits[hand] = best
        return best

    def ranked(
        self, hand: Packed, plays: Sequence[Play], is_lead: bool, may_pass: bool, fewest: int
    ) -> list[Play | None]:
        """The plays and any pass (None), best first. `fewest` is the number of cards in the smallest other hand."""
        if len(plays) + may_pass < 2:
            return [*plays] or [None]
        costs: dict[Play | None, float] = {play: self._cost(hand, play, is_lead, fewest) for play in plays}
        if may_pass:
            kept = self.split(hand)
            costs[None] = kept.cost - _WAITING + _RIVAL_NEARLY_OUT / fewest + _NEARLY_OUT / len(kept.plays)
        return sorted(costs, key=costs.__getitem__)

    def _cost(self, hand: Packed, play: Play, is_lead: bool, fewest: int) -> float:
        rest, chance = self.split(hand - play.packed), self.holds(play)
        if not rest.plays:
            return -inf
        all_but_the_last_hold = chance * prod(sorted(map(self.holds, rest.plays))[1:])
        cost = rest.cost - _LEAD_TAKEN * chance - _RUNNING_OUT * all_but_the_last_hold
        if not is_lead:
            return cost + _TOO_SOON * chance * max(rest.cost, 0)
        return cost - _CARD_LED * play.size + _LETTING_OUT * (1 - chance) * (play.size == fewest)
