"""All that a feature adds to the bot, as one value. `bot.app` lists the features and wires them in."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import discord
from discord.app_commands import Command, Group

from bot.engine.transaction import Handlers
from bot.engine.transactions import Transactions
from bot.transport.guilds import Guilds
from bot.transport.live.delivery import Screens
from bot.transport.router import Control
from db.timers import Timer

SlashCommand = Command[Any, ..., None] | Group
TimerHandler = Callable[[Transactions, Guilds, Timer], Awaitable[None]]


@dataclass(frozen=True, kw_only=True)
class Feature:
    commands: Sequence[SlashCommand] = ()
    admin_commands: Sequence[SlashCommand] = ()
    """These go under `/admin`."""
    controls: Sequence[Control] = ()
    timers: Mapping[str, TimerHandler] = field(default_factory=dict)
    """By the timer's kind. A handler must cancel its timer or schedule it anew, or else it fires again."""
    handlers: Handlers = field(default_factory=Handlers)
    """Its part in the engine's transactions: a table's end, erasure and export."""
    screens: Mapping[str | None, Screens] = field(default_factory=dict)
    """How it draws a kind of event, by that kind, or a table on its own, under None."""

    on_ready: Callable[[Transactions, Guilds], Awaitable[None]] | None = None
    on_server_joined: Callable[[Transactions, Guilds, discord.Guild], Awaitable[None]] | None = None
    on_server_left: Callable[[Transactions, int], Awaitable[None]] | None = None
    """Given the server's id."""
    on_used_without_bot: Callable[[Transactions, int], Awaitable[None]] | None = None
    """Given the id of a server where the commands are in use, though the bot is not a member of it."""
    on_channel_deleted: Callable[[Transactions, int, int], Awaitable[None]] | None = None
    """Given the ids of the server and of the channel or thread."""
