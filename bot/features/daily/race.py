"""The daily race: one deal for the whole server, one attempt each."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from bot.base import clock
from bot.base.i18n import Refusal, translator
from bot.engine import lobby, store
from bot.engine.deadlines import close_if_idle
from bot.engine.lobby import Venue
from bot.engine.table import AnyTable, Closing, Person, SharedContest, contest_key
from bot.engine.transaction import TableEnd, Transaction, Voided
from bot.engine.transactions import Transactions
from bot.features.daily.screens import Standings, result_screen
from bot.features.games.contests import DAILY
from bot.features.penalties.draw import Loss, draw_debt
from bot.features.penalties.listing import has_entry_for
from bot.transport.failures import UNDELIVERED
from bot.transport.guilds import Guilds
from db import debts, races, servers
from db.races import Attempt, Race
from db.timers import Timer
from games import klondike
from games.game import Verdict
from games.shuffle import Stream, derive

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
    has_penalty = tx.rules.penalties and tx.rules.daily_penalty and has_entry_for(tx, DAILY)
    race = Race(tx.guild_id, day.isoformat(), secret, closes_at, has_penalty)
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
    options = klondike.Options(secret=race.secret, race=True)
    table = lobby.open_table(
        tx,
        klondike.GAME,
        options,
        person,
        venue,
        shared_contest=SharedContest(race.day, race.closes_at, DAILY),
    )
    lobby.start(tx, table, person, salt)
    races.enter(tx.connection, Attempt(tx.guild_id, race.day, _ticket(race, person.id), person.id, table.id))
    return store.save(tx, table)


def refuse_late_move(tx: Transaction, table: AnyTable) -> None:
    if table.kind == DAILY and table.is_past_closing(tx.now):
        raise Refusal("That race has closed. `/daily` has today's.")


def end_attempt(tx: Transaction, end: TableEnd) -> None:
    table, outcome, _ = end
    contest = table.shared_contest if table.kind == DAILY else None
    if contest is not None and outcome is not None:
        [standing] = outcome.standings
        races.finish(
            tx.connection,
            tx.guild_id,
            contest.day,
            table.id,
            solved=standing.verdict is Verdict.WIN,
            moves=standing.moves,
            seconds=min(tx.now, contest.closes_at) - table.opened_at,
            score=standing.points,
        )
    elif contest is not None or table.closing is Closing.DAMAGED:  # a damaged table cannot say what it was
        races.void(tx.connection, tx.guild_id, table.id)


def void_attempt(tx: Transaction, voided: Voided) -> None:
    if voided.table is not None and voided.table.kind == DAILY:
        races.strike_out(tx.connection, tx.guild_id, voided.table.id)


def erase_attempts(tx: Transaction, user_id: int) -> bool:
    return races.erase_member(tx.connection, tx.guild_id, user_id)


def _ticket(race: Race, user_id: int) -> str:
    return derive(race.secret, f"ticket:{user_id}")[:24]


def standings(tx: Transaction, race: Race) -> Standings:
    attempts = [attempt for attempt in races.attempts_at(tx.connection, race) if attempt.user_id is not None]
    return Standings(
        race=race,
        places=_ranked([attempt for attempt in attempts if attempt.is_over]),
        playing=sum(not attempt.is_over for attempt in attempts),
        names=servers.names(tx.connection, tx.guild_id, (attempt.user_id for attempt in attempts)),
        debts=debts.find(tx.connection, tx.guild_id, contest=contest_key(DAILY, race.day), is_second=False),
    )


def _ranked(attempts: Sequence[Attempt]) -> list[tuple[int, Attempt]]:
    """Finishers by moves and then time; the rest by score."""

    def merit(attempt: Attempt) -> tuple[bool, int, float]:
        return (False, attempt.moves, attempt.seconds) if attempt.solved else (True, -attempt.score, 0)

    ranks = {key: rank for rank, key in enumerate(sorted(set(map(merit, attempts))), 1)}
    return [(ranks[merit(attempt)], attempt) for attempt in sorted(attempts, key=merit)]


async def close_race(transactions: Transactions, guilds: Guilds, timer: Timer) -> None:
    closed = await transactions.write(timer.guild_id, lambda tx: _close(tx, timer.subject))
    if closed and closed.channel_id and closed.standings.places:
        with suppress(*UNDELIVERED):
            shown = result_screen(translator(closed.language), closed.standings)
            await guilds.channel(timer.guild_id, closed.channel_id).send(shown)


def _close(tx: Transaction, day: str) -> Closed | None:
    tx.cancel(TIMER, day)
    race = races.of_day(tx.connection, tx.guild_id, day)
    if race is None or race.is_settled:
        return None
    for attempt in races.attempts_at(tx.connection, race):
        if not attempt.is_over:
            table = store.load(tx.connection, tx.guild_id, attempt.table_id)
            close_if_idle(tx, table, back_since=0)
            store.save(tx, table)
    races.save(tx.connection, race._replace(is_settled=True))

    # A racer who was erased keeps their place here, so that last place passes to nobody else.
    places = _ranked(races.finished_attempts(tx.connection, race))
    last = places[-1][0] if places else 1
    if race.has_penalty and tx.rules.penalties and last > 1:
        for rank, attempt in places:
            if rank == last and attempt.user_id is not None:
                loss = Loss(contest_key(DAILY, day), DAILY, attempt.user_id, places[0][1].user_id)
                draw_debt(tx, loss, Stream(race.secret, f"penalty:{attempt.ticket}"))
    races.drop_tickets(tx.connection, race)
    return Closed(standings(tx, race), tx.rules.daily_channel, tx.rules.spoken)
