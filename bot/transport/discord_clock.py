"""The one source of time. It goes through discord.py, whose clock and loops a simulator knows how to move."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

import discord
from discord.ext import tasks


def now() -> float:
    """Seconds since 1970."""
    return discord.utils.utcnow().timestamp()


def first_id_at(moment: float) -> int:
    """The lowest id that Discord could give to anything made at that moment."""
    return (int(moment * 1000) - discord.utils.DISCORD_EPOCH) << 22


def after(seconds: float, act: Callable[[], None]) -> None:
    """Call it that much later. Nothing waits for it, not even a shutdown."""

    async def wait() -> None:
        """The loop sleeps after each of its rounds."""

    def ring(sleeper: asyncio.Task[None]) -> None:
        if not sleeper.cancelled():
            act()

    tasks.loop(seconds=seconds, count=1)(wait).start().add_done_callback(ring)


class LoopAlarmClock:
    """The scheduler's `AlarmClock`."""

    def __init__(self) -> None:
        self._loop: tasks.Loop[Any] | None = None

    def now(self) -> float:
        return now()

    def start(self, ring: Callable[[], Awaitable[None]]) -> None:
        async def each_round() -> None:
            await ring()

        if self._loop is None or not self._loop.is_running():
            self._loop = tasks.loop(seconds=1)(each_round)
            self._loop.start()

    def set(self, at: float) -> None:
        if self._loop is not None and (planned := self._loop.next_iteration) is not None:
            # The loop counts its interval from when its last round was due.
            counted_from = planned.timestamp() - (self._loop.seconds or 0)
            self._loop.change_interval(seconds=max(at, now()) - counted_from + 0.001)

    def stop(self) -> None:
        if self._loop is not None:
            self._loop.cancel()
