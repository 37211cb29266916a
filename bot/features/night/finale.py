"""Ending a night: breaking ties, recording the result and drawing the forfeit."""

from bot.engine.table import Closing
from bot.engine.transaction import Transaction
from bot.features.leaderboards.records import record_event
from bot.features.night import forfeits, predictions, rounds
from bot.features.night.night import Forfeits, Group, Night, Round, Stage
from bot.features.night.programme import gives_title
from bot.features.night.standings import places, tied_at
from games import highlow
from games.game import Standing, Verdict
from games.shuffle import Stream


def tie_to_break(night: Night) -> list[int]:
    """Those tied for first, or else for last where the last one owes the forfeit. Empty if there is no such tie."""
    ends = (0, -1) if night.forfeits is Forfeits.FINAL else (0,)
    return next((tied for end in ends if len(tied := tied_at(night, end)) > 1), [])


def wind_up(tx: Transaction, night: Night) -> None:
    """Deal a tie-break, if there is a tie whose players are all here. Otherwise finish the night."""
    while tied := tie_to_break(night):
        if set(tied) <= set(night.ready) and len(tied) in highlow.GAME.seats(highlow.Options()):
            rounds.begin(tx, night, Round(highlow.GAME.name, [Group(tied)], is_tie_break=True))
            return
        _break_without_play(night, tied)
    finish(tx, night)


def _break_without_play(night: Night, tied: list[int]) -> None:
    """Whoever has gone ranks below whoever stayed, and being removed is not going. Failing that, a lot decides."""
    stayed = [each for each in tied if night.players[each].is_in or night.players[each].is_removed]
    if not 0 < len(stayed) < len(tied):
        loser = Stream(night.secret, f"lot:{tied}").choice(tied)
        stayed, night.lot_was_drawn = [each for each in tied if each != loser], True
    for each in stayed:
        night.players[each].edge += 1


def finish(tx: Transaction, night: Night) -> None:
    night.ended_at = tx.now
    for player in night.players:
        player.ticket = None
    if not night.rounds:
        night.closing = Closing.EXPIRED
        return
    while tied := tie_to_break(night):
        _break_without_play(night, tied)
    night.stage, ranked = Stage.OVER, places(night)
    verdicts = {ranked[-1].rank: Verdict.LOSS, 1: Verdict.WIN if gives_title(night) else Verdict.NEITHER}
    standings = {
        user_id: Standing(verdicts.get(place.rank, Verdict.NEITHER), place.score, place=place.rank)
        for place in ranked
        if (user_id := night.players[place.player].user_id)
    }
    record_event(tx, night.kind, night.id, standings, ranked=night.is_ranked)
    forfeits.draw_final(tx, night)
    predictions.record(tx, night)
