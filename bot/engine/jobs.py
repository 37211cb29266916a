"""Long work, done in slices that give way to moves.

A job is a timer, which `Transaction.start_job` writes. It stays in the database until the last slice is committed,
so a job that a crash cuts short is taken up again within a minute.
"""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from math import inf
from time import perf_counter
from typing import TypeVar

from bot.engine.pacing import JOBS
from bot.engine.transaction import LEASE_SECONDS, Transaction
from bot.engine.transactions import Transactions
from db import timers
from db.timers import Timer

Result = TypeVar("Result")
Slice = Callable[[Transaction, str], bool]
"""Given the timer's subject, it does a few milliseconds of the work, and returns whether any is left."""


class JobEnded(Exception):
    """The job's timer was cancelled, or another run has taken it over."""


class Job:
    """One run of a timer's work. While it goes on, it keeps putting the timer off."""

    def __init__(self, transactions: Transactions, timer: Timer) -> None:
        self._transactions = transactions
        self._timer = timer
        self._held_until: float | None = None
        self._renew_at = -inf

    async def run(self, do_slice: Slice) -> None:
        """Commit slices until no work is left, or the job is ended from outside."""
        with suppress(JobEnded):
            while await self._write(do_slice):
                pass

    async def read(self, work: Callable[[Transaction], Result]) -> Result:
        """Do a slice that only reads. Raises `JobEnded`."""
        if perf_counter() > self._renew_at:
            await self._write(lambda tx, subject: True)
        async with self._transactions.pacer.turn(JOBS):
            return await self._transactions.read(self._timer.guild_id, work)

    async def end(self) -> None:
        await self.run(lambda tx, subject: False)

    async def _write(self, do_slice: Slice) -> bool:
        guild_id, kind, subject, _ = self._timer

        def work(tx: Transaction) -> float | None:
            due_at = timers.due_at(tx.connection, guild_id, kind, subject)
            if due_at is None or self._held_until not in (None, due_at):
                raise JobEnded
            if not do_slice(tx, subject):
                tx.cancel(kind, subject)
                return None
            tx.schedule(kind, subject, tx.now + LEASE_SECONDS)
            return tx.now + LEASE_SECONDS

        async with self._transactions.pacer.turn(JOBS):
            self._held_until = await self._transactions.write(guild_id, work)
        self._renew_at = perf_counter() + LEASE_SECONDS / 10
        return self._held_until is not None


def in_slices(do_slice: Slice) -> Callable[[Transactions, object, Timer], Awaitable[None]]:
    """A timer's handler that runs slices until no work is left."""
    return lambda transactions, guilds, timer: Job(transactions, timer).run(do_slice)
