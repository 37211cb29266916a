"""Opening a table, gathering its players and dealing."""

from collections.abc import Sequence
from math import inf
from typing import Any, NamedTuple

from bot.base.i18n import Refusal
from bot.base.markup import Markup
from bot.engine import play, store
from bot.engine.ending import close
from bot.engine.event import Event
from bot.engine.host_role import require_host
from bot.engine.house_rules import HouseRules
from bot.engine.table import AnyTable, Chooser, Closing, Person, Seat, Status, Table
from bot.engine.transaction import Transaction, new_code, new_seed
from db import events, servers, tables
from games.game import JOIN, LastGame, Level
from games.registry import GAMES, AnyGame

SEATS_WHEN_ALONE = 4
"""Where computers take the empty seats, someone who starts alone gets a table of up to so many."""


class Venue(NamedTuple):
    """Where an interaction came from."""

    channel_id: int
    parent_id: int | None
    """In a thread, the channel that holds it."""
    discord_language: str


def require_allowed(tx: Transaction, name: str, venue: Venue) -> None:
    if name in tx.rules.games_off:
        raise Refusal(
            "That game is switched off in this server. An admin can change it in `/admin settings`."
        )
    if not tx.rules.allows_games_in(venue.channel_id, venue.parent_id):
        channels = Markup(" ".join(f"<#{channel}>" for channel in tx.rules.channels))
        raise Refusal("In this server, games are played in {channels}.", channels=channels)


def require_room(tx: Transaction) -> None:
    public = [name for name, game in GAMES.items() if not game.private]
    limit = tx.settings.tables_per_server
    if (
        tables.count_open(tx.connection, tx.guild_id, public)
        + events.count_open_in_channels(tx.connection, tx.guild_id)
        >= limit
    ):
        raise Refusal("This server has {limit} open tables, the most it may. Finish one first.", limit=limit)


def note_venue(tx: Transaction, venue: Venue) -> HouseRules:
    """Store the language that Discord gave, and return the house rules.

    This also gives the server a row of settings. The bot goes by those rows to notice that a server has removed it.
    """
    if tx.rules.discord_language != venue.discord_language:
        tx.amend(discord_language=venue.discord_language)
    return tx.rules


def open_table(
    tx: Transaction,
    game: AnyGame,
    options: Any,
    host: Person,
    venue: Venue,
    *,
    level: Level = Level.NORMAL,
    previous: AnyTable | None = None,
) -> AnyTable:
    """A lobby with the host seated. The caller saves it."""
    require_allowed(tx, game.name, venue)
    if not game.private:
        require_room(tx)
    note_venue(tx, venue)
    table = _new_table(tx, game, options, venue)
    table.level = level
    if previous is not None:
        table.previous, table.round = previous.id, previous.round + 1
    join(tx, table, host)
    for handler in tx.handlers.on_table_open:
        handler(tx, table)
    return table


def open_in_event(
    tx: Transaction,
    event: Event,
    game: AnyGame,
    options: Any,
    people: Sequence[Person],
    venue: Venue | None = None,
) -> AnyTable:
    """A table with those people seated, in the event's channel unless `venue` says otherwise.

    The event has checked the house rules and its players. It sets the table's terms, calls `deal` and saves it.
    """
    table = _new_table(tx, game, options, venue or Venue(event.channel_id, event.parent_id, event.language))
    table.event_id, table.language = event.id, event.language
    for person in people:
        _seat(tx, table, person)
    return table


def _new_table(tx: Transaction, game: AnyGame, options: Any, venue: Venue) -> AnyTable:
    return Table(
        id=new_code(),
        guild_id=tx.guild_id,
        channel_id=venue.channel_id,
        parent_id=venue.parent_id,
        game_name=game.name,
        options=options,
        language=tx.rules.spoken,
        turn_seconds=tx.rules.turn_seconds,
        opened_at=tx.now,
        active_at=tx.now,
        seed=new_seed(),
    )


def capacity(table: AnyTable) -> range:
    return table.game.seats(table.options)


