"""Moves at a running table: people's, the clock's and the computers'."""

from typing import Any, NamedTuple

from bot.markup import bold
from bot.tables.schedule import moves_by_itself
from bot.tables.settlement import abandon, settle
from bot.tables.table import AnyTable, Person, StandIn, Status, Turn
from bot.transaction import Transaction
from bot.words import Refusal
from db import tables
from games.game import LEAVE, Level
from games.shuffle import derive


class Thought(NamedTuple):
    """All that a computer is told in order to make one decision."""

    seat: int
    decision: int
    view: Any
    level: Level
    entropy: int


def require_open(table: AnyTable) -> None:
    if not table.is_open:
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
    if table.race is not None and tx.now >= table.race.closes_at:
        raise Refusal("That race has closed. `/daily` has today's.")
    if text == LEAVE or text.strip().lower().startswith(tuple(table.game.advisers)):
        raise Refusal("That is not a move. Use its button instead.")
    if text in table.game.host_moves:
        require_host(table, person)
    apply(tx, table, seat, text)
    _came_back(tx, table, seat, person)
    carry_on(tx, table)


def take_advice(tx: Transaction, table: AnyTable, person: Person, asked_at: int, answer: str) -> None:
    """Record an adviser's answer to the position after move `asked_at`."""
    require_open(table)
    if table.moves != asked_at:
        raise Refusal("The game has moved on since that button was drawn. Look at the table again.")
    apply(tx, table, seat_of(table, person), answer)
    table.active_at = tx.now
    carry_on(tx, table)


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
    carry_on(tx, table)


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
    apply(tx, table, seat, LEAVE)
    carry_on(tx, table)


def move_for(tx: Transaction, table: AnyTable, seat: int, text: str | None = None) -> None:
    """Play `text`, or else the default move, for a seat whose time is up. The caller carries on."""
    holder, default = table.seats[seat], table.game.default_move
    assert default is not None
    apply(tx, table, seat, text or default(table.state, seat))
    if not holder.is_computer and holder.stand_in in (None, StandIn.TIMED_OUT):
        holder.missed += 1
        holder.stand_in = StandIn.TIMED_OUT if table.game.autoplay else None


def thought_for(table: AnyTable, seat: int) -> Thought | None:
    """None where the seat gets the default move and no computer's."""
    holder = table.seats[seat]
    if not (holder.is_computer or (holder.stand_in and table.game.autoplay)):
        return None
    level = table.level if holder.is_computer else help_level(table)
    entropy = int(derive(table.key, f"computer:{table.moves}")[:16], 16)
    return Thought(seat, table.turns[seat].decision, table.view(seat), level, entropy)


def think(table: AnyTable, thought: Thought | None) -> str | None:
    if thought is None or table.game.computer is None:
        return None
    return table.game.computer(thought.view, thought.level, thought.entropy)


def help_level(table: AnyTable) -> Level:
    """Among people, nobody gets the strongest player's help."""
    return Level.NORMAL if len(table.people) > 1 else Level.HARD


def apply(tx: Transaction, table: AnyTable, seat: int, text: str) -> None:
    table.state = table.game.play(table.state, seat, text)
    table.moves += 1
    tables.log_move(tx.connection, table.id, table.moves, seat, text)


def carry_on(tx: Transaction, table: AnyTable) -> None:
    """Settle the table if it is over; else start new decisions' clocks and play those who need no pause."""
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
            settle(tx, table, outcome)
        else:
            at_once = [seat for seat in table.turns if moves_by_itself(table, seat)]
            if not at_once or table.game.pace or not table.game.has_clock:
                return
            move_for(tx, table, at_once[0], think(table, thought_for(table, at_once[0])))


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
