"""What any interaction tells, whatever it asks for: its members' names, and that its server is in use."""

from collections.abc import Callable
from contextlib import suppress

import discord

from bot.engine.transaction import Transaction
from bot.engine.transactions import Transactions
from bot.transport.exchange import Exchange
from db import servers
from db.connect import DatabaseProblem

_MOST_NAMES = 30_000
"""They take about 3 MB."""


class Visits:
    """It remembers what it has noted, so that most clicks cost no transaction here."""

    def __init__(self, transactions: Transactions) -> None:
        self._transactions = transactions
        self._names: dict[int, int] = {}  # hashes: of a server and a member, and of the name last seen
        self._servers_without_bot: set[int] = set()
        self.on_used_without_bot: list[Callable[[int], None]] = []
        """Each is told the id of a server that has the bot's commands, and not the bot as a member."""

    async def note(self, request: Exchange) -> None:
        guild_id, interaction = request.guild_id, request.interaction
        if interaction.client.get_guild(guild_id) is None and guild_id not in self._servers_without_bot:
            self._servers_without_bot.add(guild_id)
            for listener in self.on_used_without_bot:
                listener(guild_id)

        names = {request.person.id: request.person.name}
        if interaction.type is discord.InteractionType.application_command:
            options = (value for _, value in interaction.namespace)
            names |= {value.id: value.display_name for value in options if isinstance(value, discord.Member)}
        if any(self._names.get(hash((guild_id, user_id))) != hash(name) for user_id, name in names.items()):
            with suppress(DatabaseProblem):  # the request itself may need no database
                await self._refresh(guild_id, names)

    async def _refresh(self, guild_id: int, names: dict[int, str]) -> None:
        """Only a name that is stored already is changed, so asking for help stores nothing about anyone."""

        def outdated(tx: Transaction) -> list[int]:
            return [
                user_id
                for user_id, name in names.items()
                if servers.name_of(tx.connection, guild_id, user_id) not in (None, name)
            ]

        def rename(tx: Transaction) -> None:
            for user_id in outdated(tx):
                servers.remember_name(tx.connection, guild_id, user_id, names[user_id])

        if await self._transactions.read(guild_id, outdated):
            await self._transactions.write(guild_id, rename)
        self._names |= {hash((guild_id, user_id)): hash(name) for user_id, name in names.items()}

    def tidy(self) -> None:
        if len(self._names) > _MOST_NAMES:
            self._names.clear()
        self._servers_without_bot.clear()
