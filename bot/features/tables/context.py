"""What one viewer may know of a table, in the form that a presenter takes."""

from collections.abc import Sequence
from typing import Any

from bot.base.i18n import Translator
from bot.engine.table import AnyTable, Chooser
from bot.engine.timing import clock_runs_out, deadline, moves_by_itself
from bot.features.tables.notes import SHOWS_ODDS, refused_move
from bot.ui.names import MARK, Player, roster
from bot.ui.presenter import ScreenContext

_TOO_SHORT_TO_TAP = 3
"""Seconds."""


def seat_names(t: Translator, table: AnyTable, *, anonymous: bool = False) -> list[str]:
    """The name at each seat, as plain text that has not been escaped."""
    return [
        t("Computer {number}", number=number)
        if seat.is_computer
        else seat.name
        if seat.name and not anonymous
        else t("Player {number}", number=number)
        for number, seat in enumerate(table.seats, 1)
    ]


def seat_players(t: Translator, table: AnyTable, *, anonymous: bool = False) -> Sequence[Player]:
    marks = [MARK.of(seat) or number for number, seat in enumerate(table.seats, 1)]
    return roster(seat_names(t, table, anonymous=anonymous), marks)


def screen_context(
    table: AnyTable,
    seat: int | None,
    t: Translator,
    calculated: Any = None,
    *,
    anonymous: bool = False,
    follows_play: bool = True,
) -> ScreenContext[Any]:
    """`seat` is None for a spectator."""
    turns = [table.turns[seat]] if seat in table.turns else table.turns.values()
    return ScreenContext(
        t=t,
        view=None if table.state is None else table.view(seat),
        table_id=table.id,
        players=seat_players(t, table, anonymous=anonymous),
        stand_ins=[holder.stand_in for holder in table.seats],
        is_open=table.is_open,
        decision=max((turn.decision for turn in turns), default=0),
        moves=table.moves,
        deadline=table.closes_at or _next_timeout(table),
        standings=table.standings,
        calculated=calculated,
        choosers=[
            Chooser.PERSON if holder.chooser is Chooser.FORCED and number != seat else holder.chooser
            for number, holder in enumerate(table.seats)
        ],
        made_for=[holder.made_for for holder in table.seats],
        withheld=[holder.withheld for holder in table.seats],
        shows_odds=SHOWS_ODDS.of(table),
        is_alone=table.is_alone,
        follows_play=follows_play,
        is_moved_for_soon=seat in table.turns and _seconds_allowed(table, seat) <= _TOO_SHORT_TO_TAP,
        refused=refused_move(table.seats[seat], table.turns[seat].decision) if seat in table.turns else "",
    )


def _seconds_allowed(table: AnyTable, seat: int) -> float:
    return deadline(table, seat) - table.turns[seat].since


def _next_timeout(table: AnyTable) -> float | None:
    if table.is_alone or not table.game.has_clock:
        return None
    return min((clock_runs_out(table, s) for s in table.turns if not moves_by_itself(table, s)), default=None)
