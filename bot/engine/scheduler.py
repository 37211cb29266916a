"""The one loop that acts on time. Deadlines and timers are rows, and it sleeps until the next of them."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager
from math import inf
from typing import Protocol

from sqlalchemy import Connection

from bot.base import logs
from bot.base.background import Background
from bot.base.clock import HOUR, MINUTE
from bot.engine import store
from bot.engine.computers import Changed, Computers
from bot.engine.deadlines import FollowUp, run_due, run_event
from bot.engine.house_rules import TURN_SECONDS
from bot.engine.subjects import Subject
from bot.engine.transaction import LEASE_SECONDS, Transaction
from bot.engine.transactions import Transactions
from db import events, tables, timers
from db.connect import DatabaseProblem
from db.deadlines import Deadlines
from db.statements import Shards
from db.timers import Timer

log = logging.getLogger(__name__)

BATCH = 32
RETRY_SECONDS = 5
STALL_SECONDS = 20
"""Waking this late means that the machine slept or froze, which counts as downtime."""
LONGEST_SLEEP = 6 * HOUR
TIDY_SECONDS = MINUTE


class AlarmClock(Protocol):
    def now(self) -> float: ...

    def start(self, ring: Callable[[], Awaitable[None]]) -> None:
        """Call `ring` now, and afterwards at each time that is set."""

    def set(self, at: float) -> None: ...

    def stop(self) -> None: ...


class Scheduler:
    def __init__(
        self,
        *,
        clock: AlarmClock,
        shards: Shards,
        transactions: Transactions,
        computers: Computers,
        background: Background,
        is_shown: Callable[[Subject], bool],
        timer_handlers: Mapping[str, Callable[[Timer], Awaitable[None]]],
        tidy: Callable[[], Awaitable[None]],
    ) -> None:
        """`is_shown` says whether a state has gone out, as far as it can. It is asked from a database thread.

        `tidy` is called now and then, at most once a minute, to drop what is no longer needed.
        """
        self._clock = clock
        self._shards = shards
        self._transactions = transactions
        self._computers = computers
        self._background = background
        self._is_shown = is_shown
        self._timer_handlers = timer_handlers
        self._tidy = tidy
        self._wake_at = inf
        self._is_working = False
        self._back_since = self._last_news = self._tidied_at = 0.0
        self._offline_shards: set[int] = set()
        transactions.on_commit.append(self._follow_up)
        transactions.on_outage.append(self.note_outage)

    @property
    def is_connected(self) -> bool:
        return not self._offline_shards

    def start(self) -> None:
        self._back_since = self._last_news = self._tidied_at = self._clock.now()
        self._clock.start(self._work)
        self._background.spawn(self._redraw_after_downtime())

    async def _redraw_after_downtime(self) -> None:
        """Look at every open event, and every table with a clock. Their messages may be stale or missing."""
        now = self._clock.now()

        def make_due(connection: Connection) -> None:
            events.make_open_ones_due(connection, self._shards, now)
            tables.DEADLINES.hurry(connection, self._shards, now, within=max(TURN_SECONDS))

        await self._transactions.database.write(0, make_due)
        self.wake(now)

    def stop(self) -> None:
        self._clock.stop()

    def set_connected(self, shard_id: int, connected: bool) -> None:
        """No clock runs out while clicks cannot arrive."""
        (self._offline_shards.discard if connected else self._offline_shards.add)(shard_id)
        self.note_outage()
        self.wake(self._clock.now())

    def note_outage(self) -> None:
        """Players could not move just now, so their clocks start again."""
        self._back_since = self._clock.now()

    def wake(self, at: float) -> None:
        """Look for due work no later than this."""
        if at < self._wake_at:
            self._wake_at, self._last_news = at, self._clock.now()
            if not self._is_working:
                self._clock.set(self._wake_at)

    def _follow_up(self, tx: Transaction) -> None:
        self.wake(tx.wake_at)
        for timer in tx.jobs:
            self._background.spawn(self._timer_handlers[timer.kind](timer))

    async def _work(self) -> None:
        logs.about_nothing()
        now = self._clock.now()
        if now > max(self._wake_at, self._last_news) + STALL_SECONDS:
            self.note_outage()
        self._is_working, self._wake_at = True, inf
        try:
            next_due = await self._run_all_due(now)
        except Exception as error:
            is_outage = isinstance(error, DatabaseProblem)
            level = logging.WARNING if is_outage else logging.ERROR
            log.log(level, "Scheduled work failed: %s", error, exc_info=not is_outage)
            self.note_outage()
            next_due = now + RETRY_SECONDS
        # Another process may write deadlines too, so look again even when idle, ever more seldom.
        idle_sleep = min(max(RETRY_SECONDS, now - self._last_news), LONGEST_SLEEP)
        self._is_working = False
        self._wake_at = max(min(self._wake_at, next_due, now + idle_sleep), self._clock.now())
        self._clock.set(self._wake_at)

    async def _run_all_due(self, now: float) -> float:
        """Returns when the next thing is due."""
        shards = self._shards.without(self._offline_shards)
        next_tables, next_events, next_timers = await self._transactions.database.read(
            lambda connection: (
                tables.DEADLINES.soonest(connection, shards, BATCH),
                events.DEADLINES.soonest(connection, shards, BATCH),
                timers.soonest(connection, shards, BATCH),
            )
        )
        endings = await asyncio.gather(
            *(self._run_table(guild, table) for due_at, guild, table in next_tables if due_at <= now),
            *(self._run_event(guild, event) for due_at, guild, event in next_events if due_at <= now),
            *(self._fire(timer) for timer in next_timers if timer.due_at <= now),
            return_exceptions=True,
        )
        if failure := next((ending for ending in endings if ending), None):
            raise failure
        if now >= self._tidied_at + TIDY_SECONDS:
            self._tidied_at = now
            await self._tidy()
        times = [due_at for due_at, _, _ in (*next_tables, *next_events)] + [
            timer.due_at for timer in next_timers
        ]
        return min(times, default=inf)

    async def _run_table(self, guild_id: int, table_id: str) -> None:
        logs.about(server=guild_id, table=table_id)
        async with self._closing_on_failure(guild_id, table_id):
            follow_up, changed = await self._transactions.commit(
                guild_id, lambda tx: run_due(tx, table_id, self._back_since, self._is_shown)
            )
            if follow_up.thinkers:
                self._background.spawn(self._show_with_replies(follow_up, changed))
            else:
                self._transactions.show(changed)

    async def _show_with_replies(self, follow_up: FollowUp, changed: Changed) -> None:
        table, thinkers = follow_up
        try:
            async with self._closing_on_failure(table.guild_id, table.id):
                changed = {**changed, **await self._computers.play(table, thinkers)}
        finally:
            self._transactions.show(changed)

    @asynccontextmanager
    async def _closing_on_failure(self, guild_id: int, table_id: str) -> AsyncIterator[None]:
        try:
            yield
        except DatabaseProblem:
            raise
        except Exception:
            log.exception("The table cannot go on, and is closed with no penalty")
            await self._do_or_put_off(guild_id, table_id, tables.DEADLINES, _close_as_damaged)

    async def _run_event(self, guild_id: int, event_id: str) -> None:
        logs.about(server=guild_id, table=event_id)

        def work(tx: Transaction, code: str) -> None:
            run_event(tx, code, self._back_since, self._is_shown)

        await self._do_or_put_off(guild_id, event_id, events.DEADLINES, work)

    async def _do_or_put_off(
        self, guild_id: int, code: str, deadlines: Deadlines, work: Callable[[Transaction, str], None]
    ) -> None:
        """A failure that got past here would count as an outage, and so restart every table's clock."""
        write = self._transactions.write
        try:
            await write(guild_id, lambda tx: work(tx, code))
        except DatabaseProblem:
            raise
        except Exception:
            log.exception("The table or event can neither go on nor close, so it is tried again in a minute")
            await write(
                guild_id, lambda tx: deadlines.set(tx.connection, guild_id, code, tx.now + LEASE_SECONDS)
            )

    async def _fire(self, timer: Timer) -> None:
        logs.about(server=timer.guild_id)

        def lease(tx: Transaction) -> bool:
            tx.wake_at = tx.now + LEASE_SECONDS
            return timers.lease(tx.connection, timer, tx.wake_at)

        is_ours = await self._transactions.write(timer.guild_id, lease)
        if is_ours and (handler := self._timer_handlers.get(timer.kind)):
            self._background.spawn(handler(timer))


def _close_as_damaged(tx: Transaction, table_id: str) -> None:
    if stored := tables.load(tx.connection, tx.guild_id, table_id):
        store.save(tx, store.as_damaged(stored))
