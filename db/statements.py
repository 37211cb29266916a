"""Statements that several kinds of query share."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Connection, Table, and_, true
from sqlalchemy.dialects import postgresql, sqlite

from db.connect import is_sqlite


@dataclass(frozen=True, slots=True)
class Shards:
    """The servers that one process looks after."""

    count: int = 1
    ids: tuple[int, ...] = (0,)

    def without(self, ids: set[int]) -> "Shards":
        return Shards(self.count, tuple(shard for shard in self.ids if shard not in ids))

    def own(self, guild_id: ColumnElement[int]) -> ColumnElement[bool]:
        if len(self.ids) == self.count:
            return true()
        return (guild_id // (1 << 22) % self.count).in_(self.ids)


def matching(table: Table, **values: Any) -> ColumnElement[bool]:
    return and_(*(table.c[name] == value for name, value in values.items()))


def put(connection: Connection, table: Table, **values: Any) -> None:
    """Insert the row, or overwrite the one with its primary key."""
    insert = sqlite.insert(table) if is_sqlite(connection) else postgresql.insert(table)
    changed = {name: insert.excluded[name] for name in values if name not in table.primary_key.columns}
    if changed:
        connection.execute(
            insert.on_conflict_do_update(index_elements=table.primary_key, set_=changed), values
        )
    else:
        connection.execute(insert.on_conflict_do_nothing(), values)
