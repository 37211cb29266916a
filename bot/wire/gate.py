"""Limits on work in progress, so that a crowd gets a quick "busy" and one member cannot be the crowd."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from bot.words import Refusal
from bot.workers import Busy

IN_PROGRESS = 256
IN_PROGRESS_PER_MEMBER = 6


class Gate:
    def __init__(self) -> None:
        self.is_closing = False
        self.in_progress = 0
        self._by_member: Counter[int] = Counter()
        self._thinkers: set[int] = set()

    @contextmanager
    def admitted(self, user_id: int) -> Iterator[None]:
        if self.is_closing or self.in_progress >= IN_PROGRESS:
            raise Busy
        if self._by_member[user_id] >= IN_PROGRESS_PER_MEMBER:
            raise Refusal("One moment: I am still working on what you asked before.")
        self.in_progress += 1
        self._by_member[user_id] += 1
        try:
            yield
        finally:
            self.in_progress -= 1
            self._by_member[user_id] -= 1
            if not self._by_member[user_id]:
                del self._by_member[user_id]

    @contextmanager
    def thinking(self, user_id: int) -> Iterator[None]:
        if user_id in self._thinkers:
            raise Refusal("One moment: I am still working on what you asked before.")
        self._thinkers.add(user_id)
        try:
            yield
        finally:
            self._thinkers.discard(user_id)

    async def close(self) -> None:
        """Admit nothing more, and wait for what was admitted."""
        self.is_closing = True
        while self.in_progress:  # noqa: ASYNC110  (only at shutdown, and simpler than an event)
            await asyncio.sleep(0.02)
