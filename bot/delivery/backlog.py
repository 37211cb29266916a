"""Redraws that nobody is waiting for. They give way to answers, which have three seconds."""

import asyncio
from collections import deque
from collections.abc import Callable
from contextvars import Context, copy_context
from time import perf_counter
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bot.app import Cardnight

LONGEST_WAIT = 1.0
_LOOK_AGAIN_SECONDS = 0.003


class Backlog:
    """One redraw starts in each round of the event loop, so that a click never queues behind a burst of them.

    While the bot is crowded they are held, for up to `LONGEST_WAIT` seconds, and later states merge into them.
    """

    def __init__(self, bot: "Cardnight") -> None:
        self._bot = bot
        self._queue: deque[tuple[float, Context, Callable[[], None]]] = deque()

    def add(self, start: Callable[[], None]) -> None:
        self._queue.append((perf_counter() + LONGEST_WAIT, copy_context(), start))
        if len(self._queue) == 1:
            self._bot.spawn(self._drain())

    async def _drain(self) -> None:
        while self._queue:
            due_at, context, start = self._queue[0]
            pause = 0.0
            while perf_counter() < due_at:
                await asyncio.sleep(pause)
                if not self._bot.gate.is_crowded:
                    break
                pause = _LOOK_AGAIN_SECONDS
            self._queue.popleft()
            context.run(start)  # its log lines name the interaction that caused it
