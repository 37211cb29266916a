"""Reaching Discord's servers and channels when there is no interaction to answer."""

from collections.abc import Set as AbstractSet

import discord

from bot.transport.channels import Channel
from bot.transport.handle import MessageHandle
from bot.transport.kept_pictures import KeptPictures
from bot.transport.rate_limiter import GlobalRateLimiter
from db.statements import Shards


class Guilds:
    """The servers that this process looks after. Discord's own name for a server is a guild."""

    def __init__(self, client: discord.Client, shards: Shards) -> None:
        self._client = client
        self.shards = shards
        self.rate_limiter = GlobalRateLimiter(len(shards.ids) / shards.count)

    @property
    def ids(self) -> AbstractSet[int]:
        """The ids of the servers that the bot is in. One that is having an outage is still among them."""
        return {guild.id for guild in self._client.guilds}

    @property
    def application_id(self) -> int:
        return self._client.application_id or 0

    def get(self, guild_id: int) -> discord.Guild | None:
        return self._client.get_guild(guild_id)

    def answer(self, token: str, expires_at: float) -> MessageHandle:
        """The message that first answered an interaction, for a job that finishes what was asked in it."""
        return MessageHandle(self._client, token, 0, True, expires_at, KeptPictures())

    def channel(self, guild_id: int, channel_id: int) -> Channel:
        return Channel(self._client, self.rate_limiter, guild_id, channel_id)
