"""Leaderboards and seasons. Ranking is done in SQL, so only the rows that are shown ever reach Python."""

from dataclasses import dataclass
from enum import StrEnum
from math import inf, nextafter
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Double, bindparam, case, cast, func, insert, select

from db import totals
from db.results import ALL_GAMES
from db.schema import careers, seasons
from db.statements import Prepared, matching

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
    game: str = ALL_GAMES
    since: float = totals.ALL_TIME
    ranked: bool = True
    until: float = inf
    """A board with an end has no running totals, so it takes time in step with the results that it covers."""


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


class Ranking:
    """Everyone on a board, best first. Ties share a rank and use up those after it: 1, 1, 3."""

    def __init__(self, connection: Connection, board: Board) -> None:
        self._connection = connection
        self._is_by_rating = board.by is Measure.RATING
        c = totals.of_board(connection, board.guild_id, board.game, board.ranked, board.since, board.until).c
        measures = {Measure.POINTS: c.points, Measure.PENALTIES: c.penalties, Measure.STREAK: c.streak}
        value: ColumnElement[Any] = measures.get(board.by, c.won)
        merit = _surely_at_least(c.won, c.played) if board.by is Measure.WIN_RATE else value
        rows = select(c.user_id, c.played)
        # A penalty may be drawn in a later period than its game.
        rows = rows if board.by is Measure.PENALTIES else rows.where(c.played > 0)
        if self._is_by_rating:
            game = matching(careers, guild_id=board.guild_id, ranked=board.ranked, game=board.game)
            rows = rows.where(game, careers.c.user_id == c.user_id, careers.c.rating.is_not(None))
            value = merit = careers.c.rating
        self._rows = rows.add_columns(value.label("value"), merit.label("merit")).subquery()

    def size(self) -> int:
        return self._connection.execute(select(func.count()).select_from(self._rows)).scalar_one()

    def places(self, limit: int | None = None, start: int = 0) -> list[Place]:
        c = self._rows.c
        query = select(self._rows).order_by(c.merit.desc(), c.played, c.user_id).limit(limit).offset(start)
        places: list[Place] = []
        ranks: dict[float, int] = {}
        for position, row in enumerate(self._connection.execute(query).all(), start + 1):
            if start and not places:  # the first row may tie with rows before it
                ranks[self._to_beat(row.merit)] = self._rank_of(row.merit)
            rank = ranks.setdefault(self._to_beat(row.merit), position)
            places.append(Place(rank, row.user_id, round(row.value), row.played))
        return places

    def place_of(self, user_id: int) -> Place | None:
        row = self._connection.execute(select(self._rows).where(self._rows.c.user_id == user_id)).first()
        return Place(self._rank_of(row.merit), user_id, round(row.value), row.played) if row else None

    def leaders(self, limit: int) -> list[Place]:
        """Those in first place, unless they have nothing to show for it."""
        return [place for place in self.places(limit) if place.rank == 1 and place.value > 0]

    def _to_beat(self, merit: float) -> float:
        """The highest merit that ties with this one. Ratings tie if they are shown as the same whole number."""
        return round(merit) + 0.5 if self._is_by_rating else merit

    def _rank_of(self, merit: float) -> int:
        ahead = select(func.count()).where(self._rows.c.merit > self._to_beat(merit))
        return 1 + self._connection.execute(ahead).scalar_one()


def _surely_at_least(wins: ColumnElement[int], played: ColumnElement[int]) -> ColumnElement[float]:
    won = cast(wins, Double)
    spread = CAUTION * func.sqrt(won * (played - won) / cast(played, Double) + CAUTION**2 / 4, type_=Double)
    return case((wins == 0, 0.0), else_=(won + CAUTION**2 / 2 - spread) / (played + CAUTION**2))


_OF_SERVER = seasons.c.guild_id == bindparam("guild")
_LAST_SEASON = Prepared(
    select(*seasons.c[Season._fields]).where(
        _OF_SERVER, seasons.c.number == select(func.max(seasons.c.number)).where(_OF_SERVER).scalar_subquery()
    )
)


def last_season(connection: Connection, guild_id: int) -> Season | None:
    """The latest one that has ended. The present season began when it did."""
    row = _LAST_SEASON.run(connection, {"guild": guild_id}).fetchone()
    return Season(*row) if row else None


def end_season(connection: Connection, guild_id: int, now: float) -> Season:
    last = last_season(connection, guild_id) or Season(0, 0, 0)
    # Just after its last result, even if a clock ran ahead, so that no result is in two seasons.
    latest = totals.latest_result(connection, guild_id)
    season = Season(last.number + 1, last.ended_at, max(now, nextafter(latest or 0, inf)))
    connection.execute(insert(seasons), {"guild_id": guild_id, **season._asdict()})
    return season
