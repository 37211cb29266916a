"""Playing a table's game again by the rules alone, and holding its log against the clicks that were answered."""

from collections.abc import Iterator, Sequence
from math import inf
from typing import Any, NamedTuple

from sqlalchemy import Connection, select

from benchmarks.loopback.reading import Ending, ending_of, is_in_doubt
from benchmarks.loopback.records import Interaction
from bot.engine.table import AnyTable, Chooser
from db import schema
from games.game import LEAVE, Outcome


class Logged(NamedTuple):
    seat: int
    move: str
    chooser: str


class Replay(NamedTuple):
    table: AnyTable
    log: list[Logged]
    state: Any
    faults: list[str]
    """Moves that were made for a player, and that the rules would not have made."""

    @property
    def outcome(self) -> Outcome | None:
        return self.table.game.outcome(self.state)


def replay(connection: Connection, table: AnyTable) -> Replay:
    """Raises `Explained` if the log holds an illegal move."""
    game, log, faults = table.game, log_of(connection, table), []
    state = game.start(table.options, table.seats_dealt, table.key)
    for seat, move, chooser in log:
        if chooser == Chooser.FORCED and list(game.legal_moves(state, seat)) != [move]:
            faults.append(f"{move} was forced on seat {seat}, which had a choice")
        if chooser in (Chooser.CLOCK, Chooser.ABSENCE) and not (
            game.default_move and game.default_move(state, seat) == move
        ):
            faults.append(f"the clock played {move} for seat {seat}, which is not the default move")
        state = game.play(state, seat, move)
    return Replay(table, log, state, faults)


def log_of(connection: Connection, table: AnyTable) -> list[Logged]:
    moves = schema.moves.c
    query = select(moves.seat, moves.move, moves.chooser).where(moves.table_id == table.id)
    return [Logged(*row) for row in connection.execute(query.order_by(moves.number))]


def unmatched_moves(table: AnyTable, log: Sequence[Logged], clicks: Sequence[Interaction]) -> Iterator[str]:
    """A person's logged moves must be their answered clicks, in order, with none missing and none added.

    A click that a kill cut off may or may not be there.
    """
    for seat in table.people:
        own = [each.move for each in log if each.seat == seat and each.chooser == Chooser.PERSON]
        matched = {0}  # how many of those moves the clicks so far can account for
        for click in clicks:
            if click.member.id != table.seats[seat].user_id or (move := _move_of(click, table)) is None:
                continue
            if click.sent_at > (table.ended_at or inf):  # it is answered with the result, and no complaint
                continue
            further = {count + 1 for count in matched if own[count : count + 1] == [move]}
            if is_in_doubt(click):
                matched |= further
            elif ending_of(click) is Ending.PLAYED:
                if not further:
                    yield f"the answered move {click.action} is not in the log, or not in its place"
                    break
                matched = further
        else:
            if len(own) not in matched:
                yield f"table {table.id} logged moves that seat {seat} never made: {own[max(matched) :]}"


def _move_of(click: Interaction, table: AnyTable) -> str | None:
    match click.action.split("|"):
        case ["move", table.id, _, move]:
            return move.strip()
        case ["leave", table.id]:
            return LEAVE
    return None
