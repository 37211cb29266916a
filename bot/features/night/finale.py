"""Ending a night: settling last place, recording the result and drawing the forfeit."""

from math import inf

from bot.base.clock import MINUTE
from bot.engine.table import Closing
from bot.engine.transaction import Transaction
from bot.features.games.boards import NIGHT
from bot.features.leaderboards.records import record_event
from bot.features.night import forfeits, rounds
from bot.features.night.night import IDLE_SECONDS, Forfeits, Night, Stage
from bot.features.night.planning import note_offer
from bot.features.night.standings import places, tied_for_last
from games.game import Standing, Verdict
from games.shuffle import Stream

GRACE_SECONDS = 5 * MINUTE
"""After downtime, a night that was due to end stays open for this long."""


def needs_tie_break(night: Night) -> bool:
    """A tie for last matters only where the last one owes the forfeit."""
    return night.forfeits is Forfeits.FINAL and night.stage is Stage.ROUNDS and len(tied_for_last(night)) > 1


def _in_danger(night: Night) -> list[int]:
    """Of those tied for last, whoever has gone ranks below whoever stayed. Being removed is not going."""
    tied = tied_for_last(night)
    gone = [
        number for number in tied if not (night.players[number].is_in or night.players[number].is_removed)
    ]
    return gone or tied


def wind_up(tx: Transaction, night: Night, salt: int) -> None:
    """Deal the tie-break, if there must be one and all who are tied can play it. Otherwise finish the night."""
    tied = _in_danger(night)
    if needs_tie_break(night) and all(number in night.ready for number in tied):
        rounds.start_tie_break(tx, night, tied, salt)
    else:
        finish(tx, night)


def finish(tx: Transaction, night: Night) -> None:
    """A tie for last that nobody is here to play out is settled by lot."""
    tied, night.ended_at = (
        _in_danger(night) if night.forfeits is Forfeits.FINAL else tied_for_last(night),
        tx.now,
    )
    for player in night.players:
        player.ticket = None
    if not tied:
        night.closing = Closing.EXPIRED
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
    record_event(tx, NIGHT, night.id, standings, ranked=night.is_ranked)
    forfeits.draw_final(tx, night)


def end_if_idle(tx: Transaction, night: Night, back_since: float) -> None:
    night.note_activity(max(night.active_at, back_since + GRACE_SECONDS - IDLE_SECONDS))
    note_offer(tx, night)
    if tx.now >= (night.due_at or inf):
        finish(tx, night)
