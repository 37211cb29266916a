"""One server's transaction, and the points at which features take part in it."""

import secrets
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import cached_property
from math import inf
from typing import NamedTuple

from sqlalchemy import Connection

from bot.engine.house_rules import HouseRules, house_rules
from bot.engine.table import AnyTable, Seat
from bot.settings import Settings
from db import tables, timers
from db.timelines import AnyRow, Timeline
from games.game import Outcome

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
    """None if the contest is a whole series."""


class Sheet(NamedTuple):
    """An exported CSV file that grows with the server's history, and so is read in batches."""

    header: Sequence[str]
    timeline: Timeline
    cells: Callable[[AnyRow], Sequence[object]]
    """Turns a row of the timeline's SQL table into a line. It runs after the handler's transaction has ended."""


@dataclass(frozen=True, kw_only=True)
class Handlers:
    """Functions that run inside the transaction that gives rise to them, so both are kept or neither is."""

    on_table_open: Sequence[Callable[["Transaction", AnyTable], None]] = ()
    before_joining: Sequence[Callable[["Transaction", int], None]] = ()
    """Given the id of a member who asks to play. One may raise `Refusal` to forbid it."""
    on_seated: Sequence[Callable[["Transaction", Seat], None]] = ()
    before_move: Sequence[Callable[["Transaction", AnyTable], None]] = ()
    """Called before a person's move. One may raise `Refusal` to forbid it."""
    on_table_end: Sequence[Callable[["Transaction", TableEnd], None]] = ()
    on_series_stopped: Sequence[Callable[["Transaction", AnyTable], None]] = ()
    """Given the latest table of a series that must end now, with nobody owing anything."""
    on_contest_changed: Sequence[Callable[["Transaction", str], None]] = ()
    """Given the key of a finished contest whose records a feature has changed, so that it can be shown afresh."""
    on_void: Sequence[Callable[["Transaction", Voided], None]] = ()
    """Each undoes what its feature made of those results."""
    on_setting_changed: Sequence[Callable[["Transaction", str], None]] = ()
    """Given the name of the house rule that an admin has changed."""
    on_season_end: Sequence[Callable[["Transaction", Sequence[int]], None]] = ()
    """Given the ids of the season's champions."""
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
    changed: dict[str, AnyTable] = field(default_factory=dict)
    """Tables whose messages must be brought up to date after the commit."""
    spent_nudges: list[tuple[AnyTable, int]] = field(default_factory=list)
    """Reminders to delete after the commit, each with its message's id."""
    jobs: list[timers.Timer] = field(default_factory=list)
    """Timers whose handlers start right after the commit."""
    wake_at: float = inf
    """The earliest deadline or timer that was written."""

    @cached_property
    def rules(self) -> HouseRules:
        return house_rules(self.connection, self.guild_id)

    def schedule(self, kind: str, subject: str, due_at: float) -> None:
        timers.schedule(self.connection, timers.Timer(self.guild_id, kind, subject, due_at))
        self.wake_at = min(self.wake_at, due_at)

    def look_again(self, table_id: str, within: float) -> None:
        """Have the table looked at, and so redrawn, after at most that many seconds."""
        stored, due_at = tables.load(self.connection, self.guild_id, table_id), self.now + within
        if stored is not None and (stored.due_at is None or stored.due_at > due_at):
            tables.set_due(self.connection, table_id, due_at)
        self.wake_at = min(self.wake_at, due_at)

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
