"""Keeping under Discord's global limit of 50 requests in a second.

discord.py would run into it, and then retry every waiting call at once. Discord blocks an address that is
refused 10,000 times in ten minutes.
"""

import asyncio
from time import perf_counter

PER_SECOND = 40
_BURST_SECONDS = 0.2


class GlobalRateLimiter:
    """It reads the real clock: a limiter on the event loop's would never refill in the demo."""

    def __init__(self, share: float) -> None:
        """`share` is this process's part of the bot's shards."""
        self._gap = 1 / (PER_SECOND * share)
        self._paid_until = 0.0

    @property
    def is_spent(self) -> bool:
        """A request would have to wait."""
        return self._paid_until > perf_counter() + _BURST_SECONDS

    async def spend(self, requests: int = 1) -> None:
        """Wait until that many requests may be sent. Callers go in the order that they asked."""
        now = perf_counter()
        wait = self._paid_until - now - _BURST_SECONDS
        self._paid_until = max(self._paid_until, now) + requests * self._gap
        if wait > 0:
            await asyncio.sleep(wait)
