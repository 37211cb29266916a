"""Calls on a channel with the bot's own token. These count against the global rate limit."""

from contextlib import suppress

import discord

from bot.screens.parts import Screen
from bot.wire import layout
from bot.wire.failures import UNDELIVERED, or_as_text


class Channel:
    def __init__(self, client: discord.Client, guild_id: int, channel_id: int) -> None:
        self._channel = client.get_partial_messageable(channel_id, guild_id=guild_id)
        guild = client.get_guild(guild_id)
        cached = guild and guild.get_channel_or_thread(channel_id)
        self._may_attach = not cached or cached.permissions_for(cached.guild.me).attach_files

    async def send(self, shown: Screen) -> discord.Message:
        return await or_as_text(lambda s: self._channel.send(**layout.sending(s)), self._allowed(shown))

    async def edit(self, message_id: int, shown: Screen) -> None:
        message = self._channel.get_partial_message(message_id)
        await or_as_text(lambda s: message.edit(**layout.editing(s)), self._allowed(shown))

    async def discard(self, message_id: int) -> None:
        """Delete a message of the bot's, if that can be done."""
        with suppress(*UNDELIVERED):
            await self._channel.get_partial_message(message_id).delete()

    def _allowed(self, shown: Screen) -> Screen:
        return shown if self._may_attach else shown.without_files()
