"""Calls on a channel with the bot's own token. These count against the global rate limit."""

from contextlib import suppress
from typing import Any

import discord
from discord.http import Route

from bot.transport.calls import with_bot_token
from bot.transport.failures import UNDELIVERED, NotAllowed, or_as_text
from bot.transport.kept_pictures import KeptPictures
from bot.transport.layout import Payload
from bot.transport.rate_limiter import GlobalRateLimiter
from bot.ui.parts import Screen

_MESSAGES = "/channels/{channel_id}/messages"


class Channel:
    def __init__(
        self, client: discord.Client, rate_limiter: GlobalRateLimiter, guild_id: int, channel_id: int
    ) -> None:
        self._client, self._rate_limiter = client, rate_limiter
        self._guild_id, self._id = guild_id, channel_id

    async def send(self, shown: Screen, pictures: KeptPictures | None = None, *, nonce: str = "") -> int:
        """Returns the message's id. For a few minutes, Discord answers a repeated nonce with the first message."""
        return await self._show(Route("POST", _MESSAGES, channel_id=self._id), shown, pictures, nonce=nonce)

    async def edit(self, message_id: int, shown: Screen, pictures: KeptPictures | None = None) -> None:
        route = Route("PATCH", _MESSAGES + "/{id}", channel_id=self._id, id=message_id)
        await self._show(route, shown, pictures, message_id)

    async def discard(self, message_id: int) -> None:
        """Delete a message of the bot's, if that can be done."""
        if self._client.get_guild(self._guild_id) is None:
            return
        await self._rate_limiter.spend()
        with suppress(*UNDELIVERED):
            await self._client.get_partial_messageable(self._id).get_partial_message(message_id).delete()

    async def _show(
        self, route: Route, shown: Screen, pictures: KeptPictures | None, message_id: int = 0, nonce: str = ""
    ) -> int:
        guild = self._client.get_guild(self._guild_id)
        if guild is None:
            raise NotAllowed(f"the bot is not a member of server {self._guild_id}")
        if cached := guild.get_channel_or_thread(self._id):
            may = cached.permissions_for(cached.guild.me)
            may_send = (
                may.send_messages_in_threads if isinstance(cached, discord.Thread) else may.send_messages
            )
            if not may.view_channel or (route.method == "POST" and not may_send):
                raise NotAllowed(f"no permission in channel {self._id}")
            shown = shown if may.attach_files else shown.without_files()
        await self._rate_limiter.spend()
        once = {"nonce": nonce, "enforce_nonce": True} if nonce else {}

        async def call(payload: Payload) -> Any:
            return await with_bot_token(self._client, route, payload._replace(json=payload.json | once))

        kept = pictures or KeptPictures()
        message = await or_as_text(lambda s: kept.send(call, s, message_id), shown)
        return int(message["id"])
