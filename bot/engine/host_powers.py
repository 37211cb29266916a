"""What a host can do to keep a table moving. The caller checks who is asking, and saves the table."""

from bot.base.i18n import Refusal
from bot.base.markup import relative_time
from bot.engine import play
from bot.engine.table import AnyTable, Chooser, Status
from bot.engine.timing import has_turn_clock, moves_by_itself
from bot.engine.transaction import Transaction
from db import tables
from games.game import LEAVE

SKIP_AFTER_SECONDS = 10
"""A player has this long before they can be skipped, so that a host cannot take a rival's turn from them."""


def awaited(table: AnyTable) -> list[int]:
    """The seats that can be skipped: the people on the clock, other than the host."""
    if not has_turn_clock(table):
        return []
    return [seat for seat in table.turns if seat != table.host and not moves_by_itself(table, seat)]


def skip(tx: Transaction, table: AnyTable) -> list[int]:
    """Run out the clock of everyone whom the table is waiting for, and return their seats."""
    play.require_open(table)
    from_when = {
        # Someone who missed their last decision too has had their time.
        seat: table.turns[seat].since + (0 if table.seats[seat].missed else SKIP_AFTER_SECONDS)
        for seat in awaited(table)
    }
    if not from_when:
        raise Refusal("The table is not waiting for anyone else.")
    if tx.now < (soonest := min(from_when.values())):
        raise Refusal("Give them a moment. You can skip them {when}.", when=relative_time(soonest))
    skipped = []
    for seat, time in from_when.items():
        # An earlier move may have taken this decision away, or ended the game.
        if time <= tx.now and table.game.waiting(table.state).get(seat) == table.turns[seat].decision:
            play.move_for(tx, table, seat, chooser=Chooser.HOST)
            skipped.append(seat)
    play.advance(tx, table)
    return skipped


def removable(table: AnyTable) -> list[int]:
    return [seat for seat in table.people if seat != table.host and not table.seats[seat].has_left]


def removal_costs_the_win(table: AnyTable, seat: int) -> bool:
    """A host who removes a rival who is still playing cannot win. Otherwise any game could be won that way."""
    is_contested = table.status is Status.RUNNING and table.game.has_rivals
    return is_contested and not table.seats[seat].is_away and not table.game.has_finished(table.state, seat)


def remove(tx: Transaction, table: AnyTable, user_id: int) -> None:
    """Send a player away from a lobby or a game, for good. They get no result, and so no penalty."""
    play.require_open(table)
    seat = table.seat_of(user_id)
    if seat is None or table.seats[seat].has_left:
        raise Refusal("That player is no longer at this table.")
    if table.status is Status.LOBBY:
        del table.seats[seat]
        tables.free_seat(tx.connection, tx.guild_id, table.id, user_id)
        return
    table.seats[table.host].has_removed_a_rival |= removal_costs_the_win(table, seat)
    play.vacate(tx, table, seat)
    # A finished turn stands, so that a host can neither wipe a rival's lead nor spare a friend's loss.
    if not table.game.has_finished(table.state, seat):
        table.seats[seat].is_removed = True
        play.apply(tx, table, seat, LEAVE, Chooser.HOST)
    play.advance(tx, table)
