"""Events, and who has taken part in each."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, func, select, true, update

from db.deadlines import Deadlines
from db.schema import event_members, events
from db.statements import Prepared, Shards, lookup, matching, put
from db.timelines import Timeline

DEADLINES = Deadlines(events)


class Stored(NamedTuple):
    guild_id: int
    id: str
    kind: str
    channel_id: int
    message_id: int | None
    is_open: bool
    version: int
    opened_at: float
    due_at: float | None
    document: str


_LOAD = lookup(events, Stored._fields, "guild_id", "id")
_OPEN_IN_CHANNELS = Prepared(
    select(func.count()).where(
        events.c.guild_id == bindparam("guild"), events.c.is_open == true(), events.c.channel_id != 0
    )
)


def load(connection: Connection, guild_id: int, event_id: str) -> Stored | None:
    row = _LOAD.run(connection, {"guild_id": guild_id, "id": event_id}).fetchone()
    return Stored(*row) if row else None


def save(connection: Connection, event: Stored) -> None:
    put(connection, events, **event._asdict())


def newest(
    connection: Connection, guild_id: int, limit: int | None = None, **columns: object
) -> Sequence[str]:
    """The ids of the events that have those values, newest first."""
    query = select(events.c.id).where(matching(events, guild_id=guild_id, **columns))
    return connection.execute(query.order_by(events.c.opened_at.desc()).limit(limit)).scalars().all()


def count_open_in_channels(connection: Connection, guild_id: int) -> int:
    return int(_OPEN_IN_CHANNELS.run(connection, {"guild": guild_id}).fetchone()[0])


def make_open_ones_due(connection: Connection, shards: Shards, now: float) -> None:
    its_own = shards.own(events.c.guild_id)
    connection.execute(
        update(events).where(events.c.is_open, events.c.channel_id != 0, its_own).values(due_at=now)
    )


def timeline(kind: str) -> Timeline:
    return Timeline(events, ("opened_at", "id"), only=events.c.kind == kind)


def add_member(connection: Connection, guild_id: int, event_id: str, user_id: int) -> None:
    put(connection, event_members, guild_id=guild_id, user_id=user_id, event_id=event_id)


def joined_by(connection: Connection, guild_id: int, user_id: int, limit: int) -> Sequence[str]:
    theirs = matching(event_members, guild_id=guild_id, user_id=user_id)
    return connection.execute(select(event_members.c.event_id).where(theirs).limit(limit)).scalars().all()


def drop_member(connection: Connection, guild_id: int, event_id: str, user_id: int) -> None:
    theirs = matching(event_members, guild_id=guild_id, user_id=user_id, event_id=event_id)
    connection.execute(delete(event_members).where(theirs))
