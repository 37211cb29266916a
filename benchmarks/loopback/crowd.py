"""Many tables at once, at a chosen pace."""

import asyncio
import time
from collections.abc import AsyncIterator, Coroutine, Iterable, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext
from itertools import cycle, islice
from random import Random
from typing import Any

from benchmarks.loopback.night_sitting import NIGHT, NightSitting
from benchmarks.loopback.reading import Ending, ending_of
from benchmarks.loopback.server import Discord
from benchmarks.loopback.sitting import EVERY_KIND, Kind, Sitting

Pace = AbstractAsyncContextManager[Any]
"""Entered for each interaction. A semaphore makes a closed loop, and `Arrivals` an open one."""

TABLES_PER_SERVER = 20
_PAUSE_AFTER_TROUBLE = 0.2


class Arrivals:
    """Lets so many through each second, at random moments, however slow the answers are."""

    def __init__(self, per_second: float) -> None:
        self._per_second = per_second
        self._random = Random(0)
        self._next_at = time.monotonic()

    async def __aenter__(self) -> None:
        # A timer that fired late is made up for; a long lull is not.
        self._next_at = max(self._next_at, time.monotonic() - 0.1) + self._random.expovariate(
            self._per_second
        )
        await asyncio.sleep(self._next_at - time.monotonic())

    async def __aexit__(self, *error: object) -> None:
        return


@asynccontextmanager
async def meanwhile(jobs: Iterable[Coroutine[Any, Any, object]]) -> AsyncIterator[None]:
    """Run the jobs for as long as the block lasts."""
    tasks = [asyncio.create_task(job) for job in jobs]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        endings = await asyncio.gather(*tasks, return_exceptions=True)
    if failure := next((ending for ending in endings if isinstance(ending, Exception)), None):
        raise failure


class Crowd:
    """So many live tables. When a game ends, one of the next kind takes its place."""

    def __init__(
        self, discord: Discord, tables: int, kinds: Sequence[Kind] = EVERY_KIND, *, servers: int = 0
    ) -> None:
        self.patience: float = 30
        """Seconds before someone whose panel stands still opens another."""
        self.guild_ids = [discord.new_guild() for _ in range(servers or -(-tables // TABLES_PER_SERVER))]
        self.sittings: list[Sitting] = []
        """Past and present."""
        self._discord = discord
        self._random = Random(0)
        self._kinds = cycle(kinds)
        homes = sorted(islice(cycle(self.guild_ids), tables))
        self.live = [self._seat(guild_id, next(self._kinds)) for guild_id in homes]

    async def deal(self, at_once: int = 16) -> None:
        """Bring every table to where play has begun."""
        pace = asyncio.Semaphore(at_once)

        async def deal_at(sitting: Sitting) -> None:
            async with pace, asyncio.timeout(120):
                while not sitting.is_dealt:
                    await self._step(sitting, nullcontext())

        await asyncio.gather(*map(deal_at, self.live))

    def playing(self, pace: Pace | None = None, *, replace: bool = True) -> AbstractAsyncContextManager[None]:
        """With no pace, everyone clicks as soon as they can. Without `replace`, no new game begins."""
        places = range(len(self.live))
        return meanwhile(self._keep_playing(place, pace or nullcontext(), replace) for place in places)

    async def _keep_playing(self, place: int, pace: Pace, replace: bool) -> None:
        while replace or not self.live[place].is_over:
            if self.live[place].is_over:
                self.live[place] = self._successor(self.live[place])
            await self._step(self.live[place], pace)

    async def _step(self, sitting: Sitting, pace: Pace) -> None:
        await sitting.wait_for_turn(self.patience)
        if sitting.is_over:
            await asyncio.sleep(0)  # so that no loop round this can keep its timeout from firing
            return
        async with pace:
            interaction = await sitting.step()
        if interaction and ending_of(interaction) is not Ending.PLAYED:
            await asyncio.sleep(_PAUSE_AFTER_TROUBLE)

    def _successor(self, earlier: Sitting) -> Sitting:
        return self._seat(earlier.channel.guild_id, next(self._kinds))

    def _seat(self, guild_id: int, kind: Kind) -> Sitting:
        self.sittings.append(self._sitting_for(kind)(self._discord, guild_id, kind, self._random))
        return self.sittings[-1]

    def _sitting_for(self, kind: Kind) -> type[Sitting]:
        return NightSitting if kind is NIGHT else Sitting
