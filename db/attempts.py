"""Members' attempts at an event that each plays alone, such as a day's race."""

from typing import Any, NamedTuple

from sqlalchemy import Connection, insert, select, update

from db.erasure import anonymise_slice
from db.schema import attempts, tables
from db.statements import matching


class Attempt(NamedTuple):
    guild_id: int
    event_id: str
    ticket: str
    """Stands for the member in this event alone, so that erasing them frees no second attempt."""
    user_id: int | None
    table_id: str
    is_over: bool = False
    solved: bool = False
    moves: int = 0
    seconds: float = 0
    score: int = 0


def enter(connection: Connection, attempt: Attempt) -> None:
    connection.execute(insert(attempts), attempt._asdict())


def finish(connection: Connection, guild_id: int, table_id: str, **figures: Any) -> None:
    attempt = matching(attempts, guild_id=guild_id, table_id=table_id)
    connection.execute(update(attempts).where(attempt).values(is_over=True, **figures))


def void(connection: Connection, guild_id: int, table_id: str) -> None:
    """The attempt at that table, if there is one, is over and has no place in the standings."""
    attempt = matching(attempts, guild_id=guild_id, table_id=table_id)
    connection.execute(update(attempts).where(attempt).values(is_over=True, user_id=None))


def strike_out(connection: Connection, guild_id: int, table_id: str) -> None:
    """Void an attempt that was finished. It no longer counts as finished, and its member gets no other."""
    attempt = matching(attempts, guild_id=guild_id, table_id=table_id)
    connection.execute(update(attempts).where(attempt).values(is_over=False, user_id=None))


def drop_tickets(connection: Connection, guild_id: int, event_id: str) -> None:
    """Once an event is over, its tickets would serve only to tell who an erased member was."""
    its_attempts = matching(attempts, guild_id=guild_id, event_id=event_id)
    connection.execute(update(attempts).where(its_attempts).values(ticket=attempts.c.table_id))


def at(connection: Connection, guild_id: int, event_id: str) -> list[Attempt]:
    query = select(attempts).where(matching(attempts, guild_id=guild_id, event_id=event_id))
    return [Attempt(*row) for row in connection.execute(query)]


def finished(connection: Connection, guild_id: int, event_id: str) -> list[Attempt]:
    """Those that have a result, even if their member has been erased since. A void attempt has none."""
    query = select(attempts).join(tables, tables.c.id == attempts.c.table_id)
    its_own = matching(attempts, guild_id=guild_id, event_id=event_id, is_over=True)
    return [Attempt(*row) for row in connection.execute(query.where(its_own, tables.c.status == "finished"))]


def erase_member(connection: Connection, guild_id: int, user_id: int) -> bool:
    return anonymise_slice(connection, guild_id, user_id, attempts, "user_id")
