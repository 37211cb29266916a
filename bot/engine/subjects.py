"""What a live message follows: a table on its own, or an event together with its present tables."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from bot.engine import events, store
from bot.engine.ending import close
from bot.engine.event import Event
from bot.engine.table import AnyTable, Closing
from bot.engine.timing import has_turn_clock
from bot.engine.transaction import Transaction
from db import tables

Owner = AnyTable | Event
"""Either can have a message."""
Revision = tuple[int, int]


class Decision(NamedTuple):
    table_id: str
    seat: int
    number: int
    user_id: int | None


Decisions = tuple[Decision, ...]


def decision_at(table: AnyTable, seat: int) -> Decision:
    return Decision(table.id, seat, table.turns[seat].decision, table.seats[seat].user_id)


@dataclass(frozen=True)
class Subject:
    """One moment of it, to be drawn and not changed."""

    owner: Owner
    tables: Sequence[AnyTable]
    """A table on its own is both the owner and the only table."""

    @property
    def revision(self) -> Revision:
        """Rises whenever the owner or one of the tables is saved."""
        return self.owner.version, sum(table.version for table in self.tables)

    @property
    def is_private(self) -> bool:
        """It is a game played alone, which has a panel and no public message."""
        return self.owner.is_private

    @property
    def has_turn_clock(self) -> bool:
        return any(map(has_turn_clock, self.tables))

    @cached_property
    def decisions(self) -> Decisions:
        """Those that are open."""
        return tuple(decision_at(table, seat) for table in self.tables for seat in table.turns)

    def table_of(self, user_id: int) -> AnyTable | None:
        return self._tables_by_member.get(user_id)

    @cached_property
    def _tables_by_member(self) -> dict[int | None, AnyTable]:
        return {seat.user_id: table for table in reversed(self.tables) for seat in table.seats}


_read_to_draw = lru_cache(maxsize=256)(store.from_row)
"""A move changes one of an event's tables, so the others need not be decoded again. Its tables are shared."""


def subject_of(
    tx: Transaction, owner: Owner, read: Callable[[tables.Stored], AnyTable] = store.from_row
) -> Subject:
    """The subject whose messages show that table or event."""
    if not isinstance(owner, Event):
        if owner.subject_id == owner.id:
            return Subject(owner, [owner])
        owner = find_owner(tx, owner.subject_id)
    assert isinstance(owner, Event)
    return Subject(
        owner, [read(each) for each in tables.load_many(tx.connection, tx.guild_id, owner.table_ids)]
    )


def find_owner(tx: Transaction, code: str) -> Owner:
    """The owner of the message that shows the table or event with that id."""
    if event := events.find(tx, code):
        return event
    table = store.load(tx.connection, tx.guild_id, code)
    return table if table.subject_id == table.id else find_owner(tx, table.subject_id)


def load(tx: Transaction, code: str) -> Subject:
    return subject_of(tx, find_owner(tx, code))


def open_owners(tx: Transaction, **where: int) -> list[Owner]:
    """All in the server that is open and has a message, newest first. `where` may give a `channel_id`."""
    found: list[Owner] = [table for table in store.open_tables(tx, **where) if table.subject_id == table.id]
    found += (event for event in events.newest(tx, Event, None, is_open=True, **where) if event.channel_id)
    return sorted(found, key=lambda owner: -owner.opened_at)


def save(tx: Transaction, owner: Owner, *, redraw: bool = True) -> None:
    if isinstance(owner, Event):
        events.save(tx, owner, redraw=redraw)
    else:
        store.save(tx, owner, redraw=redraw)


def stop(tx: Transaction, owner: Owner, why: Closing) -> None:
    """End it with no result, if it is open. The caller saves it."""
    if not owner.is_open:
        return
    if isinstance(owner, Event):
        events.stop(tx, owner, why)
    else:
        close(tx, owner, why)


def changed_by(tx: Transaction) -> dict[str, Subject]:
    """What must be drawn again after the transaction, by its owner's id. Call it last, before the commit."""
    owners: dict[str, Owner] = {}
    for changed in list(tx.changed.values()):
        code = changed.id if isinstance(changed, Event) else changed.subject_id
        is_own = code == changed.id
        owner = changed if is_own else find_owner(tx, code)
        if not is_own and owner.closing is Closing.DAMAGED:
            save(tx, owner)  # nobody can see its tables, so this sets it aside and closes them
        owners[owner.id] = owner
    return {code: subject_of(tx, owner, _read_to_draw) for code, owner in owners.items()}
