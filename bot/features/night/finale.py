"""Ending a night: settling last place, recording the result and drawing the forfeit."""

from bot.base.clock import MINUTE
from bot.engine.lobby import Venue
from bot.engine.table import AnyTable
from bot.engine.transaction import Transaction
from bot.engine.transactions import Transactions
from bot.features.games.contests import NIGHT
from bot.features.leaderboards.records import record_series
from bot.features.night import forfeits, rounds, store
from bot.features.night.night import Forfeits, Night, Stage
from bot.features.night.planning import note_offer
from bot.features.night.roster import MOST_PLAYING
from bot.features.night.standings import places, tied_for_last
from bot.transport.guilds import Guilds
from db import nights
from db.timers import Timer
from games.game import Standing, Verdict
from games.shuffle import Stream

GRACE_SECONDS = 5 * MINUTE
"""After downtime, a night that was due to end stays open for this long."""


def needs_tie_break(night: Night) -> bool:
    """A tie for last matters only where the last one owes the forfeit."""
    return night.forfeits is Forfeits.FINAL and night.stage is Stage.ROUNDS and len(tied_for_last(night)) > 1


def wind_up(tx: Transaction, night: Night, table: AnyTable, venue: Venue, salt: int) -> AnyTable | None:
    """Deal the tie-break and return its table, if there must be one. Otherwise finish the night."""
    tied = tied_for_last(night)
    can_be_seated = len(tied) <= MOST_PLAYING and all(night.players[player].user_id for player in tied)
    if needs_tie_break(night) and can_be_seated and any(night.players[player].is_in for player in tied):
        return rounds.start_tie_break(tx, night, table, tied, venue, salt)
    finish(tx, night)
    return None


def finish(tx: Transaction, night: Night) -> None:
    """A tie for last that nobody is here to play out is settled by lot."""
    tied = tied_for_last(night)
    if not tied:
        night.stage = Stage.EXPIRED
        return
    if len(tied) == 1:
        night.last = tied[0]
    elif night.forfeits is Forfeits.FINAL:
        night.last, night.last_by_lot = Stream(night.next_seed, "night's last place").choice(tied), True
    night.stage = Stage.OVER
    ranked = places(night)
    first, last = ranked[0].rank, ranked[-1].rank
    verdicts = {} if first == last else {first: Verdict.WIN, last: Verdict.LOSS}
    standings = {
        user_id: Standing(verdicts.get(place.rank, Verdict.NEITHER), place.score)
        for place in ranked
        if (user_id := night.players[place.player].user_id)
    }
    record_series(tx, NIGHT, night.id, standings, ranked=night.is_ranked)
    forfeits.draw_final(tx, night)


def stop(tx: Transaction, table: AnyTable) -> None:
    """An admin stopped the night, or its channel is lost. Its rounds stay on their boards, and it has no result."""
    if night := store.at_table(tx, table):
        night.stage = Stage.STOPPED
        store.put_on(tx, night, table)


async def end_if_idle(transactions: Transactions, guilds: Guilds, timer: Timer) -> None:
    def work(tx: Transaction) -> None:
        night = store.load(tx, timer.subject)
        table = store.table_of(tx, night)
        if table.is_open:
            night.active_at = tx.now
        elif tx.now > timer.due_at + MINUTE:  # the bot was down, so nobody could have gone on
            night.active_at = max(night.active_at, tx.now + GRACE_SECONDS - store.IDLE_SECONDS)
        elif night.is_open and tx.now >= night.active_at + store.IDLE_SECONDS:
            note_offer(tx, night)
            finish(tx, night)
        store.save(tx, night, table)

    await transactions.write(timer.guild_id, work)


async def show_open_nights(transactions: Transactions, guilds: Guilds) -> None:
    """Between rounds nothing else redraws a night, so this finds a message that went stale or missing in downtime."""
    found = await transactions.database.read(lambda connection: nights.still_open(connection, guilds.shards))
    for guild_id, night_id in found:

        def redraw(tx: Transaction, night_id: str = night_id) -> None:
            night = store.load(tx, night_id)
            store.save(tx, night, store.table_of(tx, night))

        await transactions.write(guild_id, redraw)
