"""The one loop that acts on time. Deadlines and timers are rows; it sleeps until the next of them."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping
from math import inf
from typing import TYPE_CHECKING

import discord
from discord.ext import tasks

from bot import clock, logs
from bot.tables import play, store
from bot.tables.deadlines import attend, play_thought
from bot.tables.play import Thought
from bot.tables.table import AnyTable
from bot.transaction import Transaction
from bot.workers import Busy
from db import installation, tables, timers
from db.connect import DatabaseProblem
from db.timers import Timer
from games.game import Level

if TYPE_CHECKING:
    from bot.app import Cardnight

log = logging.getLogger(__name__)

TimerHandler = Callable[["Cardnight", Timer], Awaitable[None]]

BATCH = 32
RETRY_SECONDS = 5
LEASE_SECONDS = 60
STALL_SECONDS = 20
"""Waking this late means that the machine slept or froze, which counts as downtime."""
LONGEST_SLEEP = 6 * clock.HOUR
TIDY_SECONDS = clock.MINUTE


class Sweeper:
    def __init__(self, bot: "Cardnight", handlers: Mapping[str, TimerHandler]) -> None:
        self._bot = bot
        self._handlers = handlers
        # discord.py's loop rather than a bare sleep, because simulators know how to move it through time.
        self._loop = tasks.loop(seconds=RETRY_SECONDS)(self._sweep)
        self._wake_at = inf
        self._is_sweeping = False
        self._back_since = self._last_news = self._tidied_at = 0.0
        self._offline_shards: set[int] = set()

    @property
    def is_connected(self) -> bool:
        return not self._offline_shards

    def start(self) -> None:
        self._back_since = self._last_news = self._tidied_at = clock.now()
        if not self._loop.is_running():
            self._loop.start()

    def stop(self) -> None:
        self._loop.cancel()

    def set_connected(self, shard_id: int, connected: bool) -> None:
        """No clock runs out while clicks cannot arrive."""
        (self._offline_shards.discard if connected else self._offline_shards.add)(shard_id)
        self.note_outage()
        self.wake(clock.now())

    def note_outage(self) -> None:
        self._back_since = clock.now()

    def wake(self, at: float) -> None:
        """Sweep no later than this."""
        if at < self._wake_at:
            self._wake_at, self._last_news = at, clock.now()
            if not self._is_sweeping:
                self._set_alarm()

    def _set_alarm(self) -> None:
        if (planned := self._loop.next_iteration) is not None:
            # The loop counts its interval from when its last round was due.
            counted_from = planned.timestamp() - (self._loop.seconds or 0)
            self._loop.change_interval(seconds=max(self._wake_at, clock.now()) - counted_from + 0.001)

    async def _sweep(self) -> None:
        logs.about_nothing()
        now = clock.now()
        if now > max(self._wake_at, self._last_news) + STALL_SECONDS:
            self.note_outage()
        self._is_sweeping, self._wake_at = True, inf
        try:
            next_due = await self._do_what_is_due(now)
        except Exception as error:
            is_outage = isinstance(error, DatabaseProblem)
            log.log(
                logging.WARNING if is_outage else logging.ERROR,
                "Sweep failed: %s",
                error,
                exc_info=not is_outage,
            )
            self.note_outage()
            next_due = now + RETRY_SECONDS
        # Another process may write deadlines too, so look again even when idle, ever more seldom.
        idle_sleep = min(max(RETRY_SECONDS, now - self._last_news), LONGEST_SLEEP)
        self._is_sweeping, self._wake_at = False, min(self._wake_at, next_due, now + idle_sleep)
        self._wake_at = max(self._wake_at, clock.now())
        self._set_alarm()

    async def _do_what_is_due(self, now: float) -> float:
        """Returns when the next thing is due."""
        bot = self._bot
        shards = bot.own_shards.without(self._offline_shards)
        due_tables, due_timers = await bot.database.read(
            lambda connection: (
                tables.soonest(connection, shards, BATCH),
                timers.soonest(connection, shards, BATCH),
            )
        )
        endings = await asyncio.gather(
            *(self._attend(guild_id, table_id) for due_at, guild_id, table_id in due_tables if due_at <= now),
            *(self._fire(timer) for timer in due_timers if timer.due_at <= now),
            return_exceptions=True,
        )
        if failure := next((ending for ending in endings if ending), None):
            raise failure
        if now >= self._tidied_at + TIDY_SECONDS:
            await self._tidy(now)
        times = [due_at for due_at, _, _ in due_tables] + [timer.due_at for timer in due_timers]
        return min(times, default=inf)

    async def _attend(self, guild_id: int, table_id: str) -> None:
        logs.about(server=guild_id, table=table_id)
        bot, may_think_hard = self._bot, not self._bot.workers.backed_up
        try:
            table, nudge, thought = await bot.write(
                guild_id, lambda tx: attend(tx, table_id, self._back_since, may_think_hard)
            )
        except store.OtherRules:
            await bot.write(
                guild_id, lambda tx: tables.set_due(tx.connection, table_id, tx.now + LEASE_SECONDS)
            )
        except DatabaseProblem:
            raise
        except Exception:
            log.exception("The table cannot go on, and is closed with no penalty")
            await bot.write(guild_id, lambda tx: _close_as_damaged(tx, table_id))
        else:
            if nudge:
                bot.spawn(bot.courier.nudge(table, nudge))
            if thought:
                bot.spawn(self._think(table, thought))
            bot.courier.release(table)

    async def _think(self, table: AnyTable, thought: Thought) -> None:
        workers, computer = self._bot.workers, table.game.computer
        assert computer is not None
        try:
            if workers.backed_up:
                raise Busy
            move: str | None = await workers.run(computer, thought.view, thought.level, thought.entropy)
        except Busy:
            move = play.think(table, thought._replace(level=Level.NORMAL))
        except Exception:
            log.exception("A computer player failed, and gets the default move")
            move = None
        await self._bot.write(table.guild_id, lambda tx: play_thought(tx, table.id, thought, move))

    async def _fire(self, timer: Timer) -> None:
        logs.about(server=timer.guild_id)

        def lease(tx: Transaction) -> bool:
            tx.wake_at = tx.now + LEASE_SECONDS
            return timers.lease(tx.connection, timer, tx.wake_at)

        if await self._bot.write(timer.guild_id, lease) and (handler := self._handlers.get(timer.kind)):
            self._bot.spawn(handler(self._bot, timer))

    async def _tidy(self, now: float) -> None:
        self._tidied_at = now
        self._bot.courier.tidy()
        self._bot.gate.tidy()
        expired = (int((now - clock.HOUR) * 1000) - discord.utils.DISCORD_EPOCH) << 22
        await self._bot.database.write(
            0, lambda connection: installation.forget_interactions(connection, expired)
        )


def _close_as_damaged(tx: Transaction, table_id: str) -> None:
    if stored := tables.load(tx.connection, tx.guild_id, table_id):
        store.save(tx, store.as_damaged(stored))
