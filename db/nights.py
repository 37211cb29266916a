"""Game nights, and who has been on their rosters."""

from collections.abc import Iterator
from typing import NamedTuple

from sqlalchemy import Connection, delete, select

from db.schema import night_players, nights
from db.statements import Shards, lookup, matching, put
from db.timelines import Timeline


class Stored(NamedTuple):
    guild_id: int
    id: str
    channel_id: int
    table_id: str
    is_open: bool
    opened_at: float
    document: str


TIMELINE = Timeline(nights, ("opened_at", "id"))
_AT_TABLE = lookup(nights, ["document"], "table_id")


def save(connection: Connection, night: Stored) -> None:
    put(connection, nights, **night._asdict())


def find(connection: Connection, guild_id: int, **columns: object) -> Iterator[Stored]:
    """Oldest first."""
    query = select(nights).where(matching(nights, guild_id=guild_id, **columns)).order_by(nights.c.opened_at)
    return (Stored(*row) for row in connection.execute(query))


def document_at(connection: Connection, table_id: str) -> str | None:
    """The night whose message that table has. Every table asks as it ends, so this is kept quick."""
    row = _AT_TABLE.run(connection, {"table_id": table_id}).fetchone()
    return row[0] if row else None


def still_open(connection: Connection, shards: Shards) -> list[tuple[int, str]]:
    """The server and the id of each."""
    query = select(nights.c.guild_id, nights.c.id).where(nights.c.is_open, shards.own(nights.c.guild_id))
    return [(guild_id, night_id) for guild_id, night_id in connection.execute(query)]


def add_player(connection: Connection, guild_id: int, night_id: str, user_id: int) -> None:
    put(connection, night_players, guild_id=guild_id, user_id=user_id, night_id=night_id)


def joined_by(connection: Connection, guild_id: int, user_id: int) -> list[str]:
    theirs = matching(night_players, guild_id=guild_id, user_id=user_id)
    return list(connection.execute(select(night_players.c.night_id).where(theirs)).scalars())


def drop_player(connection: Connection, guild_id: int, night_id: str, user_id: int) -> None:
    theirs = matching(night_players, guild_id=guild_id, user_id=user_id, night_id=night_id)
    connection.execute(delete(night_players).where(theirs))
