"""One message that follows a subject."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from time import perf_counter
from typing import Protocol

from bot.base import logs
from bot.engine.subjects import Decisions, Revision, Subject
from bot.transport import discord_clock
from bot.transport.handle import MessageHandle
from bot.transport.kept_pictures import KeptPictures
from bot.transport.live.backlog import Backlog
from bot.transport.live.delivery import Delivery
from bot.transport.live.sight import Sight
from bot.ui.parts import Screen

Send = Callable[[Screen], Awaitable[MessageHandle]]

REST_FACTOR = 2
LONGEST_REST_SECONDS = 1


class Watcher(Protocol):
    """Keeps track of what the players can see, across all of a subject's messages."""

    guild_id: int
    code: str
    """The id of the subject's owner."""
    sight: Sight
    is_large: bool
    """It is an event with so many players that its messages are drawn at a set pace."""

    @property
    def is_thronged(self) -> bool:
        """It has so many panels that its spectators' are drawn at a set pace."""

    def note_attempt(self) -> None:
        """Called after each attempt to draw a message, however that ended."""


class LiveMessage(ABC):
    """At most one edit is on its way. Newer states merge behind it, so no older one can overtake them.

    After each drawing it rests for a multiple of the time that Discord took over it. Redraws that can wait merge
    during the rest, so a burst of moves costs a few edits, while a lone move shows at once.
    In a crowd it also keeps to a `_pace`.
    """

    __slots__ = (
        "_delivery",
        "_drawn",
        "_drawn_at",
        "_is_held",
        "_is_urgent",
        "_rests_until",
        "_waiting",
        "_watcher",
        "busy",
        "decisions",
        "handle",
        "pictures",
        "revision",
    )

    def __init__(self, delivery: Delivery, watcher: Watcher) -> None:
        self._delivery = delivery
        self._watcher = watcher
        self.decisions: Decisions = ()
        """Those that it is known to show."""
        self.handle: MessageHandle | None = None
        self.pictures = KeptPictures()
        self.revision = (0, 0)
        self.busy = False
        self._waiting: Subject | None = None
        self._drawn: int | None = None  # the hash of the screen on show, if that is known
        self._is_urgent = False  # someone is waiting for the state in `_waiting`
        self._rests_until = self._drawn_at = 0.0
        self._is_held = False  # an alarm is set for when its pace allows the next drawing

    @property
    def live_handle(self) -> MessageHandle | None:
        return self.handle if self.handle and discord_clock.now() < self.handle.expires_at else None

    @property
    def is_idle(self) -> bool:
        """No edit is on its way or waiting."""
        return not self.busy and self._waiting is None

    def doubt(self) -> None:
        """A request has failed, so nothing counts as shown until it has been drawn again."""
        self._drawn, self.decisions = None, ()

    def offer(self, subject: Subject, *, can_wait: bool = False) -> None:
        """Show this state soon, unless it or a newer one is on show or on its way.

        If it `can_wait`, it takes its turn in a backlog, and meanwhile a click can still be answered with it.
        """
        in_doubt = self._drawn is None and not self.busy
        was_waiting = self._waiting is not None
        revision = self._revision_of(subject)
        if revision > self.revision or (revision == self.revision and in_doubt):
            self.revision, self._waiting = revision, subject
        if not can_wait:
            self._hurry()
        elif not was_waiting or (self._is_held and not self._pace(subject)):
            self._queue()

    def can_answer_with(self, subject: Subject) -> bool:
        return not self.busy and self._revision_of(subject) >= self.revision

    async def answer(self, subject: Subject, send: Send, notice: str | None = None) -> None:
        """Show this state as the answer to an interaction."""
        self.busy, self.revision, self._drawn = True, self._revision_of(subject), None
        self._waiting, self._is_urgent = None, False
        try:
            await self._prepare(subject)
            shown, began = self._draw(subject, notice), perf_counter()
            self.handle = await send(shown)
            self._note_drawn(subject, shown, began)
            await self._answered(subject, self.handle.message_id)
        finally:
            self._carry_on()

    def _hurry(self) -> None:
        self._is_urgent = self._waiting is not None
        self._resume()

    def _queue(self) -> None:
        if self._waiting is None or self.busy:
            return
        if (rest := self._rests_until - perf_counter()) > 0:
            self._delivery.background.spawn(self._join_backlog_after(rest))
        else:
            self._join_backlog()

    async def _join_backlog_after(self, seconds: float) -> None:
        await asyncio.sleep(seconds)
        self._join_backlog()

    def _join_backlog(self) -> None:
        if self._waiting is not None:
            self._backlog_for(self._waiting).add(self._resume)

    def _resume(self) -> None:
        if self._waiting is None or self.busy:
            return
        if (early := self._too_early_by(self._waiting)) <= 0:
            self.busy = True
            self._delivery.background.spawn(self._catch_up())
        elif not self._is_held:
            self._is_held = True
            self._delivery.later(early + 0.001, self._release)

    def _release(self) -> None:
        self._is_held = False
        self._join_backlog()

    def _too_early_by(self, subject: Subject) -> float:
        pace = self._pace(subject)
        return min(self._drawn_at + pace - discord_clock.now(), pace)

    async def _catch_up(self) -> None:
        subject, self._waiting, self._is_urgent = self._waiting, None, False
        try:
            if subject is None:  # the message has just stopped following it
                return
            logs.about(server=subject.owner.guild_id, table=subject.owner.id)
            await self._prepare(subject)
            shown, began = self._draw(subject, None), perf_counter()
            if hash(shown) == self._drawn and not self._is_misplaced(subject):
                self.decisions = subject.decisions
                return
            self._drawn = None
            if await self._deliver(subject, shown):
                self._note_drawn(subject, shown, began)
        finally:
            self._carry_on()

    def _note_drawn(self, subject: Subject, shown: Screen, began: float) -> None:
        now, self._drawn_at = perf_counter(), discord_clock.now()
        self._drawn, self.decisions = hash(shown), subject.decisions
        self._rests_until = now + min(REST_FACTOR * (now - began), LONGEST_REST_SECONDS)

    def _carry_on(self) -> None:
        self.busy = False
        self._watcher.note_attempt()
        if self._is_urgent:
            self._resume()
        else:
            self._queue()

    def _revision_of(self, subject: Subject) -> Revision:
        """It rises whenever something changes that this message may show."""
        return subject.revision

    @abstractmethod
    def _pace(self, subject: Subject) -> float:
        """The fewest seconds between its last drawing and one of this state."""

    @abstractmethod
    def _backlog_for(self, subject: Subject) -> Backlog: ...

    @abstractmethod
    def _draw(self, subject: Subject, notice: str | None) -> Screen: ...

    @abstractmethod
    async def _deliver(self, subject: Subject, shown: Screen) -> bool:
        """Whether the screen is now on show."""

    def watch_token(self, subject: Subject) -> None:
        """Called when a click has brought a new token."""
        return

    async def _prepare(self, subject: Subject) -> None:
        """Called before each drawing."""
        return

    async def _answered(self, subject: Subject, message_id: int) -> None:
        return

    def _is_misplaced(self, subject: Subject) -> bool:
        return False
