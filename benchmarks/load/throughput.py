"""As many clicks as the bot can take, and the same for a client that does nothing."""

import asyncio
import json
import os
import statistics
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from benchmarks.load.figures import Figures, Window, endings, watch
from benchmarks.loopback.crowd import Crowd, meanwhile
from benchmarks.loopback.process import Process
from benchmarks.loopback.records import Content
from benchmarks.loopback.server import Discord, stand_in

IN_FLIGHT = 32
TABLES = 96


async def measure(
    folder: Path, seconds: float, python_options: Sequence[str] = (), **settings: str
) -> Figures:
    async with stand_in() as discord:
        crowd = Crowd(discord, TABLES)
        with Process(discord, folder, python_options=python_options, **settings) as bot:
            await bot.ready()
            await crowd.deal()
            async with crowd.playing(asyncio.Semaphore(IN_FLIGHT)):
                await asyncio.sleep(seconds / 5)
                window = await watch(discord, bot, seconds)
            await bot.stop()
    pictures = [each.shown for each in window.played if each.shown and each.shown.upload_bytes]
    picture_bytes = _write_fixed_answer(folder, pictures)
    floor = await _floor(folder, seconds / 2)
    games = {sitting.channel: sitting.kind.command for sitting in crowd.sittings}
    return {
        **_rates(window),
        "floor": _rates(floor),
        "share_of_floor": round(window.clicks_per_second / floor.clicks_per_second, 3),
        "picture_bytes": picture_bytes,
        "clicks_by_game": dict(Counter(games[each.channel] for each in window.played)),
        **endings(window.interactions),
        "logged_errors": len(bot.errors),
    }


def _rates(window: Window) -> Figures:
    clicks = len(window.played)
    return {
        "clicks_per_second": window.clicks_per_second,
        "requests_per_click": round(window.requests / clicks, 2),
        "cpu_ms_per_click": round(1000 * window.bot_cpu_seconds / clicks, 2),
        "stand_in_cpu_ms_per_click": round(1000 * window.own_cpu_seconds / clicks, 2),
    }


def _write_fixed_answer(folder: Path, pictures: list[Content]) -> int:
    """The bot's message of median length, and a file of its pictures' mean size. Returns that size."""
    messages = sorted((json.dumps(content.components) for content in pictures), key=len)
    size = round(statistics.mean(content.upload_bytes for content in pictures))
    (folder / "floor.json").write_text(messages[len(messages) // 2])
    (folder / "floor.png").write_bytes(b"\x89PNG\r\n\x1a\n" + os.urandom(size - 8))  # nothing decodes it
    return size


async def _floor(folder: Path, seconds: float) -> Window:
    async with stand_in() as discord:
        guild_id = discord.new_guild()
        with Process(discord, folder, module="benchmarks.loopback.floor") as floor:
            await floor.ready()
            async with meanwhile(_keep_clicking(discord, guild_id) for _ in range(IN_FLIGHT)):
                await asyncio.sleep(seconds / 5)
                return await watch(discord, floor, seconds)


async def _keep_clicking(discord: Discord, guild_id: int) -> None:
    member = discord.new_member()
    interaction = await discord.command(member, discord.new_channel(guild_id), "floor")
    while True:
        await interaction.wait()
        if interaction.original is None:
            raise RuntimeError("The floor left an interaction unanswered")
        interaction = await discord.click(member, interaction.original, "floor")
