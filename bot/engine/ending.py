"""Ending a table. It happens inside the last move's transaction, where the features hear of it."""

from dataclasses import replace

from bot.engine.table import MISSES_TO_FORFEIT, AnyTable, Closing, Status, Withheld
from bot.engine.transaction import TableEnd, Transaction
from games.game import Outcome, Standing, Verdict


def finish(tx: Transaction, table: AnyTable, outcome: Outcome) -> None:
    """The game was played to its end."""
    table.status, table.ended_at, table.turns = Status.FINISHED, tx.now, {}
    table.standings = []
    for seat, earned in enumerate(outcome.standings):
        holder, forfeit = table.seats[seat], forfeit_of(table, seat)
        credited = _credited(earned, forfeit)
        table.standings.append(credited)
        holder.withheld = forfeit if credited != earned or holder.is_removed else None
        holder.wins += credited.verdict is Verdict.WIN
    with_result = [seat for seat in range(len(table.standings)) if not table.seats[seat].is_removed]
    tx.announce_end(TableEnd(table, outcome, with_result))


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


def forfeit_of(table: AnyTable, seat: int) -> Withheld | None:
    """Why the seat would be credited no win, if the game ended now."""
    holder = table.seats[seat]
    if table.game.private:
        return None
    if holder.is_removed:
        return Withheld.REMOVED
    if seat in table.leavers:
        return Withheld.LEFT
    if holder.has_removed_a_rival:
        return Withheld.REMOVED_A_RIVAL
    return Withheld.AWAY if holder.missed >= MISSES_TO_FORFEIT else None


def _credited(standing: Standing, forfeit: Withheld | None) -> Standing:
    """Someone who left, stayed away or removed a rival keeps a loss but gets no win and no points.

    Someone who was removed gets nothing at all, so that a host cannot hand out losses.
    """
    if forfeit is None:
        return standing
    if forfeit is Withheld.REMOVED:
        return Standing(Verdict.NEITHER)
    verdict = Verdict.NEITHER if standing.verdict is Verdict.WIN else standing.verdict
    return replace(standing, verdict=verdict, points=min(standing.points, 0))
