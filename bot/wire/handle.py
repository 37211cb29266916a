"""Reaching one message through an interaction's token, which is free of the global rate limit."""

from typing import Any, NamedTuple

import discord
from discord.http import handle_message_parameters
from discord.webhook.async_ import async_context

from bot.clock import MINUTE
from bot.screens.parts import Screen
from bot.wire import layout

TOKEN_SECONDS = 14.5 * MINUTE


class Handle(NamedTuple):
    """It holds the token and not the `Interaction`, which would keep a whole message in memory."""

    webhook: discord.Webhook
    message_id: int
    is_original: bool
    expires_at: float

    async def edit(self, shown: Screen) -> None:
        if not self.is_original:
            await self.webhook.edit_message(self.message_id, **layout.editing(shown))
            return
        # Only an `Interaction` can name the original response in discord.py's public interface.
        with handle_message_parameters(**layout.editing(shown)) as body:
            await async_context.get().edit_original_interaction_response(
                **self._route(), payload=body.payload, multipart=body.multipart, files=body.files
            )

    async def delete(self) -> None:
        """Of a follow-up."""
        await self.webhook.delete_message(self.message_id)

    def _route(self) -> dict[str, Any]:
        return {
            "application_id": self.webhook.id,
            "token": self.webhook.token,
            "session": self.webhook.session,
        }
