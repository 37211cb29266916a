"""Giving a night a thread of its own, where the admins have asked for that.

The night opens in the channel and then moves. So if no thread can be had, it simply stays where it is.
"""

import logging

import discord

from bot.base.clock import local_day
from bot.base.i18n import translator
from bot.base.markup import bold
from bot.engine import events
from bot.engine.house_rules import HouseRules
from bot.engine.transaction import Transaction
from bot.features.checkup.telling import ask_for_checkup
from bot.features.night.house_rules import NightRules
from bot.features.night.night import Night
from bot.features.tables.screens import link_to
from bot.transport.failures import UNDELIVERED
from bot.transport.guilds import Guilds
from bot.transport.permissions import may_open_thread
from bot.transport.request import Request
from bot.ui.parts import Link, row, screen

log = logging.getLogger(__name__)


async def post_lobby(request: Request, night: Night) -> None:
    """Answer with the lobby of a night that has just opened, or with the way to its thread."""
    t, rules = translator(night.language), await request.read(lambda tx: tx.rules)
    channel = thread_parent(request.guild, rules, night.channel_id)
    if channel is None:
        await request.messages.post(request, night)
        return
    thread_id = await open_thread(request.guilds, rules, channel, night.opened_at)

    def move(tx: Transaction) -> Night:
        latest = events.load(tx, night.id, Night)
        if thread_id is None:
            ask_for_checkup(tx, channel.id)
        else:
            latest.opened_from = latest.parent_id = channel.id
            latest.channel_id, latest.message_id = thread_id, None
        return events.save(tx, latest)

    moved = await request.write(move)
    if thread_id is None:
        await request.messages.post(request, moved)
    else:
        news = t(
            "🌙 {name} has opened a game night in {thread}.",
            name=bold(request.person.name),
            thread=f"<#{thread_id}>",
        )
        await request.post(screen(news, row(Link(t("Go to the night"), link_to(moved)))))


def thread_parent(
    guild: discord.Guild | None, rules: HouseRules, channel_id: int
) -> discord.TextChannel | None:
    """The channel, if a night that opens there should have a thread."""
    channel = guild and guild.get_channel(channel_id)
    if NightRules.of(rules).night_threads and isinstance(channel, discord.TextChannel):
        return None if channel.is_news() else channel
    return None


async def open_thread(
    guilds: Guilds, rules: HouseRules, channel: discord.TextChannel, night_at: float
) -> int | None:
    if not may_open_thread(channel):
        return None
    t = translator(rules.spoken)
    name = f"🌙 {t('Game night')} · {local_day(night_at, rules.time_zone)}"
    await guilds.rate_limiter.spend()
    try:
        return (await channel.create_thread(name=name, type=discord.ChannelType.public_thread)).id
    except UNDELIVERED as error:
        log.warning("Could not open a thread, so the night stays in its channel: %s", error)
        return None
