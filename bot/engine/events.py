"""Loading and saving events, and telling each one what happens at its tables, to its clock and to its members."""

import logging
from collections.abc import Iterator
from typing import Any

import msgspec

from bot.base.i18n import Refusal, out_of_date
from bot.engine import store
from bot.engine.ending import close
from bot.engine.event import Event
from bot.engine.table import Closing
from bot.engine.timing import wrap_up_time
from bot.engine.transaction import AnEvent, EventKind, Handlers, TableEnd, Transaction
from db import events

log = logging.getLogger(__name__)

EVENTS_A_SLICE = 10


def find(tx: Transaction, event_id: str) -> Event | None:
    """A transaction has one copy of each event. One that cannot be read comes back closed as damaged."""
    if event_id not in tx.events and (stored := events.load(tx.connection, tx.guild_id, event_id)):
        tx.events[event_id] = _from_row(tx, stored)
    return tx.events.get(event_id)


def load(tx: Transaction, event_id: str, kind: type[AnEvent]) -> AnEvent:
    event = find(tx, event_id)
    if event is not None and event.closing is Closing.DAMAGED:
        raise Refusal("That record was damaged, so it closed with no result and no penalty. Sorry.")
    if not isinstance(event, kind):
        raise out_of_date()
    return event


def newest(
    tx: Transaction, kind: type[AnEvent], limit: int | None = None, **where: object
) -> Iterator[AnEvent]:
    """Those that can be read, newest first. `where` narrows them by a column, such as `is_open`."""
    where |= {"kind": kind.kind} if kind.kind else {}
    for event_id in events.newest(tx.connection, tx.guild_id, limit, **where):
        if isinstance(event := find(tx, event_id), kind) and event.closing is not Closing.DAMAGED:
            yield event


def kind_of(tx: Transaction, event: Event) -> EventKind[Any]:
    return next(kind for kind in tx.handlers.event_kinds if isinstance(event, kind.type))


def _from_row(tx: Transaction, stored: events.Stored) -> Event:
    kind = next(kind for kind in tx.handlers.event_kinds if kind.type.kind == stored.kind)
    try:
        event: Event = msgspec.json.decode(stored.document, type=kind.type)
    except ValueError as error:
        log.warning("Event %s cannot be read: %s", stored.id, error)
        return Event(
            id=stored.id,
            guild_id=stored.guild_id,
            channel_id=stored.channel_id,
            message_id=stored.message_id,
            language=tx.rules.spoken,
            opened_at=stored.opened_at,
            version=stored.version,
            ended_at=stored.opened_at,
            closing=Closing.DAMAGED,
        )
    return event


def save(tx: Transaction, event: AnEvent, *, redraw: bool = True) -> AnEvent:
    event.version += 1
    tx.events[event.id] = event
    stored = events.Stored(
        event.guild_id,
        event.id,
        event.kind,
        event.channel_id,
        event.message_id,
        event.is_open,
        event.version,
        event.opened_at,
        event.due_at if event.ended_at is None else wrap_up_time(event.ended_at, tx.now),
        msgspec.json.encode(event).decode(),
    )
    if event.closing is Closing.DAMAGED:
        stored = _set_aside(tx, stored)
    events.save(tx.connection, stored)
    if stored.due_at is not None:
        tx.wake_at = min(tx.wake_at, stored.due_at)
    if redraw and event.channel_id:
        tx.changed[event.id] = event
    return event


def _set_aside(tx: Transaction, blank: events.Stored) -> events.Stored:
    """A damaged event's tables close. Its row keeps the document, for whoever wants to mend it."""
    found = events.load(tx.connection, tx.guild_id, blank.id) or blank
    _close_tables(tx, blank.id, Closing.STOPPED)
    return blank._replace(kind=found.kind, document=found.document)


def stop(tx: Transaction, event: Event, why: Closing) -> None:
    """End the event and its open tables, with no result. The caller saves it."""
    event.ended_at, event.closing = tx.now, why
    _close_tables(tx, event.id, why)


def _close_tables(tx: Transaction, event_id: str, why: Closing) -> None:
    for table in store.open_tables(tx, event_id=event_id):
        if table.is_open:
            close(tx, table, why)
        store.save(tx, table)


def _tell_of_table_end(tx: Transaction, end: TableEnd) -> None:
    event = find(tx, end.table.event_id) if end.table.event_id else None
    if event is not None and event.is_open:
        kind_of(tx, event).on_table_end(tx, event, end)
        save(tx, event)


def _erase_member(tx: Transaction, user_id: int) -> bool:
    """A document that cannot be read is emptied, since it may hold what was to be taken out."""
    joined = events.joined_by(tx.connection, tx.guild_id, user_id, EVENTS_A_SLICE)
    for event_id in joined:
        events.drop_member(tx.connection, tx.guild_id, event_id, user_id)
        event, stored = find(tx, event_id), events.load(tx.connection, tx.guild_id, event_id)
        if event is None or stored is None:
            continue
        if event.closing is Closing.DAMAGED:
            events.save(tx.connection, stored._replace(document=""))
        else:
            kind_of(tx, event).erase_member(tx, event, user_id)
        save(tx, event, redraw=stored.is_open)
    return len(joined) == EVENTS_A_SLICE


HANDLERS = Handlers(on_table_end=[_tell_of_table_end], erase_member=[_erase_member])
"""They run after the features' own, so an event hears of a table's end once its results are recorded."""
