"""A busy evening: a fixed rate of clicks over many live tables, with rate limits on and computers thinking."""

import asyncio
import time
from pathlib import Path

from benchmarks.load import lag
from benchmarks.load.figures import Figures, endings, first_responses, percentile_ms, waits, watch
from benchmarks.loopback import storage
from benchmarks.loopback.crowd import Arrivals, Crowd
from benchmarks.loopback.limits import RateLimits
from benchmarks.loopback.process import Process
from benchmarks.loopback.server import loopback_server
from benchmarks.loopback.sitting import HARD_COMPUTERS

CLICKS_PER_SECOND = 100
HARD_TABLES = 20
_LAST_EDITS_SECONDS = 2


async def measure(folder: Path, tables: int, seconds: float) -> Figures:
    url = storage.default_url(folder)
    lag.stamp_moves(url)
    async with loopback_server() as discord:
        crowd, thinkers = Crowd(discord, tables), Crowd(discord, HARD_TABLES, [HARD_COMPUTERS])
        # Nobody should time out merely because dealing so many tables takes a while.
        storage.set_turn_seconds(url, crowd.guild_ids, 300)
        discord.rest.limits = RateLimits()
        with Process(discord, folder) as bot:
            await bot.ready()
            await crowd.deal()
            await thinkers.deal()
            async with thinkers.playing(), crowd.playing(Arrivals(CLICKS_PER_SECOND)):
                await asyncio.sleep(seconds / 5)
                window = await watch(discord, bot, seconds)
                await asyncio.sleep(_LAST_EDITS_SECONDS)
            ended_at = time.time()

    moves = lag.moves_in(url, discord.world.channels.values())
    timed = [move for move in moves if window.start <= move.made_at <= window.end]
    public = [move for move in timed if move.is_public]
    lags = [(move.shown_at or ended_at) - move.made_at for move in public]
    commands = [each for each in window.interactions if not each.clicked]
    return {
        "tables": tables,
        "interactions_per_second": round(len(window.interactions) / seconds, 1),
        "p50_ms": percentile_ms(waits(window.played), 0.5),
        "p99_ms": percentile_ms(waits(window.played), 0.99),
        "command_p99_ms": percentile_ms(waits(commands), 0.99),
        "slowest_first_response_ms": percentile_ms(first_responses(window.interactions), 1),
        "slowest_drawn_ms": percentile_ms(waits(window.interactions), 1),
        "table_lag_p99_ms": percentile_ms(lags, 0.99),
        "moves_timed": len(public),
        "moves_never_shown": sum(move.shown_at is None for move in public),
        "computer_moves": sum(move.overdue is not None for move in timed),
        "computer_overdue_p99_ms": percentile_ms((m.overdue for m in timed if m.overdue is not None), 0.99),
        "cpu_share": round(window.bot_cpu_seconds / seconds, 2),
        "worker_cpu_share": round(window.worker_cpu_seconds / seconds, 2),
        "rate_limited": discord.rest.errors[429],
        **endings(window.interactions),
        "logged_errors": len(bot.errors),
    }
