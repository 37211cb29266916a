"""Loading tables from their database rows, and saving them."""

import logging
from functools import cache
from math import inf
from typing import Any

import msgspec
from sqlalchemy import Connection

from bot.base.i18n import ENGLISH, Refusal
from bot.engine.table import AnyTable, Closing, Status, Table
from bot.engine.timing import next_due
from bot.engine.transaction import TableEnd, Transaction
from db import tables
from games.registry import GAMES

log = logging.getLogger(__name__)

_encode = msgspec.json.Encoder().encode


def load(connection: Connection, guild_id: int, table_id: str) -> AnyTable:
    stored = tables.load(connection, guild_id, table_id)
    if stored is None:
        raise Refusal("There is no such table in this server.")
    return from_row(stored)


def from_row(stored: tables.Stored) -> AnyTable:
    """A document that cannot be read comes back as a table that was closed as damaged."""
    if stored.status == Closing.DAMAGED:
        return as_damaged(stored)
    try:
        return _decoder(stored.game).decode(stored.document)
    except ValueError as error:
        log.warning("Table %s cannot be read: %s", stored.id, error)
        return as_damaged(stored)


def open_tables(tx: Transaction, **where: int | str) -> list[AnyTable]:
    """The server's open tables, newest first. `where` narrows them by a column, such as `channel_id`."""
    return [from_row(each) for each in tables.open_in_server(tx.connection, tx.guild_id, **where)]


def tables_of(tx: Transaction, user_id: int) -> list[AnyTable]:
    """The open tables at which the member sits."""
    ids = tables.tables_of(tx.connection, tx.guild_id, user_id)
    return [load(tx.connection, tx.guild_id, table_id) for table_id in ids]


def as_damaged(stored: tables.Stored) -> AnyTable:
    return Table(
        id=stored.id,
        guild_id=stored.guild_id,
        channel_id=stored.channel_id,
        message_id=stored.message_id,
        event_id=stored.event_id,
        game_name=stored.game,
        options=GAMES[stored.game].options(),
        language=ENGLISH,
        turn_seconds=0,
        opened_at=stored.opened_at,
        version=stored.version,
        status=Status.CLOSED,
        seed="",
        active_at=stored.opened_at,
        closing=Closing.DAMAGED,
        ended_at=stored.opened_at,
    )


def save(tx: Transaction, table: AnyTable, *, redraw: bool = True) -> AnyTable:
    table.version += 1
    stored = tables.Stored(
        table.id,
        table.guild_id,
        table.channel_id,
        table.message_id,
        table.game_name,
        table.status,
        table.version,
        table.opened_at,
        next_due(table, tx.now),
        _encode(table).decode(),
        table.event_id,
    )
    if table.closing is Closing.DAMAGED:
        stored = _set_aside(tx, stored)
    (tables.add if table.version == 1 else tables.save)(tx.connection, stored)
    if table.closing is Closing.DAMAGED:
        # The row is closed first, so that a feature which loads the table finds it damaged too.
        tx.announce_end(TableEnd(table))
    if not table.is_open:
        tables.free_seats(tx.connection, table.id)
    if stored.due_at is not None:
        tx.wake_at = min(tx.wake_at, stored.due_at)
    if redraw:
        tx.changed[table.id] = table
    return table


def set_deadline(tx: Transaction, table: AnyTable, due_at: float | None) -> None:
    """Say when the table is next looked at, without saving it."""
    tables.DEADLINES.set(tx.connection, tx.guild_id, table.id, due_at)
    tx.wake_at = min(tx.wake_at, due_at or inf)


def leave_unchanged(tx: Transaction, table: AnyTable) -> None:
    """In place of `save`. Its deadline is set afresh, and only a message that failed to show it is drawn again."""
    set_deadline(tx, table, next_due(table, tx.now))
    tx.changed[table.id] = table


def _set_aside(tx: Transaction, blank: tables.Stored) -> tables.Stored:
    """A damaged table's row is closed, and keeps its document for whoever wants to mend it."""
    found = tables.load(tx.connection, tx.guild_id, blank.id) or blank
    return blank._replace(status=Closing.DAMAGED, document=found.document)


def erase_name(tx: Transaction, table_id: str, user_id: int) -> None:
    """Take a member off a table. A damaged document is emptied, since it may hold their name."""
    stored = tables.load(tx.connection, tx.guild_id, table_id)
    if stored is None:
        return
    table = from_row(stored)
    for seat in table.seats:
        if seat.user_id == user_id:
            seat.user_id, seat.name, seat.notes = None, "", {}
    table.version += 1
    document = "{}" if table.closing is Closing.DAMAGED else _encode(table).decode()
    tables.save(tx.connection, stored._replace(version=table.version, document=document))


@cache
def _decoder(game_name: str) -> msgspec.json.Decoder[AnyTable]:
    game = GAMES[game_name]
    generic: Any = Table
    return msgspec.json.Decoder(generic[game.options, game.state])
