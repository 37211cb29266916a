"""What happens at a table when its time comes."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.clock import MINUTE
from bot.tables import play, store
from bot.tables.play import Thought
from bot.tables.schedule import deadline, has_turn_clock, idle_deadline, moves_by_itself, nudge_time
from bot.tables.settlement import close
from bot.tables.table import AnyTable, Closing, Status
from bot.transaction import Transaction
from db import tables
from games.game import LEAVE, Level

THINKING_SECONDS = 15
"""If a computer's move has not come back by then, it is asked for again."""
IDLE_GRACE = 5 * MINUTE


class Attended(NamedTuple):
    table: AnyTable
    nudge: Sequence[int] = ()
    """Members to remind that it is their turn."""
    thought: Thought | None = None
    """To be thought through outside the transaction, and handed to `play_thought`."""


def attend(tx: Transaction, table_id: str, back_since: float, may_think_hard: bool) -> Attended:
    """Do whatever is due. It is harmless to call early or twice.

    `back_since` is when the bot last came back. Nobody's time runs out for waiting before that.
    """
    table = store.load(tx.connection, tx.guild_id, table_id)
    if not has_turn_clock(table):
        if table.is_open:
            _close_if_idle(tx, table, back_since)
        return Attended(store.save(tx, table))

    for seat, turn in table.turns.items():
        if turn.since < back_since and not moves_by_itself(table, seat):
            turn.since = back_since
    for seat in [seat for seat in table.turns if deadline(table, seat) <= tx.now]:
        thought = play.thought_for(table, seat)
        if thought is not None and thought.level is Level.HARD:
            if may_think_hard:
                tables.set_due(tx.connection, table.id, tx.now + THINKING_SECONDS)
                return Attended(table, thought=thought)
            thought = thought._replace(level=Level.NORMAL)
        play.move_for(tx, table, seat, play.think(table, thought))
    play.carry_on(tx, table)

    slow = [seat for seat in table.turns if (time := nudge_time(table, seat)) and time <= tx.now]
    for seat in slow:
        table.turns[seat].nudged = True
    return Attended(store.save(tx, table), [user for seat in slow if (user := table.seats[seat].user_id)])


def play_thought(tx: Transaction, table_id: str, thought: Thought, move: str | None) -> None:
    """The move is dropped if the seat's owner has come back or moved meanwhile."""
    table = store.load(tx.connection, tx.guild_id, table_id)
    turn = table.turns.get(thought.seat)
    if turn is not None and turn.decision == thought.decision and table.seats[thought.seat].is_played_for:
        play.move_for(tx, table, thought.seat, move)
        play.carry_on(tx, table)
    store.save(tx, table)


def _close_if_idle(tx: Transaction, table: AnyTable, back_since: float) -> None:
    overdue = back_since + IDLE_GRACE - idle_deadline(table)
    if table.race is None and overdue > 0:
        table.active_at += overdue
    if tx.now < idle_deadline(table):
        return
    if table.race is not None:
        play.apply(tx, table, 0, LEAVE)
        play.carry_on(tx, table)
    else:
        close(tx, table, Closing.EXPIRED if table.status is Status.LOBBY else Closing.IDLE)
