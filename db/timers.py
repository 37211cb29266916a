"""Things to do later, other than at a table."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, select, update

from db.deadlines import earliest
from db.schema import timers
from db.statements import Shards, lookup, matching, put


class Timer(NamedTuple):
    guild_id: int
    kind: str
    subject: str
    due_at: float


_DUE_AT = lookup(timers, ["due_at"], "guild_id", "kind", "subject")


def due_at(connection: Connection, guild_id: int, kind: str, subject: str = "") -> float | None:
    row = _DUE_AT.run(connection, {"guild_id": guild_id, "kind": kind, "subject": subject}).fetchone()
    return row[0] if row else None


def schedule(connection: Connection, timer: Timer) -> None:
    """Replaces any timer of the same server, kind and subject."""
    put(connection, timers, **timer._asdict())


def cancel(connection: Connection, guild_id: int, kind: str, subject: str = "") -> None:
    connection.execute(delete(timers).where(matching(timers, guild_id=guild_id, kind=kind, subject=subject)))


def subjects(connection: Connection, guild_id: int, kind: str, prefix: str) -> list[str]:
    query = select(timers.c.subject).where(
        matching(timers, guild_id=guild_id, kind=kind), timers.c.subject.startswith(prefix, autoescape=True)
    )
    return list(connection.execute(query).scalars())


def lease(connection: Connection, timer: Timer, until: float) -> bool:
    """Claim a due timer. It fires again at `until` unless it is cancelled or scheduled anew."""
    statement = update(timers).where(matching(timers, **timer._asdict())).values(due_at=until)
    return connection.execute(statement).rowcount == 1


def soonest(connection: Connection, shards: Shards, limit: int) -> list[Timer]:
    return [Timer(*row) for row in earliest(timers, shards, limit, *Timer._fields).run(connection, {})]


def servers_with(connection: Connection, kind: str) -> set[int]:
    return set(connection.execute(select(timers.c.guild_id).where(timers.c.kind == kind)).scalars())
