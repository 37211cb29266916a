"""`/help`, and the greeting."""

from contextlib import suppress

import discord
from discord.app_commands import choices as offer
from discord.app_commands import command, describe

from bot.base.i18n import N_, language_for, translator
from bot.engine.house_rules import amend
from bot.engine.transaction import Transaction
from bot.engine.transactions import Transactions
from bot.features.help.screens import TOPICS, hello_screen, overview_screen, topic_screen
from bot.transport.failures import UNDELIVERED
from bot.transport.guilds import Guilds
from bot.transport.options import choices
from bot.transport.request import Request
from bot.transport.router import Controls, answered

controls = Controls()


@command(name="help", description=N_("The games, their rules, and how everything works"))
@describe(topic=N_("A game or a subject"))
@offer(topic=choices(TOPICS))
@answered()
async def help_command(request: Request, topic: str = "") -> None:
    await show_help(request, topic)


@controls.handle("help")
async def show_help(request: Request, topic: str) -> None:
    t = request.t
    await request.show(
        topic_screen(t, topic) if topic in TOPICS else overview_screen(t, request.settings.support_contact)
    )


async def greet(transactions: Transactions, guilds: Guilds, guild: discord.Guild) -> None:
    """Say hello in the channel that the server keeps for such notices, the first time that the bot joins."""
    channel = guild.system_channel
    if channel is None or not channel.permissions_for(guild.me).send_messages:
        return

    def first_time(tx: Transaction) -> str | None:
        if tx.rules.greeted:
            return None
        language = language_for(guild.preferred_locale.value)
        return amend(tx.connection, tx.guild_id, greeted=True, discord_language=language).spoken

    if language := await transactions.write(guild.id, first_time):
        with suppress(*UNDELIVERED):
            await guilds.channel(guild.id, channel.id).send(hello_screen(translator(language)))
