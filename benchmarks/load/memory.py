"""The main process's memory with very many live tables, and whether it stays flat as they are played."""

import asyncio
import sys
from pathlib import Path

from sqlalchemy import func, select

from benchmarks.load.figures import Figures, endings, percentile_ms, waits, watch
from benchmarks.load.steady import CLICKS_PER_SECOND
from benchmarks.loopback import storage
from benchmarks.loopback.crowd import Arrivals, Crowd
from benchmarks.loopback.limits import RateLimits
from benchmarks.loopback.process import Process
from benchmarks.loopback.records import Interaction
from benchmarks.loopback.server import loopback_server
from bot.engine.house_rules import TURN_SECONDS
from db import schema
from db.tables import OPEN

_READINGS = 10


async def measure(folder: Path, tables: int, seconds: float) -> Figures:
    url = storage.default_url(folder)
    async with loopback_server() as discord:
        crowd = Crowd(discord, tables, servers=-(-tables // 50))
        storage.set_turn_seconds(url, crowd.guild_ids, max(TURN_SECONDS))
        discord.rest.limits = RateLimits()
        with Process(discord, folder) as bot:
            await bot.ready()
            empty = bot.megabytes()
            print(f"Opening {tables:,} tables, which can take minutes", file=sys.stderr)
            await crowd.deal()
            print(f"Playing for {seconds:.0f} seconds", file=sys.stderr)
            readings, live = [bot.megabytes()], [_live_tables(url)]
            async with crowd.playing(Arrivals(CLICKS_PER_SECOND)):
                watching = asyncio.create_task(watch(discord, bot, seconds))
                for _ in range(_READINGS):
                    await asyncio.sleep(seconds / _READINGS)
                    readings.append(bot.megabytes())
                window = await watching
            live.append(_live_tables(url))
    return {
        "live_tables": live,
        "megabytes_empty": round(empty, 1),
        "megabytes": [round(reading, 1) for reading in readings],
        "cpu_ms_per_click": window.costs["cpu_ms_per_click"],
        "worker_cpu_ms_per_click": window.costs["worker_cpu_ms_per_click"],
        "p50_ms": percentile_ms(waits(window.played), 0.5),
        "p99_ms": percentile_ms(waits(window.played), 0.99),
        "p99_ms_by_tenth": [percentile_ms(waits(part), 0.99) for part in _in_parts(window.played)],
        **endings(window.interactions),
        "logged_errors": len(bot.errors),
    }


def _in_parts(clicks: list[Interaction]) -> list[list[Interaction]]:
    size = -(-len(clicks) // _READINGS)
    return [clicks[start : start + size] for start in range(0, len(clicks), size)]


def _live_tables(url: str) -> int:
    with storage.reading(url) as connection:
        return connection.execute(select(func.count()).where(schema.tables.c.status.in_(OPEN))).scalar_one()
