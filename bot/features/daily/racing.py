"""A day's race, at solitaire or at a puzzle: one deal for the whole server, one attempt each."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from typing import Any

from bot.base import clock
from bot.base.i18n import Refusal, translator
from bot.engine import events, lobby, store
from bot.engine.deadlines import close_if_idle
from bot.engine.lobby import Venue
from bot.engine.table import AnyTable, Person
from bot.engine.transaction import TableEnd, Transaction, Voided
from bot.features.daily.house_rules import DailyRules
from bot.features.daily.race import Race
from bot.features.daily.screens import Standings, result_screen
from bot.features.games.boards import RACES
from bot.features.penalties.draw import Loss, draw_debt
from bot.features.penalties.entries import GAMES_WITH_PENALTIES
from bot.features.penalties.house_rules import PenaltyRules
from bot.features.penalties.listing import has_entry_for
from bot.transport.announcements import Announcement, Post
from db import attempts, debts, results
from db import events as stored_events
from db.attempts import Attempt
from games.game import Verdict
from games.shuffle import Stream


def latest_ids(tx: Transaction, kind: type[Race], count: int) -> Sequence[str]:
    """Newest first. An id is the kind, a space and the day."""
    return stored_events.newest(tx.connection, tx.guild_id, count, kind=kind.kind)


def open_race(tx: Transaction, kind: type[Race]) -> Race | None:
    return next((race for race in events.newest(tx, kind, 1) if tx.now < race.closes_at), None)


def next_day(tx: Transaction, kind: type[Race]) -> date:
    """Today, unless a move to an earlier time zone has brought back a date that was raced already."""
    raced = [date.fromisoformat(each.split()[-1]) + timedelta(days=1) for each in latest_ids(tx, kind, 1)]
    return max([clock.local_day(tx.now, tx.rules.time_zone), *raced])


def start_race(tx: Transaction, kind: type[Race], prepared: Mapping[str, Any]) -> None:
    """Open the race of the `next_day`. Its deadline never moves."""
    day = next_day(tx, kind)
    closes_at = clock.midnight_before(day + timedelta(days=1), tx.rules.time_zone)
    race = kind(
        id=f"{kind.kind} {day}",
        guild_id=tx.guild_id,
        language=tx.rules.spoken,
        opened_at=tx.now,
        due_at=closes_at,
        day=day.isoformat(),
        closes_at=closes_at,
        has_penalty=kind.kind in GAMES_WITH_PENALTIES
        and PenaltyRules.of(tx.rules).penalties
        and DailyRules.of(tx.rules).daily_penalty
        and has_entry_for(tx, kind.kind),
        **prepared,
    )
    events.save(tx, race)


def streak_of(tx: Transaction, race: Race, user_id: int) -> int:
    """Days solved in a row, up to the race's day or the one before it."""
    career = results.career(tx.connection, tx.guild_id, user_id, race.kind, True)
    yesterday = date.fromisoformat(race.day) - timedelta(days=1)
    return max(career.run, 0) if career.last_day in (race.day, yesterday.isoformat()) else 0


def attempt_of(tx: Transaction, race: Race, user_id: int) -> Attempt | None:
    ticket = race.ticket_of(user_id)
    return next(
        (each for each in attempts.at(tx.connection, tx.guild_id, race.id) if each.ticket == ticket), None
    )


def enter(tx: Transaction, race_id: str, person: Person, venue: Venue, salt: int) -> AnyTable:
    """The member's attempt: a new one, or the one that they have put down."""
    race = events.load(tx, race_id, Race)
    if tx.now >= race.closes_at:
        raise Refusal("That day is over. `/daily` and `/puzzle` have today's.")
    if attempt := attempt_of(tx, race, person.id):
        table = store.load(tx.connection, tx.guild_id, attempt.table_id)
        if not table.is_open:
            raise Refusal("You have had today's attempt. A new deal comes at midnight.")
        return table
    lobby.require_allowed(tx, race.kind, venue)
    tx.require_welcome(person.id)
    table = lobby.open_in_event(tx, race, race.game, race.options, [person], venue)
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
    standing = end.outcome.standings[0]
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
    if voided.table is not None and voided.table.kind in RACES:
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
