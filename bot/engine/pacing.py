"""Keeping one server's heavy work from slowing the others."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from time import perf_counter, sleep

from bot.base.workers import Busy
from db.connect import DatabaseProblem

REST_FACTOR = 3
LONGEST_REST = 0.05
"""Seconds. Without a limit, an export on an overloaded machine would outlast the time that Discord allows."""
MOST_WAITING = 32
JOBS = 0
"""The one queue that every server's long work shares. Each server's boards have a queue under its own id."""


@dataclass
class _Queue:
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    length: int = 0
    rested_at: float = 0


class Pacer:
    """A queue's heavy transactions run one at a time, and each is followed by a rest three times as long.

    The busier the bot is, the longer each of them takes, and so the more room it leaves for moves.
    """

    def __init__(self) -> None:
        self._queues: dict[int, _Queue] = {}
        self._is_stopped = False

    @asynccontextmanager
    async def turn(self, key: int, *, may_refuse: bool = False) -> AsyncIterator[None]:
        """Wait for a turn in that queue. With `may_refuse`, a long one raises `Busy` instead."""
        queue = self._queues.setdefault(key, _Queue())
        if may_refuse and queue.length >= MOST_WAITING:
            raise Busy
        queue.length += 1
        try:
            async with queue.lock:
                if (rest := queue.rested_at - perf_counter()) > 0:
                    # It sleeps in a thread: a simulator can stop the event loop's clock, which would halt the queue.
                    await asyncio.to_thread(sleep, rest)
                if self._is_stopped and key == JOBS:
                    raise DatabaseProblem("The bot is stopping. Long work goes on after its next start.")
                started = perf_counter()
                yield
                ended = perf_counter()
                queue.rested_at = ended + min(REST_FACTOR * (ended - started), LONGEST_REST)
        finally:
            queue.length -= 1

    def tidy(self) -> None:
        self._queues = {key: queue for key, queue in self._queues.items() if queue.length}

    def stop_jobs(self) -> None:
        """Run no more slices. Each job keeps its timer, so it goes on after the next start."""
        self._is_stopped = True
