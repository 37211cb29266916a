"""As many clicks as the bot can take, and the same for two clients that do nothing."""

import asyncio
import json
import os
import statistics
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from benchmarks.load.figures import Figures, Window, endings, watch
from benchmarks.loopback.crowd import Crowd, meanwhile
from benchmarks.loopback.floor import PICTURE
from benchmarks.loopback.process import Process
from benchmarks.loopback.records import Content
from benchmarks.loopback.server import Discord, loopback_server

IN_FLIGHT = 32
TABLES = 96


async def measure(
    folder: Path, seconds: float, python_options: Sequence[str] = (), **settings: Any
) -> Figures:
    async with loopback_server() as discord:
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
    floor, lean = [await _floor(folder, seconds / 2, kind) for kind in ("stock", "lean")]
    games = {sitting.channel: sitting.kind.command for sitting in crowd.sittings}
    return {
        **_rates(window),
        "floor": _rates(floor),
        "lean_floor": _rates(lean),
        "share_of_floor": round(window.clicks_per_second / floor.clicks_per_second, 3),
        "share_of_lean_floor": round(window.clicks_per_second / lean.clicks_per_second, 3),
        "share_of_floor_by_cpu": round(_cpu_per_click(floor) / _cpu_per_click(window), 3),
        "share_of_lean_floor_by_cpu": round(_cpu_per_click(lean) / _cpu_per_click(window), 3),
        "picture_bytes": picture_bytes,
        "clicks_by_game": dict(Counter(games[each.channel] for each in window.played)),
        **endings(window.interactions),
        "logged_errors": len(bot.errors),
    }


def _rates(window: Window) -> Figures:
    return {"clicks_per_second": window.clicks_per_second, **window.costs}


def _cpu_per_click(window: Window) -> float:
    """With the workers' time. Unlike a rate, it hardly depends on what else the machine is doing."""
    return (window.bot_cpu_seconds + window.worker_cpu_seconds) / len(window.played)


def _write_fixed_answer(folder: Path, pictures: list[Content]) -> int:
    """The bot's message of median length, and a file of its pictures' mean size. Returns that size."""
    median = sorted(pictures, key=lambda content: len(json.dumps(content.components)))[len(pictures) // 2]
    for media in median.media:
        media.clear()
        media["url"] = f"attachment://{PICTURE}"
    size = round(statistics.mean(content.upload_bytes for content in pictures))
    (folder / "floor.json").write_text(json.dumps(median.components))
    (folder / PICTURE).write_bytes(b"\x89PNG\r\n\x1a\n" + os.urandom(size - 8))  # nothing decodes it
    return size


async def _floor(folder: Path, seconds: float, kind: str) -> Window:
    async with loopback_server() as discord:
        discord.rest.needs_user_agent = False  # discord.py's own interaction calls name no library
        guild_id = discord.new_guild()
        with Process(discord, folder, kind, module="benchmarks.loopback.floor") as floor:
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
