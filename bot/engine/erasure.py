"""Erasing a member from one server's records."""

from bot.engine import lobby, play, store
from bot.engine.table import AnyTable, Person, StandIn
from bot.engine.transaction import Transaction
from db import servers, tables
from db.erasure import TABLES_A_SLICE


def erase_member(tx: Transaction, user_id: int) -> bool:
    """Do a slice of the erasure, and return whether more is left.

    The member leaves every open table at once. Then finished tables lose the name, and each feature does its part.
    """
    person, some_tables = (
        Person(user_id, ""),
        tables.some_of(tx.connection, tx.guild_id, user_id, TABLES_A_SLICE),
    )
    for table_id in dict.fromkeys([*tables.tables_of(tx.connection, tx.guild_id, user_id), *some_tables]):
        _leave(tx, store.load(tx.connection, tx.guild_id, table_id), person)
        store.erase_name(tx, table_id, person.id)
        tables.drop_seat(tx.connection, table_id, user_id)
        if table_id in tx.changed:
            tx.changed[table_id] = store.load(tx.connection, tx.guild_id, table_id)
    return (
        len(some_tables) == TABLES_A_SLICE
        or any(handler(tx, user_id) for handler in tx.handlers.erase_member)
        or servers.erase_member(tx.connection, tx.guild_id, user_id)
    )


def _leave(tx: Transaction, table: AnyTable, person: Person) -> None:
    seat = table.seat_of(person.id)
    if table.is_open and seat is not None:
        if table.seats[seat].stand_in is not StandIn.LEFT:
            (lobby.leave if table.state is None else play.leave)(tx, table, person)
        store.save(tx, table)
