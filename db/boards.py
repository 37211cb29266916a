"""Leaderboards and seasons. A board is summed when it is asked for, so nothing ever needs resetting."""

from dataclasses import dataclass
from enum import StrEnum
from math import inf, nextafter
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, func, insert, select

from db.schema import forms, results, seasons
from db.statements import matching

CAUTION = 1.96
"""Win rates rank by the low end of their 95% Wilson interval, so that few games rank low."""


class Measure(StrEnum):
    WINS = "wins"
    WIN_RATE = "win rate"
    POINTS = "points"
    STREAK = "best streak"
    PENALTIES = "penalties"
    RATING = "rating"


@dataclass(frozen=True, slots=True)
class Board:
    guild_id: int
    by: Measure = Measure.WINS
    game: str | None = None
    since: float | None = None
    ranked: bool = True


class Place(NamedTuple):
    rank: int
    user_id: int
    value: int
    """The measure; for a win rate, the wins."""
    played: int


class Season(NamedTuple):
    number: int
    started_at: float
    ended_at: float


def standings(connection: Connection, board: Board) -> list[Place]:
    """Everyone who played, best first. Ties share a rank, and the next rank follows with no gap."""
    query = select(results.c.user_id, _measure(board), func.count()).group_by(results.c.user_id)
    query = query.where(matching(results, guild_id=board.guild_id, ranked=board.ranked))
    if board.game is not None:
        query = query.where(results.c.game == board.game)
    if board.since is not None:
        query = query.where(results.c.at >= board.since)
    rows: list[Any] = list(connection.execute(query).all())
    if board.by is Measure.RATING:
        ratings = _ratings(connection, board)
        rows = [(user_id, ratings[user_id], played) for user_id, _, played in rows if user_id in ratings]

    by_rate = board.by is Measure.WIN_RATE
    ordered = sorted(
        (-(_surely_at_least(value, played) if by_rate else value), played, user_id, value)
        for user_id, value, played in rows
    )
    places, rank, last = [], 0, None
    for merit, played, user_id, value in ordered:
        if merit != last:
            rank, last = rank + 1, merit
        places.append(Place(rank, user_id, value, played))
    return places


def _measure(board: Board) -> ColumnElement[int]:
    match board.by:
        case Measure.POINTS:
            return func.sum(results.c.points)
        case Measure.PENALTIES:
            return func.sum(results.c.penalties)
        case Measure.STREAK:
            return func.max(results.c.streak if board.game else results.c.win_streak)
    return func.sum(results.c.won)


def _ratings(connection: Connection, board: Board) -> dict[int, int]:
    rated = matching(forms, guild_id=board.guild_id, ranked=board.ranked, game=board.game)
    query = select(forms.c.user_id, forms.c.rating).where(rated, forms.c.rating.is_not(None))
    return {user_id: round(rating) for user_id, rating in connection.execute(query).all()}


def _surely_at_least(won: int, played: int) -> float:
    if won == 0:
        return 0
    spread: float = CAUTION * (won * (played - won) / played + CAUTION**2 / 4) ** 0.5
    return (won + CAUTION**2 / 2 - spread) / (played + CAUTION**2)


def last_season(connection: Connection, guild_id: int) -> Season | None:
    """The latest one that has ended. The present season began when it did."""
    query = select(*seasons.c[Season._fields]).where(seasons.c.guild_id == guild_id)
    row = connection.execute(query.order_by(seasons.c.number.desc()).limit(1)).first()
    return Season(*row) if row else None


def end_season(connection: Connection, guild_id: int, now: float) -> Season:
    last = last_season(connection, guild_id) or Season(0, 0, 0)
    # Just after its last result, even if a clock ran ahead, so that no result is in two seasons.
    latest = connection.execute(select(func.max(results.c.at)).where(results.c.guild_id == guild_id)).scalar()
    season = Season(last.number + 1, last.ended_at, max(now, nextafter(latest or 0, inf)))
    connection.execute(insert(seasons), {"guild_id": guild_id, **season._asdict()})
    return season
