"""Reaching one message through an interaction's token, which is free of the global rate limit."""

from typing import NamedTuple

import discord
from discord.http import handle_message_parameters
from discord.webhook.async_ import async_context

from bot.clock import MINUTE
from bot.screens.parts import Screen
from bot.wire import layout

TOKEN_SECONDS = 14.5 * MINUTE


class Handle(NamedTuple):
    """It holds the token and not the `Interaction`, which would keep a whole message in memory."""

    client: discord.Client
    token: str
    message_id: int
    is_original: bool
    expires_at: float

    @property
    def webhook(self) -> discord.Webhook:
        return discord.Webhook.partial(self.client.application_id or 0, self.token, client=self.client)

    async def edit(self, shown: Screen) -> None:
        webhook = self.webhook
        if not self.is_original:
            await webhook.edit_message(self.message_id, **layout.editing(shown))
            return
        # Only an `Interaction` can name the original response in discord.py's public interface.
        with handle_message_parameters(**layout.editing(shown)) as body:
            await async_context.get().edit_original_interaction_response(
                webhook.id,
                self.token,
                session=webhook.session,
                payload=body.payload,
                multipart=body.multipart,
                files=body.files,
            )

    async def delete(self) -> None:
        """Of a follow-up."""
        await self.webhook.delete_message(self.message_id)
