"""A player's private message. It can be refreshed only while the token of their last click on it lives."""

import asyncio
import logging
from contextlib import suppress

from bot.base.i18n import Translator
from bot.base.workers import Busy
from bot.engine import store
from bot.engine.table import AnyTable
from bot.engine.timing import has_turn_clock
from bot.transport import discord_clock
from bot.transport.failures import (
    UNDELIVERED,
    is_dead_token,
    may_be_players_doing,
    or_as_text,
)
from bot.transport.handle import MessageHandle
from bot.transport.live.delivery import Delivery
from bot.transport.live.message import LiveMessage, Watcher
from bot.transport.live.sight import Decision
from bot.ui.parts import Screen
from bot.ui.presenter import Question

log = logging.getLogger(__name__)


class Panel(LiveMessage):
    __slots__ = ("_alarm", "_findings", "_question", "_t", "_user_id")

    def __init__(self, delivery: Delivery, watcher: Watcher, user_id: int, t: Translator) -> None:
        super().__init__(delivery, watcher)
        self._user_id = user_id
        self._t = t
        self._question: int | None = None  # the hash of the slow work that was last asked for
        self._findings: object = None
        self._alarm: asyncio.TimerHandle | None = None

    def watch_token(self, table: AnyTable) -> None:
        """Unless another click follows before the token expires, the panel will say that it has lapsed."""
        self.close()
        if self.handle is not None and _changes_by_itself(table):
            spawn, ids = self._delivery.background.spawn, (table.guild_id, table.id)
            seconds = self.handle.expires_at - discord_clock.now()
            self._alarm = asyncio.get_running_loop().call_later(seconds, lambda: spawn(self._lapse(*ids)))

    def close(self) -> None:
        if self._alarm is not None:
            self._alarm.cancel()

    async def _lapse(self, guild_id: int, table_id: str) -> None:
        """A handle counts as expired a little before Discord refuses it, which leaves time for this last edit."""
        alarm = self._alarm
        table = await self._delivery.transactions.read(
            guild_id, lambda tx: store.load_latest(tx.connection, guild_id, table_id)
        )
        if self.handle is not None and self._alarm is alarm and self.is_idle and _changes_by_itself(table):
            handle, self.handle = self.handle, None
            with suppress(*UNDELIVERED):
                await handle.edit(self._delivery.screens_for(table).lapsed(table, self._t))

    def lacks(self, decision: Decision) -> bool:
        """A panel that is out of reach lacks nothing: its player opens another from the table."""
        return self.live_handle is not None and decision not in self.decisions

    def _draw(self, table: AnyTable, notice: str | None) -> Screen:
        t, seat, screens = self._t, table.seat_of(self._user_id), self._delivery.screens_for(table)
        if seat is None or table.state is None:
            return screens.no_seat(table, t, notice)
        question = screens.study(table, seat)
        if question is None or hash(question) != self._question:
            self._question = self._findings = None
        if question is not None and self._findings is None:
            self._question = hash(question)
            self._delivery.background.spawn(self._redraw_with_findings(table, question))
        return screens.panel(table, seat, t, self._findings, notice)

    async def _redraw_with_findings(self, table: AnyTable, question: Question) -> None:
        """The hand is shown at once, and whatever takes thought follows."""
        with suppress(Busy):
            findings = await self._delivery.quick_workers.run(*question)
            if hash(question) == self._question:
                self._findings = findings
            if table.revision == self.revision:
                self._waiting = table
                self._hurry()

    def _is_misplaced(self, table: AnyTable) -> bool:
        """Ids rise with time, so this says that the table was posted again below its player's panel."""
        seat, handle = table.seat_of(self._user_id), self.live_handle
        is_playing = table.is_live and seat is not None and not table.seats[seat].has_left
        return is_playing and handle is not None and handle.message_id < (table.message_id or 0)

    async def _post_again(self, handle: MessageHandle, shown: Screen) -> None:
        """A follow-up may not carry files, so they come in an edit."""
        self.handle = posted = await handle.follow_up(shown.without_files(), private=True)
        with suppress(*UNDELIVERED):
            await handle.delete()
        await or_as_text(posted.edit, shown)

    async def _deliver(self, table: AnyTable, shown: Screen) -> bool:
        if (handle := self.live_handle) is None:
            return False
        try:
            if self._is_misplaced(table):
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
                await self._delivery.retry(table)
            return False
        return True


def _changes_by_itself(table: AnyTable) -> bool:
    """Whether a panel can go out of date through what other people do."""
    return table.series.is_open if table.series else has_turn_clock(table) and not table.is_alone