def join(tx: Transaction, table: AnyTable, person: Person) -> None:
    _require_lobby(table)
    if table.seat_of(person.id) is not None:
        raise Refusal("You already have a seat at this table.")
    if table.seats and person.id in _removed(tx, table):
        raise Refusal("The host has removed you from this table.")
    if table.previous is not None:
        _require_not_removed(store.load(tx.connection, tx.guild_id, table.previous), person)
    if len(table.people) >= capacity(table)[-1]:
        raise Refusal("This table is full. Start another with the same command.")
    if len(table.seats) >= capacity(table)[-1]:
        table.seats.pop()  # a computer gives way
    _require_may_sit(tx, table.game, person)
    _seat(tx, table, person)


def join_late(tx: Transaction, table: AnyTable, person: Person) -> None:
    """Take a seat after the deal, in a game that admits latecomers."""
    play.require_open(table)
    if table.seat_of(person.id) is not None:
        raise Refusal("You already have a seat at this table.")
    _require_may_sit(tx, table.game, person)
    _seat(tx, table, person)
    table.latecomers += 1
    play.apply(tx, table, len(table.seats) - 1, JOIN, Chooser.PERSON)
    play.advance(tx, table)


def _seat(tx: Transaction, table: AnyTable, person: Person) -> None:
    table.seats.insert(len(table.people), Seat(person.id, person.name, wins=_wins_so_far(tx, table, person)))
    for handler in tx.handlers.on_seated:
        handler(tx, table, table.seats[table.people[-1]])
    table.active_at = tx.now
    tables.take_seat(tx.connection, tx.guild_id, table.id, person.id)
    servers.remember_name(tx.connection, tx.guild_id, person.id, person.name)


def _require_may_sit(tx: Transaction, game: AnyGame, person: Person) -> None:
    """Private games are counted apart, so that those put down for later keep nobody from a public table."""
    tx.require_welcome(person.id)
    limit, playing = tx.settings.tables_per_member, tables.games_of(tx.connection, tx.guild_id, person.id)
    if sum(GAMES[name].private == game.private for name in playing) < limit:
        return
    if game.private:
        raise Refusal(
            "You have {limit} games of your own open, the most you may. Finish or close one with `/table`.",
            limit=limit,
        )
    raise Refusal("You sit at {limit} tables, the most you may. Find them with `/table`.", limit=limit)


def _removed(tx: Transaction, table: AnyTable) -> set[int]:
    """Those whom the host removed from the lobby. Unlike those who left it, they keep a row in `seats`."""
    return tables.sat_at(tx.connection, table.id) - {seat.user_id for seat in table.seats}


def _require_not_removed(earlier: AnyTable, person: Person) -> None:
    if any(seat.is_removed and seat.user_id == person.id for seat in earlier.seats):
        raise Refusal("The host has removed you from this table.")


def _wins_so_far(tx: Transaction, table: AnyTable, person: Person) -> int:
    if table.previous is None:
        return 0
    earlier = store.load(tx.connection, tx.guild_id, table.previous)
    return sum(seat.wins for seat in earlier.seats if seat.user_id == person.id)


def leave(tx: Transaction, table: AnyTable, person: Person) -> None:
    """Only before the start, so that a press that crosses with Start forfeits nothing."""
    _require_lobby(table)
    seat = table.seat_of(person.id)
    if seat is None:
        raise Refusal("You are not at this table. Press **Join** to take a seat.")
    del table.seats[seat]
    tables.drop_seat(tx.connection, table.id, person.id)
    if not table.people:
        close(tx, table, Closing.ABANDONED)


def may_add_computers(table: AnyTable) -> bool:
    """Not where the number of seats is fixed, and computers take the empty ones anyway."""
    is_filled_anyway = table.game.automation.autoplay and len(capacity(table)) == 1
    return table.game.computer is not None and not is_filled_anyway


def seat_computers(tx: Transaction, table: AnyTable, person: Person, count: int) -> None:
    """Make the computers number `count`. Asking for a total, not for one more, makes a double tap act once."""
    _require_lobby(table)
    require_host(tx, table, person)
    people = len(table.people)
    if table.game.computer is None or people + count > capacity(table)[-1]:
        raise Refusal("There is no seat for another computer.")
    table.seats[people:] = [Seat(is_computer=True) for _ in range(count)]


