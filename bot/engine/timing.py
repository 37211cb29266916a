"""When a table next needs attention, if nobody touches it."""

from bot.base.clock import HOUR, MINUTE
from bot.engine.table import AnyTable, Status
from games.shuffle import Stream

LOBBY_SECONDS = 10 * MINUTE
IDLE_HOURS = 6
FORCED_PAUSE_SECONDS = (1.5, 7.0)
FORCED_PAUSE_ALONE = 2.5
"""Nobody is watching for a tell, so it need only be long enough to read the computers' replies."""
WRAP_UP_SECONDS = 5
"""So long after its end, a table or an event is looked at again, to make sure that its last message went out."""


def moves_by_itself(table: AnyTable, seat: int) -> bool:
    """Someone who is away keeps their full clock while every other person is away too."""
    holder = table.seats[seat]
    if holder.is_away and not table.is_alone:
        return any(other.is_present and other is not holder for other in table.seats)
    return holder.is_played_for


def clock_runs_out(table: AnyTable, seat: int) -> float:
    """When a person's time for their decision is up. Someone playing alone has hours."""
    wait = IDLE_HOURS * HOUR if table.is_alone else table.turn_seconds
    return table.turns[seat].since + wait


def deadline(table: AnyTable, seat: int) -> float:
    """When a move is made for the seat. This gives a forced move away, so screens show `clock_runs_out`."""
    turn = table.turns[seat]
    if moves_by_itself(table, seat):
        return turn.since + table.game.automation.pace + table.game.automation.pause(table.state)
    return clock_runs_out(table, seat) if turn.forced_after is None else turn.since + turn.forced_after


def forced_pause(table: AnyTable, seat: int, decision: int) -> float:
    """Drawn from the secret seed, so that nobody can tell a forced move from a chosen one by its timing."""
    if table.is_alone:
        return FORCED_PAUSE_ALONE
    shortest, longest = FORCED_PAUSE_SECONDS
    share = Stream(table.key, f"pause:{seat}:{decision}").below(1000) / 1000
    # Squaring makes short pauses the commonest, as they are among people.
    return shortest + (longest - shortest) * share**2


def is_forced(table: AnyTable, seat: int) -> bool:
    """The seat's player is there, and has only one legal move."""
    return table.turns[seat].forced_after is not None and not moves_by_itself(table, seat)


def has_turn_clock(table: AnyTable) -> bool:
    return table.status is Status.RUNNING and table.game.has_clock


def idle_deadline(table: AnyTable) -> float:
    """When a lobby, or a game with no turn clock, ends if nobody touches it."""
    if table.closes_at is not None:
        return table.closes_at
    hours = table.game.solo.idle_hours if table.game.solo else IDLE_HOURS
    return table.active_at + (LOBBY_SECONDS if table.status is Status.LOBBY else hours * HOUR)


def computers_on_turn(table: AnyTable) -> list[int]:
    return [seat for seat in table.turns if table.seats[seat].is_computer]


def wrap_up_time(ended_at: float, now: float) -> float | None:
    return ended_at + WRAP_UP_SECONDS if now < ended_at + WRAP_UP_SECONDS else None


def next_due(table: AnyTable, now: float) -> float | None:
    if table.ended_at is not None:
        return wrap_up_time(table.ended_at, now) if table.subject_id == table.id else None
    if not has_turn_clock(table):
        return min([idle_deadline(table), *(deadline(table, seat) for seat in computers_on_turn(table))])
    return min(deadline(table, seat) for seat in table.turns)
