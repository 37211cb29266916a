"""Writing each player's result, streak and rating when a table ends; and erasing and exporting them."""

from collections.abc import Mapping
from datetime import date, timedelta
from math import inf, nextafter

from bot.base.clock import MINUTE
from bot.base.export_cells import member_cells, time_cell
from bot.engine.table import AnyTable
from bot.engine.transaction import Sheet, TableEnd, Transaction
from bot.features.leaderboards.fairness import puzzle_of
from bot.features.leaderboards.periods import keep_totals
from bot.features.leaderboards.rating import FIRST_RATING, new_ratings
from db import results, servers, totals
from db.results import ALL_GAMES, Form, Result
from db.timelines import AnyRow
from games.game import Outcome, Standing, Verdict


def record_results(tx: Transaction, end: TableEnd) -> None:
    """A result's key is unique, so a table that somehow ended twice would fail here and count once."""
    table, outcome, seats = end
    if outcome is None:
        return
    keep_totals(tx)
    at = _moment(tx)
    ratings = _ratings(tx, table, outcome) if table.game.rated else {}
    for seat in seats:
        _record(tx, table, seat, outcome, ratings.get(seat), at)


def record_series(
    tx: Transaction, kind: str, contest: str, standings: Mapping[int, Standing], *, ranked: bool = True
) -> None:
    """Record how each member, by id, came out of a series. It counts on the board of its `kind` and no other."""
    keep_totals(tx)
    at = _moment(tx)
    for user_id, standing in standings.items():
        whose = (tx.connection, tx.guild_id, user_id, kind, ranked)
        run = _run_after(results.form(*whose).run, standing.verdict)
        results.save_form(*whose, Form(run))
        figures = (
            int(standing.verdict is Verdict.WIN),
            int(standing.verdict is Verdict.LOSS),
            standing.points,
        )
        result = Result(tx.guild_id, contest, user_id, kind, ranked, at, *figures, max(run, 0), 0)
        results.add(tx.connection, result._replace(overall=False))


def _moment(tx: Transaction) -> float:
    """Now, or just after the latest result if a coarse or uneven clock says otherwise. Streaks rely on the order."""
    latest = totals.latest_result(tx.connection, tx.guild_id) or 0
    return nextafter(latest, inf) if tx.now <= latest < tx.now + MINUTE else tx.now


def _ratings(tx: Transaction, table: AnyTable, outcome: Outcome) -> dict[int, float]:
    """The new rating of each seat that is credited with a win or a loss."""
    before = [_form(tx, table, seat, table.game_name).rating for seat in range(len(table.seats))]
    after = new_ratings(before, [standing.verdict is Verdict.WIN for standing in outcome.standings])
    return {
        seat: rating
        for seat, rating in enumerate(after)
        if table.standings[seat].verdict is not Verdict.NEITHER
    }


def _form(tx: Transaction, table: AnyTable, seat: int, game: str) -> Form:
    user_id = table.seats[seat].user_id
    return (
        results.form(tx.connection, tx.guild_id, user_id, game, table.is_ranked_for(seat))
        if user_id
        else Form()
    )


def _record(
    tx: Transaction, table: AnyTable, seat: int, outcome: Outcome, rating: float | None, at: float
) -> None:
    user_id, standing, shared = table.seats[seat].user_id, table.standings[seat], table.shared_contest
    if user_id is None:
        return
    form, overall = _form(tx, table, seat, table.kind), _form(tx, table, seat, ALL_GAMES)
    if shared is not None:  # its streak counts days in a row, so a missed day ends it
        yesterday = date.fromisoformat(shared.day) - timedelta(days=1)
        form = Form(form.run if form.last_day == yesterday.isoformat() else 0, last_day=shared.day)
    rating_change = rating and rating - (form.rating or FIRST_RATING)
    form = form._replace(run=_run_after(form.run, standing.verdict), rating=rating or form.rating)
    overall = overall._replace(run=_run_after(overall.run, standing.verdict))
    results.save_form(tx.connection, tx.guild_id, user_id, table.kind, table.is_ranked_for(seat), form)
    results.save_form(tx.connection, tx.guild_id, user_id, ALL_GAMES, table.is_ranked_for(seat), overall)

    result = Result(
        guild_id=tx.guild_id,
        contest=table.contest,
        user_id=user_id,
        game=table.kind,
        ranked=table.is_ranked_for(seat),
        # A contest that closes at midnight belongs to the day before it.
        at=min(at, shared.closes_at - 1) if shared else at,
        won=int(standing.verdict is Verdict.WIN),
        lost=int(standing.verdict is Verdict.LOSS),
        points=standing.points,
        streak=max(form.run, 0) if standing.streak is None else standing.streak,
        win_streak=max(overall.run, 0),
        rating_change=rating_change,
        puzzle=puzzle_of(table) if standing.verdict is Verdict.WIN else None,
    )
    results.add(tx.connection, result)
    results.add_risks(tx.connection, result, [(r.chance, r.won) for r in outcome.risks if r.seat == seat])


def _run_after(run: int, verdict: Verdict) -> int:
    return {Verdict.WIN: max(run, 0) + 1, Verdict.LOSS: min(run, 0) - 1, Verdict.NEITHER: 0}[verdict]


def erase_results(tx: Transaction, user_id: int) -> bool:
    return results.erase_member(tx.connection, tx.guild_id, user_id)


def export_results(tx: Transaction) -> dict[str, Sheet]:
    names = servers.names(tx.connection, tx.guild_id)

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
        )

    header = ("time", "table", "game", "member", "name", "result", "points", "ranked")
    return {"results.csv": Sheet(header, results.TIMELINE, cells)}
