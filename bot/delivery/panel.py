"""A player's private message. It can be refreshed only while the token of their last click on it lives."""

import logging
from contextlib import suppress
from typing import TYPE_CHECKING

from bot.delivery.surface import Surface
from bot.screens.looks import LOOKS
from bot.screens.parts import Screen, screen
from bot.screens.sight import Question
from bot.screens.table import panel_screen
from bot.tables.table import AnyTable
from bot.wire.failures import MESSAGE_GONE, UNDELIVERED, code_of, is_dead_token, or_as_text
from bot.words import Words
from bot.workers import Busy

if TYPE_CHECKING:
    from bot.app import Cardnight

log = logging.getLogger(__name__)


class Panel(Surface):
    __slots__ = ("_t", "_user_id")

    def __init__(self, bot: "Cardnight", user_id: int, t: Words) -> None:
        super().__init__(bot)
        self._user_id = user_id
        self._t = t

    def _draw(self, table: AnyTable, notice: str | None) -> Screen:
        t, seat = self._t, table.seat_of(self._user_id)
        if seat is None or table.state is None:
            return screen(t("That table has ended."), colour=None)
        study, findings = LOOKS[table.game_name].study, None
        if study and (question := study(table.view(seat))):
            findings = self._bot.quick_workers.remembered(*question)
            if findings is None:
                self._bot.spawn(self._redraw_with_findings(table, question))
        return panel_screen(table, seat, t, findings, notice)

    async def _redraw_with_findings(self, table: AnyTable, question: Question) -> None:
        """The hand is shown at once, and whatever takes thought follows."""
        with suppress(Busy):
            await self._bot.quick_workers.study(*question)
            if table.version == self.version:
                self._waiting = table
                self._resume()

    async def _deliver(self, table: AnyTable, shown: Screen) -> bool:
        if (handle := self.live_handle) is None:
            return False
        try:
            await or_as_text(handle.edit, shown)
        except UNDELIVERED as error:
            log.info("Could not refresh a panel: %s", error)
            if (is_dead_token(error) or code_of(error) == MESSAGE_GONE) and self.handle is handle:
                self.handle = None
            return False
        return True
