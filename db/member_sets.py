"""Choices that a member either has made in a server or has not. Each is a SQL table of those who have."""

from sqlalchemy import Connection, Table, select

from db import schema
from db.erasure import delete_rows
from db.statements import lookup, put


class MemberSet:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._find = lookup(table, ["user_id"], "guild_id", "user_id")

    def has(self, connection: Connection, guild_id: int, user_id: int) -> bool:
        return self._find.run(connection, {"guild_id": guild_id, "user_id": user_id}).fetchone() is not None

    def set(self, connection: Connection, guild_id: int, user_id: int, is_in: bool) -> None:
        if is_in:
            put(connection, self._table, guild_id=guild_id, user_id=user_id)
        else:
            delete_rows(connection, guild_id, user_id, self._table)

    def members(self, connection: Connection, guild_id: int) -> list[int]:
        c = self._table.c
        return list(connection.scalars(select(c.user_id).where(c.guild_id == guild_id).order_by(c.user_id)))


OPTED_OUT = MemberSet(schema.opt_outs)
"""Those who have turned penalties off for themselves."""
TEXT_READERS = MemberSet(schema.text_readers)
"""Those who have chosen text in place of pictures."""
