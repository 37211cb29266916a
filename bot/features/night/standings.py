"""The score of a night, and the awards that its rounds have earned."""

from enum import StrEnum
from itertools import accumulate, groupby
from typing import NamedTuple

from bot.features.night.night import Night

MOST_AWARDS = 3
LEAST_LUCK = 0.5
LEAST_COMEBACK = 2
LEAST_STREAK = 2


class Place(NamedTuple):
    rank: int
    """From 1. Players who tie share a rank, and the ranks after them are skipped."""
    player: int
    score: int


class Honour(StrEnum):
    LUCKIEST = "luckiest"
    BOLDEST = "boldest"
    COMEBACK = "comeback"
    STREAK = "streak"


class Award(NamedTuple):
    honour: Honour
    player: int
    figure: float
    """Chances won beyond the odds, the call's chance, points climbed, or wins in a row."""


def course(night: Night, player: int) -> list[int]:
    """The player's score before the first round and after each one."""
    return list(accumulate((each.scores.get(player, 0) for each in night.rounds), initial=0))


def losses(night: Night, player: int) -> int:
    return sum(each.scores.get(player, 0) < 0 for each in night.rounds)


def places(night: Night) -> list[Place]:
    """Everyone who has played a round, best first, whether or not they are still here."""
    scores: dict[int, int] = {}
    for each in night.rounds:
        for player, score in each.scores.items():
            scores[player] = scores.get(player, 0) + score
    merits = {player: (score, player != night.last) for player, score in scores.items()}
    found = (
        Place(1 + sum(other > merit for other in merits.values()), player, scores[player])
        for player, merit in merits.items()
    )
    return sorted(found)


def tied_for_last(night: Night) -> list[int]:
    """Those who share the lowest rank: one player, if there is no tie."""
    ranked = places(night)
    return [place.player for place in ranked if place.rank == ranked[-1].rank] if len(ranked) > 1 else []


def awards(night: Night) -> list[Award]:
    """An award that nobody really earned is left out."""
    players = [place.player for place in places(night)]
    luck = {player: night.players[player].luck for player in players}
    calls = {player: call.chance for player in players if (call := night.players[player].boldest)}
    climbs = {player: _climb(course(night, player)) for player in players}
    streaks = {player: _longest_streak(night, player) for player in players}
    earned = (
        (Honour.LUCKIEST, {player: n for player, n in luck.items() if n >= LEAST_LUCK}, max),
        (Honour.BOLDEST, {player: n for player, n in calls.items() if n < 0.5}, min),
        (Honour.COMEBACK, {player: n for player, n in climbs.items() if n >= LEAST_COMEBACK}, max),
        (Honour.STREAK, {player: n for player, n in streaks.items() if n >= LEAST_STREAK}, max),
    )
    found = []
    for honour, figures, best in earned:
        if figures:
            player = best(figures, key=figures.__getitem__)
            found.append(Award(honour, player, figures[player]))
    return found[:MOST_AWARDS]


def _climb(scores: list[int]) -> int:
    """From the lowest score to the last one, for someone who was ever below zero."""
    return scores[-1] - min(scores) if min(scores) < 0 else 0


def _longest_streak(night: Night, player: int) -> int:
    played = (each.scores[player] for each in night.rounds if player in each.scores)
    return max((len(list(run)) for score, run in groupby(played) if score > 0), default=0)
