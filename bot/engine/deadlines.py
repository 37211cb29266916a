"""What happens at a table when its time comes."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from bot.base.clock import MINUTE
from bot.engine import computers, events, play, store, subjects
from bot.engine.ending import close
from bot.engine.event import Event
from bot.engine.subjects import Owner, Subject
from bot.engine.table import AnyTable, Chooser, Closing, Status
from bot.engine.timing import (
    WRAP_UP_SECONDS,
    clock_runs_out,
    deadline,
    has_turn_clock,
    idle_deadline,
    is_forced,
    moves_by_itself,
)
from bot.engine.transaction import Transaction
from games.game import LEAVE

THINKING_SECONDS = 15
"""If a computer's move has not come back by then, it is asked for again."""
SHOWING_SECONDS = 1
"""A decision that is on show this soon was not late, and the countdown beside it stands."""
IDLE_GRACE = 5 * MINUTE
"""After downtime, an idle table stays open for at least this long."""


class FollowUp(NamedTuple):
    """What is left to do once the transaction is committed."""

    table: AnyTable
    thinkers: Sequence[int] = ()
    """The seats to hand to `Computers.play`."""


def run_due(
    tx: Transaction, table_id: str, back_since: float, is_shown: Callable[[Subject], bool]
) -> FollowUp:
    """Do whatever is due at the table. It is harmless to call early or twice.

    `back_since` is when the bot last came back. Nobody's time runs out for waiting before that.
    """
    table = store.load(tx.connection, tx.guild_id, table_id)
    if not table.is_open:
        _wrap_up(tx, table, is_shown)
        return FollowUp(table)
    moves_before, has_restarted = table.moves, False
    if has_turn_clock(table):
        has_restarted = _restart_clocks(tx, table, back_since)
        _play_overdue(tx, table)
    else:
        close_if_idle(tx, table, back_since)
    has_moved, thinkers = table.moves != moves_before, computers.overdue(table, tx.now)
    if has_moved:
        thinkers = sorted({*thinkers, *computers.repliers(table)})
    if has_moved or has_restarted or not thinkers:
        store.save(tx, table)
    if thinkers:
        store.set_deadline(tx, table, tx.now + THINKING_SECONDS)
    return FollowUp(table, thinkers)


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
    if isinstance(ended, Event) or ended.closing is Closing.DAMAGED:  # saving sets a damaged one aside
        subjects.save(tx, ended)
    else:
        store.leave_unchanged(tx, ended)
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


def _play_overdue(tx: Transaction, table: AnyTable) -> None:
    """Move for each seat whose time is up, unless its move takes thought."""
    overdue = {seat: turn.decision for seat, turn in table.turns.items() if deadline(table, seat) <= tx.now}
    for seat, decision in overdue.items():
        # An earlier move may have taken this decision away, or ended the game.
        if table.game.waiting(table.state).get(seat) != decision:
            continue
        if is_forced(table, seat):
            play.make_forced_move(tx, table, seat)
        elif not computers.takes_thought(table, seat):
            play.move_for(tx, table, seat)
    play.advance(tx, table)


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
