"""More than the bot can take: from a crowd, and from one member."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from itertools import cycle
from pathlib import Path

from benchmarks.load.figures import Figures, Window, endings, first_responses, percentile_ms, waits, watch
from benchmarks.load.throughput import IN_FLIGHT
from benchmarks.loopback.crowd import Arrivals, Crowd, meanwhile
from benchmarks.loopback.process import Process
from benchmarks.loopback.reading import Ending, controls, ending_of
from benchmarks.loopback.records import Interaction
from benchmarks.loopback.server import Discord, loopback_server
from benchmarks.loopback.sitting import NUMBERED_SOLITAIRE, Sitting
from games import klondike

OVERLOAD_FACTOR = 2
HAMMER_PER_SECOND = 100
_OTHERS_PER_SECOND = 50


async def overload(folder: Path, seconds: float) -> Figures:
    """Find what the bot can take, then send a multiple of that without waiting for answers."""
    async with loopback_server() as discord:
        crowd = Crowd(discord, 400, [NUMBERED_SOLITAIRE])
        with Process(discord, folder) as bot:
            await bot.ready()
            await crowd.deal()
            async with crowd.playing(asyncio.Semaphore(IN_FLIGHT)):
                capacity = (await watch(discord, bot, 2)).clicks_per_second
            await crowd.deal()
            async with meanwhile([_flood(discord, crowd.live, OVERLOAD_FACTOR * capacity, seconds)]):
                window = await watch(discord, bot, seconds)
    busy = [each for each in window.interactions if ending_of(each) is Ending.BUSY]
    return {
        "capacity_per_second": capacity,
        "offered_per_second": round(len(window.interactions) / seconds, 1),
        "clicks_per_second": window.clicks_per_second,
        "busy_p99_ms": percentile_ms(waits(busy), 0.99),
        "slowest_first_response_ms": percentile_ms(first_responses(window.interactions), 1),
        **endings(window.interactions),
        "logged_errors": len(bot.errors),
    }


async def hammering(folder: Path, seconds: float) -> Figures:
    """Time everyone else, first in peace and then beside one member who hammers."""
    async with loopback_server() as discord:
        crowd, alone = Crowd(discord, 100), Crowd(discord, 1, [NUMBERED_SOLITAIRE])
        [pest] = alone.live
        with Process(discord, folder) as bot:
            await bot.ready()
            await crowd.deal()
            await alone.deal()
            async with crowd.playing(Arrivals(_OTHERS_PER_SECOND)):
                peace = await watch(discord, bot, seconds)
                async with meanwhile([hammer(discord, pest, HAMMER_PER_SECOND)]):
                    noise = await watch(discord, bot, seconds)

    def others(window: Window) -> Figures:
        times = waits(each for each in window.played if each.member != pest.host)
        return {
            "p50_ms": percentile_ms(times, 0.5),
            "p99_ms": percentile_ms(times, 0.99),
            **endings([each for each in window.interactions if each.member != pest.host]),
        }

    return {
        "others_in_peace": others(peace),
        "others_beside_it": others(noise),
        "hammerer": endings([each for each in noise.interactions if each.member == pest.host]),
        "logged_errors": len(bot.errors),
    }


async def draw(discord: Discord, sitting: Sitting) -> Interaction | None:
    """Tap Draw, if the board has it. Every such tap counts, however quick."""
    board = sitting.table
    for control in controls(board.content, "move") if board else ():
        if board and control.endswith(f"|{klondike.DRAW}"):
            return await discord.click(sitting.host, board, control)
    return None


async def hammer(discord: Discord, sitting: Sitting, per_second: float) -> None:
    """Taps and the heaviest commands by turns, for ever."""
    arrivals, member, channel = (
        Arrivals(per_second),
        sitting.host,
        discord.new_channel(sitting.channel.guild_id),
    )
    blows: tuple[Callable[[], Awaitable[object]], ...] = (
        lambda: draw(discord, sitting),
        lambda: discord.command(member, channel, "odds niuniu", hand="9H 7S AC 2C", opponents=9),
        lambda: draw(discord, sitting),
        lambda: discord.command(member, channel, "solitaire", draw=3),
        lambda: discord.command(member, channel, "leaderboard"),
    )
    for blow in cycle(blows):
        async with arrivals:
            await blow()


async def _flood(discord: Discord, sittings: Sequence[Sitting], per_second: float, seconds: float) -> None:
    arrivals = Arrivals(per_second)
    for _, sitting in zip(range(round(per_second * seconds)), cycle(sittings), strict=False):
        async with arrivals:
            await draw(discord, sitting)
