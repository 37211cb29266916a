"""Which messages follow which table."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from bot import clock
from bot.delivery.panel import Panel
from bot.delivery.public import PublicMessage
from bot.delivery.surface import Send, Surface
from bot.screens.table import moved_screen, nudge_screen
from bot.tables import store
from bot.tables.schedule import WRAP_UP_SECONDS
from bot.tables.table import AnyTable, Status
from bot.transaction import Transaction
from bot.wire.channels import Channel
from bot.wire.failures import UNDELIVERED
from bot.wire.handle import Handle
from bot.wire.request import Request

if TYPE_CHECKING:
    from bot.app import Cardnight

log = logging.getLogger(__name__)


@dataclass(slots=True)
class Following:
    guild_id: int
    public: PublicMessage
    panels: dict[int, Panel] = field(default_factory=dict)
    newest: int = 0
    """The highest version seen."""
    nudge: Handle | None = None


class Courier:
    def __init__(self, bot: "Cardnight") -> None:
        self._bot = bot
        self._channels: dict[int, dict[str, Following]] = {}

    def show(self, table: AnyTable) -> None:
        """Bring all of the table's messages up to date, in the background."""
        following = self._following(table)
        if not table.game.private:
            following.public.offer(table, can_wait=True)
        elif table.status is Status.FINISHED:
            return  # its own last click drew it, and the message may hold the next game by now
        for user_id, panel in following.panels.items():
            panel.offer(table, can_wait=table.seat_of(user_id) not in table.turns)

    async def answer(self, request: Request, table: AnyTable, notice: str | None = None) -> None:
        """Answer a click by redrawing the message that was clicked. Only a panel shows `notice`."""
        assert request.message is not None
        following, clicked = self._following(table), request.message.id
        surface: Surface | None = following.public
        if request.is_on_private_message:
            surface = following.panels.get(request.person.id)
            if not (surface and surface.handle and surface.handle.message_id == clicked):
                surface = following.panels[request.person.id] = Panel(self._bot, request.person.id, request.t)
        elif clicked not in (table.message_id or clicked, following.public.message_id):
            await request.update(moved_screen(table))
            return
        assert surface is not None
        if surface.can_answer_with(table):
            await self._answer_on(surface, table, request.update, notice)
            return
        surface.handle = await request.acknowledge()
        surface.offer(table)
        if notice:
            await request.tell(notice)

    async def post(self, request: Request, table: AnyTable) -> None:
        """Answer with a new message for the table, in place of any that it had."""
        if table.game.private:
            await self.open_panel(request, table)
            return
        following = self._following(table)
        following.public.is_replaced = True
        following.public = PublicMessage(self._bot, table)
        await self._answer_on(following.public, table, request.post)

    async def open_panel(self, request: Request, table: AnyTable) -> None:
        panel = self._following(table).panels[request.person.id] = Panel(
            self._bot, request.person.id, request.t
        )
        await self._answer_on(panel, table, request.show)

    async def _answer_on(
        self, surface: Surface, table: AnyTable, send: Send, notice: str | None = None
    ) -> None:
        following = self._following(table)
        is_behind = table.version < following.newest  # it was read just before someone else's move
        await surface.answer(table, send, notice)
        if is_behind:
            await self._reload(table.guild_id, table.id)

    async def nudge(self, table: AnyTable, user_ids: Sequence[int]) -> None:
        following, shown = self._following(table), nudge_screen(table, user_ids)
        message_id = None
        if handle := following.public.live_handle:
            with suppress(*UNDELIVERED):
                following.nudge = await handle.follow_up(shown)
                message_id = following.nudge.message_id
        elif self._bot.channel_backlog.is_behind:
            return  # the tables themselves need all of the allowance
        try:
            message_id = message_id or await Channel(self._bot, table.guild_id, table.channel_id).send(shown)
        except UNDELIVERED as error:
            log.info("Could not remind anyone of their turn: %s", error)
            return

        def remember(tx: Transaction) -> None:
            latest = store.load(tx.connection, tx.guild_id, table.id)
            if latest.nudge_id is not None:
                tx.spent_nudges.append((latest, latest.nudge_id))
            latest.nudge_id = message_id
            store.save(tx, latest, redraw=False)

        await self._bot.write(table.guild_id, remember)

    async def remove_nudge(self, table: AnyTable, message_id: int) -> None:
        handle = self._following(table).nudge
        if handle and handle.message_id == message_id and clock.now() < handle.expires_at:
            with suppress(*UNDELIVERED):
                return await handle.delete()
        return await Channel(self._bot, table.guild_id, table.channel_id).discard(message_id)

    def count_chatter(self, channel_id: int) -> None:
        for following in self._channels.get(channel_id, {}).values():
            following.public.chatter += 1

    def notice_deleted(self, channel_id: int, message_ids: set[int]) -> None:
        for table_id, following in self._channels.get(channel_id, {}).items():
            if following.public.message_id in message_ids:
                following.public.lose()
                self._bot.spawn(self._reload(following.guild_id, table_id))

    def release(self, table: AnyTable) -> None:
        """Stop following a table that has ended, once its last state has had time to go out."""
        has_rested = table.ended_at is not None and clock.now() >= table.ended_at + WRAP_UP_SECONDS
        if has_rested and self._following(table).public.is_settled:
            self._forget(table.channel_id, table.id)

    def tidy(self) -> None:
        """Stop following the tables that no token reaches any more."""
        for channel_id, tables in list(self._channels.items()):
            for table_id, following in list(tables.items()):
                surfaces = (following.public, *following.panels.values())
                if all(surface.is_settled and not surface.live_handle for surface in surfaces):
                    self._forget(channel_id, table_id)

    async def _reload(self, guild_id: int, table_id: str) -> None:
        self.show(await self._bot.read(guild_id, lambda tx: store.load(tx.connection, guild_id, table_id)))

    def _following(self, table: AnyTable) -> Following:
        tables = self._channels.setdefault(table.channel_id, {})
        if table.id not in tables:
            tables[table.id] = Following(table.guild_id, PublicMessage(self._bot, table))
        following = tables[table.id]
        following.newest = max(following.newest, table.version)
        return following

    def _forget(self, channel_id: int, table_id: str) -> None:
        del self._channels[channel_id][table_id]
        if not self._channels[channel_id]:
            del self._channels[channel_id]
