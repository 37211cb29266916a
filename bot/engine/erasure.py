"""Erasing a member from one server's records."""

from contextlib import suppress

from bot.engine import lobby, play, store
from bot.engine.table import AnyTable, Person, StandIn
from bot.engine.transaction import Transaction
from db import servers, tables


def erase_member(tx: Transaction, person: Person) -> None:
    """The member leaves every open table, finished ones keep an anonymous seat, and each feature does its part."""
    for table_id in tables.tables_of(tx.connection, tx.guild_id, person.id, ever=True):
        # A table under other rules cannot be played here, but it loses the name all the same.
        with suppress(store.OtherRules):
            _leave(tx, store.load(tx.connection, tx.guild_id, table_id), person)
        store.erase_name(tx, table_id, person.id)
        if table_id in tx.changed:
            tx.changed[table_id] = store.load(tx.connection, tx.guild_id, table_id)
    for handler in tx.handlers.erase_member:
        handler(tx, person.id)
    tables.erase_member(tx.connection, tx.guild_id, person.id)
    servers.erase_member(tx.connection, tx.guild_id, person.id)


def _leave(tx: Transaction, table: AnyTable, person: Person) -> None:
    seat = table.seat_of(person.id)
    if table.is_open and seat is not None:
        if table.seats[seat].stand_in is not StandIn.LEFT:
            (lobby.leave if table.state is None else play.leave)(tx, table, person)
        store.save(tx, table)
