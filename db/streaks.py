"""Mending streaks after a result is removed. Each result stores the streak that stood once it was played."""

from math import inf

from sqlalchemy import ColumnElement, Connection, func, select, update

from db.results import ALL_GAMES, Result
from db.schema import results
from db.statements import matching


class Games:
    """The results that were in one sequence with a removed one: its member's, in one game or in all games."""

    def __init__(self, connection: Connection, removed: Result, game: str) -> None:
        self._connection = connection
        self._gap_at = removed.at
        self._streak = results.c.win_streak if game == ALL_GAMES else results.c.streak
        self._streak_removed: int = getattr(removed, self._streak.name)
        whose = matching(results, guild_id=removed.guild_id, user_id=removed.user_id, ranked=removed.ranked)
        self._theirs = whose & (results.c.overall if game == ALL_GAMES else results.c.game == game)

    def latest(self, *conditions: ColumnElement[bool]) -> Result | None:
        query = select(results).where(self._theirs, *conditions).order_by(results.c.at.desc())
        row = self._connection.execute(query.limit(1)).first()
        return Result(*row) if row else None

    def present_run(self) -> int:
        """Wins in a row, or if negative, losses."""
        latest = self.latest()
        if latest is None or latest.won == latest.lost:
            return 0
        different = self.latest((results.c.won if latest.won else results.c.lost) == 0)
        run = select(func.count()).where(self._theirs, results.c.at > (different.at if different else -inf))
        return (latest.won - latest.lost) * self._connection.execute(run).scalar_one()

    def close_the_gap(self) -> None:
        """The wins after the gap now carry on from those before it."""
        before = self.latest(results.c.at < self._gap_at)
        carried = getattr(before, self._streak.name) if before else 0
        self._shift(carried - self._streak_removed, until_one_has=0)

    def break_at_the_gap(self) -> None:
        """For days in a row. The gap is a missed day, so the days after it count from 1."""
        self._shift(-self._streak_removed, until_one_has=1)

    def _shift(self, by: int, until_one_has: int) -> None:
        """Add to the streaks after the gap, up to the first result whose streak is at most `until_one_has`."""
        later = self._theirs & (results.c.at > self._gap_at)
        first_break = select(results.c.at).where(later, self._streak <= until_one_has).order_by(results.c.at)
        end = self._connection.execute(first_break.limit(1)).scalar() or inf
        shifted = update(results).where(later, results.c.at < end).values({self._streak: self._streak + by})
        self._connection.execute(shifted)
