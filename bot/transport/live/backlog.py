"""Redraws that nobody is waiting for. They give way to answers, which have three seconds."""

import asyncio
from collections import deque
from collections.abc import Callable
from contextvars import Context, copy_context
from time import perf_counter

from bot.base.background import Background

_BEHIND_SECONDS = 2
_LOOK_AGAIN_SECONDS = 0.003


class Backlog:
    """One redraw starts in each round of the event loop, so that a click never queues behind a burst of them.

    While `is_held`, each waits for up to `longest_wait` seconds, and later states merge into it.
    """

    def __init__(self, background: Background, is_held: Callable[[], bool], longest_wait: float) -> None:
        self._background = background
        self._is_held = is_held
        self._longest_wait = longest_wait
        self._queue: deque[tuple[float, Context, Callable[[], object]]] = deque()

    @property
    def is_empty(self) -> bool:
        return not self._queue

    @property
    def is_behind(self) -> bool:
        return bool(self._queue) and perf_counter() > self._queue[0][0] + _BEHIND_SECONDS

    def add(self, start: Callable[[], object]) -> None:
        self._queue.append((perf_counter(), copy_context(), start))
        if len(self._queue) == 1:
            self._background.spawn(self._drain())

    async def _drain(self) -> None:
        while self._queue:
            added_at, context, start = self._queue[0]
            pause = 0.0
            while perf_counter() < added_at + self._longest_wait:
                await asyncio.sleep(pause)
                if not self._is_held():
                    break
                pause = _LOOK_AGAIN_SECONDS
            self._queue.popleft()
            context.run(start)  # its log lines name the interaction that caused it
