"""Who stands where in a night, who can still win or lose it, and the awards that its rounds have earned."""

from collections import Counter
from enum import StrEnum
from itertools import accumulate
from typing import NamedTuple

from bot.features.night.night import Night
from bot.features.night.scoring import FIRST, first_at
from games.game import places as rank

LEAST_CLIMB = 2
LEAST_WINS = 2


class Place(NamedTuple):
    rank: int
    """From 1. Players who tie share a rank, and the ranks after them are skipped."""
    player: int
    score: int


class Honour(StrEnum):
    COMEBACK = "comeback"
    MOST_WINS = "most wins"
    BOLDEST = "boldest"


class Award(NamedTuple):
    honour: Honour
    player: int
    figure: float
    """The lowest rank that they climbed from, the rounds that they won, or the call's chance."""


def course(night: Night, player: int) -> list[int]:
    """The player's score before the first round and after each one."""
    return list(accumulate((each.scores.get(player, 0) for each in night.rounds), initial=0))


def places(night: Night, after: int | None = None) -> list[Place]:
    """Everyone who has played a round, best first, now or `after` so many rounds.

    A tie goes by the final, and then by tie-breaks.
    """
    rounds, scores = night.rounds[:after], Counter[int]()
    for each in rounds:
        scores.update(each.scores)
    final = next((each.scores for each in rounds if each.is_final), {})
    ranks = rank(
        [(n, final.get(each, 0), 0 if after else night.players[each].edge) for each, n in scores.items()]
    )
    return sorted(Place(place, each, n) for place, (each, n) in zip(ranks, scores.items(), strict=True))


def tied_at(night: Night, end: int) -> list[int]:
    """Those who share the first place, with an `end` of 0, or the last, with -1."""
    ranked = places(night)
    return [place.player for place in ranked if place.rank == ranked[end].rank]


def prospects(night: Night, weight: int) -> tuple[list[int], list[int]]:
    """Who can still come first, and who can still come last, in a final of that weight that is scored by places."""
    scores = dict.fromkeys(night.ready, 0) | {place.player: place.score for place in places(night)}
    swing = FIRST * weight

    def reach(player: int) -> tuple[int, int]:
        if night.players[player].is_removed:
            return scores[player], scores[player]
        return scores[player] - swing, scores[player] + (swing if night.players[player].is_in else -swing)

    reaches = {player: reach(player) for player in sorted(scores, key=scores.__getitem__, reverse=True)}
    floor, ceiling = max(low for low, _ in reaches.values()), min(high for _, high in reaches.values())
    return (
        [player for player, (_, high) in reaches.items() if high >= floor],
        [player for player, (low, _) in reversed(reaches.items()) if low <= ceiling],
    )


def awards(night: Night) -> list[Award]:
    """An award that nobody really earned is left out."""
    final = {place.player: place.rank for place in places(night)}
    earlier = [place for count in range(2, len(night.rounds)) for place in places(night, count)]
    climb = max(earlier, key=lambda place: place.rank - final[place.player], default=None)
    groups = (group for each in night.rounds for group in each.groups)
    wins = Counter(player for group in groups for player in first_at(group) if player >= 0)
    most = [*wins.most_common(2), (0, 0), (0, 0)]
    boldest = min(
        (hand.boldest for each in night.rounds for hand in each.hands if hand.boldest), default=None
    )

    found = []
    if climb and climb.rank - final[climb.player] >= LEAST_CLIMB:
        found.append(Award(Honour.COMEBACK, climb.player, climb.rank))
    if most[0][1] >= LEAST_WINS and most[0][1] > most[1][1]:
        found.append(Award(Honour.MOST_WINS, *most[0]))
    if boldest:
        found.append(Award(Honour.BOLDEST, boldest[1], boldest[0]))
    return found
