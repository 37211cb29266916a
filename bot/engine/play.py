"""Moves at a running table: people's, the clock's and the computers'."""

from bot.base.i18n import Refusal
from bot.base.markup import bold
from bot.engine.ending import abandon, finish
from bot.engine.host_role import pass_on_if_away, require_host
from bot.engine.table import AnyTable, Chooser, Person, StandIn, Status, TableEnded, Turn
from bot.engine.timing import forced_pause, has_turn_clock, moves_by_itself
from bot.engine.transaction import Transaction
from db import tables
from games.game import LEAVE, Level

_REMEMBERED = 4
"""How many of a seat's decisions `Seat.made_for` keeps."""


def require_open(table: AnyTable) -> None:
    if not table.is_open:
        raise TableEnded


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
    _require_may_return(table, seat)
    turn = table.turns.get(seat)
    if turn is not None and turn.decision == decision:
        return seat
    if turn is not None or all(other.decision != decision for other in table.turns.values()):
        raise Refusal("The game has moved on, so that tap came too late. Look at the table again.")
    if table.seats[seat].decided == decision:
        raise Refusal("Your move is already in. The table is waiting for the others.")
    names = [table.seats[other].name for other in table.turns]
    if len(names) == 1 and names[0]:
        raise Refusal("It is not your turn. The table is waiting for {name}.", name=bold(names[0]))
    raise Refusal("It is not your turn. The table is waiting for the others.")


def move(tx: Transaction, table: AnyTable, person: Person, decision: int, text: str) -> None:
    seat = seat_on_turn(table, person, decision)
    if table.is_past_closing(tx.now):
        raise Refusal("Time is up for this game.")
    if text == LEAVE or text.strip().lower().startswith(tuple(table.game.advisers)):
        raise Refusal("That is not a move. Use its button instead.")
    if text in table.game.host_moves:
        require_host(tx, table, person)
    apply(tx, table, seat, text, Chooser.PERSON)
    _mark_present(tx, table, seat)
    table.seats[seat].has_moved = True
    advance(tx, table)


def take_advice(tx: Transaction, table: AnyTable, person: Person, asked_at: int, answer: str) -> None:
    """Record an adviser's answer to the position after move `asked_at`."""
    require_open(table)
    if table.moves != asked_at:
        raise Refusal("The game has moved on, so that tap came too late. Look at the table again.")
    apply(tx, table, seat_of(table, person), answer, Chooser.PERSON)
    table.active_at = tx.now
    advance(tx, table)


def set_autoplay(tx: Transaction, table: AnyTable, person: Person, on: bool) -> None:
    require_open(table)
    seat = seat_of(table, person)
    if not table.game.automation.autoplay:
        raise Refusal("That is not a move. Use its button instead.")
    _require_may_return(table, seat)
    _mark_present(tx, table, seat)
    table.seats[seat].stand_in, table.seats[seat].has_moved = StandIn.CHOSEN if on else None, True
    advance(tx, table)


def would_note_looking(table: AnyTable, seat: int) -> bool:
    """Whether `look` would change anything. Usually it would not, and the caller can spare the write."""
    holder = table.seats[seat]
    is_news = not holder.has_looked or holder.missed > 0 or holder.is_away
    return is_news and has_turn_clock(table) and not holder.has_left


def look(tx: Transaction, table: AnyTable, person: Person) -> None:
    """Opening one's hand shows that one is there. It ends being away, but not a chosen Auto-play."""
    seat = seat_of(table, person)
    if would_note_looking(table, seat):
        table.seats[seat].has_looked = True
        if table.seats[seat].stand_in is not StandIn.CHOSEN:
            _mark_present(tx, table, seat)
        advance(tx, table)


def come_back(tx: Transaction, table: AnyTable, person: Person) -> None:
    """End being away, or undo leaving where the game allows it."""
    require_open(table)
    seat = seat_of(table, person)
    if not (table.seats[seat].is_away or table.seats[seat].has_left):
        raise Refusal("You are not away. The table waits for you as usual.")
    _require_may_return(table, seat)
    _mark_present(tx, table, seat)
    advance(tx, table)


def seat_to_leave(table: AnyTable, person: Person) -> int:
    require_open(table)
    seat = seat_of(table, person)
    if table.seats[seat].has_left:
        raise Refusal("You have left this game.")
    return seat


def leave(tx: Transaction, table: AnyTable, person: Person) -> None:
    """From now on the seat's moves are made for it, and it no longer counts against its player's limit."""
    seat = seat_to_leave(table, person)
    table.seats[seat].stand_in = StandIn.LEFT
    tables.free_seat(tx.connection, tx.guild_id, table.id, person.id)
    apply(tx, table, seat, LEAVE, Chooser.PERSON)
    advance(tx, table)


