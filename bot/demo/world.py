"""A server with two channels and some members, a throwaway database, and a clock that runs."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import simcord

from bot.app import Cardnight, create_bot
from bot.base.i18n import ENGLISH, Translator, translator
from bot.demo import shims
from bot.demo.members import Member, look_round
from bot.demo.names import member_names
from bot.demo.welcome import welcome_screen
from bot.settings import Settings
from bot.transport import layout

TICK_SECONDS = 0.5
TAPS_IN_A_TICK = 8
"""The visitor's own tap waits behind these."""
LONGEST_STEP_SECONDS = 600
"""After the computer has slept, the clock catches up in steps of this length."""


class Server(NamedTuple):
    id: int
    channels: list[simcord.ChannelHandle]
    members: list[simcord.MemberActor]


def locale_of(language: str) -> str:
    return "en-US" if language == ENGLISH else language


async def run_demo(announce: Callable[[str], None], port: int | None, language: str, members: int) -> None:
    """`members` counts the visitor."""
    locale = locale_of(language)
    with TemporaryDirectory(prefix="cardnight-demo-") as folder:
        # Built without reading the environment, so the real database and token stay out of reach.
        bot = create_bot(Settings.model_construct(database_url=f"sqlite:///{Path(folder) / 'demo.db'}"))
        async with shims.simulate(bot) as env:
            shims.speak(env, locale, {})
            shims.localise_commands(env, locale)
            server = await set_up(env, translator(language), members)
            async with shims.serve_page(env, server.channels, server.members, port, locale) as browser:
                announce(browser.url)
                await _keep_time(env, browser, bot, server)


async def _keep_time(env: simcord.Env, browser: shims.Browser, bot: Cardnight, server: Server) -> None:
    """Each tick brings the clock up to the real time. While the page is open, the members then take turns to act."""
    members = deque(map(Member, server.members))
    while not browser.is_closed:
        async with browser.turn():
            behind = time.time() - env.now().timestamp()
            await env.advance_time(min(max(behind, 0), LONGEST_STEP_SECONDS))
            moment, taps = await look_round(env, bot.transactions, server.id, browser.viewers), 0
            for _ in range(len(members) if browser.viewers else 0):
                members.rotate(-1)
                taps += await members[0].act(moment)
                if taps == TAPS_IN_A_TICK:
                    break
        await asyncio.sleep(TICK_SECONDS)


async def set_up(env: simcord.Env, t: Translator, size: int) -> Server:
    visitor, *friends = (env.create_user(name) for name in member_names(t.language)[:size])
    guild = env.create_guild("Card night", owner=visitor, preferred_locale=locale_of(t.language))
    channels = [guild.create_text_channel(name) for name in (t("cards|a channel"), t("lounge|a channel"))]
    guild.create_role(t("Jester|a role"))
    moderators = guild.create_role(t("Moderators|a role"))
    members = [guild.add_member(visitor), guild.add_member(friends[0], roles=[moderators])]
    members += map(guild.add_member, friends[1:])
    shims.post(env, channels[0], layout.message(welcome_screen(t, len(friends), friends[0].name)))
    await env.settle()
    return Server(guild.id, channels, members)
