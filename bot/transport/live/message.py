"""One message that follows a table."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable

from bot.base import logs
from bot.engine.table import AnyTable
from bot.transport import discord_clock
from bot.transport.handle import MessageHandle
from bot.transport.kept_pictures import KeptPictures
from bot.transport.live.delivery import Delivery
from bot.ui.parts import Screen

Send = Callable[[Screen], Awaitable[MessageHandle]]


class LiveMessage(ABC):
    """At most one edit is on its way. Newer states merge behind it, so no older one can overtake them."""

    __slots__ = ("_delivery", "_drawn", "_waiting", "busy", "handle", "pictures", "revision")

    def __init__(self, delivery: Delivery) -> None:
        self._delivery = delivery
        self.handle: MessageHandle | None = None
        self.pictures = KeptPictures()
        self.revision = (0, 0)
        self.busy = False
        self._waiting: AnyTable | None = None
        self._drawn: int | None = None  # the hash of the screen on show, if that is known

    @property
    def live_handle(self) -> MessageHandle | None:
        return self.handle if self.handle and discord_clock.now() < self.handle.expires_at else None

    @property
    def is_idle(self) -> bool:
        """No edit is on its way or waiting."""
        return not self.busy and self._waiting is None

    def offer(self, table: AnyTable, *, can_wait: bool = False) -> None:
        """Show this state soon, unless it or a newer one is on show or on its way.

        If it `can_wait`, it takes its turn in a backlog, and meanwhile a click can still be answered with it.
        """
        in_doubt = self._drawn is None and not self.busy
        if table.revision < self.revision or (table.revision == self.revision and not in_doubt):
            return
        is_first_waiting = self._waiting is None
        self.revision, self._waiting = table.revision, table
        if not can_wait:
            self._resume()
        elif is_first_waiting and not self.busy:
            backlog = self._delivery.channel_backlog if self._needs_channel else self._delivery.backlog
            backlog.add(self._resume)

    def can_answer_with(self, table: AnyTable) -> bool:
        return not self.busy and table.revision >= self.revision

    async def answer(self, table: AnyTable, send: Send, notice: str | None = None) -> None:
        """Show this state as the answer to an interaction."""
        self.busy, self.revision, self._drawn, self._waiting = True, table.revision, None, None
        try:
            shown = self._draw(table, notice)
            self.handle = await send(shown)
            self._drawn = hash(shown)
            await self._answered(table, self.handle.message_id)
        finally:
            self.busy = False
            self._resume()

    def _resume(self) -> None:
        if self._waiting is not None and not self.busy:
            self.busy = True
            self._delivery.background.spawn(self._catch_up())

    async def _catch_up(self) -> None:
        try:
            while (table := self._waiting) is not None:
                logs.about(server=table.guild_id, table=table.id)
                self._waiting = None
                shown = self._draw(table, None)
                if hash(shown) != self._drawn or self._is_misplaced(table):
                    self._drawn = None
                    if await self._deliver(table, shown):
                        self._drawn = hash(shown)
        finally:
            self.busy = False

    @abstractmethod
    def _draw(self, table: AnyTable, notice: str | None) -> Screen: ...

    @abstractmethod
    async def _deliver(self, table: AnyTable, shown: Screen) -> bool:
        """Whether the screen is now on show."""

    async def _answered(self, table: AnyTable, message_id: int) -> None:
        return

    @property
    def _needs_channel(self) -> bool:
        return False

    def _is_misplaced(self, table: AnyTable) -> bool:
        return False
