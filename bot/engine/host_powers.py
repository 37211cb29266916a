"""What a host can do to keep a table moving. The caller checks who is asking, and saves the table."""

from collections.abc import Sequence

from bot.base.i18n import Refusal
from bot.engine import play, store
from bot.engine.table import AnyTable, Chooser, Status
from bot.engine.timing import moves_by_itself
from bot.engine.transaction import Transaction
from db import tables


def skip(tx: Transaction, table: AnyTable) -> list[int]:
    """Stop waiting for those whose own clock ran out on their last decision, and return their seats."""
    play.require_open(table)
    awaited = [seat for seat in table.turns if not (_is_host(table, seat) or moves_by_itself(table, seat))]
    if not awaited:
        raise Refusal("The table is not waiting for anyone else.")
    if any(tx.in_view_since(table, seat) > tx.now for seat in awaited):
        raise Refusal("They cannot see their move yet, because Discord is having trouble.")
    skipped = []
    for seat in awaited:
        # An earlier move may have taken this decision away, or ended the game.
        is_open = table.game.waiting(table.state).get(seat) == table.turns[seat].decision
        if is_open and table.seats[seat].missed:
            play.move_for(tx, table, seat, chooser=Chooser.HOST)
            skipped.append(seat)
    if not skipped:
        raise Refusal(
            "They still have time. You can skip only someone whose time ran out on their last move."
        )
    play.advance(tx, table)
    return skipped


def skip_at(tx: Transaction, several: Sequence[AnyTable]) -> None:
    """`skip` wherever it applies, and save those tables. It is refused only if it applies nowhere."""
    refusals = []
    for table in several:
        try:
            skip(tx, table)
        except Refusal as refusal:
            refusals.append((table.is_open, refusal))
        else:
            store.save(tx, table)
    if refusals and len(refusals) == len(several):
        raise max(refusals, key=lambda each: each[0])[1]


def _is_host(table: AnyTable, seat: int) -> bool:
    return table.event_id is None and seat == table.host


def removable(table: AnyTable) -> list[int]:
    if table.event_id:  # the event has the roster
        return []
    return [
        seat
        for seat in table.people
        if seat != table.host and table.seats[seat].user_id and not table.seats[seat].is_removed
    ]


def remove(tx: Transaction, table: AnyTable, user_id: int) -> None:
    """Send a player away from a lobby. One who has been dealt in finishes the game, and is kept from the next."""
    play.require_open(table)
    seat = table.seat_of(user_id)
    if seat is None or seat not in removable(table):
        raise Refusal("That player is no longer at this table.")
    if table.status is Status.LOBBY:
        del table.seats[seat]
        tables.free_seat(tx.connection, tx.guild_id, table.id, user_id)
    else:
        table.seats[seat].is_removed = True
