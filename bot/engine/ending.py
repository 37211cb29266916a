"""Ending a table. It happens inside the last move's transaction, where the features hear of it."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from bot.base.clock import DAY
from bot.engine import store
from bot.engine.table import AnyTable, Closing, Status, Withheld
from bot.engine.transaction import TableEnd, Transaction
from db import tables
from games.game import LEAVE, Outcome, Standing, Verdict, places


def credit(earned: Sequence[Standing], absent: Collection[int]) -> list[Standing]:
    """Whoever stayed ranks above whoever did not, and the best of those who stayed wins.

    The absent share last place and take the loss, so nobody who stayed loses. Nobody wins with points
    below zero, or gains any while absent.
    """
    if not absent:
        return list(earned)
    ranks = places([(0, 0) if seat in absent else (1, -each.place) for seat, each in enumerate(earned)])
    credited = []
    for seat, (each, place) in enumerate(zip(earned, ranks, strict=True)):
        if seat in absent:
            verdict, points = Verdict.LOSS, min(each.points, 0)
        elif place == 1:
            verdict, points = Verdict.WIN, max(each.points, 0)
        else:
            verdict, points = Verdict.NEITHER, each.points
        credited.append(replace(each, verdict=verdict, points=points, place=place))
    return credited


def finish(tx: Transaction, table: AnyTable, outcome: Outcome) -> None:
    """The game was played to its end."""
    table.status, table.ended_at, table.turns = Status.FINISHED, tx.now, {}
    absent = [seat for seat in table.people if table.game.has_rivals and not table.seats[seat].has_stayed]
    table.standings = credit(outcome.standings, absent)
    table.is_walkover = _is_walkover(tx, table, absent)
    for seat in absent:
        table.seats[seat].withheld = Withheld.LEFT if table.seats[seat].has_left else Withheld.AWAY
    for holder, standing in zip(table.seats, table.standings, strict=False):
        holder.wins += standing.verdict is Verdict.WIN
    credited = replace(outcome, standings=tuple(table.standings))
    tx.announce_end(TableEnd(table, credited, range(len(table.standings))))


def _is_walkover(tx: Transaction, table: AnyTable, absent: Sequence[int]) -> bool:
    """Whether the win came so cheaply that a second account could farm it.

    That is so if nobody moved, or if every rival left before the first move and without a look at their cards,
    or had already walked out on the winner within a day. Otherwise it counts, so that quitting spoils no win.
    """
    if not absent or not any(seat.has_moved for seat in table.seats):
        return bool(absent)
    winner, *others = (holder for seat, holder in enumerate(table.seats) if seat not in absent)
    if others or winner.user_id is None:
        return False
    opening = tables.moves_of(tx.connection, table.id)[: len(absent)]
    if all(move == LEAVE and not table.seats[seat].has_looked for seat, move in opening):
        return True
    walked_out = {
        seat.user_id
        for earlier in map(
            store.from_row, tables.recent(tx.connection, tx.guild_id, winner.user_id, tx.now - DAY)
        )
        for seat in earlier.seats
        if seat.withheld in (Withheld.LEFT, Withheld.AWAY)
    }
    return all(table.seats[seat].user_id in walked_out for seat in absent)


def close(tx: Transaction, table: AnyTable, why: Closing) -> None:
    """End the table with no result."""
    _mark_closed(tx, table, why)
    tx.announce_end(TableEnd(table))


def abandon(tx: Transaction, table: AnyTable) -> None:
    """Nobody is playing any more. Those who pressed Leave lose, as they were told, and nobody else gets a result."""
    leavers = [seat for seat in table.people if table.seats[seat].has_left]
    if not (leavers and table.game.has_rivals) or table.is_practice:
        close(tx, table, Closing.ABANDONED)
        return
    _mark_closed(tx, table, Closing.ABANDONED)
    table.is_walkover = True
    credited = credit([Standing(Verdict.NEITHER)] * len(table.seats), leavers)
    table.standings = [
        each if seat in leavers else replace(each, verdict=Verdict.NEITHER)
        for seat, each in enumerate(credited)
    ]
    tx.announce_end(TableEnd(table, Outcome(tuple(credited)), leavers))


def _mark_closed(tx: Transaction, table: AnyTable, why: Closing) -> None:
    table.status, table.closing, table.ended_at, table.turns = Status.CLOSED, why, tx.now, {}
