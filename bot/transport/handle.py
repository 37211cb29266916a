"""Reaching one message through an interaction's token."""

from functools import partial
from typing import NamedTuple

import discord

from bot.base.clock import MINUTE
from bot.transport import layout
from bot.transport.calls import with_interaction
from bot.transport.kept_pictures import KeptPictures
from bot.ui.parts import Screen

TOKEN_SECONDS = 14.5 * MINUTE


class MessageHandle(NamedTuple):
    """It holds the token and not the `Interaction`, which would keep a whole message in memory."""

    client: discord.Client
    token: str
    message_id: int
    is_original: bool
    expires_at: float
    pictures: KeptPictures

    async def edit(self, shown: Screen) -> int:
        """Returns the message's id."""
        patch = partial(with_interaction, self.client, "PATCH", self._path, self.token)
        edited = await self.pictures.send(patch, shown, self.message_id)
        return int(edited["id"])

    async def delete(self) -> None:
        await with_interaction(self.client, "DELETE", self._path, self.token)

    async def follow_up(self, shown: Screen, *, private: bool = False) -> "MessageHandle":
        """Another message under the same token. It may not carry files."""
        payload = layout.message(shown, private=private)
        sent = await with_interaction(self.client, "POST", self._webhook, self.token, payload)
        return self._replace(message_id=int(sent["id"]), is_original=False)

    @property
    def _webhook(self) -> str:
        return f"/webhooks/{self.client.application_id}/{self.token}"

    @property
    def _path(self) -> str:
        return f"{self._webhook}/messages/{'@original' if self.is_original else self.message_id}"
