"""A player's private message. It can be refreshed only while the token of their last click on it lives."""

import asyncio
import logging
from contextlib import suppress

from bot.base.i18n import Translator
from bot.base.workers import Busy
from bot.engine import subjects
from bot.engine.event import Event
from bot.engine.subjects import Decision, Revision, Subject
from bot.transport.failures import (
    UNDELIVERED,
    is_dead_token,
    may_be_players_doing,
    or_as_text,
)
from bot.transport.handle import MessageHandle
from bot.transport.live.backlog import Backlog
from bot.transport.live.delivery import Delivery
from bot.transport.live.message import LiveMessage, Watcher
from bot.ui.parts import Screen
from bot.ui.presenter import Calculation

log = logging.getLogger(__name__)

PLAYERS_PACE = 2
"""In a large event, seconds between two drawings of other people's moves. A change of table or turn never waits."""
SPECTATORS_PACE = 3
PATIENCE_SECONDS = 0.1
"""A drawing waits so long for the slow work that it shows. After that it goes without, and a second one follows."""
_CLOSED = (0, 0)
"""The revision of a panel that draws nothing more."""


class Panel(LiveMessage):
    __slots__ = (
        "_calculated",
        "_calculation",
        "_incomplete",
        "_is_stopped",
        "_own_turn",
        "_t",
        "_user_id",
        "watched",
    )

    def __init__(self, delivery: Delivery, watcher: Watcher, user_id: int, t: Translator) -> None:
        super().__init__(delivery, watcher)
        self._user_id = user_id
        self._t = t
        self.watched: int | None = None
        """Which of the subject's tables it follows as a spectator."""
        self._is_stopped = False
        self._own_turn: tuple[str, int | None] | None = None  # as it was last drawn
        self._calculation: int | None = None  # the hash of the slow work that was last asked for
        self._calculated: object = None
        self._incomplete: Subject | None = None  # what was last drawn, while it lacks that work's result

    def watch_token(self, subject: Subject) -> None:
        """Unless another click follows before the token expires, the panel will say that it has lapsed."""
        self._delivery.expiries.forget(self)
        if self.handle is not None and _changes_by_itself(subject):
            self._delivery.expiries.watch(self, self.handle.expires_at)

    def expire(self) -> None:
        handle = self.handle
        self._delivery.idle_backlog.add(lambda: self._delivery.background.spawn(self._lapse(handle)))

    def close(self) -> None:
        """Nothing more is drawn, since another panel may have taken its message over."""
        self._delivery.expiries.forget(self)
        self._waiting, self.revision = None, _CLOSED

    def stop_watching(self, subject: Subject) -> None:
        """Its last drawing says so."""
        self.close()
        self._is_stopped, self._waiting = True, subject
        self._queue()

    def is_spectators(self, subject: Subject) -> bool:
        """Its member has no seat, and is looking on."""
        return subject.table_of(self._user_id) is None and (self.watched is not None or bool(subject.tables))

    async def _lapse(self, handle: MessageHandle | None) -> None:
        """A handle counts as expired a little before Discord refuses it, which leaves time for this last edit."""
        if self._delivery.is_closing:
            return
        guild_id, code = self._watcher.guild_id, self._watcher.code
        subject = await self._delivery.transactions.read(guild_id, lambda tx: subjects.load(tx, code))
        if handle is not None and self.handle is handle and self.is_idle and _changes_by_itself(subject):
            self.handle = None
            with suppress(*UNDELIVERED):
                await handle.edit(self._delivery.screens_for(subject).lapsed(subject.owner, self._t))

    def lacks(self, decision: Decision) -> bool:
        """A panel that is out of reach lacks nothing: its player opens another from the table."""
        return self.live_handle is not None and decision not in self.decisions

    def _pace(self, subject: Subject) -> float:
        if self._is_stopped or self._own_turn_in(subject) != self._own_turn:
            return 0
        if self._is_looking_on(subject):
            return SPECTATORS_PACE if self._watcher.is_thronged else 0
        return PLAYERS_PACE if self._watcher.is_large else 0

    def _backlog_for(self, subject: Subject) -> Backlog:
        if self._is_looking_on(subject):
            return self._delivery.idle_backlog
        return self._delivery.large_backlog if self._watcher.is_large else self._delivery.backlog

    def _is_looking_on(self, subject: Subject) -> bool:
        return self._watched_in(subject) is not None or self.is_spectators(subject)

    def _own_turn_in(self, subject: Subject) -> tuple[str, int | None] | None:
        """The member's table, and their open decision if they have one."""
        if (table := subject.table_of(self._user_id)) is None:
            return None
        turn = table.turns.get(table.seat_of(self._user_id) or 0)
        return table.id, turn.decision if turn else None

    def _revision_of(self, subject: Subject) -> Revision:
        """Moves at an event's other tables change nothing here."""
        watched = self._watched_in(subject)
        table = subject.table_of(self._user_id) if watched is None else subject.tables[watched]
        return subject.owner.version, table.version if table else 0

    def _watched_in(self, subject: Subject) -> int | None:
        """A game of the member's own ends their watching."""
        own = subject.table_of(self._user_id)
        if own is not None and own.is_open and not own.seats[own.seat_of(self._user_id) or 0].has_left:
            self.watched = None
        return None if self.watched is None or not subject.tables else self.watched % len(subject.tables)

    def _draw(self, subject: Subject, notice: str | None) -> Screen:
        screens, self._own_turn = self._delivery.screens_for(subject), self._own_turn_in(subject)
        self._incomplete = subject if self._calculation is not None and self._calculated is None else None
        if self._is_stopped:
            return screens.stopped_watching(subject.owner, self.watched or 0, self._t)
        if (watched := self._watched_in(subject)) is not None:
            return screens.watch(subject, self._user_id, watched, self._t)
        return screens.panel(subject, self._user_id, self._t, self._calculated, notice)

    async def _prepare(self, subject: Subject) -> None:
        table, calculation = subject.table_of(self._user_id), None
        if table is not None and table.state is not None:
            calculation = self._delivery.screens_for(subject).calculation(
                table, table.seat_of(self._user_id) or 0
            )
        if calculation is None:
            self._calculation = self._calculated = None
        elif hash(calculation) != self._calculation:
            self._calculation, self._calculated, self._incomplete = hash(calculation), None, None
            working = self._delivery.background.spawn(self._calculate(calculation))
            await asyncio.wait([working], timeout=PATIENCE_SECONDS)

    async def _calculate(self, calculation: Calculation) -> None:
        try:
            calculated = await self._delivery.quick_workers.run(*calculation)
        except Busy:
            self._calculation = None  # so the next drawing asks again
            return
        if hash(calculation) == self._calculation:
            self._calculated, subject = calculated, self._incomplete
            if subject is not None and self._revision_of(subject) == self.revision:
                self._waiting = subject
                self._hurry()

    def _is_misplaced(self, subject: Subject) -> bool:
        """Ids rise with time, so this says that the public message was posted again below the player's panel."""
        table, handle = subject.table_of(self._user_id), self.live_handle
        if table is None or handle is None or table.seats[table.seat_of(self._user_id) or 0].has_left:
            return False
        return subject.owner.is_open and handle.message_id < (subject.owner.message_id or 0)

    async def _post_again(self, handle: MessageHandle, shown: Screen) -> None:
        """A follow-up may not carry files, so they come in an edit."""
        self.handle = posted = await handle.follow_up(shown.without_files(), private=True)
        with suppress(*UNDELIVERED):
            await handle.delete()
        await or_as_text(posted.edit, shown)

    async def _deliver(self, subject: Subject, shown: Screen) -> bool:
        is_closed = self.revision == _CLOSED and not self._is_stopped
        if (handle := self.live_handle) is None or is_closed:
            return False
        try:
            if self._is_misplaced(subject):
                await self._post_again(handle, shown)
            else:
                await or_as_text(handle.edit, shown)
        except UNDELIVERED as error:
            log.info("Could not refresh a panel: %s", error)
            if is_dead_token(error) or may_be_players_doing(error):
                self.handle = None if self.handle is handle else self.handle
            else:
                self.doubt()
                self._watcher.sight.lose(self._user_id)
                await self._delivery.retry(subject)
            return False
        return True


def _changes_by_itself(subject: Subject) -> bool:
    """Whether a panel can go out of date through what other people do."""
    if isinstance(subject.owner, Event):
        return subject.owner.is_open
    return subject.has_turn_clock and not subject.owner.is_alone
