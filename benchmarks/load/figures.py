"""From interactions to figures."""

import asyncio
import math
import time
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from benchmarks.loopback.process import Process
from benchmarks.loopback.reading import Ending, complaint_of, ending_of
from benchmarks.loopback.records import Drawing, Interaction
from benchmarks.loopback.server import Discord

Figures = dict[str, Any]


class Window(NamedTuple):
    """A stretch of a run, and what happened in it."""

    start: float
    end: float
    interactions: list[Interaction]
    """Those that were sent in it."""
    requests: int
    echoes: int
    """Gateway events that told the bot of its own messages."""
    drawings: list[Drawing]
    bot_cpu_seconds: float
    """Of its main process."""
    worker_cpu_seconds: float
    own_cpu_seconds: float

    @property
    def played(self) -> list[Interaction]:
        """Clicks, not commands, that were accepted and drawn."""
        return [each for each in self.interactions if each.clicked and ending_of(each) is Ending.PLAYED]

    @property
    def clicks_per_second(self) -> float:
        return round(len(self.played) / (self.end - self.start), 1)

    @property
    def costs(self) -> Figures:
        """All that the bot did is charged to the clicks: commands and computers' moves too."""
        totals = {
            "requests": self.requests,
            "pictures": sum(each.upload_bytes > 0 for each in self.drawings),
            "kilobytes": sum(each.upload_bytes for each in self.drawings) / 1000,
            "echoes": self.echoes,
            "cpu_ms": 1000 * self.bot_cpu_seconds,
            "worker_cpu_ms": 1000 * self.worker_cpu_seconds,
            # The loopback server, which stands in for Discord.
            "stand_in_cpu_ms": 1000 * self.own_cpu_seconds,
        }
        clicks = len(self.played)
        return {f"{name}_per_click": round(total / clicks, 2) for name, total in totals.items()}


async def watch(discord: Discord, bot: Process, seconds: float) -> Window:
    """Let so long pass, then wait for the answers that are still owed."""
    start, requests = time.time(), discord.rest.requests.total()
    echoes, drawings = discord.gateway.echoes, len(discord.world.drawings)
    bot_cpu, worker_cpu, own_cpu = bot.cpu_seconds(), bot.worker_cpu_seconds(), time.process_time()
    await asyncio.sleep(seconds)
    window = Window(
        start,
        time.time(),
        [each for each in discord.world.interactions.values() if each.sent_at >= start],
        discord.rest.requests.total() - requests,
        discord.gateway.echoes - echoes,
        discord.world.drawings[drawings:],
        bot.cpu_seconds() - bot_cpu,
        bot.worker_cpu_seconds() - worker_cpu,
        time.process_time() - own_cpu,
    )
    await asyncio.gather(*(each.wait() for each in window.interactions if each.shown is None))
    return window


def percentile_ms(seconds: Iterable[float], share: float) -> float | None:
    ordered = sorted(seconds)
    return round(1000 * ordered[math.ceil(share * len(ordered)) - 1], 1) if ordered else None


def waits(interactions: Iterable[Interaction]) -> list[float]:
    """Seconds until the member saw something. A deferral does not stop this clock."""
    return [each.shown_at - each.sent_at for each in interactions if each.shown_at]


def first_responses(interactions: Iterable[Interaction]) -> list[float]:
    """Seconds until Discord had its answer, be it only a deferral."""
    return [each.answered_at - each.sent_at for each in interactions if each.answered_at]


def endings(interactions: Sequence[Interaction]) -> Figures:
    counts = Counter(map(ending_of, interactions))
    complaints = Counter(filter(None, map(complaint_of, interactions)))
    return {
        **{ending.value: counts[ending] for ending in Ending},
        "deferred": sum(each.was_deferred for each in interactions),
        "complaints": dict(complaints.most_common(3)),
    }
