"""What came of each game, and what one member's games add up to."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, case, func, insert, select, update

from db.erasure import delete_rows
from db.schema import forms, results, risks
from db.statements import Prepared, lookup, matching, put

ALL_GAMES = ""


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
    """The game's own kind of streak, or else wins in a row at this game."""
    win_streak: int
    """Wins in a row over all games."""
    penalties: int = 0


class Form(NamedTuple):
    """How a member is doing at present, as in "in good form"."""

    run: int = 0
    """Wins in a row, or if negative, losses."""
    rating: float | None = None
    last_day: str | None = None


class Totals(NamedTuple):
    game: str
    ranked: bool
    played: int
    won: int
    lost: int
    points: int
    best_streak: int
    best_win_streak: int


class Luck(NamedTuple):
    game: str
    won: int
    expected: float
    variance: float


_ADD = Prepared(insert(results))
_ADD_RISK = Prepared(insert(risks))
_FORM = lookup(forms, Form._fields, "guild_id", "user_id", "game", "ranked")


def add(connection: Connection, result: Result) -> None:
    _ADD.run(connection, result._asdict())


def count_penalty(connection: Connection, guild_id: int, contest: str, user_id: int) -> None:
    result = matching(results, guild_id=guild_id, contest=contest, user_id=user_id)
    connection.execute(update(results).where(result).values(penalties=results.c.penalties + 1))


def add_risks(connection: Connection, result: Result, taken: Sequence[tuple[float, bool | None]]) -> None:
    whose = {name: getattr(result, name) for name in ("guild_id", "user_id", "contest", "game")}
    for number, (chance, won) in enumerate(taken):
        _ADD_RISK.run(connection, {**whose, "number": number, "chance": chance, "won": won})


def form(connection: Connection, guild_id: int, user_id: int, game: str, ranked: bool) -> Form:
    row = _FORM.run(
        connection, {"guild_id": guild_id, "user_id": user_id, "game": game, "ranked": ranked}
    ).fetchone()
    return Form(*row) if row else Form()


def save_form(
    connection: Connection, guild_id: int, user_id: int, game: str, ranked: bool, new: Form
) -> None:
    put(connection, forms, guild_id=guild_id, user_id=user_id, game=game, ranked=ranked, **new._asdict())


def of_contest(connection: Connection, guild_id: int, contest: str) -> list[Result]:
    query = select(results).where(matching(results, guild_id=guild_id, contest=contest))
    return [Result(*row) for row in connection.execute(query)]


def of_server(connection: Connection, guild_id: int) -> Iterator[Result]:
    query = select(results).where(results.c.guild_id == guild_id).order_by(results.c.at, results.c.contest)
    return (Result(*row) for row in connection.execute(query.execution_options(yield_per=1000)))


def totals(connection: Connection, guild_id: int, user_id: int) -> list[Totals]:
    c = results.c
    sums = (func.sum(c.won), func.sum(c.lost), func.sum(c.points), func.max(c.streak), func.max(c.win_streak))
    query = (
        select(c.game, c.ranked, func.count(), *sums)
        .where(matching(results, guild_id=guild_id, user_id=user_id), c.ranked.in_((True, False)))
        .group_by(c.ranked, c.game)
        .order_by(c.ranked.desc(), c.game)
    )
    return [Totals(*row) for row in connection.execute(query)]


def course(connection: Connection, guild_id: int, user_id: int, ranked: bool, limit: int) -> list[int]:
    """1 for each win, -1 for each loss and 0 otherwise, for the latest games, oldest first."""
    whose = matching(results, guild_id=guild_id, user_id=user_id, ranked=ranked)
    query = select(results.c.won - results.c.lost).where(whose).order_by(results.c.at.desc()).limit(limit)
    return list(connection.execute(query).scalars())[::-1]


def nemesis(connection: Connection, guild_id: int, user_id: int) -> tuple[int, int] | None:
    """Who most often won a ranked game that this member lost, and how often."""
    theirs = results.alias()
    my_losses = select(results.c.contest).where(
        matching(results, guild_id=guild_id, user_id=user_id, ranked=True, lost=1)
    )
    query = (
        select(theirs.c.user_id, func.count())
        .where(theirs.c.guild_id == guild_id, theirs.c.contest.in_(my_losses), theirs.c.won == 1)
        .group_by(theirs.c.user_id)
        .order_by(func.count().desc(), theirs.c.user_id)
    )
    row = connection.execute(query.limit(1)).first()
    return (row[0], row[1]) if row else None


def luck(connection: Connection, guild_id: int, user_id: int) -> list[Luck]:
    c = risks.c
    query = (
        select(
            c.game,
            func.sum(case((c.won, 1), else_=0)),
            func.sum(c.chance),
            func.sum(c.chance * (1 - c.chance)),
        )
        .where(matching(risks, guild_id=guild_id, user_id=user_id))
        .group_by(c.game)
        .order_by(c.game)
    )
    return [Luck(*row) for row in connection.execute(query)]


def erase_member(connection: Connection, guild_id: int, user_id: int) -> None:
    delete_rows(connection, guild_id, user_id, results, risks, forms)
