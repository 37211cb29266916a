"""Moves at a running table: people's, the clock's and the computers'."""

from typing import Any, NamedTuple

from bot.base.i18n import Refusal
from bot.base.markup import bold
from bot.engine.ending import abandon, finish
from bot.engine.table import AnyTable, Chooser, Person, StandIn, Status, Turn
from bot.engine.timing import moves_by_itself
from bot.engine.transaction import Transaction
from db import tables
from games.game import LEAVE, Level
from games.shuffle import derive


class ComputerRequest(NamedTuple):
    """All that a computer is told in order to make one decision."""

    seat: int
    decision: int
    view: Any
    level: Level
    entropy: int


def require_open(table: AnyTable) -> None:
    if not table.is_open:
        raise Refusal("That table has ended.")


def require_live(table: AnyTable) -> None:
    if not table.is_live:
        raise Refusal("That table has ended.")


def require_host(table: AnyTable, person: Person) -> None:
    if table.seat_of(person.id) != table.host:
        raise Refusal("Only the host, {host}, can do that.", host=bold(table.seats[table.host].name))


def seat_of(table: AnyTable, person: Person) -> int:
    seat = table.seat_of(person.id)
    if seat is None or table.state is None:
        require_open(table)
        raise Refusal("You are not playing at this table. You can watch, and join the next game.")
    return seat


def seat_on_turn(table: AnyTable, person: Person, decision: int) -> int:
    """The person's seat, provided that the decision is theirs and still open."""
    require_open(table)
    seat = seat_of(table, person)
    if table.seats[seat].stand_in is StandIn.LEFT and not table.game.autoplay:
        raise Refusal("You have left this game.")
    turn = table.turns.get(seat)
    if turn is not None and turn.decision == decision:
        return seat
    if turn is not None or all(other.decision != decision for other in table.turns.values()):
        raise Refusal("The game has moved on since that button was drawn. Look at the table again.")
    names = [table.seats[other].name for other in table.turns]
    if len(names) == 1 and names[0]:
        raise Refusal("It is not your turn. The table is waiting for {name}.", name=bold(names[0]))
    raise Refusal("It is not your turn. The table is waiting for the others.")


def move(tx: Transaction, table: AnyTable, person: Person, decision: int, text: str) -> None:
    seat = seat_on_turn(table, person, decision)
    for handler in tx.handlers.before_move:
        handler(tx, table)
    if text == LEAVE or text.strip().lower().startswith(tuple(table.game.advisers)):
        raise Refusal("That is not a move. Use its button instead.")
    if text in table.game.host_moves:
        require_host(table, person)
    apply(tx, table, seat, text, Chooser.PERSON)
    _came_back(tx, table, seat, person)
    advance(tx, table)


def take_advice(tx: Transaction, table: AnyTable, person: Person, asked_at: int, answer: str) -> None:
    """Record an adviser's answer to the position after move `asked_at`."""
    require_open(table)
    if table.moves != asked_at:
        raise Refusal("The game has moved on since that button was drawn. Look at the table again.")
    apply(tx, table, seat_of(table, person), answer, Chooser.PERSON)
    table.active_at = tx.now
    advance(tx, table)


def set_autoplay(tx: Transaction, table: AnyTable, person: Person, on: bool) -> None:
    require_open(table)
    seat = seat_of(table, person)
    if not table.game.autoplay:
        raise Refusal("That is not a move. Use its button instead.")
    was_automatic = moves_by_itself(table, seat)
    _came_back(tx, table, seat, person)
    table.seats[seat].stand_in = StandIn.CHOSEN if on else None
    if seat in table.turns and was_automatic and not on:
        table.turns[seat].since = max(table.turns[seat].since, tx.now - table.turn_seconds / 2)
    advance(tx, table)


