"""Which slow players are still to be pinged, and which pings are up."""

from typing import NamedTuple

from bot.transport import discord_clock
from bot.transport.handle import MessageHandle
from bot.transport.live.sight import Decision

FEW_TABLES = 2
"""Up to this many tables ping their own players. More share one message."""
GATHERING_SECONDS = 1
PACE = 8
"""Seconds between two shared messages."""


class Reminder(NamedTuple):
    handle: MessageHandle | None
    table_ids: set[str]
    """The tables that still wait for someone whom it names."""


class Reminders:
    __slots__ = ("_due", "_taken_at", "posted")

    def __init__(self) -> None:
        self.posted: dict[int, Reminder] = {}
        """By their messages' ids."""
        self._due: frozenset[Decision] = frozenset()
        self._taken_at = 0.0

    def gather(self, slow: frozenset[Decision]) -> float | None:
        """Returns the seconds after which to `take` them, unless they join others that are waiting."""
        is_first, self._due = not self._due, self._due | slow
        return max(GATHERING_SECONDS, self._taken_at + PACE - discord_clock.now()) if is_first else None

    def take(self) -> frozenset[Decision]:
        due, self._due, self._taken_at = self._due, frozenset(), discord_clock.now()
        return due
