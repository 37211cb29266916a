"""Deleting a member's or a server's rows."""

from sqlalchemy import Connection, delete, select, update

from db import schema
from db.statements import matching


def erase_member(connection: Connection, guild_id: int, user_id: int) -> None:
    """Rows about the member go; rows that others need lose the member's id.

    Tables' documents are the caller's to clean. `given_roles` stays until the role is taken back.
    """
    for table in (schema.members, schema.seats, schema.results, schema.risks, schema.forms, schema.debts):
        connection.execute(delete(table).where(matching(table, guild_id=guild_id, user_id=user_id)))
    for table, column in (
        (schema.attempts, "user_id"),
        (schema.changes, "user_id"),
        (schema.debts, "winner_id"),
    ):
        theirs = matching(table, guild_id=guild_id, **{column: user_id})
        connection.execute(update(table).where(theirs).values({column: None}))


def erase_server(connection: Connection, guild_id: int) -> None:
    its_tables = select(schema.tables.c.id).where(schema.tables.c.guild_id == guild_id)
    connection.execute(delete(schema.moves).where(schema.moves.c.table_id.in_(its_tables)))
    for table in schema.metadata.tables.values():
        if "guild_id" in table.c:
            connection.execute(delete(table).where(table.c.guild_id == guild_id))
