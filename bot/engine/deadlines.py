"""What happens at a table when its time comes."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from bot.base.clock import MINUTE
from bot.engine import events, play, store, subjects
from bot.engine.ending import close
from bot.engine.play import ComputerRequest
from bot.engine.subjects import Owner, Subject
from bot.engine.table import AnyTable, Chooser, Closing, Status
from bot.engine.timing import (
    WRAP_UP_SECONDS,
    clock_runs_out,
    computers_on_turn,
    deadline,
    has_turn_clock,
    idle_deadline,
    moves_by_itself,
    nudge_time,
)
from bot.engine.transaction import Transaction
from db import tables
from games.game import LEAVE, Level

THINKING_SECONDS = 15
"""If a computer's move has not come back by then, it is asked for again."""
SHOWING_SECONDS = 1
"""A decision that is on show this soon was not late, and the countdown beside it stands."""
IDLE_GRACE = 5 * MINUTE
"""After downtime, an idle table stays open for at least this long."""


class FollowUp(NamedTuple):
    """What is left to do once the transaction is committed."""

    table: AnyTable
    nudge: Sequence[int] = ()
    """Members to remind that it is their turn."""
    request: ComputerRequest | None = None
    """A slow computer's decision. Work it out in a worker, and hand the move to `play_computer_move`."""


def run_due(
    tx: Transaction,
    table_id: str,
    back_since: float,
    may_think_hard: bool,
    is_shown: Callable[[Subject], bool],
) -> FollowUp:
    """Do whatever is due at the table. It is harmless to call early or twice.

    `back_since` is when the bot last came back. Nobody's time runs out for waiting before that.
    """
    table = store.load(tx.connection, tx.guild_id, table_id)
    if not table.is_open:
        _wrap_up(tx, table, is_shown)
        return FollowUp(table)
    if not has_turn_clock(table):
        close_if_idle(tx, table, back_since)
        due = [seat for seat in computers_on_turn(table) if deadline(table, seat) <= tx.now]
        if not due:
            return FollowUp(store.save(tx, table))
        tables.DEADLINES.set(tx.connection, tx.guild_id, table.id, tx.now + THINKING_SECONDS)
        return FollowUp(table, request=play.computer_request(table, due[0]))

    has_restarted = _restart_clocks(tx, table, back_since)
    moves_before = table.moves
    request = _play_overdue(tx, table, may_think_hard)
    slow = [seat for seat in table.turns if (time := nudge_time(table, seat)) and time <= tx.now]
    for seat in slow:
        table.turns[seat].nudged = True
    if request is None or slow or has_restarted or table.moves != moves_before:
        store.save(tx, table)
    if request is not None:
        tables.DEADLINES.set(tx.connection, tx.guild_id, table.id, tx.now + THINKING_SECONDS)
    return FollowUp(table, [user for seat in slow if (user := table.seats[seat].user_id)], request)


def run_event(tx: Transaction, event_id: str, back_since: float, is_shown: Callable[[Subject], bool]) -> None:
    """Like `run_due`, for an event."""
    event = events.find(tx, event_id)
    if event is not None and event.is_open:
        events.kind_of(tx, event).on_due(tx, event, back_since)
        events.save(tx, event)
    elif event is not None:
        _wrap_up(tx, event, is_shown)


def _wrap_up(tx: Transaction, ended: Owner, is_shown: Callable[[Subject], bool]) -> None:
    """What has ended stays due until its last state is known to have gone out, so that no crash can lose that."""
    subject = subjects.subject_of(tx, ended)
    has_gone_out = subject.owner is not ended or not ended.channel_id or is_shown(subject)
    subjects.save(tx, ended)
    if not has_gone_out:
        tx.look_again(ended.id, WRAP_UP_SECONDS)


def _restart_clocks(tx: Transaction, table: AnyTable, back_since: float) -> bool:
    """A clock runs only from when the bot was up and its player could see the decision. Returns whether any moved."""
    has_restarted = False
    for seat, turn in table.turns.items():
        start = back_since
        shown_at = turn.since if table.is_private else min(tx.in_view_since(table, seat), tx.now)
        if turn.forced_after is None and shown_at > turn.since + SHOWING_SECONDS:
            start = max(start, shown_at)
        if start > turn.since and not moves_by_itself(table, seat):
            # Someone alone has hours, so an outage need only leave them a few minutes of those.
            shortfall = start + IDLE_GRACE - clock_runs_out(table, seat)
            turn.since = turn.since + max(shortfall, 0) if table.is_alone else start
            has_restarted = True
    return has_restarted


def _play_overdue(tx: Transaction, table: AnyTable, may_think_hard: bool) -> ComputerRequest | None:
    """Move for each seat whose time is up, stopping at a computer that needs a worker."""
    overdue = {seat: turn.decision for seat, turn in table.turns.items() if deadline(table, seat) <= tx.now}
    slow_request = None
    for seat, decision in overdue.items():
        # An earlier move may have taken this decision away, or ended the game.
        if table.game.waiting(table.state).get(seat) != decision:
            continue
        if table.turns[seat].forced_after is not None and not moves_by_itself(table, seat):
            play.make_forced_move(tx, table, seat)
            continue
        request = play.computer_request(table, seat)
        if request is not None and request.level is Level.HARD:
            if may_think_hard:
                slow_request = request
                break
            request = request._replace(level=Level.NORMAL)
        play.move_for(tx, table, seat, play.computer_move(table, request))
    play.advance(tx, table)
    return slow_request


def play_computer_move(tx: Transaction, table_id: str, request: ComputerRequest, move: str | None) -> None:
    """The move is dropped if the seat's owner has come back or moved meanwhile."""
    table = store.load(tx.connection, tx.guild_id, table_id)
    turn = table.turns.get(request.seat)
    if turn is not None and turn.decision == request.decision and table.seats[request.seat].is_played_for:
        play.move_for(tx, table, request.seat, move)
        play.advance(tx, table)
    store.save(tx, table)


def close_if_idle(tx: Transaction, table: AnyTable, back_since: float) -> None:
    """For a table with no turn clock: end it if it is open, and has been idle too long or is past its closing time."""
    if not table.is_open:
        return
    if table.closes_at is None:
        table.active_at += max(back_since + IDLE_GRACE - idle_deadline(table), 0)
    if tx.now < idle_deadline(table):
        return
    if table.game.private:  # walking away is giving up, so it dodges no loss
        play.apply(tx, table, 0, LEAVE, Chooser.CLOCK)
        play.advance(tx, table)
    else:
        close(tx, table, Closing.EXPIRED if table.status is Status.LOBBY else Closing.IDLE)
