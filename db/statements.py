"""Statements that several kinds of query share."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from sqlalchemy import (
    ClauseElement,
    ColumnElement,
    Connection,
    Table,
    and_,
    bindparam,
    false,
    literal,
    literal_column,
    select,
    true,
)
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
        return one_of(guild_id // (1 << 22) % self.count, self.ids) if self.ids else false()


def matching(table: Table, **values: Any) -> ColumnElement[bool]:
    return and_(*(table.c[name] == value for name, value in values.items()))


def one_of(column: ColumnElement[Any], values: Iterable[Any]) -> ColumnElement[bool]:
    """`in_`, for a `Prepared` statement."""
    return column.in_([literal(value) for value in values])


def unindexed(number: ColumnElement[Any]) -> ColumnElement[Any]:
    """The same value, in a form that no index matches. It keeps the planner from choosing a worse index."""
    return number + literal_column("0")


class Prepared:
    """A statement that runs during a click. Its values and results get no type conversion, so keep them simple.

    On SQLite it goes straight to the driver, because SQLAlchemy would take longer than the statement itself.
    """

    def __init__(self, statement: ClauseElement) -> None:
        self._statement: Any = statement

    @cached_property
    def _sqlite(self) -> tuple[str, dict[str, Any]]:
        """Its text, and the values that are written into it."""
        compiled = self._statement.compile(dialect=sqlite.dialect(paramstyle="named"))
        return str(compiled), {name: value for name, value in compiled.params.items() if value is not None}

    def run(self, connection: Connection, values: Mapping[str, Any]) -> Any:
        """A cursor or a result: either yields rows, and has `fetchone` and `rowcount`."""
        if not is_sqlite(connection):
            return connection.execute(self._statement, values)
        driver: Any = connection.connection.driver_connection
        text, constants = self._sqlite
        return driver.execute(text, {**constants, **values} if constants else values)


def lookup(table: Table, columns: Iterable[str], *keys: str) -> Prepared:
    """Select some columns of the row that has the given values."""
    return Prepared(
        select(*table.c[tuple(columns)]).where(matching(table, **{key: bindparam(key) for key in keys}))
    )


def put(connection: Connection, table: Table, **values: Any) -> None:
    """Insert the row, or overwrite the one with its primary key. Every column must be given."""
    _upsert(table, is_sqlite(connection)).run(connection, values)


@cache
def _upsert(table: Table, for_sqlite: bool) -> Prepared:
    insert = sqlite.insert(table) if for_sqlite else postgresql.insert(table)
    changed = {column.name: insert.excluded[column.name] for column in table.c if not column.primary_key}
    if not changed:
        return Prepared(insert.on_conflict_do_nothing())
    return Prepared(insert.on_conflict_do_update(index_elements=table.primary_key, set_=changed))
