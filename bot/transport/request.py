"""What a command or control is given: its interaction, and the means to act on it."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

import discord

from bot.base.file_jobs import FileJobs
from bot.base.i18n import Translator, translator
from bot.base.workers import Workers
from bot.engine.computers import Computers
from bot.engine.table import AnyTable
from bot.engine.transaction import Transaction
from bot.engine.transactions import Transactions
from bot.settings import Settings
from bot.transport.admission import Admission
from bot.transport.exchange import Exchange, Interaction
from bot.transport.guilds import Guilds
from bot.transport.live.messages import LiveMessages
from bot.transport.private_messages import PrivateMessages
from db.installation import claim_interaction

Result = TypeVar("Result")


class AlreadyDone(Exception):
    """Another process, or another delivery, has acted on this interaction and answers it."""


class RequestTools(NamedTuple):
    """The collaborators that every request shares."""

    settings: Settings
    transactions: Transactions
    messages: LiveMessages
    admission: Admission
    computers: Computers
    workers: Workers
    quick_workers: Workers
    file_jobs: FileJobs
    guilds: Guilds
    private_messages: PrivateMessages


class Request(Exchange):
    def __init__(self, interaction: Interaction, tools: RequestTools, *, public: bool = False) -> None:
        super().__init__(interaction, tools.private_messages, public=public)
        self.settings = tools.settings
        self.messages = tools.messages
        self.admission = tools.admission
        self.guilds = tools.guilds
        self._tools = tools
        self._has_claimed = False

    @property
    def guild(self) -> discord.Guild | None:
        """None where only the commands were installed, and the bot is no member."""
        return self.guilds.get(self.guild_id)

    def server_translator(self, tx: Transaction) -> Translator:
        """The language of what the whole channel sees. `t` is the member's own."""
        return translator(tx.rules.language or self.venue.discord_language)

    async def read(self, work: Callable[[Transaction], Result]) -> Result:
        return await self._tools.transactions.read(self.guild_id, work)

    async def read_in_turn(self, work: Callable[[Transaction], Result]) -> Result:
        """`read`, for work that is heavy enough to slow other servers if a crowd asked for it at once."""
        async with self._tools.transactions.pacer.turn(self.guild_id, may_refuse=True):
            return await self.read(work)

    async def write(self, work: Callable[[Transaction], Result]) -> Result:
        """Commit the work, unless this interaction was acted on before. What it changed is redrawn afterwards."""

        def once(tx: Transaction) -> Result:
            if not self._has_claimed and not claim_interaction(tx.connection, self.interaction.id):
                raise AlreadyDone
            return work(tx)

        result, changed = await self._tools.transactions.commit(self.guild_id, once)
        self._has_claimed = True
        self.changed |= changed
        return result

    async def with_replies(self, table: AnyTable) -> AnyTable:
        """Have the computers answer the move just made. If they are slow, the table comes back as it was."""
        changed = await self._tools.computers.reply(table)
        self.changed |= changed
        latest = (each for subject in changed.values() for each in subject.tables if each.id == table.id)
        return next(latest, table)

    async def think(self, work: Callable[..., Result], *arguments: object) -> Result:
        """Run slow, pure work in the pool. A member has one such job at a time."""
        with self.admission.thinking(self.person.id):
            return await self._tools.workers.run(work, *arguments)

    async def think_briefly(self, work: Callable[..., Result], *arguments: object) -> Result:
        """`think`, for work of some milliseconds, which must not queue behind computer players."""
        with self.admission.thinking(self.person.id):
            return await self._tools.quick_workers.run(work, *arguments)

    async def work_on_file(self, work: Callable[..., Result], *arguments: object) -> Result:
        """`think`, for work on a member's file. It runs apart from all other work, within limits of time and memory."""
        with self.admission.thinking(self.person.id):
            return await self._tools.file_jobs.run(self.guild_id, work, *arguments)
