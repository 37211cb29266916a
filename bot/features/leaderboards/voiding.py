"""Taking results off the boards, as if their games had not been played."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from bot.engine import store
from bot.engine.transaction import Transaction, Voided
from bot.features.games.boards import RACES
from bot.features.leaderboards.rating import FIRST_RATING
from db import results, streaks, tables, totals
from db.results import ALL_GAMES, Career, Result


class Found(NamedTuple):
    voided: Voided
    results: Sequence[Result]


def find_results(tx: Transaction, code: str) -> Found:
    """The results of a table, or of a night, which has a code but is no table."""
    stored = tables.load(tx.connection, tx.guild_id, code)
    table = store.from_row(stored) if stored else None
    contest = table.contest if table else code
    found = results.of_contest(tx.connection, tx.guild_id, contest)
    if table is not None and contest != code:  # other tables' results are filed with this one's
        found = [result for result in found if table.seat_of(result.user_id) is not None]
    return Found(Voided(contest, {result.user_id for result in found}, table), found)


def void_tables(tx: Transaction, codes: Iterable[str]) -> None:
    """Strike out these tables' or nights' results, and have each feature undo what it made of them."""
    found = [each for code in codes if (each := find_results(tx, code)).results]
    struck = [result for each in found for result in each.results]
    # Newest first, because removing a result changes the streaks that later ones hold.
    for result in sorted(struck, key=lambda result: -result.at):
        _remove(tx, result)
    for user_id in {result.user_id for result in struck}:
        totals.recount_member(tx.connection, tx.guild_id, user_id)
    for each in found:
        for handler in tx.handlers.on_void:
            handler(tx, each.voided)


def _remove(tx: Transaction, result: Result) -> None:
    results.remove(tx.connection, result)
    if result.rating_change:  # later games' changes stand
        rating = _career(tx, result, result.game).rating or FIRST_RATING
        _amend_career(tx, result, result.game, rating=rating - result.rating_change)
    if result.game in RACES:
        _mend_days_in_a_row(tx, result)
    else:
        _mend_wins_in_a_row(tx, result, result.game)
    if result.overall:
        _mend_wins_in_a_row(tx, result, ALL_GAMES)


def _mend_wins_in_a_row(tx: Transaction, removed: Result, game: str) -> None:
    games = streaks.Games(tx.connection, removed, game)
    if game == ALL_GAMES or not removed.streak_is_own:
        games.close_the_gap()
    _amend_career(tx, removed, game, run=games.present_run())


def _mend_days_in_a_row(tx: Transaction, removed: Result) -> None:
    games = streaks.Games(tx.connection, removed, removed.game)
    games.break_at_the_gap()
    latest = games.latest()
    day = latest and latest.contest.removeprefix(f"{removed.game} ")
    _amend_career(tx, removed, removed.game, run=latest.streak if latest else 0, last_day=day)


def _career(tx: Transaction, result: Result, game: str) -> Career:
    return results.career(tx.connection, tx.guild_id, result.user_id, game, result.ranked)


def _amend_career(tx: Transaction, result: Result, game: str, **changes: Any) -> None:
    career = _career(tx, result, game)._replace(**changes)
    results.save_career(tx.connection, tx.guild_id, result.user_id, game, result.ranked, career)
