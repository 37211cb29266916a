"""A subject's one public message: edited in place where that works, and posted again where it does not."""

import logging
from contextlib import suppress

import discord

from bot.base import clock
from bot.engine import subjects
from bot.engine.subjects import Subject
from bot.engine.table import Closing
from bot.engine.transaction import Transaction
from bot.transport import discord_clock, failures
from bot.transport.channels import Channel
from bot.transport.failures import UNDELIVERED, code_of, or_as_text
from bot.transport.handle import MessageHandle
from bot.transport.live.backlog import Backlog
from bot.transport.live.delivery import RETRY_SECONDS, Delivery
from bot.transport.live.message import LiveMessage, Watcher
from bot.ui.parts import Screen

log = logging.getLogger(__name__)

LARGE_PACE = 3
"""Seconds between two edits of a large event's message. Its players have their panels."""
BURIED_AFTER = 15
"""A table with this many messages below it is posted again."""
OLD_SECONDS = clock.HOUR
"""Discord rations channel edits of older messages."""
OUTAGE_PATIENCE = clock.HOUR
"""A table that Discord has failed to show for this long is closed with no result."""
REFUSAL_PATIENCE = 2 * clock.MINUTE
"""The same, where Discord refuses it. Until then a click, which brings a new token, can carry the game on."""
_NOT_EDITABLE = (failures.MESSAGE_GONE, failures.OLD_MESSAGE, failures.THREAD_ARCHIVED)


class PublicMessage(LiveMessage):
    __slots__ = (
        "_hides_names",
        "_is_gone",
        "chatter",
        "failing_since",
        "is_replaced",
        "message_id",
        "panel_handle",
    )

    def __init__(self, delivery: Delivery, watcher: Watcher, subject: Subject) -> None:
        super().__init__(delivery, watcher)
        self.message_id = subject.owner.message_id
        self.failing_since: float | None = None
        self._is_gone = False
        self.panel_handle: MessageHandle | None = None
        """Of the panel that was clicked last. Its token can post the table where the bot's own cannot."""
        self.chatter = 0
        self.is_replaced = False
        self._hides_names = False

    def can_answer_with(self, subject: Subject) -> bool:
        is_ready = super().can_answer_with(subject) and self._too_early_by(subject) <= 0
        return is_ready and not self._is_misplaced(subject, is_clicked=True)

    def lose(self) -> None:
        """The message was deleted."""
        self.handle, self._drawn, self._is_gone = None, None, True

    def _draw(self, subject: Subject, notice: str | None) -> Screen:
        return self._delivery.screens_for(subject).public(subject, self._hides_names)

    def _pace(self, subject: Subject) -> float:
        return LARGE_PACE if self._watcher.is_large else 0

    def _backlog_for(self, subject: Subject) -> Backlog:
        return self._delivery.backlog if self.live_handle else self._delivery.channel_backlog

    def _is_misplaced(self, subject: Subject, *, is_clicked: bool = False) -> bool:
        """An old message stays where it is while a game is on and a click's token can edit it."""
        can_stay = (is_clicked or self.live_handle is not None) and any(
            each.is_open for each in subject.tables
        )
        return subject.owner.is_open and (self.chatter >= BURIED_AFTER or (self._is_old() and not can_stay))

    async def _answered(self, subject: Subject, message_id: int) -> None:
        self.failing_since, self._is_gone = None, False
        if message_id != subject.owner.message_id:
            await self._move_to(subject, message_id)

    async def _deliver(self, subject: Subject, shown: Screen) -> bool:
        self.message_id = subject.owner.message_id or self.message_id
        try:
            await self._edit_or_post(subject, shown)
        except UNDELIVERED as error:
            if code_of(error) == failures.AUTOMOD and not self._hides_names:
                self._hides_names, self._waiting = True, self._waiting or subject
            else:
                await self._retry_or_give_up(subject, error)
            return False
        self.failing_since, self._is_gone = None, False
        return True

    async def _retry_or_give_up(self, subject: Subject, error: Exception) -> None:
        self.doubt()
        self._watcher.sight.lose()
        self.failing_since = self.failing_since or discord_clock.now()
        failing_for, patience = discord_clock.now() - self.failing_since, self._patience(subject, error)
        level = logging.ERROR if code_of(error) == failures.INVALID_BODY else logging.WARNING
        log.log(logging.INFO if failures.is_barred(error) else level, "Could not show the table: %r", error)
        if patience is not None and failing_for < patience:
            await self._delivery.retry(subject, max(RETRY_SECONDS, failing_for / 20))
            return
        if patience is not None:
            await self._delivery.transactions.write(
                subject.owner.guild_id, lambda tx: _give_up(tx, subject.owner.id)
            )
        self.failing_since = None

    def _patience(self, subject: Subject, error: Exception) -> float | None:
        """How long to keep trying. None to leave the table as it is, for its next click to draw."""
        if self.is_replaced:
            return None
        if subject.owner.closing is Closing.UNREACHABLE or code_of(error) == failures.CHANNEL_GONE:
            return 0
        if not failures.is_refusal(error):
            return OUTAGE_PATIENCE
        if self._is_gone:
            return 0
        return REFUSAL_PATIENCE if subject.has_turn_clock else None

    async def _edit_or_post(self, subject: Subject, shown: Screen) -> None:
        channel = self._delivery.channel_of(subject.owner)
        if self._is_misplaced(subject):
            self.chatter = 0
            with suppress(discord.Forbidden, failures.NotAllowed):  # then it stays where it is
                return await self._post(subject, shown, channel)
        try:
            if self.message_id is not None:
                return await self._edit(self.message_id, shown, channel)
        except UNDELIVERED as error:
            if code_of(error) not in _NOT_EDITABLE and not failures.is_barred(error):
                raise
            if code_of(error) == failures.MESSAGE_GONE:
                self.lose()
        if subject.owner.closing is None:
            try:
                await self._post(subject, shown, channel)
            except (discord.Forbidden, failures.NotAllowed):
                handle, self.panel_handle = self.panel_handle, None
                if handle is None or discord_clock.now() >= handle.expires_at:
                    raise
                await self._post_through(handle, subject, shown)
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

    async def _post(self, subject: Subject, shown: Screen, channel: Channel) -> None:
        if not self.is_replaced:
            message_id = await channel.send(shown, self.pictures)
            self.handle = None
            await self._move_to(subject, message_id)

    async def _post_through(self, handle: MessageHandle, subject: Subject, shown: Screen) -> None:
        self.handle = posted = await handle.follow_up(shown.without_files())
        await self._move_to(subject, posted.message_id)
        await or_as_text(posted.edit, shown)

    async def _move_to(self, subject: Subject, message_id: int) -> None:
        def record(tx: Transaction) -> int | None:
            latest = subjects.find_owner(tx, subject.owner.id)
            earlier, latest.message_id = latest.message_id, message_id
            subjects.save(tx, latest, redraw=earlier is not None)  # panels follow a message that moves
            return earlier

        self.message_id, self.chatter = message_id, 0
        earlier = await self._delivery.transactions.write(subject.owner.guild_id, record)
        if earlier not in (None, message_id):
            self._delivery.background.spawn(self._delivery.channel_of(subject.owner).discard(earlier))

    def _is_old(self) -> bool:
        if self.message_id is None:
            return False
        return discord_clock.now() - discord.utils.snowflake_time(self.message_id).timestamp() > OLD_SECONDS


def _give_up(tx: Transaction, code: str) -> None:
    owner = subjects.find_owner(tx, code)
    if owner.is_open:
        subjects.stop(tx, owner, Closing.UNREACHABLE)
        subjects.save(tx, owner)
