"""What the bot may do in a channel, as far as it knows without asking Discord."""

import discord


def may_post(guild: discord.Guild | None, channel_id: int | None) -> bool:
    channel = guild and guild.get_channel(channel_id or 0)
    return isinstance(channel, discord.abc.Messageable) and _permissions(channel).send_messages


def may_open_thread(channel: discord.abc.GuildChannel) -> bool:
    may = _permissions(channel)
    return may.create_public_threads and may.send_messages_in_threads


def _permissions(channel: discord.abc.GuildChannel) -> discord.Permissions:
    return channel.permissions_for(channel.guild.me)
