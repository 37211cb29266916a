"""Who is a table's host. The role passes on when its holder is away."""

from bot.base.clock import MINUTE
from bot.base.i18n import Refusal
from bot.base.markup import bold, relative_time
from bot.engine import events
from bot.engine.event import Event
from bot.engine.table import AnyTable, Person, Status, TableEnded
from bot.engine.timing import has_turn_clock
from bot.engine.transaction import Transaction

QUIET_LOBBY_SECONDS = 2 * MINUTE
QUIET_GAME_SECONDS = 15 * MINUTE
"""For a game with no turn clock, where long silences are usual."""


def pass_on_if_away(table: AnyTable) -> None:
    """The first player who is present takes over from a host who has left or is away."""
    if not table.seats[table.host].may_host:
        table.host = next((seat for seat in table.people if table.seats[seat].may_host), table.host)


def open_to_all_at(table: AnyTable) -> float | None:
    """When any player may take the role. With no turn clock, only silence shows that the host is away."""
    if has_turn_clock(table):
        return None
    return table.active_at + (QUIET_LOBBY_SECONDS if table.status is Status.LOBBY else QUIET_GAME_SECONDS)


def require_host(tx: Transaction, table: AnyTable, person: Person) -> None:
    """Refuse anyone but the host. At a table that has long been quiet, a player who asks becomes the host."""
    if table.event_id and (event := events.find(tx, table.event_id)):
        require_event_host(tx, event, person)
        return
    seat = table.seat_of(person.id)
    if seat == table.host:
        return
    host, open_at = table.seats[table.host].name, open_to_all_at(table)
    if seat is None or open_at is None or not table.seats[seat].may_host:
        raise not_the_host(host)
    if tx.now < open_at:
        raise not_the_host(host, open_at)
    make_host(table, seat)
    table.active_at = tx.now


def require_event_host(tx: Transaction, event: Event, person: Person) -> None:
    """An event's host is the host of all its tables, whether or not they sit at one."""
    tx.require_welcome(person.id)
    if not event.is_open:
        raise TableEnded
    events.kind_of(tx, event).require_host(tx, event, person)


def not_the_host(host_name: str, may_take_over_at: float | None = None) -> Refusal:
    if may_take_over_at is None:
        return Refusal("Only the host, {host}, can do that.", host=bold(host_name))
    return Refusal(
        "Only the host, {host}, can do that. If nothing happens here, you can take over {when}.",
        host=bold(host_name),
        when=relative_time(may_take_over_at),
    )


def make_host(table: AnyTable, seat: int) -> None:
    """In a lobby the host always sits first, so the seats change places."""
    if table.status is Status.LOBBY:
        table.seats.insert(0, table.seats.pop(seat))
    else:
        table.host = seat
