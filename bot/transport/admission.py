"""Limits on work in progress, so that a crowd gets a quick "busy" and one member cannot be the crowd."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from time import perf_counter

from bot.base.i18n import Refusal
from bot.base.workers import Busy

IN_PROGRESS = 160
CROWD = 6
IN_PROGRESS_PER_MEMBER = 6
USUAL_GAP = 0.1
"""Seconds between one member's interactions, on average. No thumb is quicker."""
BURST_SECONDS = 6
COOL_OFF_SECONDS = 3
THINKING_COST = 5


@dataclass(slots=True)
class _Member:
    in_progress: int = 0
    is_thinking: bool = False
    paid_until: float = 0
    """Each interaction moves this on by `USUAL_GAP`. If it is far ahead of now, the member is tapping too fast."""
    cool_at: float = 0


class Admission:
    def __init__(self) -> None:
        self.is_closing = False
        self.in_progress = 0
        self._members: dict[int, _Member] = {}

    @property
    def is_crowded(self) -> bool:
        return self.in_progress >= CROWD

    @contextmanager
    def admitted(self, user_id: int) -> Iterator[None]:
        if self.is_closing or self.in_progress >= IN_PROGRESS:
            raise Busy
        member, now = self._members.setdefault(user_id, _Member()), perf_counter()
        member.paid_until = min(max(member.paid_until, now) + USUAL_GAP, now + 2 * BURST_SECONDS)
        # Tapping too fast is refused only once it delays someone else, and from then on until it stops.
        is_in_the_way = self.in_progress > member.in_progress or now < member.cool_at
        if is_in_the_way and member.paid_until > now + BURST_SECONDS:
            member.cool_at = now + COOL_OFF_SECONDS
        if now < member.cool_at or member.in_progress >= IN_PROGRESS_PER_MEMBER:
            raise _one_moment()
        self.in_progress += 1
        member.in_progress += 1
        try:
            yield
        finally:
            self.in_progress -= 1
            member.in_progress -= 1

    @contextmanager
    def thinking(self, user_id: int) -> Iterator[None]:
        """Wrap slow work inside an admitted interaction. A member may have one such job at a time."""
        member = self._members[user_id]
        if member.is_thinking:
            raise _one_moment()
        member.is_thinking = True
        member.paid_until += THINKING_COST * USUAL_GAP
        try:
            yield
        finally:
            member.is_thinking = False

    def tidy(self) -> None:
        now = perf_counter()
        self._members = {user: m for user, m in self._members.items() if m.in_progress or m.paid_until > now}

    async def close(self) -> None:
        """Admit nothing more, and wait for what was admitted."""
        self.is_closing = True
        while self.in_progress:  # noqa: ASYNC110  (only at shutdown, and simpler than an event)
            await asyncio.sleep(0.02)


def _one_moment() -> Refusal:
    return Refusal("One moment: I am still working on what you asked before.")
