"""Daily races and the attempts at them."""

from typing import Any, NamedTuple

from sqlalchemy import Connection, insert, select, update

from db.erasure import anonymise_slice
from db.schema import attempts, races, tables
from db.statements import matching, put


class Race(NamedTuple):
    guild_id: int
    day: str
    secret: str
    closes_at: float
    has_penalty: bool
    is_settled: bool = False


class Attempt(NamedTuple):
    guild_id: int
    day: str
    ticket: str
    """Stands for the member on this day alone, so that erasing them frees no second attempt."""
    user_id: int | None
    table_id: str
    is_over: bool = False
    solved: bool = False
    moves: int = 0
    seconds: float = 0
    score: int = 0


def latest(connection: Connection, guild_id: int, limit: int = 1) -> list[Race]:
    query = select(races).where(races.c.guild_id == guild_id).order_by(races.c.day.desc()).limit(limit)
    return [Race(*row) for row in connection.execute(query)]


def of_day(connection: Connection, guild_id: int, day: str) -> Race | None:
    row = connection.execute(select(races).where(matching(races, guild_id=guild_id, day=day))).first()
    return Race(*row) if row else None


def save(connection: Connection, race: Race) -> None:
    put(connection, races, **race._asdict())


def enter(connection: Connection, attempt: Attempt) -> None:
    connection.execute(insert(attempts), attempt._asdict())


def finish(connection: Connection, guild_id: int, day: str, table_id: str, **figures: Any) -> None:
    attempt = matching(attempts, guild_id=guild_id, day=day, table_id=table_id)
    connection.execute(update(attempts).where(attempt).values(is_over=True, **figures))


def void(connection: Connection, guild_id: int, table_id: str) -> None:
    """The attempt at that table, if there is one, is over and has no place in the standings."""
    attempt = matching(attempts, guild_id=guild_id, table_id=table_id)
    connection.execute(update(attempts).where(attempt).values(is_over=True, user_id=None))


def strike_out(connection: Connection, guild_id: int, table_id: str) -> None:
    """Void an attempt that was finished. It no longer counts as finished, and its member gets no other."""
    attempt = matching(attempts, guild_id=guild_id, table_id=table_id)
    connection.execute(update(attempts).where(attempt).values(is_over=False, user_id=None))


def drop_tickets(connection: Connection, race: Race) -> None:
    """Once a race is closed, its tickets would serve only to tell who an erased member was."""
    its_attempts = matching(attempts, guild_id=race.guild_id, day=race.day)
    connection.execute(update(attempts).where(its_attempts).values(ticket=attempts.c.table_id))


def attempts_at(connection: Connection, race: Race) -> list[Attempt]:
    query = select(attempts).where(matching(attempts, guild_id=race.guild_id, day=race.day))
    return [Attempt(*row) for row in connection.execute(query)]


def finished_attempts(connection: Connection, race: Race) -> list[Attempt]:
    """Those that have a result, even if their member has been erased since. A void attempt has none."""
    query = select(attempts).join(tables, tables.c.id == attempts.c.table_id)
    its_own = matching(attempts, guild_id=race.guild_id, day=race.day, is_over=True)
    return [Attempt(*row) for row in connection.execute(query.where(its_own, tables.c.status == "finished"))]


def erase_member(connection: Connection, guild_id: int, user_id: int) -> bool:
    return anonymise_slice(connection, guild_id, user_id, attempts, "user_id")
