"""One server's transaction, and the points at which features take part in it."""

import secrets
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import cached_property
from math import inf
from typing import Any, Generic, NamedTuple, TypeVar

from sqlalchemy import Connection

from bot.base.i18n import out_of_date
from bot.engine.event import Event
from bot.engine.house_rules import HouseRules, amend, house_rules
from bot.engine.table import AnyTable, Person, Seat
from bot.settings import Settings
from db import events, servers, tables, timers
from db.timelines import AnyRow, Timeline
from games.game import Outcome

AnEvent = TypeVar("AnEvent", bound=Event)

LEASE_SECONDS = 60
"""A timer fires again after this long, unless its handler has cancelled it or scheduled it anew."""
_CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTVWXYZ"


class TableEnd(NamedTuple):
    table: AnyTable
    """Its `standings` say what each seat is credited with. A handler may change it: it is saved afterwards."""
    outcome: Outcome | None = None
    """How the game came out, with those who did not stay ranked last. None if the table closed with no result."""
    seats: Sequence[int] = ()
    """The seats that get a result."""


class Voided(NamedTuple):
    """Results that an admin has struck out."""

    contest: str
    user_ids: Collection[int]
    """Whose. Of a contest that many tables share, only one table's result is voided."""
    table: AnyTable | None
    """None if the contest is a whole event."""


class Sheet(NamedTuple):
    """An exported CSV file that grows with the server's history, and so is read in batches."""

    header: Sequence[str]
    timeline: Timeline
    cells: Callable[[AnyRow], Sequence[object]]
    """Turns a row of the timeline's SQL table into a line. It runs after the handler's transaction has ended."""


def _has_no_host(tx: "Transaction", event: Event, person: Person) -> None:
    raise out_of_date()


@dataclass(frozen=True)
class EventKind(Generic[AnEvent]):
    """How one kind of event behaves. Each function changes the event in place, and the engine saves it."""

    type: type[AnEvent]
    on_due: Callable[["Transaction", AnEvent, float], None]
    """Given when the bot last came back. It is called at the event's `due_at`, and must be harmless before."""
    on_table_end: Callable[["Transaction", AnEvent, TableEnd], None]
    require_host: Callable[["Transaction", AnEvent, Person], None] = _has_no_host
    """Refuses anyone who may not act as host, in the event and at all its tables."""
    erase_member: Callable[["Transaction", AnEvent, int], None] = lambda tx, event, user_id: None
    """Called for those whom `db.events.add_member` has noted."""


@dataclass(frozen=True, kw_only=True)
class Handlers:
    """Functions that run inside the transaction that gives rise to them, so both are kept or neither is."""

    event_kinds: Sequence[EventKind[Any]] = ()
    on_table_open: Sequence[Callable[["Transaction", AnyTable], None]] = ()
    before_joining: Sequence[Callable[["Transaction", int], None]] = ()
    """Given the id of a member who asks to play. One may raise `Refusal` to forbid it."""
    on_seated: Sequence[Callable[["Transaction", AnyTable, Seat], None]] = ()
    on_table_end: Sequence[Callable[["Transaction", TableEnd], None]] = ()
    on_contest_changed: Sequence[Callable[["Transaction", str], None]] = ()
    """Given the key of a finished contest whose records a feature has changed, so that it can be shown afresh."""
    on_void: Sequence[Callable[["Transaction", Voided], None]] = ()
    """Each undoes what its feature made of those results."""
    on_setting_changed: Sequence[Callable[["Transaction", str], None]] = ()
    """Given the name of the house rule that an admin has changed."""
    on_season_end: Sequence[Callable[["Transaction", float, float], None]] = ()
    """Given the times at which the season began and ended."""
    erase_member: Sequence[Callable[["Transaction", int], bool | None]] = ()
    """Each deletes what its feature stores about the member with that id, and may be called more than once.

    One that has much to delete does only a slice, and returns True while more is left.
    """
    export: Sequence[Callable[["Transaction"], Mapping[str, bytes | Sheet]]] = ()
    """Each gives its feature's records for the server, as files by name."""

    @classmethod
    def joined(cls, parts: Sequence["Handlers"]) -> "Handlers":
        """All the parts' handlers, in the parts' order."""
        kinds = (kind.name for kind in fields(cls))
        return cls(**{kind: [each for part in parts for each in getattr(part, kind)] for kind in kinds})


@dataclass
class Transaction:
    """Code that is given one runs on a database thread, and must never call Discord."""

    connection: Connection
    guild_id: int
    now: float
    settings: Settings
    can_give_role: Callable[[int], bool]
    """Whether the bot may safely give the role with that id, as far as it knows without asking Discord."""
    handlers: Handlers = field(default_factory=Handlers)
    in_view_since: Callable[[AnyTable, int], float] = lambda table, seat: 0
    """When that seat's player could first see their open decision. It is infinity while they cannot."""
    events: dict[str, Event] = field(default_factory=dict)
    """Those that have been loaded, by id."""
    changed: dict[str, AnyTable | Event] = field(default_factory=dict)
    """Tables and events whose messages must be brought up to date after the commit."""
    jobs: list[timers.Timer] = field(default_factory=list)
    """Timers whose handlers start right after the commit."""
    wake_at: float = inf
    """The earliest deadline or timer that was written."""

    @cached_property
    def rules(self) -> HouseRules:
        return house_rules(self.connection, self.guild_id)

    def amend(self, **changes: object) -> HouseRules:
        self.rules = amend(self.connection, self.guild_id, **changes)
        return self.rules

    def names(self, user_ids: Iterable[int | None] | None = None) -> dict[int, str]:
        """The last known names of those members, or of all."""
        return servers.names(self.connection, self.guild_id, user_ids)

    def schedule(self, kind: str, subject: str, due_at: float) -> None:
        timers.schedule(self.connection, timers.Timer(self.guild_id, kind, subject, due_at))
        self.wake_at = min(self.wake_at, due_at)

    def look_again(self, code: str, within: float) -> None:
        """Have the table or event with that id looked at, and so redrawn, after at most that many seconds."""
        for stored in (tables, events):
            stored.DEADLINES.bring_forward(self.connection, self.guild_id, code, self.now + within)
        self.wake_at = min(self.wake_at, self.now + within)

    def require_welcome(self, user_id: int) -> None:
        """Refuse a member who may not play here."""
        for handler in self.handlers.before_joining:
            handler(self, user_id)

    def start_job(self, kind: str, subject: str = "") -> None:
        """Have a timer's handler start after the commit. The timer itself fires only if that run dies."""
        self.schedule(kind, subject, self.now + LEASE_SECONDS)
        self.jobs.append(timers.Timer(self.guild_id, kind, subject, self.now + LEASE_SECONDS))

    def cancel(self, kind: str, subject: str = "") -> None:
        timers.cancel(self.connection, self.guild_id, kind, subject)

    def announce_end(self, end: TableEnd) -> None:
        for handler in self.handlers.on_table_end:
            handler(self, end)


def new_code() -> str:
    """An id that is easy to read out and type, and cannot be guessed."""
    number = secrets.randbits(64)
    return "".join(
        _CODE_LETTERS[number // len(_CODE_LETTERS) ** place % len(_CODE_LETTERS)] for place in range(10)
    )


def new_seed() -> str:
    return secrets.token_hex(32)
