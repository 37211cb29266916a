"""The bot: its features, how its parts are wired together, its start and its stop."""

import asyncio
import logging
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

import discord
from sqlalchemy import Connection

from bot.base.background import Background
from bot.base.clock import HOUR
from bot.base.file_jobs import FileJobs
from bot.base.workers import Workers
from bot.engine import events
from bot.engine.computers import Computers
from bot.engine.scheduler import Scheduler
from bot.engine.transaction import Handlers, Transaction
from bot.engine.transactions import Transactions
from bot.features.admin import feature as admin
from bot.features.checkup import feature as checkup
from bot.features.club import feature as club
from bot.features.daily import feature as daily
from bot.features.games import feature as games
from bot.features.help import feature as help_pages
from bot.features.judge import feature as judge
from bot.features.leaderboards import feature as leaderboards
from bot.features.learn import feature as learn
from bot.features.night import feature as night
from bot.features.penalties import feature as penalties
from bot.features.privacy import feature as privacy
from bot.features.replay import feature as replay
from bot.features.tables import feature as tables
from bot.settings import Settings
from bot.transport import discord_clock, roles
from bot.transport.admission import Admission
from bot.transport.calls import skip_clicked_components, skip_echoes
from bot.transport.exchange import Interaction
from bot.transport.failures import UNDELIVERED
from bot.transport.feature import Feature
from bot.transport.guilds import Guilds
from bot.transport.live.delivery import Delivery
from bot.transport.live.messages import LiveMessages
from bot.transport.logins import LoginLimiter
from bot.transport.private_messages import PrivateMessages
from bot.transport.proxy import usable_proxy
from bot.transport.registration import Tree, invite_link, register_commands
from bot.transport.request import RequestTools
from bot.transport.router import Router
from bot.transport.timeouts import time_limits
from db import installation
from db.connect import DatabaseProblem
from db.database import Database
from db.statements import Shards

if TYPE_CHECKING:
    from yarl import URL

    from bot.transport.health import Health

__all__ = ["create_bot"]

log = logging.getLogger(__name__)

SHUTDOWN_SECONDS = 8
FEATURES = (
    games.FEATURE,
    tables.FEATURE,
    leaderboards.FEATURE,
    penalties.FEATURE,
    night.FEATURE,
    daily.FEATURE,
    judge.FEATURE,
    replay.FEATURE,
    learn.FEATURE,
    help_pages.FEATURE,
    privacy.FEATURE,
    admin.FEATURE,
    club.FEATURE,
    checkup.FEATURE,
)
"""Their handlers run in this order. Penalties and nights follow leaderboards, whose results they use."""


def create_bot(settings: Settings) -> "Cardnight":
    """A client that has not yet connected, nor touched the database."""
    return Cardnight(settings, FEATURES)


