"""Long work, done in slices that give way to moves.

A job is a timer. It stays in the database until the last slice is committed, so the job outlives a crash.
"""

from collections.abc import Awaitable, Callable

from bot.engine.pacing import JOBS
from bot.engine.scheduler import LEASE_SECONDS
from bot.engine.transaction import Transaction
from bot.engine.transactions import Transactions
from db import timers
from db.timers import Timer

Slice = Callable[[Transaction, str], bool]
"""Given the timer's subject, it does a few milliseconds of the work, and returns whether any is left."""


class Job:
    """One run of a timer's work. It ends early if the timer is cancelled or scheduled anew."""

    def __init__(self, transactions: Transactions, timer: Timer) -> None:
        self._transactions = transactions
        self._timer = timer
        self._held_until: float | None = None

    async def run(self, do_slice: Slice) -> None:
        while await self.step(do_slice):
            pass

    async def step(self, do_slice: Slice) -> bool:
        """Do one slice, in turn with other jobs. Returns whether the job goes on."""
        guild_id, kind, subject, _ = self._timer

        def work(tx: Transaction) -> float | None:
            due_at = timers.due_at(tx.connection, guild_id, kind, subject)
            if due_at is None or self._held_until not in (None, due_at):
                return None
            if not do_slice(tx, subject):
                tx.cancel(kind, subject)
                return None
            tx.schedule(kind, subject, tx.now + LEASE_SECONDS)
            return tx.now + LEASE_SECONDS

        async with self._transactions.pacer.turn(JOBS):
            self._held_until = await self._transactions.write(guild_id, work)
        return self._held_until is not None


def in_slices(do_slice: Slice) -> Callable[[Transactions, object, Timer], Awaitable[None]]:
    """A timer's handler that runs slices until no work is left."""
    return lambda transactions, guilds, timer: Job(transactions, timer).run(do_slice)
