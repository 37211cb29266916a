"""Taking deleted channels out of the settings, so that games are never sent to a channel that is gone."""

from collections.abc import Callable
from functools import partial

import discord

from bot.engine.house_rules import HouseRules, all_house_rules
from bot.engine.transaction import Transaction
from bot.engine.transactions import Transactions
from bot.features.daily.house_rules import DailyRules
from bot.transport.guilds import Guilds


async def drop_deleted(transactions: Transactions, guild_id: int, channel_id: int) -> None:
    await transactions.write(guild_id, partial(_drop, is_gone=lambda channel: channel == channel_id))


async def review_server(transactions: Transactions, guilds: Guilds, guild: discord.Guild) -> None:
    """Catch up on the channels that were deleted while the bot was away."""
    if not guild.unavailable:
        await transactions.write(
            guild.id, partial(_drop, is_gone=lambda channel: guild.get_channel(channel) is None)
        )


async def review_servers(transactions: Transactions, guilds: Guilds) -> None:
    stored = await transactions.database.read(lambda connection: all_house_rules(connection, guilds.shards))
    for guild_id, rules in stored.items():
        guild = guilds.get(guild_id)
        if guild is not None and not all(map(guild.get_channel, _named_in(rules))):
            await review_server(transactions, guilds, guild)


def _named_in(rules: HouseRules) -> list[int]:
    return [channel for channel in (*rules.channels, DailyRules.of(rules).daily_channel) if channel]


def _drop(tx: Transaction, is_gone: Callable[[int], bool]) -> None:
    """When the last allowed channel goes, the list is empty, and games may start anywhere."""
    rules = tx.rules
    daily = DailyRules.of(rules)
    if gone := set(filter(is_gone, _named_in(rules))):
        tx.amend(
            channels=[channel for channel in rules.channels if channel not in gone],
            daily_channel=None if daily.daily_channel in gone else daily.daily_channel,
        )
