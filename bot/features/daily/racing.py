"""The daily race: one deal for the whole server, one attempt each."""

from collections.abc import Sequence
from datetime import date, timedelta

from bot.base import clock
from bot.base.i18n import Refusal, translator
from bot.engine import events, lobby, store
from bot.engine.deadlines import close_if_idle
from bot.engine.lobby import Venue
from bot.engine.table import AnyTable, Person
from bot.engine.transaction import TableEnd, Transaction, Voided
from bot.features.daily.house_rules import DailyRules
from bot.features.daily.race import Race, race_id
from bot.features.daily.screens import Standings, result_screen
from bot.features.penalties.draw import Loss, draw_debt
from bot.features.penalties.house_rules import PenaltyRules
from bot.features.penalties.listing import has_entry_for
from bot.transport.announcements import Announcement, Post
from db import attempts, debts
from db import events as stored_events
from db.attempts import Attempt
from games import klondike
from games.game import Verdict
from games.shuffle import Stream


def latest_days(tx: Transaction, count: int) -> list[str]:
    """The days of the latest races, newest first."""
    found = stored_events.newest(tx.connection, tx.guild_id, count, kind=Race.kind)
    return [event_id.removeprefix(race_id("")) for event_id in found]


def open_race(tx: Transaction) -> Race | None:
    return next((race for race in events.newest(tx, Race, 1) if tx.now < race.closes_at), None)


def start_race(tx: Transaction, secret: str) -> Race:
    """Today's race, opened with this deal unless someone was quicker. Its deadline never moves."""
    if race := open_race(tx):
        return race
    zone = tx.rules.time_zone
    # After a move to an earlier time zone, today's date may have been raced already.
    raced = [date.fromisoformat(day) + timedelta(days=1) for day in latest_days(tx, 1)]
    day = max([clock.local_day(tx.now, zone), *raced])
    closes_at = clock.midnight_before(day + timedelta(days=1), zone)
    race = Race(
        id=race_id(day.isoformat()),
        guild_id=tx.guild_id,
        language=tx.rules.spoken,
        opened_at=tx.now,
        due_at=closes_at,
        day=day.isoformat(),
        secret=secret,
        closes_at=closes_at,
        has_penalty=PenaltyRules.of(tx.rules).penalties
        and DailyRules.of(tx.rules).daily_penalty
        and has_entry_for(tx, Race.kind),
    )
    return events.save(tx, race)


def attempt_of(tx: Transaction, race: Race, user_id: int) -> Attempt | None:
    ticket = race.ticket_of(user_id)
    return next(
        (each for each in attempts.at(tx.connection, tx.guild_id, race.id) if each.ticket == ticket), None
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
    lobby.require_allowed(tx, race.kind, venue)
    tx.require_welcome(person.id)
    options = klondike.Options(secret=race.secret, race=True)
    table = lobby.open_in_event(tx, race, klondike.GAME, options, [person], venue)
    table.language = lobby.note_venue(tx, venue).spoken
    table.counts_as, table.closes_at = race.kind, race.closes_at
    lobby.deal(tx, table, salt)
    attempts.enter(
        tx.connection, Attempt(tx.guild_id, race.id, race.ticket_of(person.id), person.id, table.id)
    )
    return store.save(tx, table)


def end_attempt(tx: Transaction, race: Race, end: TableEnd) -> None:
    if end.outcome is None:
        attempts.void(tx.connection, tx.guild_id, end.table.id)
        return
    [standing] = end.outcome.standings
    attempts.finish(
        tx.connection,
        tx.guild_id,
        end.table.id,
        solved=standing.verdict is Verdict.WIN,
        moves=standing.moves,
        seconds=min(tx.now, race.closes_at) - end.table.opened_at,
        score=standing.points,
    )


def void_attempt(tx: Transaction, voided: Voided) -> None:
    if voided.table is not None and voided.table.kind == Race.kind:
        attempts.strike_out(tx.connection, tx.guild_id, voided.table.id)


def erase_attempts(tx: Transaction, user_id: int) -> bool:
    return attempts.erase_member(tx.connection, tx.guild_id, user_id)


def standings(tx: Transaction, race: Race) -> Standings:
    made = [each for each in attempts.at(tx.connection, tx.guild_id, race.id) if each.user_id is not None]
    return Standings(
        race=race,
        places=_ranked([attempt for attempt in made if attempt.is_over]),
        playing=sum(not attempt.is_over for attempt in made),
        names=tx.names(attempt.user_id for attempt in made),
        debts=debts.find(tx.connection, tx.guild_id, contest=race.id, is_second=False),
    )


def _ranked(made: Sequence[Attempt]) -> list[tuple[int, Attempt]]:
    """Finishers by moves and then time; the rest by score."""

    def merit(attempt: Attempt) -> tuple[bool, int, float]:
        return (False, attempt.moves, attempt.seconds) if attempt.solved else (True, -attempt.score, 0)

    ranks = {key: rank for rank, key in enumerate(sorted(set(map(merit, made))), 1)}
    return [(ranks[merit(attempt)], attempt) for attempt in sorted(made, key=merit)]


def close_race(tx: Transaction, race: Race, back_since: float) -> None:
    if tx.now < race.closes_at:
        return
    for table in store.open_tables(tx, event_id=race.id):
        close_if_idle(tx, table, back_since)
        store.save(tx, table)
    race.ended_at = tx.now
    # A racer who was erased keeps their place here, so that last place passes to nobody else.
    places = _ranked(attempts.finished(tx.connection, tx.guild_id, race.id))
    last = places[-1][0] if places else 1
    if race.has_penalty and PenaltyRules.of(tx.rules).penalties and last > 1:
        for rank, attempt in places:
            if rank == last and attempt.user_id is not None:
                loss = Loss(race.id, race.kind, attempt.user_id, places[0][1].user_id)
                draw_debt(tx, loss, Stream(race.secret, f"penalty:{attempt.ticket}"))
    attempts.drop_tickets(tx.connection, tx.guild_id, race.id)
    RESULT.queue(tx, race.id)


def _result_post(tx: Transaction, event_id: str) -> Post | None:
    race = events.find(tx, event_id)
    if not isinstance(race, Race) or not (final := standings(tx, race)).places:
        return None
    return Post(result_screen(translator(tx.rules.spoken), final), [DailyRules.of(tx.rules).daily_channel])


RESULT = Announcement("race result", _result_post)
