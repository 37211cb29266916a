"""The daily race: one deal for the whole server, one attempt each."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date, timedelta
from typing import TYPE_CHECKING, NamedTuple

from bot import clock
from bot.penalties.draw import Loss, draw_debt
from bot.screens.daily import Standings, result_screen
from bot.tables import lobby, store
from bot.tables.deadlines import attend
from bot.tables.lobby import Venue
from bot.tables.table import DAILY, AnyTable, Person, RaceDay, race_contest
from bot.transaction import Transaction
from bot.wire.channels import Channel
from bot.wire.failures import UNDELIVERED
from bot.words import Refusal, words
from db import debts, races, servers
from db.races import Attempt, Race
from db.timers import Timer
from games import klondike
from games.shuffle import Stream, derive

if TYPE_CHECKING:
    from bot.app import Cardnight

TIMER = "race"


class Closed(NamedTuple):
    standings: Standings
    channel_id: int | None
    language: str


def open_race(tx: Transaction) -> Race | None:
    return next((race for race in races.latest(tx.connection, tx.guild_id) if tx.now < race.closes_at), None)


def start_race(tx: Transaction, secret: str) -> Race:
    """Today's race, opened with this deal unless someone was quicker. Its deadline never moves."""
    if race := open_race(tx):
        return race
    zone = tx.rules.time_zone
    # After a move to an earlier time zone, today's date may have been raced already.
    raced = [
        date.fromisoformat(race.day) + timedelta(days=1) for race in races.latest(tx.connection, tx.guild_id)
    ]
    day = max([clock.local_day(tx.now, zone), *raced])
    closes_at = clock.midnight_before(day + timedelta(days=1), zone)
    race = Race(
        tx.guild_id, day.isoformat(), secret, closes_at, tx.rules.penalties and tx.rules.daily_penalty
    )
    races.save(tx.connection, race)
    tx.schedule(TIMER, race.day, closes_at)
    return race


def attempt_of(tx: Transaction, race: Race, user_id: int) -> Attempt | None:
    ticket = _ticket(race, user_id)
    return next(
        (attempt for attempt in races.attempts_at(tx.connection, race) if attempt.ticket == ticket), None
    )


def enter(tx: Transaction, day: str, person: Person, venue: Venue, salt: int) -> AnyTable:
    """The member's attempt: a new one, or the one that they have put down."""
    race = open_race(tx)
    if race is None or race.day != day:
        raise Refusal("That race has closed. `/daily` has today's.")
    if attempt := attempt_of(tx, race, person.id):
        table = store.load(tx.connection, tx.guild_id, attempt.table_id)
        if not table.is_open:
            raise Refusal("You have had today's attempt. A new deal comes at midnight.")
        return table
    lobby.require_allowed(tx, DAILY, venue)
    options = klondike.Options(secret=race.secret, race=True)
    table = lobby.open_table(
        tx, klondike.GAME, options, person, venue, race=RaceDay(race.day, race.closes_at)
    )
    lobby.start(tx, table, person, salt)
    races.enter(tx.connection, Attempt(tx.guild_id, race.day, _ticket(race, person.id), person.id, table.id))
    return store.save(tx, table)


def _ticket(race: Race, user_id: int) -> str:
    return derive(race.secret, f"ticket:{user_id}")[:24]


def standings(tx: Transaction, race: Race) -> Standings:
    attempts = [attempt for attempt in races.attempts_at(tx.connection, race) if attempt.user_id is not None]
    return Standings(
        race=race,
        places=_ranked([attempt for attempt in attempts if attempt.is_over]),
        playing=sum(not attempt.is_over for attempt in attempts),
        names=servers.names(tx.connection, tx.guild_id, (attempt.user_id for attempt in attempts)),
        debts=debts.find(tx.connection, tx.guild_id, contest=race_contest(race.day), is_second=False),
    )


def _ranked(attempts: Sequence[Attempt]) -> list[tuple[int, Attempt]]:
    """Finishers by moves and then time; the rest by score."""

    def merit(attempt: Attempt) -> tuple[bool, int, float]:
        return (False, attempt.moves, attempt.seconds) if attempt.solved else (True, -attempt.score, 0)

    ranks = {key: rank for rank, key in enumerate(sorted(set(map(merit, attempts))), 1)}
    return [(ranks[merit(attempt)], attempt) for attempt in sorted(attempts, key=merit)]


async def close_race(bot: "Cardnight", timer: Timer) -> None:
    closed = await bot.write(timer.guild_id, lambda tx: _settle(tx, timer.subject))
    if closed and closed.channel_id and closed.standings.places:
        with suppress(*UNDELIVERED):
            shown = result_screen(words(closed.language), closed.standings)
            await Channel(bot, timer.guild_id, closed.channel_id).send(shown)


def _settle(tx: Transaction, day: str) -> Closed | None:
    tx.cancel(TIMER, day)
    race = races.of_day(tx.connection, tx.guild_id, day)
    if race is None or race.is_settled:
        return None
    for attempt in races.attempts_at(tx.connection, race):
        if not attempt.is_over:
            attend(tx, attempt.table_id, back_since=0, may_think_hard=False)
    races.save(tx.connection, race._replace(is_settled=True))

    places = standings(tx, race).places
    last = places[-1][0] if places else 1
    if race.has_penalty and tx.rules.penalties and last > 1:
        for rank, attempt in places:
            if rank == last and attempt.user_id is not None:
                loss = Loss(race_contest(day), DAILY, attempt.user_id, places[0][1].user_id)
                draw_debt(tx, loss, Stream(race.secret, f"penalty:{attempt.ticket}"))
    races.drop_tickets(tx.connection, race)
    return Closed(standings(tx, race), tx.rules.daily_channel, tx.rules.spoken)