class Cardnight(discord.AutoShardedClient):
    def __init__(self, settings: Settings, features: Sequence[Feature] = FEATURES) -> None:
        shards = Shards(settings.shard_count, settings.shard_ids or tuple(range(settings.shard_count)))
        super().__init__(
            # Message events, without their content, tell when a table is deleted or buried.
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            proxy=usable_proxy(settings),
            max_ratelimit_timeout=30,
            http_trace=time_limits(),
            shard_count=shards.count,
            shard_ids=list(shards.ids),
        )
        skip_clicked_components(self)
        skip_echoes(self)
        self.settings = settings
        self.database = Database(settings.database_url)
        self.workers = Workers(settings.workers)
        self.quick_workers = Workers(1, waiting=64, niceness=0)  # someone is waiting for these
        self.file_jobs = FileJobs()
        self.admission = Admission()
        self._logins = LoginLimiter(self.database)
        self._features = features
        self._feature_handlers = Handlers.joined(
            [*(feature.handlers for feature in features), events.HANDLERS]
        )
        self._background = Background(outages=(DatabaseProblem, *UNDELIVERED))
        self._guilds = Guilds(self, shards)
        self.transactions = Transactions(self.database, self._begin)
        computers = Computers(self.transactions, self.workers, self._background)
        self._messages = LiveMessages(
            Delivery(
                {kind: screens for feature in features for kind, screens in feature.screens.items()},
                self.transactions,
                self._guilds,
                self.admission,
                self.quick_workers,
                self._background,
            )
        )
        self._private_messages = PrivateMessages(self._background)
        self.router = Router(
            (control for feature in features for control in feature.controls),
            RequestTools(
                settings,
                self.transactions,
                self._messages,
                self.admission,
                computers,
                self.workers,
                self.quick_workers,
                self.file_jobs,
                self._guilds,
                self._private_messages,
            ),
            self._background,
        )
        self.router.visits.on_used_without_bot.append(self._used_without_bot)
        self.scheduler = Scheduler(
            clock=discord_clock.LoopAlarmClock(),
            shards=shards,
            transactions=self.transactions,
            computers=computers,
            background=self._background,
            is_shown=self._messages.is_shown,
            timer_handlers={
                kind: partial(handler, self.transactions, self._guilds)
                for feature in features
                for kind, handler in feature.timers.items()
            },
            tidy=self._tidy,
        )
        self.tree = Tree(self, features)
        self._health: Health | None = None

    def _begin(self, connection: Connection, guild_id: int) -> Transaction:
        def can_give_role(role_id: int) -> bool:
            return roles.can_give(self.get_guild(guild_id), role_id)

        return Transaction(
            connection,
            guild_id,
            discord_clock.now(),
            self.settings,
            can_give_role,
            self._feature_handlers,
            self._messages.in_view_since,
        )

    async def _tidy(self) -> None:
        self._messages.tidy()
        self._private_messages.tidy()
        self.admission.tidy()
        self.transactions.pacer.tidy()
        self.router.visits.tidy()
        expired = discord_clock.first_id_at(discord_clock.now() - HOUR)
        await self.database.write(0, lambda connection: installation.forget_interactions(connection, expired))

    async def setup_hook(self) -> None:
        await self.database.migrate()
        await register_commands(self.tree, self.database)
        if self.settings.health_port is not None:
            await self._serve_health(self.settings.health_host, self.settings.health_port)
        log.info("Invite the bot to a server: %s", invite_link(self.application_id or 0))

    async def _serve_health(self, host: str, port: int) -> None:
        from bot.transport.health import Health  # its libraries take memory that most hosts need not spend

        def is_connected() -> bool:
            return self.is_ready() and self.scheduler.is_connected

        self._health = Health(self.database, self._guilds, self.admission, self.workers, is_connected)
        self.router.on_served.append(self._health.count)
        await self._health.listen(host, port)

    async def launch_shard(self, gateway: "URL", shard_id: int, *, initial: bool = False) -> None:
        await self._logins.wait()  # before the socket opens, which starts discord.py's timeout
        await super().launch_shard(gateway, shard_id, initial=initial)

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        await super().before_identify_hook(shard_id, initial=initial)
        await self._logins.spend()

    async def close(self) -> None:
        """Finish what is in flight, then let go of everything."""
        self.scheduler.stop()
        self.transactions.pacer.stop_jobs()
        self.file_jobs.close()
        try:
            async with asyncio.timeout(SHUTDOWN_SECONDS):
                await self.admission.close()
                self._messages.close()
                await self._background.finish()
        except TimeoutError:
            log.warning("Stopping with some messages unsent. Every move is saved.")
        await super().close()
        if self._health is not None:
            await self._health.close()
        self.workers.close()
        self.quick_workers.close()
        await self.database.close()

    async def on_ready(self) -> None:
        log.info("Ready, in %d servers", len(self.guilds))
        self.scheduler.start()
        for feature in self._features:
            if feature.on_ready:
                self._background.spawn(feature.on_ready(self.transactions, self._guilds))

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self.scheduler.set_connected(shard_id, False)

    async def on_shard_connect(self, shard_id: int) -> None:
        self.scheduler.set_connected(shard_id, True)

    async def on_shard_resumed(self, shard_id: int) -> None:
        self.scheduler.set_connected(shard_id, True)

    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            await self.router.route(interaction)

    async def on_message(self, message: discord.Message) -> None:
        self._messages.count_chatter(message.channel.id)

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self._messages.notice_deleted(event.channel_id, {event.message_id})

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self._messages.notice_deleted(event.channel_id, event.message_ids)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        self._channel_deleted(channel.guild.id, channel.id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        self._channel_deleted(event.guild_id, event.thread_id)

    def _channel_deleted(self, guild_id: int, channel_id: int) -> None:
        for feature in self._features:
            if feature.on_channel_deleted:
                self._background.spawn(feature.on_channel_deleted(self.transactions, guild_id, channel_id))

    def _used_without_bot(self, guild_id: int) -> None:
        for feature in self._features:
            if feature.on_used_without_bot:
                self._background.spawn(feature.on_used_without_bot(self.transactions, guild_id))

    async def on_guild_join(self, guild: discord.Guild) -> None:
        for feature in self._features:
            if feature.on_server_joined:
                self._background.spawn(feature.on_server_joined(self.transactions, self._guilds, guild))

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        for feature in self._features:
            if feature.on_server_left:
                self._background.spawn(feature.on_server_left(self.transactions, guild.id))
