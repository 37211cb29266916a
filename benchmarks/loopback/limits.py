"""Discord's rate limits. Only the global one is published; the others are as commonly reported."""

import time
from dataclasses import dataclass
from typing import NamedTuple


class Limit(NamedTuple):
    name: str
    requests: int
    seconds: float


GLOBAL = Limit("global", 50, 1)
"""For calls with the bot's own token. Interaction responses and token routes are exempt."""
PER_CHANNEL = Limit("channel", 5, 5)
PER_TOKEN = Limit("token", 5, 2)


@dataclass(slots=True)
class Window:
    limit: Limit
    ends_at: float
    used: int = 0

    @property
    def is_exceeded(self) -> bool:
        return self.used > self.limit.requests

    @property
    def seconds_left(self) -> float:
        return max(self.ends_at - time.time(), 0) + 0.001

    def headers(self) -> dict[str, str]:
        return {
            "X-RateLimit-Bucket": self.limit.name,
            "X-RateLimit-Limit": str(self.limit.requests),
            "X-RateLimit-Remaining": str(max(self.limit.requests - self.used, 0)),
            "X-RateLimit-Reset": f"{self.ends_at:.3f}",
            "X-RateLimit-Reset-After": f"{self.seconds_left:.3f}",
        }


class RateLimits:
    def __init__(self) -> None:
        self._windows: dict[tuple[Limit, str], Window] = {}

    def spend(self, limit: Limit, subject: str = "") -> Window:
        now, window = time.time(), self._windows.get((limit, subject))
        if window is None or now >= window.ends_at:
            window = self._windows[limit, subject] = Window(limit, now + limit.seconds)
        window.used += 1
        return window
