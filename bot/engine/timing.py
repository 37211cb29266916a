"""When a table next needs attention, if nobody touches it."""

from bot.base.clock import HOUR, MINUTE
from bot.engine.table import AnyTable, StandIn, Status

LOBBY_SECONDS = 10 * MINUTE
NUDGE_SECONDS = 15
WRAP_UP_SECONDS = 5
"""After the end, one more look makes sure that the last message went out, even across a crash."""


def moves_by_itself(table: AnyTable, seat: int) -> bool:
    """Someone who timed out keeps their full clock while no other person is waiting for them."""
    holder = table.seats[seat]
    if holder.stand_in is StandIn.TIMED_OUT:
        return any(other.is_present and other is not holder for other in table.seats)
    return holder.is_played_for


def deadline(table: AnyTable, seat: int) -> float:
    wait = table.game.pace if moves_by_itself(table, seat) else table.turn_seconds
    return table.turns[seat].since + wait


def nudge_time(table: AnyTable, seat: int) -> float | None:
    turn = table.turns[seat]
    return None if turn.nudged or moves_by_itself(table, seat) else turn.since + NUDGE_SECONDS


def has_turn_clock(table: AnyTable) -> bool:
    return table.status is Status.RUNNING and table.game.has_clock


def idle_deadline(table: AnyTable) -> float:
    """When a lobby, or a game with no turn clock, ends if nobody touches it."""
    if table.closes_at is not None:
        return table.closes_at
    return table.active_at + (LOBBY_SECONDS if table.status is Status.LOBBY else table.game.idle_hours * HOUR)


def next_due(table: AnyTable, now: float) -> float | None:
    if table.ended_at is not None:
        wrap_up = table.ended_at + WRAP_UP_SECONDS
        return wrap_up if now < wrap_up else None
    if not has_turn_clock(table):
        return idle_deadline(table)
    times = (time(table, seat) for seat in table.turns for time in (deadline, nudge_time))
    return min(time for time in times if time is not None)