def leave(tx: Transaction, table: AnyTable, person: Person) -> None:
    require_open(table)
    seat = seat_of(table, person)
    if table.seats[seat].stand_in is StandIn.LEFT:
        raise Refusal("You have left this game.")
    table.seats[seat].stand_in = StandIn.LEFT
    if seat not in table.leavers:
        table.leavers.append(seat)
    tables.free_seat(tx.connection, tx.guild_id, table.id, person.id)
    if seat == table.host:
        table.host = next((other for other in table.people if table.seats[other].is_present), seat)
    apply(tx, table, seat, LEAVE, Chooser.PERSON)
    advance(tx, table)


def move_for(tx: Transaction, table: AnyTable, seat: int, text: str | None = None) -> None:
    """Play `text`, or else the default move, for a seat whose time is up. The caller then calls `advance`."""
    holder, default = table.seats[seat], table.game.default_move
    assert default is not None
    chooser = Chooser.COMPUTER if _computer_plays(table, seat) else Chooser.CLOCK
    apply(tx, table, seat, text or default(table.state, seat), chooser)
    if not holder.is_computer and holder.stand_in in (None, StandIn.TIMED_OUT):
        holder.missed += 1
        holder.stand_in = StandIn.TIMED_OUT if table.game.autoplay else None


def computer_request(table: AnyTable, seat: int) -> ComputerRequest | None:
    """What to ask a computer for this seat, or None if the seat gets the game's default move."""
    if not _computer_plays(table, seat):
        return None
    level = table.level if table.seats[seat].is_computer else help_level(table)
    entropy = int(derive(table.key, f"computer:{table.moves}")[:16], 16)
    return ComputerRequest(seat, table.turns[seat].decision, table.view(seat), level, entropy)


def _computer_plays(table: AnyTable, seat: int) -> bool:
    holder = table.seats[seat]
    return holder.is_computer or (holder.stand_in is not None and table.game.autoplay)


def computer_move(table: AnyTable, request: ComputerRequest | None) -> str | None:
    if request is None or table.game.computer is None:
        return None
    return table.game.computer(request.view, request.level, request.entropy)


def help_level(table: AnyTable) -> Level:
    """Among people, nobody gets the strongest player's help."""
    return Level.NORMAL if len(table.people) > 1 else Level.HARD


def apply(tx: Transaction, table: AnyTable, seat: int, text: str, chooser: Chooser) -> None:
    table.state = table.game.play(table.state, seat, text)
    table.moves += 1
    tables.log_move(tx.connection, table.id, table.moves, seat, text, chooser)


def advance(tx: Transaction, table: AnyTable) -> None:
    """Call after any move. It starts the clocks of new decisions, and ends the table if the game is over.

    In a game that needs no pause between moves, it also plays every seat that moves by itself.
    """
    while table.status is Status.RUNNING:
        table.turns = {
            seat: turn
            if (turn := table.turns.get(seat)) and turn.decision == decision
            else Turn(decision, tx.now)
            for seat, decision in table.game.waiting(table.state).items()
        }
        outcome = table.game.outcome(table.state)
        if _is_abandoned(table, is_over=outcome is not None):
            abandon(tx, table)
        elif outcome is not None:
            finish(tx, table, outcome)
        else:
            at_once = [seat for seat in table.turns if moves_by_itself(table, seat)]
            if not at_once or table.game.pace or not table.game.has_clock:
                return
            move_for(tx, table, at_once[0], computer_move(table, computer_request(table, at_once[0])))


def _is_abandoned(table: AnyTable, is_over: bool) -> bool:
    if is_over and not table.game.has_rivals:
        return False
    nobody_moved = is_over and not any(seat.has_moved for seat in table.seats)
    return nobody_moved or not any(seat.is_present for seat in table.seats)


def _came_back(tx: Transaction, table: AnyTable, seat: int, person: Person) -> None:
    holder = table.seats[seat]
    if holder.stand_in is StandIn.LEFT:
        tables.take_seat(tx.connection, tx.guild_id, table.id, person.id)
    holder.stand_in, holder.missed, holder.has_moved = None, 0, True
    table.active_at = tx.now
