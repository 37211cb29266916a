"""Deleting a member's or a server's rows."""

from sqlalchemy import Connection, Table, delete, select, update

from db import schema
from db.statements import matching


def delete_rows(connection: Connection, guild_id: int, user_id: int, *tables: Table) -> None:
    """Delete the rows that are about the member."""
    for table in tables:
        connection.execute(delete(table).where(matching(table, guild_id=guild_id, user_id=user_id)))


def anonymise(connection: Connection, guild_id: int, user_id: int, table: Table, column: str) -> None:
    """Take the member's id out of rows that other members still need."""
    theirs = matching(table, guild_id=guild_id, **{column: user_id})
    connection.execute(update(table).where(theirs).values({column: None}))


def erase_server(connection: Connection, guild_id: int) -> None:
    its_tables = select(schema.tables.c.id).where(schema.tables.c.guild_id == guild_id)
    connection.execute(delete(schema.moves).where(schema.moves.c.table_id.in_(its_tables)))
    for table in schema.metadata.tables.values():
        if "guild_id" in table.c:
            connection.execute(delete(table).where(table.c.guild_id == guild_id))
