"""Reading a server's long history in order of time, a batch at a time, each batch in a transaction of its own."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, Table, func, select, true, tuple_

AnyRow = Row[*tuple[Any, ...]]


class Window(NamedTuple):
    """The time from `since` on, and before `until`."""

    since: float
    until: float


@dataclass(frozen=True)
class Timeline:
    table: Table
    order: tuple[str, ...]
    """The column of the time, which needs an index after `guild_id`; then those that tell rows of one time apart."""
    newest_first: bool = False
    only: ColumnElement[bool] = field(default_factory=true)
    """Which of the rows belong to it."""

    def count(self, connection: Connection, guild_id: int, window: Window) -> int:
        time = self.table.c[self.order[0]]
        query = select(func.count()).where(self.table.c.guild_id == guild_id, self.only)
        return connection.execute(query.where(time >= window.since, time < window.until)).scalar_one()

    def batch(
        self, connection: Connection, guild_id: int, window: Window, after: AnyRow | None, size: int
    ) -> Sequence[AnyRow]:
        """The rows that follow `after`, which is the last row of the previous batch."""
        columns = [self.table.c[name] for name in self.order]
        time = columns[0]
        start, end = time >= window.since, time < window.until
        following: list[ColumnElement[bool]] = []
        if after is not None:
            key, last = tuple_(*columns), tuple(getattr(after, name) for name in self.order)
            # The bound on time moves too, because it decides where the search of the index begins.
            start, end = (start, time <= last[0]) if self.newest_first else (time >= last[0], end)
            following = [key < last if self.newest_first else key > last]
        query = select(self.table).where(self.table.c.guild_id == guild_id, self.only, start, end, *following)
        order = (column.desc() if self.newest_first else column for column in columns)
        return connection.execute(query.order_by(*order).limit(size)).all()