def move_for(
    tx: Transaction, table: AnyTable, seat: int, text: str | None = None, chooser: Chooser | None = None
) -> None:
    """Play `text`, or else the default move, for a seat whose time is up. The caller then calls `advance`."""
    holder, default = table.seats[seat], table.game.default_move
    if not text:
        assert default is not None
        text = default(table.state, seat)
    if chooser is None:
        by_default = Chooser.ABSENCE if moves_by_itself(table, seat) else Chooser.CLOCK
        chooser = Chooser.COMPUTER if computer_plays(table, seat) else by_default
    apply(tx, table, seat, text, chooser)
    if not holder.is_computer:
        holder.made_for = dict(
            [*holder.made_for.items(), (table.turns[seat].decision, chooser)][-_REMEMBERED:]
        )
    if not holder.is_computer and holder.stand_in in (None, StandIn.TIMED_OUT):
        # Someone alone has kept nobody waiting, so their game is played out and its result stands.
        holder.missed += not table.is_alone
        holder.stand_in = StandIn.TIMED_OUT if table.game.automation.autoplay or table.is_alone else None


def make_forced_move(tx: Transaction, table: AnyTable, seat: int) -> None:
    """Play the seat's only legal move, which counts as neither a tap nor a miss. The caller then calls `advance`."""
    [only_move] = table.game.legal_moves(table.state, seat)
    apply(tx, table, seat, only_move, Chooser.FORCED)


def computer_plays(table: AnyTable, seat: int) -> bool:
    """Whether a move that is made for the seat is a computer's, and not the game's default move."""
    holder = table.seats[seat]
    return holder.is_computer or (holder.stand_in is not None and table.game.automation.autoplay)


def help_level(table: AnyTable) -> Level:
    """How hard a computer thinks when it helps a person. Only someone who plays alone gets the strongest."""
    return Level.NORMAL if len(table.people) > 1 else Level.HARD


def apply(tx: Transaction, table: AnyTable, seat: int, text: str, chooser: Chooser) -> None:
    text = table.game.canonical(table.state, seat, text)
    table.state = table.game.play(table.state, seat, text)
    if seat in table.turns:
        table.seats[seat].decided = table.turns[seat].decision
    table.moves += 1
    table.seats[seat].chooser = chooser
    tables.log_move(tx.connection, table.id, table.moves, seat, text, chooser)


def advance(tx: Transaction, table: AnyTable) -> None:
    """Call after any move. It starts the clocks of new decisions, and ends the table if the game is over.

    In a game that needs no pause between moves, it also moves for the people whom it does not wait for.
    """
    while table.status is Status.RUNNING:
        table.turns = {
            seat: turn
            if (turn := table.turns.get(seat)) and turn.decision == decision
            else _new_turn(tx, table, seat, decision)
            for seat, decision in table.game.waiting(table.state).items()
        }
        pass_on_if_away(table)
        outcome = table.game.outcome(table.state)
        if _is_abandoned(table, is_over=outcome is not None):
            abandon(tx, table)
        elif outcome is not None:
            finish(tx, table, outcome)
        else:
            absent = [
                seat
                for seat in table.turns
                if moves_by_itself(table, seat) and not computer_plays(table, seat)
            ]
            if not absent or table.game.automation.pace or not table.game.has_clock:
                return
            move_for(tx, table, absent[0])


def _new_turn(tx: Transaction, table: AnyTable, seat: int, decision: int) -> Turn:
    may_be_forced = table.game.automation.plays_forced_moves and not table.seats[seat].is_computer
    if may_be_forced and len(table.game.legal_moves(table.state, seat)) == 1:
        return Turn(decision, tx.now, forced_after=forced_pause(table, seat, decision))
    return Turn(decision, tx.now)


def _is_abandoned(table: AnyTable, is_over: bool) -> bool:
    """A table is abandoned only when nobody who is present is waiting for its result."""
    if is_over:
        return table.game.has_rivals and not any(seat.has_stayed for seat in table.seats)
    return not any(seat.is_present for seat in table.seats)


def _require_may_return(table: AnyTable, seat: int) -> None:
    if table.seats[seat].has_left and not table.game.allows_return:
        raise Refusal("You have left this game.")


def _mark_present(tx: Transaction, table: AnyTable, seat: int) -> None:
    holder = table.seats[seat]
    if holder.has_left and holder.user_id is not None:
        tables.take_seat(tx.connection, tx.guild_id, table.id, holder.user_id)
    if seat in table.turns and moves_by_itself(table, seat):
        table.turns[seat].since = max(table.turns[seat].since, tx.now - table.turn_seconds / 2)
    holder.stand_in, holder.missed = None, 0
    table.active_at = tx.now
