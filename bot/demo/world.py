"""A server with two channels and four members, a throwaway database, and a clock that runs."""

import asyncio
import time
from collections.abc import Callable, Sequence
from itertools import cycle, takewhile
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import simcord

from bot.app import create_bot
from bot.base.i18n import ENGLISH, Translator, translator
from bot.demo import shims
from bot.demo.members import Member
from bot.demo.welcome import welcome_screen
from bot.settings import Settings
from bot.transport import layout

TICK_SECONDS = 0.5
LONGEST_STEP_SECONDS = 600
"""After the computer has slept, the clock catches up in steps of this length."""


class Server(NamedTuple):
    channels: list[simcord.ChannelHandle]
    members: list[simcord.MemberActor]


async def run_demo(announce: Callable[[str], None], port: int | None, language: str) -> None:
    locale = "en-US" if language == ENGLISH else language
    with TemporaryDirectory(prefix="cardnight-demo-") as folder:
        # Built without reading the environment, so the real database and token stay out of reach.
        bot = create_bot(Settings.model_construct(database_url=f"sqlite:///{Path(folder) / 'demo.db'}"))
        async with shims.simulate(bot) as env:
            server = await _set_up(env, translator(language), locale)
            async with shims.serve_page(env, server.channels, server.members, port, locale) as browser:
                announce(browser.url)
                await _keep_time(env, browser, [Member(env, actor, bot.database) for actor in server.members])


async def _keep_time(env: simcord.Env, browser: shims.Browser, members: Sequence[Member]) -> None:
    """Each tick brings the clock up to the real time, and lets one member act unless the visitor is in their seat."""
    for member in takewhile(lambda _: not browser.is_closed, cycle(members)):
        async with browser.turn():
            behind = time.time() - env.now().timestamp()
            await env.advance_time(min(max(behind, 0), LONGEST_STEP_SECONDS))
            if browser.viewers and member.id not in browser.viewers:
                await member.act()
        await asyncio.sleep(TICK_SECONDS)


async def _set_up(env: simcord.Env, t: Translator, locale: str) -> Server:
    shims.speak(env, locale, {})
    shims.localise_commands(env, locale)
    owner = env.create_user(t("Admin|a member of the demo"))
    guild = env.create_guild("Card night", owner=owner, preferred_locale=locale)
    channels = [guild.create_text_channel(name) for name in (t("cards|a channel"), t("lounge|a channel"))]
    guild.create_role(t("Jester|a role"))
    moderators = guild.create_role(t("Moderators|a role"))
    alice = guild.add_member(env.create_user(t("Alice|a member of the demo")))
    bob = guild.add_member(env.create_user(t("Bob|a member of the demo")))
    chen = guild.add_member(env.create_user(t("Chen|a member of the demo")), roles=[moderators])
    admin = guild.add_member(owner)
    shims.post(env, channels[0], layout.message(welcome_screen(t, admin.name, chen.name)))
    await env.settle()
    return Server(channels, [alice, bob, chen, admin])
