"""When each period of the boards began, and keeping running totals for exactly those periods."""

from bot.base.clock import Period, period_start
from bot.engine.transaction import Transaction
from db import boards, timers, totals

TIMER = "totals"


def start_of(tx: Transaction, period: Period) -> float:
    if period is Period.SEASON and (last := boards.last_season(tx.connection, tx.guild_id)):
        return last.ended_at
    return period_start(period, tx.now, tx.rules.time_zone) or totals.ALL_TIME


def keep_totals(tx: Transaction) -> None:
    """Call it when a period may have a new start. Boards are right without it, but slower.

    A period with no result yet is ready at once. Counting any other, and dropping past ones, is left to a job.
    """
    has_work = totals.open_spans(tx.connection, tx.guild_id, _starts(tx))
    if has_work and timers.due_at(tx.connection, tx.guild_id, TIMER) is None:
        tx.start_job(TIMER)


def tend_totals(tx: Transaction, subject: str) -> bool:
    return totals.tend(tx.connection, tx.guild_id, _starts(tx))


def _starts(tx: Transaction) -> set[float]:
    return {start_of(tx, period) for period in Period}
