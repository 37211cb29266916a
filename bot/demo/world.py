"""A server with an admin and three players, a throwaway database, and a clock that runs."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import discord
import simcord

from bot.app import create_bot
from bot.demo import shims
from bot.settings import Settings
from bot.words import ENGLISH

PLAYERS = ("Alice", "Bob", "Chen")
TICK_SECONDS = 0.5


async def run_demo(announce: Callable[[str], None], port: int | None, language: str) -> None:
    shims.settle_quickly()
    with TemporaryDirectory(prefix="cardnight-demo-") as folder:
        # Built without reading the environment, so the real database and token stay out of reach.
        bot = create_bot(Settings.model_construct(database_url=f"sqlite:///{Path(folder) / 'demo.db'}"))
        async with simcord.run(bot, settle_timeout=30, check_errors=False) as env:
            try:
                if language != ENGLISH:
                    shims.speak(env, language, {})
                await _play(env, announce, port)
            finally:
                bot.workers.close()
                await bot.database.close()


async def _play(env: simcord.Env, announce: Callable[[str], None], port: int | None) -> None:
    admin = env.create_user("Admin")
    guild = env.create_guild("Card night", owner=admin)
    channel = guild.create_text_channel("cards")
    members = [*(guild.add_member(env.create_user(name)) for name in PLAYERS), guild.add_member(admin)]
    guild.create_role("Jester", permissions=discord.Permissions.none())
    await env.settle()
    await members[-1].send(channel, "Type / below for the commands. Start with /highlow or /help.")

    async with env.preview(channel, viewers=members, layout="channel", port=port) as preview:
        announce(preview.url)
        closed, seen = asyncio.ensure_future(preview.wait_closed()), len(env.http_requests)
        while not (await asyncio.wait([closed], timeout=TICK_SECONDS))[0]:
            with suppress(simcord.SetupError):  # the browser is in the middle of an action
                await env.advance_time(TICK_SECONDS)
                if (calls := len(env.http_requests)) != seen:
                    await preview.refresh()
                    seen = calls
