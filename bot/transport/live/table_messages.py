"""Which messages follow which table."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from math import inf

from bot.base.clock import MINUTE
from bot.engine import store
from bot.engine.table import AnyTable, Status
from bot.engine.transaction import Transaction
from bot.transport import discord_clock
from bot.transport.exchange import Exchange
from bot.transport.failures import UNDELIVERED
from bot.transport.handle import MessageHandle
from bot.transport.live.delivery import Delivery
from bot.transport.live.message import LiveMessage, Send
from bot.transport.live.panel import Panel
from bot.transport.live.public import PublicMessage

log = logging.getLogger(__name__)

FOLLOWED_AFTER_END = 5 * MINUTE
"""Long enough for a penalty to be done and confirmed. Later changes reach only the public message."""


@dataclass(slots=True)
class Following:
    """The messages that show one table, or each table of a series in turn."""

    guild_id: int
    public: PublicMessage
    panels: dict[int, Panel] = field(default_factory=dict)
    newest: tuple[int, int] = (0, 0)
    """The highest revision that has been seen."""
    table_id: str = ""
    """The table that has that revision."""
    expects_more: bool = False
    """Its series is open. Then the messages are followed even while no token reaches them."""
    ended_at: float | None = None
    """Of a table on its own."""
    nudge: MessageHandle | None = None


class TableMessages:
    def __init__(self, delivery: Delivery) -> None:
        self._delivery = delivery
        self._channels: dict[int, dict[str, Following]] = {}
        delivery.transactions.on_table_changed.append(self.show)
        delivery.transactions.on_commit.append(self._remove_spent_nudges)

    def show(self, table: AnyTable) -> None:
        """Bring all of the table's messages up to date, in the background."""
        following = self._following(table)
        if not table.game.private:
            following.public.offer(table, can_wait=True)
        elif table.status is Status.FINISHED:
            return  # its own last click drew it, and the message may hold the next game by now
        for user_id, panel in following.panels.items():
            panel.offer(table, can_wait=table.seat_of(user_id) not in table.turns)

    async def answer(self, request: Exchange, table: AnyTable, notice: str | None = None) -> None:
        """Answer a click by redrawing the message that was clicked. Only a panel shows `notice`."""
        assert request.message is not None
        following, clicked = self._following(table), request.message.id
        message: LiveMessage | None = following.public
        if request.is_on_private_message:
            message = following.panels.get(request.person.id)
            if not (message and message.handle and message.handle.message_id == clicked):
                message = following.panels[request.person.id] = Panel(
                    self._delivery, request.person.id, request.t
                )
        elif clicked not in (table.message_id or clicked, following.public.message_id):
            await request.update(self._delivery.screens_for(table).moved(table))
            return
        assert message is not None
        request.pictures = message.pictures
        if message.can_answer_with(table):
            await self._answer_on(message, table, request.update, notice)
            return
        message.handle = await request.acknowledge()
        message.offer(table)
        if notice:
            await request.tell(notice)

    async def post(self, request: Exchange, table: AnyTable) -> None:
        """Answer with a new message for the table, in place of any that it had."""
        if table.game.private:
            await self.open_panel(request, table)
            return
        following = self._following(table)
        following.public.is_replaced = True
        following.public = PublicMessage(self._delivery, table)
        request.pictures = following.public.pictures
        await self._answer_on(following.public, table, request.post)

    async def open_panel(self, request: Exchange, table: AnyTable) -> None:
        panel = self._following(table).panels[request.person.id] = Panel(
            self._delivery, request.person.id, request.t
        )
        request.pictures = panel.pictures
        await self._answer_on(panel, table, request.show)

    async def _answer_on(
        self, message: LiveMessage, table: AnyTable, send: Send, notice: str | None = None
    ) -> None:
        following = self._following(table)
        is_behind = table.revision < following.newest  # it was read just before someone else's move
        await message.answer(table, send, notice)
        if isinstance(message, Panel):
            following.public.panel_handle = message.handle
        if is_behind:
            await self._reload(table.guild_id, table.id)

    async def nudge(self, table: AnyTable, user_ids: Sequence[int]) -> None:
        following, shown = self._following(table), self._delivery.screens_for(table).nudge(table, user_ids)
        message_id = None
        if handle := following.public.live_handle:
            with suppress(*UNDELIVERED):
                following.nudge = await handle.follow_up(shown)
                message_id = following.nudge.message_id
        elif self._delivery.channel_backlog.is_behind:
            return  # the tables themselves need every request that the rate limit allows
        try:
            message_id = message_id or await self._delivery.channel_of(table).send(shown)
        except UNDELIVERED as error:
            log.info("Could not remind anyone of their turn: %s", error)
            return

        def remember(tx: Transaction) -> None:
            latest = store.load(tx.connection, tx.guild_id, table.id)
            if latest.nudge_id is not None:
                tx.spent_nudges.append((latest, latest.nudge_id))
            latest.nudge_id = message_id
            store.save(tx, latest, redraw=False)

        await self._delivery.transactions.write(table.guild_id, remember)

    def _remove_spent_nudges(self, tx: Transaction) -> None:
        for table, message_id in tx.spent_nudges:
            self._delivery.background.spawn(self._remove_nudge(table, message_id))

    async def _remove_nudge(self, table: AnyTable, message_id: int) -> None:
        handle = self._following(table).nudge
        if handle and handle.message_id == message_id and discord_clock.now() < handle.expires_at:
            with suppress(*UNDELIVERED):
                return await handle.delete()
        return await self._delivery.channel_of(table).discard(message_id)

    def count_chatter(self, channel_id: int) -> None:
        for following in self._channels.get(channel_id, {}).values():
            following.public.chatter += 1

    def notice_deleted(self, channel_id: int, message_ids: set[int]) -> None:
        for following in self._channels.get(channel_id, {}).values():
            if following.public.message_id in message_ids:
                following.public.lose()
                self._delivery.background.spawn(self._reload(following.guild_id, following.table_id))

    def is_shown(self, table: AnyTable) -> bool:
        """Whether this process has sent the public message this state, or has tried to and has nothing waiting."""
        if table.game.private or table.is_superseded:
            return True
        following = self._channels.get(table.channel_id, {}).get(_key_of(table))
        return (
            following is not None and following.public.is_idle and following.public.revision >= table.revision
        )

    def tidy(self) -> None:
        """Stop following the tables that no token reaches any more, and those that ended a while ago."""
        long_ago = discord_clock.now() - FOLLOWED_AFTER_END
        for channel_id, tables in list(self._channels.items()):
            for table_id, following in list(tables.items()):
                messages = (following.public, *following.panels.values())
                if following.expects_more or not all(message.is_idle for message in messages):
                    continue
                if (following.ended_at or inf) < long_ago or not any(each.live_handle for each in messages):
                    self._forget(channel_id, table_id)

    async def _reload(self, guild_id: int, table_id: str) -> None:
        self.show(
            await self._delivery.transactions.read(
                guild_id, lambda tx: store.load_latest(tx.connection, guild_id, table_id)
            )
        )

    def _following(self, table: AnyTable) -> Following:
        tables = self._channels.setdefault(table.channel_id, {})
        key = _key_of(table)
        if key not in tables:
            tables[key] = Following(table.guild_id, PublicMessage(self._delivery, table))
        following = tables[key]
        if table.revision > following.newest:
            following.newest, following.table_id = table.revision, table.id
            following.ended_at = None if table.series else table.ended_at
            following.expects_more = table.series is not None and table.series.is_open
        return following

    def _forget(self, channel_id: int, table_id: str) -> None:
        del self._channels[channel_id][table_id]
        if not self._channels[channel_id]:
            del self._channels[channel_id]


def _key_of(table: AnyTable) -> str:
    return table.series.id if table.series else table.id
