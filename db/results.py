"""What came of each game, and what one member's games add up to."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, Subquery, case, delete, false, func, insert, select

from db.erasure import delete_slice
from db.schema import careers, results, risks
from db.statements import Prepared, lookup, matching, put, unindexed
from db.timelines import Timeline

ALL_GAMES = ""
TIMELINE = Timeline(results, ("at", "contest", "user_id"))


class Result(NamedTuple):
    guild_id: int
    contest: str
    user_id: int
    game: str
    ranked: bool
    at: float
    won: int
    lost: int
    points: int
    streak: int
    """Wins in a row at this game, unless `streak_is_own`."""
    win_streak: int
    """Wins in a row over all games."""
    overall: bool = True
    """Whether it counts among all games. A night does not, because each of its rounds does."""
    rating_change: float | None = None
    """None for a game with no rating."""
    streak_is_own: bool = False
    """`streak` was made within this one game, as high-low's right calls are, and owes nothing to earlier ones."""
    mistakes: int | None = None
    """None until the game has been reviewed."""


class Career(NamedTuple):
    """Where a member stands at present in one game, or in all games."""

    run: int = 0
    """Wins in a row, or if negative, losses."""
    rating: float | None = None
    last_day: str | None = None


class Played(NamedTuple):
    """One game in a member's history."""

    at: float
    net: int
    """1 for a win, -1 for a loss and 0 for neither."""
    luck: float | None
    """How many more of their chances came off than the odds said. None if they took none."""
    variance: float | None


class Luck(NamedTuple):
    game: str
    won: int
    expected: float
    variance: float


_CAME_OFF = case((risks.c.won, 1), else_=0)
_VARIANCE = func.sum(risks.c.chance * (1 - risks.c.chance))
_ADD = Prepared(insert(results))
_ADD_RISK = Prepared(insert(risks))
_CAREER = lookup(careers, Career._fields, "guild_id", "user_id", "game", "ranked")


def add(connection: Connection, result: Result) -> None:
    """The caller adds it to the running totals."""
    _ADD.run(connection, result._asdict())


def remove(connection: Connection, result: Result) -> None:
    """Delete it and its risks. The caller mends the member's streaks, and recounts their totals."""
    for table in (results, risks):
        its_rows = matching(table, guild_id=result.guild_id, contest=result.contest, user_id=result.user_id)
        connection.execute(delete(table).where(its_rows))


def add_risks(connection: Connection, result: Result, taken: Sequence[tuple[float, bool | None]]) -> None:
    whose = {name: getattr(result, name) for name in ("guild_id", "user_id", "contest", "game")}
    for number, (chance, won) in enumerate(taken):
        _ADD_RISK.run(connection, {**whose, "number": number, "chance": chance, "won": won})


def career(connection: Connection, guild_id: int, user_id: int, game: str, ranked: bool) -> Career:
    row = _CAREER.run(
        connection, {"guild_id": guild_id, "user_id": user_id, "game": game, "ranked": ranked}
    ).fetchone()
    return Career(*row) if row else Career()


def has_played(connection: Connection, guild_id: int, user_id: int, game: str) -> bool:
    whose = {"guild_id": guild_id, "user_id": user_id, "game": game}
    return any(_CAREER.run(connection, whose | {"ranked": ranked}).fetchone() for ranked in (True, False))


def save_career(
    connection: Connection, guild_id: int, user_id: int, game: str, ranked: bool, new: Career
) -> None:
    put(connection, careers, guild_id=guild_id, user_id=user_id, game=game, ranked=ranked, **new._asdict())


def find(connection: Connection, guild_id: int, contest: str, user_id: int) -> Result | None:
    query = select(results).where(matching(results, guild_id=guild_id, contest=contest, user_id=user_id))
    row = connection.execute(query).first()
    return Result(*row) if row else None


def of_contest(connection: Connection, guild_id: int, contest: str) -> list[Result]:
    query = select(results).where(matching(results, guild_id=guild_id, contest=contest))
    return [Result(*row) for row in connection.execute(query)]


def latest_nights(connection: Connection, guild_id: int, among: int) -> list[str]:
    """The ids of the nights that are among the server's latest results, newest first."""
    latest = select(results).where(results.c.guild_id == guild_id).order_by(results.c.at.desc()).limit(among)
    c = latest.subquery().c
    query = select(c.contest).where(~c.overall).group_by(c.contest).order_by(func.max(c.at).desc())
    return list(connection.execute(query).scalars())


def _latest(guild_id: int, user_id: int, ranked: bool, limit: int) -> Subquery:
    whose = matching(results, guild_id=guild_id, user_id=user_id, ranked=ranked)
    query = select(*results.c["contest", "at", "won", "lost"]).where(whose, results.c.overall)
    return query.order_by(results.c.at.desc()).limit(limit).subquery()


def history(connection: Connection, guild_id: int, user_id: int, ranked: bool, limit: int) -> list[Played]:
    """The member's latest games, oldest first."""
    games = _latest(guild_id, user_id, ranked, limit)
    taken = matching(risks, guild_id=guild_id, user_id=user_id, contest=games.c.contest)
    query = (
        select(games.c.at, games.c.won - games.c.lost, func.sum(_CAME_OFF - risks.c.chance), _VARIANCE)
        .select_from(games.outerjoin(risks, taken))
        .group_by(*games.c)
    )
    return [Played(*row) for row in connection.execute(query.order_by(games.c.at)).all()]


def nemesis(connection: Connection, guild_id: int, user_id: int, limit: int) -> tuple[int, int] | None:
    """Who most often won a game that this member lost, and how often, in their latest ranked games."""
    games = _latest(guild_id, user_id, True, limit)
    losses, winner = select(games.c.contest).where(games.c.lost == 1), unindexed(results.c.user_id)
    query = (
        select(winner, func.count())
        .where(results.c.guild_id == guild_id, results.c.contest.in_(losses), results.c.won == 1)
        .group_by(winner)
        .order_by(func.count().desc(), winner)
    )
    row = connection.execute(query.limit(1)).first()
    return (row[0], row[1]) if row else None


def luck(connection: Connection, guild_id: int, user_id: int) -> list[Luck]:
    c = risks.c
    query = (
        select(c.game, func.sum(_CAME_OFF), func.sum(c.chance), _VARIANCE)
        .where(matching(risks, guild_id=guild_id, user_id=user_id))
        .group_by(c.game)
        .order_by(c.game)
    )
    return [Luck(*row) for row in connection.execute(query)]


def luckiest(connection: Connection, guild_id: int, since: float, until: float) -> tuple[int, float] | None:
    """Whose chances in ranked games most beat the odds, and by how many. Luck within one deviation is not named."""
    member, surplus = unindexed(results.c.user_id), func.sum(_CAME_OFF - risks.c.chance)
    taken = matching(risks, guild_id=guild_id, user_id=results.c.user_id, contest=results.c.contest)
    query = (
        select(member, surplus)
        .join_from(results, risks, taken)
        .where(results.c.guild_id == guild_id, results.c.at >= since, results.c.at < until)
        .where(results.c.ranked != false())
        .group_by(member)
        .having(surplus > 0, surplus * surplus > _VARIANCE)
        .order_by(surplus.desc(), member)
    )
    row = connection.execute(query.limit(1)).first()
    return (row[0], row[1]) if row else None


def erase_member(connection: Connection, guild_id: int, user_id: int) -> bool:
    return delete_slice(connection, guild_id, user_id, results, risks, careers)
