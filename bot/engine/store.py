"""Loading tables from their database rows, and saving them."""

import logging
from collections.abc import Callable, Iterable
from functools import cache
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


class OtherRules(Refusal):
    """The table belongs to another version of the bot, which may be running beside this one."""


def load(connection: Connection, guild_id: int, table_id: str) -> AnyTable:
    stored = tables.load(connection, guild_id, table_id)
    if stored is None:
        raise Refusal("There is no such table in this server.")
    return from_row(stored)


def load_latest(connection: Connection, guild_id: int, table_id: str) -> AnyTable:
    """The table, or in a series, whichever one has its message now."""
    table = load(connection, guild_id, table_id)
    while table.is_superseded and table.rematch:
        table = load(connection, guild_id, table.rematch)
    return table


def from_row(stored: tables.Stored) -> AnyTable:
    """A document that cannot be read comes back as a table that was closed as damaged."""
    if not _has_our_rules(stored):
        raise OtherRules("That table runs on another version of the bot. Try again in a minute.")
    if stored.status == Closing.DAMAGED:
        return as_damaged(stored)
    try:
        return _decoder(stored.game).decode(stored.document)
    except ValueError as error:
        log.warning("Table %s cannot be read: %s", stored.id, error)
        return as_damaged(stored)


def playable(rows: Iterable[tables.Stored]) -> list[AnyTable]:
    """The rows' tables, without those that belong to another version of the rules."""
    return [from_row(stored) for stored in rows if _has_our_rules(stored)]


def open_tables(tx: Transaction, **where: int) -> list[AnyTable]:
    """The server's live tables, newest first. `where` narrows them by a column, such as `channel_id`."""
    return playable(tables.open_in_server(tx.connection, tx.guild_id, **where))


def tables_of(tx: Transaction, user_id: int) -> list[AnyTable]:
    """The open tables at which the member sits."""
    ids = tables.tables_of(tx.connection, tx.guild_id, user_id)
    return playable(filter(None, (tables.load(tx.connection, tx.guild_id, table_id) for table_id in ids)))


def _has_our_rules(stored: tables.Stored) -> bool:
    return stored.game in GAMES and 1 <= stored.rules_version <= GAMES[stored.game].version


def as_damaged(stored: tables.Stored) -> AnyTable:
    return Table(
        id=stored.id,
        guild_id=stored.guild_id,
        channel_id=stored.channel_id,
        message_id=stored.message_id,
        game_name=stored.game,
        options=GAMES[stored.game].options(),
        language=ENGLISH,
        turn_seconds=0,
        has_penalties=False,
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
    if table.nudge_id is not None and not any(turn.nudged for turn in table.turns.values()):
        tx.spent_nudges.append((table, table.nudge_id))
        table.nudge_id = None
    stored = tables.Stored(
        table.id,
        table.guild_id,
        table.channel_id,
        table.message_id,
        table.game_name,
        table.game.version,
        tables.BETWEEN_TABLES if table.is_live and not table.is_open else table.status,
        table.version,
        table.opened_at,
        next_due(table, tx.now),
        _encode(table).decode(),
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
    if redraw and not table.is_superseded:
        tx.changed[table.id] = table
    return table


def _set_aside(tx: Transaction, blank: tables.Stored) -> tables.Stored:
    """A damaged table's row is closed, and keeps its document for whoever wants to mend it."""
    found = tables.load(tx.connection, tx.guild_id, blank.id) or blank
    return blank._replace(status=Closing.DAMAGED, document=found.document)


def erase_name(tx: Transaction, table_id: str, user_id: int) -> None:
    """Take a member off a table's document, whichever version wrote it."""

    def erase(document: dict[str, Any]) -> None:
        for seat in document.get("seats", ()):
            if seat.get("user_id") == user_id:
                seat.update(user_id=None, name="", reads_text=False)

    _edit_document(tx, table_id, erase)


def drop_series(tx: Transaction, table_id: str) -> None:
    """Take a table out of its series, whichever version wrote its document."""
    _edit_document(tx, table_id, lambda document: document.pop("series", None))


def _edit_document(tx: Transaction, table_id: str, edit: Callable[[dict[str, Any]], object]) -> None:
    """A document that cannot be read is emptied, since it may hold what was to be taken out."""
    stored = tables.load(tx.connection, tx.guild_id, table_id)
    if stored is None:
        return
    try:
        document = msgspec.json.decode(stored.document) | {"version": stored.version + 1}
        edit(document)
    except (ValueError, TypeError, AttributeError):
        document = {}
    tables.save(
        tx.connection, stored._replace(version=stored.version + 1, document=_encode(document).decode())
    )


@cache
def _decoder(game_name: str) -> msgspec.json.Decoder[AnyTable]:
    game = GAMES[game_name]
    generic: Any = Table
    return msgspec.json.Decoder(generic[game.options, game.state])
