"""Writing each player's result, streak and rating when a table ends; and erasing and exporting them."""

from collections.abc import Mapping
from datetime import date, timedelta
from math import inf, nextafter

from bot.base.clock import MINUTE
from bot.base.export_cells import member_cells, time_cell
from bot.engine.table import AnyTable
from bot.engine.transaction import Sheet, TableEnd, Transaction
from bot.features.leaderboards.periods import keep_totals
from bot.features.leaderboards.rating import FIRST_RATING, rating_changes
from db import results, totals
from db.results import ALL_GAMES, Career, Result
from db.timelines import AnyRow
from games.game import Outcome, Standing, Verdict


def record_results(tx: Transaction, end: TableEnd) -> None:
    """A result's key is unique, so a table that somehow ended twice would fail here and count once."""
    table, outcome, seats = end
    if outcome is None or not table.is_recorded:
        return
    keep_totals(tx)
    at = _moment(tx)
    changes = _rating_changes(tx, table, outcome) if table.game.rated else None
    for seat in seats:
        _record(tx, table, seat, outcome, changes[seat] if changes else None, at)


def record_event(
    tx: Transaction, kind: str, contest: str, standings: Mapping[int, Standing], *, ranked: bool = True
) -> None:
    """Record how each member, by id, came out of an event. It counts on the board of its `kind` and no other."""
    keep_totals(tx)
    at = _moment(tx)
    for user_id, standing in standings.items():
        whose = (tx.connection, tx.guild_id, user_id, kind, ranked)
        run = _run_after(results.career(*whose).run, standing.verdict)
        results.save_career(*whose, Career(run))
        figures = (
            int(standing.verdict is Verdict.WIN),
            int(standing.verdict is Verdict.LOSS),
            standing.points,
        )
        result = Result(tx.guild_id, contest, user_id, kind, ranked, at, *figures, max(run, 0), 0)
        _add(tx, result._replace(overall=False))


def _add(tx: Transaction, result: Result) -> None:
    results.add(tx.connection, result)
    totals.add_result(tx.connection, result)


def _moment(tx: Transaction) -> float:
    """Now, or just after the latest result if a coarse or uneven clock says otherwise. Streaks rely on the order."""
    latest = totals.latest_result(tx.connection, tx.guild_id) or 0
    return nextafter(latest, inf) if tx.now <= latest < tx.now + MINUTE else tx.now


def _rating_changes(tx: Transaction, table: AnyTable, outcome: Outcome) -> list[float]:
    ratings = [
        _career(tx, table, seat, table.game_name).rating or FIRST_RATING for seat in range(len(table.seats))
    ]
    return rating_changes(ratings, [each.place for each in outcome.standings])


def _career(tx: Transaction, table: AnyTable, seat: int, game: str) -> Career:
    user_id, ranked = table.seats[seat].user_id, table.is_ranked_for(seat)
    return results.career(tx.connection, tx.guild_id, user_id, game, ranked) if user_id else Career()


def _record(
    tx: Transaction, table: AnyTable, seat: int, outcome: Outcome, rating_change: float | None, at: float
) -> None:
    user_id, standing = table.seats[seat].user_id, table.standings[seat]
    if user_id is None:
        return
    career, overall = _career(tx, table, seat, table.kind), _career(tx, table, seat, ALL_GAMES)
    if table.counts_as:  # a daily event, whose streak counts days in a row, so a missed day ends it
        day = table.contest.removeprefix(f"{table.kind} ")
        yesterday = date.fromisoformat(day) - timedelta(days=1)
        career = Career(career.run if career.last_day == yesterday.isoformat() else 0, last_day=day)
    if rating_change is not None:
        career = career._replace(rating=(career.rating or FIRST_RATING) + rating_change)
    career = career._replace(run=_run_after(career.run, standing.verdict))
    overall = overall._replace(run=_run_after(overall.run, standing.verdict))
    results.save_career(tx.connection, tx.guild_id, user_id, table.kind, table.is_ranked_for(seat), career)
    results.save_career(tx.connection, tx.guild_id, user_id, ALL_GAMES, table.is_ranked_for(seat), overall)

    result = Result(
        guild_id=tx.guild_id,
        contest=table.contest,
        user_id=user_id,
        game=table.kind,
        ranked=table.is_ranked_for(seat),
        # A contest that closes at midnight belongs to the day before it.
        at=min(at, (table.closes_at or inf) - 1),
        won=int(standing.verdict is Verdict.WIN),
        lost=int(standing.verdict is Verdict.LOSS),
        points=standing.points,
        streak=max(career.run, 0) if standing.streak is None else standing.streak,
        win_streak=max(overall.run, 0),
        rating_change=rating_change,
        streak_is_own=standing.streak is not None,
    )
    _add(tx, result)
    results.add_risks(tx.connection, result, [(r.chance, r.won) for r in outcome.risks if r.seat == seat])


def _run_after(run: int, verdict: Verdict) -> int:
    return {Verdict.WIN: max(run, 0) + 1, Verdict.LOSS: min(run, 0) - 1, Verdict.NEITHER: 0}[verdict]


def erase_results(tx: Transaction, user_id: int) -> bool:
    totals.drop_member(tx.connection, tx.guild_id, user_id)
    return results.erase_member(tx.connection, tx.guild_id, user_id)


def export_results(tx: Transaction) -> dict[str, Sheet]:
    names = tx.names()

    def cells(row: AnyRow) -> tuple[object, ...]:
        result = Result(*row)
        return (
            time_cell(result.at),
            result.contest,
            result.game,
            *member_cells(names, result.user_id),
            "win" if result.won else "loss" if result.lost else "neither",
            result.points,
            "yes" if result.ranked else "no",
            "" if result.mistakes is None else result.mistakes,
        )

    header = ("time", "table", "game", "member", "name", "result", "points", "ranked", "mistakes")
    return {"results.csv": Sheet(header, results.TIMELINE, cells)}
