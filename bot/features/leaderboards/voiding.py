"""Taking a game's results off the boards, as if it had not been played."""

from collections.abc import Sequence
from typing import Any

from bot.engine.transaction import Transaction, Voided
from bot.features.games.contests import DAILY
from bot.features.leaderboards.rating import FIRST_RATING, last_changes
from db import results, streaks, totals
from db.results import ALL_GAMES, Form, Result


def void_results(tx: Transaction, voided: Voided) -> None:
    found = results.of_contest(tx.connection, tx.guild_id, voided.contest)
    theirs = [result for result in found if result.user_id in voided.user_ids]
    table = voided.table
    # A game such as high-low counts its streaks within one game, so later results owe nothing to this one.
    has_own_streaks = table is not None and any(standing.streak is not None for standing in table.standings)
    if table is not None and table.game.rated:
        _give_ratings_back(tx, theirs)
    for result in theirs:
        results.remove(tx.connection, result)
        if result.game == DAILY:
            _mend_days_in_a_row(tx, result)
        elif not has_own_streaks:
            _mend_wins_in_a_row(tx, result, result.game)
        if result.overall:
            _mend_wins_in_a_row(tx, result, ALL_GAMES)
        totals.recount_member(tx.connection, tx.guild_id, result.user_id)


def _give_ratings_back(tx: Transaction, theirs: Sequence[Result]) -> None:
    """Each player gets back what this game gave or took. Later games' changes stand."""
    ratings = [_form(tx, result, result.game).rating or FIRST_RATING for result in theirs]
    estimates = last_changes(
        ratings, [not result.lost for result in theirs]
    )  # version 1.0.0 stored no changes
    for result, rating, estimate in zip(theirs, ratings, estimates, strict=True):
        if result.won or result.lost:
            change = estimate if result.rating_change is None else result.rating_change
            _amend_form(tx, result, result.game, rating=rating - change)


def _mend_wins_in_a_row(tx: Transaction, removed: Result, game: str) -> None:
    games = streaks.Games(tx.connection, removed, game)
    games.close_the_gap()
    _amend_form(tx, removed, game, run=games.present_run())


def _mend_days_in_a_row(tx: Transaction, removed: Result) -> None:
    games = streaks.Games(tx.connection, removed, removed.game)
    games.break_at_the_gap()
    latest = games.latest()
    day = latest and latest.contest.removeprefix(f"{removed.game} ")
    _amend_form(tx, removed, removed.game, run=latest.streak if latest else 0, last_day=day)


def _form(tx: Transaction, result: Result, game: str) -> Form:
    return results.form(tx.connection, tx.guild_id, result.user_id, game, result.ranked)


def _amend_form(tx: Transaction, result: Result, game: str, **changes: Any) -> None:
    form = _form(tx, result, game)._replace(**changes)
    results.save_form(tx.connection, tx.guild_id, result.user_id, game, result.ranked, form)
