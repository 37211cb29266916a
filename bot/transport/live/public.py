"""A table's one public message: edited in place where that works, and posted again where it does not."""

import logging
from contextlib import suppress

import discord

from bot.base import clock
from bot.engine import store
from bot.engine.ending import stop
from bot.engine.table import AnyTable, Chooser, Closing, Status
from bot.engine.transaction import Transaction
from bot.transport import discord_clock, failures
from bot.transport.channels import Channel
from bot.transport.failures import UNDELIVERED, code_of, or_as_text
from bot.transport.handle import MessageHandle
from bot.transport.live.delivery import Delivery
from bot.transport.live.message import LiveMessage
from bot.ui.parts import Screen
from db import tables

log = logging.getLogger(__name__)

BURIED_AFTER = 15
"""A table with this many messages below it is posted again."""
OLD_SECONDS = clock.HOUR
"""Discord rations channel edits of older messages."""
RETRY_SECONDS = 5
_NOT_EDITABLE = (failures.MESSAGE_GONE, failures.OLD_MESSAGE, failures.THREAD_ARCHIVED)


class PublicMessage(LiveMessage):
    __slots__ = ("_hides_names", "_moves_shown", "chatter", "is_replaced", "message_id", "panel_handle")

    def __init__(self, delivery: Delivery, table: AnyTable) -> None:
        super().__init__(delivery)
        self.message_id = table.message_id
        self._moves_shown: dict[str, int] | None = {table.id: table.moves}  # None once the message is gone
        self.panel_handle: MessageHandle | None = None
        """Of the panel that was clicked last. Its token can post the table where the bot's own cannot."""
        self.chatter = 0
        self.is_replaced = False
        self._hides_names = False

    def can_answer_with(self, table: AnyTable) -> bool:
        return super().can_answer_with(table) and not self._is_misplaced(table)

    def lose(self) -> None:
        """The message was deleted."""
        self.handle = self._drawn = self._moves_shown = None

    def _draw(self, table: AnyTable, notice: str | None) -> Screen:
        return self._delivery.screens_for(table).public(table, self._hides_names)

    @property
    def _needs_channel(self) -> bool:
        return self.live_handle is None

    def _is_misplaced(self, table: AnyTable) -> bool:
        return table.is_live and self.chatter >= BURIED_AFTER

    async def _answered(self, table: AnyTable, message_id: int) -> None:
        self._moves_shown = {table.id: table.moves}
        if message_id != table.message_id:
            await self._move_to(table, message_id)

    async def _deliver(self, table: AnyTable, shown: Screen) -> bool:
        self.message_id = table.message_id or self.message_id
        try:
            await self._edit_or_post(table, shown)
        except UNDELIVERED as error:
            if code_of(error) == failures.AUTOMOD and not self._hides_names:
                self._hides_names, self._waiting = True, self._waiting or table
            elif failures.is_barred(error):
                log.info("The table cannot be shown: %s", error)
                if code_of(error) == failures.CHANNEL_GONE or not await self._can_go_on_unseen(table):
                    await self._delivery.transactions.write(table.guild_id, lambda tx: _give_up(tx, table.id))
            elif isinstance(error, discord.HTTPException) and error.status == 400:
                log.error("Discord refused the table's message", exc_info=error)
            else:
                log.warning("Could not show the table; trying again soon: %s", error)
                await self._delivery.transactions.write(table.guild_id, lambda tx: _retry_soon(tx, table.id))
            return False
        self._moves_shown = {table.id: table.moves}
        return True

    async def _can_go_on_unseen(self, table: AnyTable) -> bool:
        """While the message is there, a click can carry the game on, until someone misses a turn unwarned."""
        if self._moves_shown is None:
            return False
        shown = self._moves_shown.get(table.id, 0)
        choosers = await self._delivery.transactions.read(
            table.guild_id, lambda tx: tables.choosers_of(tx.connection, table.id)
        )
        return Chooser.CLOCK not in choosers[shown:]

    async def _edit_or_post(self, table: AnyTable, shown: Screen) -> None:
        channel = self._delivery.channel_of(table)
        if self._is_misplaced(table) or (table.is_live and self._is_old()):
            self.chatter = 0
            with suppress(discord.Forbidden, failures.NotAllowed):  # then it stays where it is
                return await self._post(table, shown, channel)
        try:
            if self.message_id is not None:
                return await self._edit(self.message_id, shown, channel)
        except UNDELIVERED as error:
            if code_of(error) not in _NOT_EDITABLE and not failures.is_barred(error):
                raise
            if code_of(error) == failures.MESSAGE_GONE:
                self.lose()
        if table.status is not Status.CLOSED or table.is_live:
            try:
                await self._post(table, shown, channel)
            except (discord.Forbidden, failures.NotAllowed):
                handle, self.panel_handle = self.panel_handle, None
                if handle is None or discord_clock.now() >= handle.expires_at:
                    raise
                await self._post_through(handle, table, shown)
        return None

    async def _edit(self, message_id: int, shown: Screen, channel: Channel) -> None:
        if (handle := self.live_handle) and handle.message_id == message_id:
            try:
                await or_as_text(handle.edit, shown)
                return
            except discord.HTTPException as error:
                if not failures.is_dead_token(error):
                    raise
                self.handle = None
        await channel.edit(message_id, shown, self.pictures)

    async def _post(self, table: AnyTable, shown: Screen, channel: Channel) -> None:
        if not self.is_replaced:
            message_id = await channel.send(shown, self.pictures)
            self.handle = None
            await self._move_to(table, message_id)

    async def _post_through(self, handle: MessageHandle, table: AnyTable, shown: Screen) -> None:
        self.handle = posted = await handle.follow_up(shown.without_files())
        await self._move_to(table, posted.message_id)
        await or_as_text(posted.edit, shown)

    async def _move_to(self, table: AnyTable, message_id: int) -> None:
        def record(tx: Transaction) -> int | None:
            latest = store.load_latest(tx.connection, tx.guild_id, table.id)
            earlier, latest.message_id = latest.message_id, message_id
            store.save(tx, latest)
            return earlier

        self.message_id, self.chatter = message_id, 0
        earlier = await self._delivery.transactions.write(table.guild_id, record)
        if earlier not in (None, message_id):
            self._delivery.background.spawn(self._delivery.channel_of(table).discard(earlier))

    def _is_old(self) -> bool:
        if self.message_id is None or self.live_handle:
            return False
        return discord_clock.now() - discord.utils.snowflake_time(self.message_id).timestamp() > OLD_SECONDS


def _give_up(tx: Transaction, table_id: str) -> None:
    table = store.load(tx.connection, tx.guild_id, table_id)
    if table.is_live:
        stop(tx, table, Closing.UNREACHABLE)
        store.save(tx, table)


def _retry_soon(tx: Transaction, table_id: str) -> None:
    stored = tables.load(tx.connection, tx.guild_id, table_id)
    tx.wake_at = tx.now + RETRY_SECONDS
    if stored is not None and (stored.due_at is None or stored.due_at > tx.wake_at):
        tables.set_due(tx.connection, table_id, tx.wake_at)
