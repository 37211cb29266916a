"""Who sits with whom."""

from collections.abc import Sequence
from itertools import accumulate, combinations, pairwise
from math import ceil
from random import Random

from bot.features.night.night import Night
from bot.features.night.standings import places
from games.shuffle import derive

MIXING_ROUNDS = 2
"""In the first rounds the standings mean little, so anyone may meet anyone."""
_TRIES = 40
_MEETING_AGAIN = 2
"""Seating two people together twice running is as bad as seating two who are this many places further apart."""


def table_sizes(players: int, most: int) -> list[int]:
    """As few tables as will do, as even as can be, with the larger ones first."""
    tables = ceil(players / most)
    return [players // tables + (table < players % tables) for table in range(tables)]


def seat(night: Night, most: int, *, is_final: bool) -> list[list[int]]:
    """Those near each other in the standings meet, avoiding their last table. The final goes by standing alone."""
    random = Random(derive(night.secret, f"seating:{night.tables_opened}"))
    scores = {place.player: place.score for place in places(night)}
    order = sorted(night.ready, key=lambda player: (-scores.get(player, 0), random.random()))
    cuts = list(accumulate(table_sizes(len(order), most), initial=0))

    def cut(players: Sequence[int]) -> list[list[int]]:
        return [sorted(players[start:end]) for start, end in pairwise(cuts)]

    if is_final or len(cuts) == 2:
        return cut(order)
    position = {player: number for number, player in enumerate(order)}
    last = next((each.groups for each in reversed(night.rounds) if len(each.groups) > 1), [])
    have_met = {pair for group in last for pair in combinations(sorted(group.players), 2)}
    by_standing = len(night.rounds) >= MIXING_ROUNDS

    def cost(tables: list[list[int]]) -> int:
        pairs = (pair for table in tables for pair in combinations(table, 2))
        return sum(
            by_standing * abs(position[one] - position[other])
            + _MEETING_AGAIN * most * ((one, other) in have_met)
            for one, other in pairs
        )

    spread = most if by_standing else len(order)
    tries = (sorted(order, key=lambda each: random.gauss(position[each], spread)) for _ in range(_TRIES))
    return min(map(cut, (order, *tries)), key=cost)