def missing(tx: Transaction, table: AnyTable) -> list[str]:
    """The names of those who played the last game to its end, and could still join this rematch."""
    if table.previous is None or table.status is not Status.LOBBY or len(table.people) >= capacity(table)[-1]:
        return []
    earlier, accounted_for = (
        store.load(tx.connection, tx.guild_id, table.previous),
        tables.sat_at(tx.connection, table.id),
    )
    return [
        seat.name
        for seat in earlier.seats
        if seat.has_stayed and not seat.is_removed and seat.user_id and seat.user_id not in accounted_for
    ]


def start(tx: Transaction, table: AnyTable, person: Person, salt: int) -> None:
    _require_lobby(table)
    require_host(tx, table, person)
    if len(table.seats) == 1 and table.game.automation.autoplay:
        table.seats += [Seat(is_computer=True) for _ in range(1, min(SEATS_WHEN_ALONE, capacity(table)[-1]))]
    earlier = store.load(tx.connection, tx.guild_id, table.previous) if table.previous else None
    if earlier is not None and table.game.next_options is not None:
        _keep_order(table, earlier)
    deal(tx, table, salt, earlier)


def deal(tx: Transaction, table: AnyTable, salt: int, earlier: AnyTable | None = None) -> None:
    """`earlier` is the last game among these players, from which this one may take something over."""
    fewest = capacity(table)[0]
    if table.game.automation.autoplay or table.game.private:
        table.seats += [Seat(is_computer=True) for _ in range(len(table.seats), fewest)]
    if len(table.seats) < fewest:
        raise Refusal("This game needs {count} players. Wait for a friend, or add a computer.", count=fewest)
    if earlier is not None:
        _follow_on(table, earlier)
        computers = ([seat for seat in at.seats if seat.is_computer] for at in (table, earlier))
        for now, before in zip(*computers, strict=False):
            now.wins = before.wins
    for user_id in _removed(tx, table):
        tables.drop_seat(tx.connection, table.id, user_id)
    table.status, table.salt, table.active_at = Status.RUNNING, salt, tx.now
    table.state = table.game.start(table.options, len(table.seats), table.key)
    play.advance(tx, table)


def _keep_order(table: AnyTable, earlier: AnyTable) -> None:
    """A rematch seats people as they press. This puts them back in their old order, with newcomers after them."""
    old_seats = {earlier.seats[seat].user_id: seat for seat in earlier.people}
    people, host = len(table.people), table.seats[table.host]
    table.seats[:people] = sorted(table.seats[:people], key=lambda each: old_seats.get(each.user_id, inf))
    table.host = table.seats.index(host)


def _follow_on(table: AnyTable, earlier: AnyTable) -> None:
    """Before the deal, let the options take what they need from the last table of the same game."""
    if table.game.next_options is not None:
        computers = (number for number, seat in enumerate(earlier.seats) if seat.is_computer)
        seats = [earlier.seat_of(s.user_id) if s.user_id else next(computers, None) for s in table.seats]
        last = LastGame(earlier.options, earlier.standings, seats)
        table.options = table.game.next_options(table.options, last)


def rematch(tx: Transaction, finished: AnyTable, person: Person, venue: Venue) -> tuple[AnyTable, bool]:
    """Seat the person in the next lobby, and say whether it had to be opened."""
    if finished.is_open or finished.is_private or finished.event_id:
        raise Refusal("This game is not over yet.")
    _require_not_removed(finished, person)
    if finished.rematch is not None:
        table = store.load(tx.connection, tx.guild_id, finished.rematch)
        if table.status is Status.FINISHED:
            return rematch(tx, table, person, venue)
        if table.status is not Status.CLOSED:
            join(tx, table, person)
            return store.save(tx, table), False
    if finished.seat_of(person.id) is None:
        raise Refusal("Only someone who played this game can call a rematch. You can join once they do.")
    table = open_table(
        tx, finished.game, finished.options, person, venue, level=finished.level, previous=finished
    )
    finished.rematch = table.id
    if may_add_computers(table):
        table.seats += [Seat(is_computer=True) for seat in finished.seats if seat.is_computer]
    store.save(tx, finished, redraw=False)
    return store.save(tx, table), True


def _require_lobby(table: AnyTable) -> None:
    if table.status is Status.RUNNING:
        raise Refusal("That game has already started. Watch it, or start another.")
    play.require_open(table)
