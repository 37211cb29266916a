"""The demo's changes to the simulator that need no browser to be seen."""

import asyncio
import threading

import aiohttp
import discord

from bot.demo import shims
from bot.transport import layout
from bot.ui.parts import Button, row, screen


class Listener(discord.Client):
    """Answers each tap, after a job that lasts until `may_finish` is set."""

    def __init__(self):
        super().__init__(intents=discord.Intents.default())
        self.taps, self.may_finish = [], threading.Event()

    async def on_interaction(self, interaction):
        await interaction.response.defer()
        await asyncio.to_thread(self.may_finish.wait)
        self.taps.append(interaction.custom_id)


def seat(env):
    guild = env.create_guild()
    return guild.create_text_channel("cards"), guild.add_member(env.create_user("Alice"))


def with_buttons(*ids):
    return layout.message(screen(row(*(Button(id_, id_) for id_ in ids))))


async def test_the_clock_goes_on_while_a_job_takes_its_time(monkeypatch):
    monkeypatch.setattr(shims, "PATIENCE_SECONDS", 0.1)
    bot = Listener()
    async with shims.simulate(bot) as env:
        try:
            channel, alice = seat(env)
            await alice.click(shims.post(env, channel, with_buttons("slow")), custom_id="slow")
            started = env.now()
            await env.advance_time(60)
            assert ((env.now() - started).seconds, bot.taps) == (60, [])
        finally:
            bot.may_finish.set()
        while not bot.taps:
            await env.advance_time(1)
        assert bot.taps == ["slow"]


async def test_a_tap_made_before_a_redraw_reaches_the_bot_though_its_button_has_gone():
    bot = Listener()
    bot.may_finish.set()
    async with shims.simulate(bot) as env:
        channel, alice = seat(env)
        message = shims.post(env, channel, with_buttons("pass", "bomb"))
        async with shims.serve_page(env, [channel], [alice], None, "en-US") as browser:
            origin, _, capability = browser.url.partition("/#")
            headers = {"X-Simcord-Capability": capability, "Origin": origin}
            async with aiohttp.ClientSession(origin, headers=headers) as tab:
                seen = await (await tab.post("/api/pages", json={})).json()

                async with browser.turn():
                    route = discord.http.Route("PATCH", f"/channels/{channel.id}/messages/{message.id}")
                    await bot.http.request(route, json=with_buttons("bomb").json)

                tap = {
                    "kind": "click",
                    "target_id": message.id,
                    "custom_id": "pass",
                    "protocol_version": 3,
                    "sequence": 1,
                    "request_id": "tap",
                    "generation": 1,
                    "bot_generation": seen["botGeneration"],
                    "published_revision": seen["publishedRevision"],
                }
                await tab.post("/api/action", json=tap, headers={"X-Simcord-Context": seen["context"]["id"]})
    assert bot.taps == ["pass"]
