"""What a click costs when the bot has time to spare, so that no redraw is merged for being late."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from benchmarks.load.figures import Figures, Window, endings, watch
from benchmarks.loopback import storage
from benchmarks.loopback.crowd import Arrivals, Crowd
from benchmarks.loopback.process import Process
from benchmarks.loopback.server import loopback_server
from benchmarks.loopback.sitting import EVERY_KIND, Kind

TABLES = 100
CLICKS_PER_SECOND = 20


async def measure(folder: Path, seconds: float, kinds: Sequence[Kind] = EVERY_KIND) -> Figures:
    async with loopback_server() as discord:
        crowd = Crowd(discord, TABLES, kinds)
        storage.set_turn_seconds(storage.default_url(folder), crowd.guild_ids, 300)
        with Process(discord, folder) as bot:
            await bot.ready()
            await crowd.deal()
            async with crowd.playing(Arrivals(CLICKS_PER_SECOND)):
                await asyncio.sleep(seconds / 5)
                window = await watch(discord, bot, seconds)
    return {
        **window.costs,
        "by_game": _by_game(window, crowd),
        **endings(window.interactions),
        "refused_requests": discord.rest.errors.total(),
        "logged_errors": len(bot.errors),
    }


def _by_game(window: Window, crowd: Crowd) -> Figures:
    games = {each.channel: f"{each.kind.command} for {each.kind.people}" for each in crowd.sittings}
    clicks = Counter(games[each.channel] for each in window.played)
    figures = {}
    for game, count in sorted(clicks.items()):
        uploads = [each.upload_bytes for each in window.drawings if games[each.channel] == game]
        figures[game] = {
            "clicks": count,
            "drawings_per_click": round(len(uploads) / count, 2),
            "kilobytes_per_click": round(sum(uploads) / 1000 / count, 1),
        }
    return figures
