"""`/help`, and the one hello."""

from contextlib import suppress
from typing import TYPE_CHECKING

import discord
from discord.app_commands import choices as offer
from discord.app_commands import command, describe

from bot.commands.options import choices
from bot.house_rules import amend
from bot.screens.help import TOPICS, hello_screen, overview_screen, topic_screen
from bot.transaction import Transaction
from bot.wire.channels import Channel
from bot.wire.failures import UNDELIVERED
from bot.wire.request import Request
from bot.wire.router import answered, control
from bot.words import N_, language_for, words

if TYPE_CHECKING:
    from bot.app import Cardnight


@command(name="help", description=N_("The games, their rules, and how everything works"))
@describe(topic=N_("A game or a subject"))
@offer(topic=choices(TOPICS))
@answered()
async def help_command(request: Request, topic: str = "") -> None:
    await show_help(request, topic)


@control("help")
async def show_help(request: Request, topic: str) -> None:
    t = request.t
    await request.show(
        topic_screen(t, topic)
        if topic in TOPICS
        else overview_screen(t, request.bot.settings.support_contact)
    )


async def greet(bot: "Cardnight", guild: discord.Guild) -> None:
    """Only in the channel that the server keeps for such notices, and only the first time."""
    channel = guild.system_channel
    if channel is None or not channel.permissions_for(guild.me).send_messages:
        return

    def first_time(tx: Transaction) -> str | None:
        if tx.rules.greeted:
            return None
        language = language_for(guild.preferred_locale.value)
        return amend(tx.connection, tx.guild_id, greeted=True, discord_language=language).spoken

    if language := await bot.write(guild.id, first_time):
        with suppress(*UNDELIVERED):
            await Channel(bot, guild.id, channel.id).send(hello_screen(words(language)))
