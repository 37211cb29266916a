"""Which messages follow which table."""

import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from math import inf

from bot.base.clock import MINUTE
from bot.engine import store
from bot.engine.table import AnyTable, Status
from bot.engine.timing import has_turn_clock, next_due
from bot.engine.transaction import Transaction
from bot.transport import discord_clock
from bot.transport.exchange import Exchange
from bot.transport.failures import UNDELIVERED, is_refusal, may_be_players_doing
from bot.transport.handle import MessageHandle
from bot.transport.live.delivery import Delivery
from bot.transport.live.message import LiveMessage, Send
from bot.transport.live.panel import Panel
from bot.transport.live.public import PublicMessage
from bot.transport.live.sight import Sight, decision_at, open_decisions

log = logging.getLogger(__name__)

FOLLOWED_AFTER_END = 5 * MINUTE
"""Long enough for a penalty to be done and confirmed. Later changes reach only the public message."""


class Following:
    """The messages that show one table, or each table of a series in turn."""

    def __init__(self, delivery: Delivery, table: AnyTable) -> None:
        self.guild_id = table.guild_id
        self.public = PublicMessage(delivery, self, table)
        self.panels: dict[int | None, Panel] = {}
        self.sight = Sight()
        self.newest = (0, 0)
        """The highest revision that has been seen."""
        self.table_id = ""
        """The table that has that revision."""
        self.needed_until = 0.0
        """Until then the messages are followed even while no token reaches them."""
        self.ended_at: float | None = None
        """Of a table on its own."""
        self.nudge: MessageHandle | None = None

    def move_on_to(self, table: AnyTable) -> None:
        self.newest, self.table_id = table.revision, table.id
        self.ended_at = None if table.series else table.ended_at
        self.sight.keep_only(open_decisions(table))
        if table.series is not None and table.series.is_open:
            self.needed_until = inf
        elif has_turn_clock(table):  # what is in view must still be known when a clock runs out
            self.needed_until = (next_due(table, discord_clock.now()) or 0) + FOLLOWED_AFTER_END
        else:
            self.needed_until = 0

    def new_panel(self, delivery: Delivery, request: Exchange) -> Panel:
        """A member has one panel that is kept up to date: the one that they last opened or clicked."""
        if earlier := self.panels.get(request.person.id):
            earlier.close()
        panel = self.panels[request.person.id] = Panel(delivery, self, request.person.id, request.t)
        return panel

    def note_attempt(self) -> None:
        """A decision is in view once the public message shows it, and its player's panel too if they have one."""
        for decision in self.public.decisions:
            panel = self.panels.get(decision.user_id)
            if panel is None or not panel.lacks(decision):
                self.sight.gain(decision)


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
                message = following.new_panel(self._delivery, request)
        elif clicked not in (table.message_id or clicked, following.public.message_id):
            await request.update(self._delivery.screens_for(table).moved(table))
            return
        assert message is not None
        request.pictures = message.pictures
        if message.can_answer_with(table):
            await self._answer_on(message, table, request.update, notice)
            return
        async with self._answering(table):
            message.handle = await request.acknowledge()
        message.watch_token(table)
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
        following.public = PublicMessage(self._delivery, following, table)
        request.pictures = following.public.pictures
        await self._answer_on(following.public, table, request.post)

    async def open_panel(self, request: Exchange, table: AnyTable) -> None:
        panel = self._following(table).new_panel(self._delivery, request)
        request.pictures = panel.pictures
        await self._answer_on(panel, table, request.show)

    @asynccontextmanager
    async def _answering(self, table: AnyTable) -> AsyncIterator[None]:
        """Put round the answer to a click. If the answer is lost, its player has to click again."""
        try:
            with self._following(table).sight.awaiting_reply():
                yield
        except UNDELIVERED as error:
            if not may_be_players_doing(error):
                await self._hold_clocks(table)
            raise

    async def _hold_clocks(self, table: AnyTable) -> None:
        """Until the public message has been drawn afresh, which shows that Discord is back."""
        if has_turn_clock(table):
            following = self._following(table)
            following.public.doubt()
            following.sight.lose()
            await self._delivery.retry(table)

    async def _answer_on(
        self, message: LiveMessage, table: AnyTable, send: Send, notice: str | None = None
    ) -> None:
        following = self._following(table)
        is_behind = table.revision < following.newest  # it was read just before someone else's move
        async with self._answering(table):
            await message.answer(table, send, notice)
        message.watch_token(table)
        if isinstance(message, Panel):
            following.public.panel_handle = message.handle
        if is_behind:
            await self._reload(table.guild_id, table.id)

    async def nudge(self, table: AnyTable, user_ids: Sequence[int]) -> None:
        """At a quiet table this is the only request, so its failure is how an outage is noticed."""
        following = self._following(table)
        if not following.public.live_handle and self._delivery.channel_backlog.is_behind:
            return  # the tables themselves need every request that the rate limit allows
        try:
            with following.sight.awaiting_reply():
                message_id = await self._send_nudge(following, table, user_ids)
        except UNDELIVERED as error:
            log.info("Could not remind anyone of their turn: %s", error)
            if not is_refusal(error):
                await self._hold_clocks(table)
            return

        def remember(tx: Transaction) -> None:
            latest = store.load(tx.connection, tx.guild_id, table.id)
            if latest.nudge_id is not None:
                tx.spent_nudges.append((latest, latest.nudge_id))
            latest.nudge_id = message_id
            store.save(tx, latest, redraw=False)

        await self._delivery.transactions.write(table.guild_id, remember)

    async def _send_nudge(self, following: Following, table: AnyTable, user_ids: Sequence[int]) -> int:
        shown = self._delivery.screens_for(table).nudge(table, user_ids)
        if handle := following.public.live_handle:
            with suppress(*UNDELIVERED):
                following.nudge = await handle.follow_up(shown)
                return following.nudge.message_id
        return await self._delivery.channel_of(table).send(shown)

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

    def in_view_since(self, table: AnyTable, seat: int) -> float:
        """When the seat's player could first see their decision, or infinity if they cannot, as far as is known."""
        following = self._channels.get(table.channel_id, {}).get(_key_of(table))
        return following.sight.since(decision_at(table, seat)) if following else inf

    def tidy(self) -> None:
        """Stop following the tables that no token reaches any more, and those that ended a while ago."""
        now = discord_clock.now()
        long_ago = now - FOLLOWED_AFTER_END
        for channel_id, tables in list(self._channels.items()):
            for table_id, following in list(tables.items()):
                messages = (following.public, *following.panels.values())
                is_needed = now < following.needed_until or following.public.failing_since is not None
                if is_needed or not all(message.is_idle for message in messages):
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
            tables[key] = Following(self._delivery, table)
        following = tables[key]
        if table.revision > following.newest:
            following.move_on_to(table)
        return following

    def _forget(self, channel_id: int, table_id: str) -> None:
        for panel in self._channels[channel_id].pop(table_id).panels.values():
            panel.close()
        if not self._channels[channel_id]:
            del self._channels[channel_id]


def _key_of(table: AnyTable) -> str:
    return table.series.id if table.series else table.id
