"""Deleting a member's or a server's rows.

Rows that grow with history go a slice at a time. A function that does a slice returns whether rows may be left.
"""

from functools import cache
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, Table, bindparam, delete, select, update

from db import schema
from db.statements import matching

ROWS_A_SLICE = 50
TABLES_A_SLICE = 10


def delete_rows(connection: Connection, guild_id: int, user_id: int, *tables: Table) -> None:
    """Delete all the rows that are about the member, where those are few."""
    for table in tables:
        connection.execute(delete(table).where(matching(table, guild_id=guild_id, user_id=user_id)))


def delete_slice(connection: Connection, guild_id: int, user_id: int, *tables: Table) -> bool:
    """Delete some of the rows that are about the member."""
    return any(_delete_some(connection, table, guild_id=guild_id, user_id=user_id) for table in tables)


def anonymise_slice(connection: Connection, guild_id: int, user_id: int, table: Table, column: str) -> bool:
    """Take the member's id out of some of the rows that other members still need."""
    keys = _some_keys(connection, table, guild_id=guild_id, **{column: user_id})
    if keys:
        connection.execute(update(table).where(_by_key(table)).values({column: None}), keys)
    return len(keys) == ROWS_A_SLICE


def erase_server(connection: Connection, guild_id: int) -> bool:
    """Its settings and timers go in the last slice, so an erasure that is cut short is not forgotten."""
    its_tables = select(schema.tables.c.id).where(schema.tables.c.guild_id == guild_id)
    if ids := connection.execute(its_tables.limit(TABLES_A_SLICE)).scalars().all():
        for column in (schema.moves.c.table_id, schema.seats.c.table_id, schema.tables.c.id):
            connection.execute(delete(column.table).where(column.in_(ids)))
    last = (schema.servers, schema.timers)
    others = (
        table for table in schema.metadata.tables.values() if "guild_id" in table.c and table not in last
    )
    if len(ids) == TABLES_A_SLICE or any(
        _delete_some(connection, table, guild_id=guild_id) for table in others
    ):
        return True
    for table in last:
        connection.execute(delete(table).where(table.c.guild_id == guild_id))
    return False


def _delete_some(connection: Connection, table: Table, **values: int) -> bool:
    keys = _some_keys(connection, table, **values)
    if keys:
        connection.execute(delete(table).where(_by_key(table)), keys)
    return len(keys) == ROWS_A_SLICE


def _some_keys(connection: Connection, table: Table, **values: int) -> list[dict[str, object]]:
    """Parameters for `_by_key`. One statement with a subquery would do, but SQLite scans the server's rows for it."""
    rows = connection.execute(_search(table, *values), {**values, "most": ROWS_A_SLICE}).all()
    return [{f"key_{name}": value for name, value in row._asdict().items()} for row in rows]


@cache
def _search(table: Table, *columns: str) -> Select[Any]:
    chosen = matching(table, **{name: bindparam(name) for name in columns})
    return select(*table.primary_key).where(chosen).limit(bindparam("most"))


def _by_key(table: Table) -> ColumnElement[bool]:
    return matching(table, **{column.name: bindparam(f"key_{column.name}") for column in table.primary_key})
