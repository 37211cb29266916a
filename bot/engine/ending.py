"""Ending a table. It happens inside the last move's transaction, where the features hear of it."""

from dataclasses import replace

from bot.engine.table import MISSES_TO_FORFEIT, AnyTable, Closing, Status
from bot.engine.transaction import TableEnd, Transaction
from games.game import Outcome, Standing, Verdict


def finish(tx: Transaction, table: AnyTable, outcome: Outcome) -> None:
    """The game was played to its end."""
    table.status, table.ended_at, table.turns = Status.FINISHED, tx.now, {}
    table.standings = [_credited(table, seat, standing) for seat, standing in enumerate(outcome.standings)]
    for seat, standing in enumerate(table.standings):
        table.seats[seat].wins += standing.verdict is Verdict.WIN
    tx.announce_end(TableEnd(table, outcome, range(len(table.standings))))


def close(tx: Transaction, table: AnyTable, why: Closing) -> None:
    """End the table with no result."""
    _mark_closed(tx, table, why)
    tx.announce_end(TableEnd(table))


def stop(tx: Transaction, table: AnyTable, why: Closing) -> None:
    """Close the table if it is open, and end any series that it belongs to."""
    if table.is_open:
        close(tx, table, why)
    if table.is_live:
        for handler in tx.handlers.on_series_stopped:
            handler(tx, table)


def abandon(tx: Transaction, table: AnyTable) -> None:
    """Nobody is playing any more. The first who pressed Leave loses, and nobody else gets a result."""
    if not (table.leavers and table.game.has_rivals):
        close(tx, table, Closing.ABANDONED)
        return
    quitter = table.leavers[0]

    def standings(of_the_others: Verdict) -> list[Standing]:
        seats = range(len(table.seats))
        return [Standing(Verdict.LOSS if seat == quitter else of_the_others) for seat in seats]

    _mark_closed(tx, table, Closing.ABANDONED)
    table.standings = standings(Verdict.NEITHER)
    tx.announce_end(TableEnd(table, Outcome(tuple(standings(Verdict.WIN))), [quitter]))


def _mark_closed(tx: Transaction, table: AnyTable, why: Closing) -> None:
    table.status, table.closing, table.ended_at, table.turns = Status.CLOSED, why, tx.now, {}


def _credited(table: AnyTable, seat: int, standing: Standing) -> Standing:
    """Someone who left, or stayed away, keeps a loss but gets no win and no points."""
    forfeits = seat in table.leavers or table.seats[seat].missed >= MISSES_TO_FORFEIT
    if not forfeits or table.game.private:
        return standing
    verdict = Verdict.NEITHER if standing.verdict is Verdict.WIN else standing.verdict
    return replace(standing, verdict=verdict, points=min(standing.points, 0))
