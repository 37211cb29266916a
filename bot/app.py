"""The bot: its parts, its start and its stop."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, TypeVar

import discord

from bot import clock, daily, removal
from bot.commands import COMMANDS
from bot.commands.guide import greet
from bot.commands.penalty_files import IMPORT_TIMER, drop_import
from bot.delivery.backlog import Backlog
from bot.delivery.courier import Courier
from bot.identifies import wait_before_identify
from bot.penalties import roles
from bot.settings import Settings
from bot.sweeper import Sweeper
from bot.transaction import Transaction
from bot.wire.allowance import Allowance
from bot.wire.calls import skip_clicked_components
from bot.wire.failures import UNDELIVERED
from bot.wire.gate import Gate
from bot.wire.registration import Tree, invite_link, register_commands
from bot.wire.request import Interaction
from bot.wire.router import route
from bot.workers import Workers
from db.connect import DatabaseProblem
from db.database import Database
from db.statements import Shards

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from bot.health import Health

log = logging.getLogger(__name__)

Result = TypeVar("Result")

SHUTDOWN_SECONDS = 8
TIMERS = {
    roles.TIMER: roles.reconcile,
    daily.TIMER: daily.close_race,
    removal.TIMER: removal.erase_if_gone,
    IMPORT_TIMER: drop_import,
}


def create_bot(settings: Settings) -> "Cardnight":
    """A client that has not yet connected, nor touched the database."""
    return Cardnight(settings)


class Cardnight(discord.AutoShardedClient):
    def __init__(self, settings: Settings) -> None:
        self.own_shards = Shards(
            settings.shard_count, settings.shard_ids or tuple(range(settings.shard_count))
        )
        super().__init__(
            # Message events, without their content, tell when a table is deleted or buried.
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            max_ratelimit_timeout=30,
            shard_count=self.own_shards.count,
            shard_ids=list(self.own_shards.ids),
        )
        skip_clicked_components(self)
        self.settings = settings
        self.database = Database(settings.database_url)
        self.workers = Workers(settings.workers)
        self.quick_workers = Workers(1, waiting=64, niceness=0)  # someone is waiting for these
        self.gate = Gate()
        self.allowance = Allowance(len(self.own_shards.ids) / self.own_shards.count)
        self.backlog = Backlog(self, is_held=lambda: self.gate.is_crowded, longest_wait=1)
        self.channel_backlog = Backlog(self, is_held=lambda: self.allowance.is_spent, longest_wait=math.inf)
        self.courier = Courier(self)
        self.sweeper = Sweeper(self, TIMERS)
        self.health: Health | None = None
        self.tree = Tree(
            self,
            allowed_contexts=discord.app_commands.AppCommandContext(guild=True),
            allowed_installs=discord.app_commands.AppInstallationType(guild=True),
        )
        for command in COMMANDS:
            self.tree.add_command(command)
        self._background: set[asyncio.Task[None]] = set()

    async def read(self, guild_id: int, work: Callable[[Transaction], Result]) -> Result:
        return await self.database.read(lambda connection: work(self._transaction(connection, guild_id)))

    async def write(self, guild_id: int, work: Callable[[Transaction], Result]) -> Result:
        """Commit the work, and redraw the tables that it changed."""
        result, tx = await self.commit(guild_id, work)
        for table in tx.changed.values():
            self.courier.show(table)
        return result

    async def commit(
        self, guild_id: int, work: Callable[[Transaction], Result]
    ) -> tuple[Result, Transaction]:
        """`write`, leaving the redrawing to the caller."""

        def run(connection: "Connection") -> tuple[Result, Transaction]:
            tx = self._transaction(connection, guild_id)
            return work(tx), tx

        try:
            result, tx = await self.database.write(guild_id, run)
        except DatabaseProblem:
            self.sweeper.note_outage()
            raise
        self.sweeper.wake(tx.wake_at)
        for table, message_id in tx.spent_nudges:
            self.spawn(self.courier.remove_nudge(table, message_id))
        return result, tx

    def _transaction(self, connection: "Connection", guild_id: int) -> Transaction:
        def can_give_role(role_id: int) -> bool:
            return roles.can_give(self.get_guild(guild_id), role_id)

        return Transaction(connection, guild_id, clock.now(), self.settings, can_give_role)

    def spawn(self, work: Awaitable[None]) -> None:
        """Run in the background. Shutdown waits for it, and its failure is logged."""

        async def guarded() -> None:
            try:
                await work
            except (DatabaseProblem, *UNDELIVERED) as error:
                log.warning("Background work was cut short: %s", error)
            except Exception:
                log.exception("Background work failed")

        task = asyncio.create_task(guarded())
        self._background.add(task)
        task.add_done_callback(self._background.discard)

    async def setup_hook(self) -> None:
        await self.database.migrate()
        await register_commands(self)
        if self.settings.health_port is not None:
            from bot.health import Health  # its libraries take memory that most hosts need not spend

            self.health = Health(self)
            await self.health.listen(self.settings.health_host, self.settings.health_port)
        log.info("Invite the bot to a server: %s", invite_link(self.application_id or 0))

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        try:
            wait = await self.database.write(
                0, lambda connection: wait_before_identify(connection, clock.now())
            )
        except DatabaseProblem:
            wait = clock.MINUTE
        if wait:
            log.warning("Too many logins today; waiting %d seconds, so that Discord keeps the token", wait)
            await asyncio.sleep(wait)
        await super().before_identify_hook(shard_id, initial=initial)

    async def close(self) -> None:
        """Finish what is in flight, then let go of everything."""
        self.sweeper.stop()
        try:
            async with asyncio.timeout(SHUTDOWN_SECONDS):
                await self.gate.close()
                while unfinished := [task for task in self._background if not task.done()]:
                    await asyncio.wait(unfinished)
        except TimeoutError:
            log.warning("Stopping with some messages unsent. Every move is saved.")
        await super().close()
        if self.health is not None:
            await self.health.close()
        self.workers.close()
        self.quick_workers.close()
        await self.database.close()

    async def on_ready(self) -> None:
        log.info("Ready, in %d servers", len(self.guilds))
        self.sweeper.start()
        self.spawn(removal.review_servers(self))

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self.sweeper.set_connected(shard_id, False)

    async def on_shard_connect(self, shard_id: int) -> None:
        self.sweeper.set_connected(shard_id, True)

    async def on_shard_resumed(self, shard_id: int) -> None:
        self.sweeper.set_connected(shard_id, True)

    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            await route(interaction)

    async def on_message(self, message: discord.Message) -> None:
        if message.author != self.user:
            self.courier.count_chatter(message.channel.id)

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self.courier.notice_deleted(event.channel_id, {event.message_id})

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self.courier.notice_deleted(event.channel_id, event.message_ids)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        self.spawn(removal.channel_deleted(self, channel.guild.id, channel.id))

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        self.spawn(removal.channel_deleted(self, event.guild_id, event.thread_id))

    async def on_guild_join(self, guild: discord.Guild) -> None:
        self.spawn(removal.came_back(self, guild.id))
        self.spawn(greet(self, guild))

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self.spawn(removal.removed_from(self, guild.id))
