"""The `due_at` column, by which a card table or an event says when it next needs attention."""

from functools import lru_cache

from sqlalchemy import Connection, Table, bindparam, select, update

from db.statements import Prepared, Shards, matching


class Deadlines:
    def __init__(self, table: Table) -> None:
        self._table = table
        its_row = (table.c.guild_id == bindparam("guild")) & (table.c.id == bindparam("code"))
        self._set = Prepared(update(table).where(its_row).values(due_at=bindparam("new_due_at")))

    def set(self, connection: Connection, guild_id: int, code: str, due_at: float | None) -> None:
        self._set.run(connection, {"guild": guild_id, "code": code, "new_due_at": due_at})

    def bring_forward(self, connection: Connection, guild_id: int, code: str, due_at: float) -> None:
        """Make the row due no later than that."""
        is_later = self._table.c.due_at.is_(None) | (self._table.c.due_at > due_at)
        its_row = matching(self._table, guild_id=guild_id, id=code)
        connection.execute(update(self._table).where(its_row, is_later).values(due_at=due_at))

    def hurry(self, connection: Connection, shards: Shards, now: float, within: float) -> None:
        """Make the rows due now that would be within so many seconds."""
        is_soon = self._table.c.due_at.between(now, now + within) & shards.own(self._table.c.guild_id)
        connection.execute(update(self._table).where(is_soon).values(due_at=now))

    def soonest(self, connection: Connection, shards: Shards, limit: int) -> list[tuple[float, int, str]]:
        """When each of the next rows is due, with its server and id."""
        rows = earliest(self._table, shards, limit, "due_at", "guild_id", "id").run(connection, {})
        return [(due_at, guild_id, code) for due_at, guild_id, code in rows]


@lru_cache(maxsize=24)
def earliest(table: Table, shards: Shards, limit: int, *columns: str) -> Prepared:
    """The query is kept, since the scheduler asks at every deadline."""
    is_planned = table.c.due_at.is_not(None) & shards.own(table.c.guild_id)
    return Prepared(select(*table.c[columns]).where(is_planned).order_by(table.c.due_at).limit(limit))
