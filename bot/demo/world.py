"""A server with an admin and three players, a throwaway database, and a clock that runs."""

import asyncio
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import discord
import simcord

from bot.app import create_bot
from bot.base.i18n import ENGLISH
from bot.demo import shims
from bot.settings import Settings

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
                await _play(env, announce, port, "en-US" if language == ENGLISH else language)
            finally:
                bot.workers.close()
                bot.quick_workers.close()
                await bot.database.close()


async def _play(env: simcord.Env, announce: Callable[[str], None], port: int | None, locale: str) -> None:
    env.backend.bot_user.name = "Cardnight"
    admin = env.create_user("Admin")
    guild = env.create_guild("Card night", owner=admin)
    channel = guild.create_text_channel("cards")
    members = [*(guild.add_member(env.create_user(name)) for name in PLAYERS), guild.add_member(admin)]
    guild.create_role("Jester", permissions=discord.Permissions.none())
    await env.settle()
    await members[-1].send(
        channel, "Type / below, pick /highlow or /help, and press the send arrow. Switch players at the top."
    )

    async with env.preview(channel, viewers=members, layout="channel", port=port, locale=locale) as preview:
        turn = shims.take_turns(preview)
        announce(preview.url)
        closed = asyncio.ensure_future(preview.wait_closed())
        while not (await asyncio.wait([closed], timeout=TICK_SECONDS))[0]:
            async with turn:
                calls = len(env.http_requests)
                await env.advance_time(TICK_SECONDS)
                if len(env.http_requests) != calls:
                    await preview.refresh()
