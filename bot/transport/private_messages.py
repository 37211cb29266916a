"""Keeping a member's private messages from piling up and pushing the table off their screen."""

from contextlib import suppress
from typing import NamedTuple

from bot.base.background import Background
from bot.transport import discord_clock
from bot.transport.failures import UNDELIVERED
from bot.transport.handle import MessageHandle


class Place(NamedTuple):
    """Room for one private message."""

    channel_id: int
    user_id: int
    topic: str


class PrivateMessages:
    """A new message replaces the last one in its place.

    The old one is deleted and not edited, because the member may have dismissed it or scrolled past it.
    """

    def __init__(self, background: Background) -> None:
        self._background = background
        self._latest: dict[Place, MessageHandle] = {}

    def replace(self, place: Place, sent: MessageHandle) -> None:
        earlier, self._latest[place] = self._latest.get(place), sent
        # One answer may take several messages, which share a token.
        if earlier and earlier.token != sent.token and discord_clock.now() < earlier.expires_at:
            self._background.spawn(_delete(earlier))

    def tidy(self) -> None:
        now = discord_clock.now()
        self._latest = {place: handle for place, handle in self._latest.items() if now < handle.expires_at}


async def _delete(handle: MessageHandle) -> None:
    with suppress(*UNDELIVERED):
        await handle.delete()
