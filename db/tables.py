"""Card tables, their seats and their moves. The statements that run during a click are built once."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, delete, false, func, insert, select, true, update

from db.deadlines import Deadlines
from db.schema import moves, seats, tables
from db.statements import Prepared, lookup, matching, one_of, put, unindexed

DEADLINES = Deadlines(tables)
OPEN = ("lobby", "running")


class Stored(NamedTuple):
    id: str
    guild_id: int
    channel_id: int
    message_id: int | None
    game: str
    status: str
    version: int
    opened_at: float
    due_at: float | None
    document: str
    event_id: str | None


class Overtaken(Exception):
    """The row changed between loading and saving it."""


_THE_TABLE = (tables.c.id == bindparam("table")) & (tables.c.guild_id == bindparam("guild"))
_CHANGING: dict[str, Any] = {
    name: bindparam(f"new_{name}") for name in ("message_id", "status", "version", "due_at", "document")
}
_ADD = Prepared(insert(tables))
_LOAD = Prepared(select(tables).where(_THE_TABLE))
_LOAD_MANY = select(tables).where(
    tables.c.id.in_(bindparam("tables", expanding=True)), unindexed(tables.c.guild_id) == bindparam("guild")
)
_SAVE = Prepared(update(tables).where(_THE_TABLE, tables.c.version == bindparam("loaded")).values(_CHANGING))
_LOG = Prepared(insert(moves))
_HAS_SEAT = select(seats.c.table_id).where(
    seats.c.guild_id == bindparam("guild"), seats.c.user_id == bindparam("user")
)
_SITS = Prepared(_HAS_SEAT.where(seats.c.is_taken == true()))
_GAMES_OF = Prepared(
    select(tables.c.game).where(tables.c.id.in_(_HAS_SEAT.where(seats.c.is_taken == true())))
)
_SAT_AT = lookup(seats, ["user_id"], "table_id")
_OPEN_BY_GAME = Prepared(
    select(tables.c.game, func.count())
    .where(
        tables.c.guild_id == bindparam("guild"), one_of(tables.c.status, OPEN), tables.c.event_id.is_(None)
    )
    .group_by(tables.c.game)
)
_FREE = Prepared(update(seats).where(seats.c.table_id == bindparam("table")).values(is_taken=false()))


def add(connection: Connection, table: Stored) -> None:
    _ADD.run(connection, table._asdict())


def load(connection: Connection, guild_id: int, table_id: str) -> Stored | None:
    row = _LOAD.run(connection, {"table": table_id, "guild": guild_id}).fetchone()
    return Stored(*row) if row else None


def load_many(connection: Connection, guild_id: int, table_ids: Sequence[str]) -> list[Stored]:
    """In the order of their ids."""
    found = {
        row.id: Stored(*row)
        for row in connection.execute(_LOAD_MANY, {"tables": table_ids, "guild": guild_id})
    }
    return [found[each] for each in table_ids if each in found]


def save(connection: Connection, table: Stored) -> None:
    """Compare and swap: `table.version` must be one more than the stored one."""
    values = {"table": table.id, "guild": table.guild_id, "loaded": table.version - 1}
    values |= {f"new_{name}": getattr(table, name) for name in _CHANGING}
    if _SAVE.run(connection, values).rowcount != 1:
        raise Overtaken(table.id)


def log_move(connection: Connection, table_id: str, number: int, seat: int, move: str, chooser: str) -> None:
    row = {"table_id": table_id, "number": number, "seat": seat, "move": move, "chooser": chooser}
    _LOG.run(connection, row)


def moves_of(connection: Connection, table_id: str) -> list[tuple[int, str]]:
    query = select(moves.c.seat, moves.c.move).where(moves.c.table_id == table_id).order_by(moves.c.number)
    return [(seat, move) for seat, move in connection.execute(query)]


def choosers_of(connection: Connection, table_id: str) -> list[str]:
    """Who chose each move, in the order of `moves_of`."""
    query = select(moves.c.chooser).where(moves.c.table_id == table_id).order_by(moves.c.number)
    return list(connection.execute(query).scalars())


def open_in_server(connection: Connection, guild_id: int, **columns: int | str) -> list[Stored]:
    """Newest first."""
    query = select(tables).where(matching(tables, guild_id=guild_id, **columns), tables.c.status.in_(OPEN))
    return [Stored(*row) for row in connection.execute(query.order_by(tables.c.opened_at.desc()))]


def count_open(connection: Connection, guild_id: int, games: Collection[str]) -> int:
    """Those that belong to no event."""
    return sum(count for game, count in _OPEN_BY_GAME.run(connection, {"guild": guild_id}) if game in games)


def latest_finished(connection: Connection, guild_id: int, limit: int) -> list[Stored]:
    query = select(tables).where(matching(tables, guild_id=guild_id, status="finished"))
    return [
        Stored(*row) for row in connection.execute(query.order_by(tables.c.opened_at.desc()).limit(limit))
    ]


def server_of(connection: Connection, table_id: str) -> int | None:
    return connection.execute(select(tables.c.guild_id).where(tables.c.id == table_id)).scalar()


def take_seat(connection: Connection, guild_id: int, table_id: str, user_id: int) -> None:
    put(connection, seats, table_id=table_id, user_id=user_id, guild_id=guild_id, is_taken=True)


def drop_seat(connection: Connection, table_id: str, user_id: int) -> None:
    connection.execute(delete(seats).where(matching(seats, table_id=table_id, user_id=user_id)))


def free_seats(connection: Connection, table_id: str) -> None:
    """Stop the table's seats counting against anyone's limit. Their rows stay, to say who sat there."""
    _FREE.run(connection, {"table": table_id})


def free_seat(connection: Connection, guild_id: int, table_id: str, user_id: int) -> None:
    put(connection, seats, table_id=table_id, user_id=user_id, guild_id=guild_id, is_taken=False)


def tables_of(connection: Connection, guild_id: int, user_id: int) -> Sequence[str]:
    """Where the member sits now."""
    return [table_id for (table_id,) in _SITS.run(connection, {"guild": guild_id, "user": user_id})]


def some_of(connection: Connection, guild_id: int, user_id: int, limit: int) -> Sequence[str]:
    """Some of the tables at which the member has ever sat."""
    return connection.execute(_HAS_SEAT.limit(limit), {"guild": guild_id, "user": user_id}).scalars().all()


def recent(connection: Connection, guild_id: int, user_id: int, since: float) -> list[Stored]:
    """The member's latest tables, up to 50 of those opened since then."""
    query = (
        select(tables)
        .join(seats, seats.c.table_id == tables.c.id)
        .where(seats.c.guild_id == guild_id, seats.c.user_id == user_id, tables.c.opened_at >= since)
    )
    return [Stored(*row) for row in connection.execute(query.order_by(tables.c.opened_at.desc()).limit(50))]


def games_of(connection: Connection, guild_id: int, user_id: int) -> Sequence[str]:
    """The game at each table where the member sits now."""
    return [game for (game,) in _GAMES_OF.run(connection, {"guild": guild_id, "user": user_id})]


def sat_at(connection: Connection, table_id: str) -> set[int]:
    return {user_id for (user_id,) in _SAT_AT.run(connection, {"table_id": table_id})}
