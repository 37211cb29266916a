"""What Discord's refusals mean to us."""

import logging
from collections.abc import Awaitable, Callable
from typing import TypeVar

import aiohttp
import discord

from bot.ui.parts import Screen

log = logging.getLogger(__name__)

Result = TypeVar("Result")


class NotAllowed(Exception):
    """The bot's permissions rule the call out. It is not made, since Discord counts refusals against a bot."""


UNDELIVERED = (NotAllowed, discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
"""Everything that a call to Discord can fail with."""

CHANNEL_GONE = 10003
MESSAGE_GONE = 10008
UNKNOWN_WEBHOOK = 10015
OLD_MESSAGE = 30046
ALREADY_ACKNOWLEDGED = 40060
NO_ACCESS = 50001
BAD_TOKEN = 50027
INVALID_BODY = 50035
THREAD_ARCHIVED = 50083
THREAD_LOCKED = 160005
AUTOMOD = 200000
_REFUSALS = (400, 403, 413)
_NOT_ABOUT_FILES = (ALREADY_ACKNOWLEDGED, NO_ACCESS, THREAD_ARCHIVED, THREAD_LOCKED, AUTOMOD)


def code_of(error: Exception) -> int:
    return error.code if isinstance(error, discord.HTTPException) else 0


def is_dead_token(error: Exception) -> bool:
    return code_of(error) in (UNKNOWN_WEBHOOK, BAD_TOKEN)


def is_barred(error: Exception) -> bool:
    """The channel is closed to the bot, and asking again will not help."""
    return code_of(error) != AUTOMOD and (
        isinstance(error, discord.Forbidden | NotAllowed) or code_of(error) in (CHANNEL_GONE, THREAD_LOCKED)
    )


def is_refusal(error: Exception) -> bool:
    """Discord is working, and will not take this request."""
    return is_barred(error) or (isinstance(error, discord.HTTPException) and error.status in _REFUSALS)


def may_be_players_doing(error: Exception) -> bool:
    """Anyone can dismiss a message, or take a name that AutoMod blocks. Neither may stop their clock."""
    return code_of(error) in (MESSAGE_GONE, AUTOMOD)


def may_be_about_files(error: discord.HTTPException) -> bool:
    """Discord has many codes for that: a file is too large, the server's uploads are limited, the body is invalid."""
    return error.status in _REFUSALS and error.code not in _NOT_ABOUT_FILES


async def or_as_text(send: Callable[[Screen], Awaitable[Result]], screen: Screen) -> Result:
    """Send the screen, or without its files if they may be what Discord refuses."""
    try:
        return await send(screen)
    except discord.HTTPException as error:
        if not may_be_about_files(error) or screen == screen.without_files():
            raise
        log.warning("Discord refused a message with files, so it goes without them: %s", error)
        return await send(screen.without_files())
