"""Ending a table. It happens inside the last move's transaction, and a result's key makes it happen once."""

from dataclasses import replace
from datetime import date, timedelta

from bot.penalties.draw import Loss, draw_debt
from bot.tables.rating import new_ratings
from bot.tables.table import DAILY, MISSES_TO_FORFEIT, AnyTable, Closing, Penalty, Status
from bot.transaction import Transaction
from db import races, results
from db.results import ALL_GAMES, Form, Result
from games.game import Outcome, Standing, Verdict
from games.shuffle import Stream


def close(tx: Transaction, table: AnyTable, why: Closing) -> None:
    """End the table with no result and no penalty."""
    table.status, table.closing, table.ended_at, table.turns = Status.CLOSED, why, tx.now, {}
    if table.race is not None:
        races.void(tx.connection, tx.guild_id, table.id)


def abandon(tx: Transaction, table: AnyTable) -> None:
    """Nobody is playing. There is no result, except that the first to press Leave loses."""
    close(tx, table, Closing.ABANDONED)
    if table.leavers and table.game.has_rivals:
        quitter = table.leavers[0]
        table.standings = [
            Standing(Verdict.LOSS if seat == quitter else Verdict.NEITHER) for seat in range(len(table.seats))
        ]
        others_won = [seat != quitter for seat in range(len(table.seats))]
        rating = _ratings(tx, table, others_won)[quitter] if table.game.rated else None
        _record(tx, table, quitter, Outcome(tuple(table.standings)), rating)


def settle(tx: Transaction, table: AnyTable, outcome: Outcome) -> None:
    table.status, table.ended_at, table.turns = Status.FINISHED, tx.now, {}
    table.standings = [_credited(table, seat, standing) for seat, standing in enumerate(outcome.standings)]
    won = [standing.verdict is Verdict.WIN for standing in outcome.standings]
    ratings = _ratings(tx, table, won) if table.game.rated else {}
    for seat, standing in enumerate(table.standings):
        table.seats[seat].wins += standing.verdict is Verdict.WIN
        _record(tx, table, seat, outcome, ratings.get(seat))
    if table.race is not None:
        [standing] = outcome.standings
        races.finish(
            tx.connection,
            tx.guild_id,
            table.race.day,
            table.id,
            solved=standing.verdict is Verdict.WIN,
            moves=standing.moves,
            seconds=min(tx.now, table.race.closes_at) - table.opened_at,
            score=standing.points,
        )


def is_ranked(table: AnyTable) -> bool:
    """Games alone or with computers are kept apart, so that they cannot be farmed."""
    return table.race is not None or len(table.people) == len(table.seats) > 1


def _credited(table: AnyTable, seat: int, standing: Standing) -> Standing:
    forfeits = seat in table.leavers or table.seats[seat].missed >= MISSES_TO_FORFEIT
    if not forfeits or table.game.private:
        return standing
    verdict = Verdict.NEITHER if standing.verdict is Verdict.WIN else standing.verdict
    return replace(standing, verdict=verdict, points=min(standing.points, 0))


def _ratings(tx: Transaction, table: AnyTable, won: list[bool]) -> dict[int, float]:
    before = [_form(tx, table, seat.user_id, table.game_name).rating for seat in table.seats]
    after = new_ratings(before, won)
    return {
        seat: rating
        for seat, rating in enumerate(after)
        if table.standings[seat].verdict is not Verdict.NEITHER
    }


def _form(tx: Transaction, table: AnyTable, user_id: int | None, game: str) -> Form:
    return results.form(tx.connection, tx.guild_id, user_id, game, is_ranked(table)) if user_id else Form()


def _record(tx: Transaction, table: AnyTable, seat: int, outcome: Outcome, rating: float | None) -> None:
    user_id, standing = table.seats[seat].user_id, table.standings[seat]
    if user_id is None:
        return
    game, ranked = DAILY if table.race else table.game_name, is_ranked(table)
    form, overall = _form(tx, table, user_id, game), _form(tx, table, user_id, ALL_GAMES)
    if table.race is not None:
        yesterday = date.fromisoformat(table.race.day) - timedelta(days=1)
        form = Form(form.run if form.last_day == yesterday.isoformat() else 0, last_day=table.race.day)
    form = form._replace(run=_run_after(form.run, standing.verdict), rating=rating or form.rating)
    overall = overall._replace(run=_run_after(overall.run, standing.verdict))
    results.save_form(tx.connection, tx.guild_id, user_id, game, ranked, form)
    results.save_form(tx.connection, tx.guild_id, user_id, ALL_GAMES, ranked, overall)

    lost = standing.verdict is Verdict.LOSS
    result = Result(
        guild_id=tx.guild_id,
        contest=table.contest,
        user_id=user_id,
        game=game,
        ranked=ranked,
        # A race that closes at midnight belongs to the day before it.
        at=min(tx.now, table.race.closes_at - 1) if table.race else tx.now,
        won=int(standing.verdict is Verdict.WIN),
        lost=int(lost),
        points=standing.points,
        streak=max(form.run, 0) if standing.streak is None else standing.streak,
        win_streak=max(overall.run, 0),
    )
    results.add(tx.connection, result)
    results.add_risks(tx.connection, result, [(r.chance, r.won) for r in outcome.risks if r.seat == seat])
    if lost and table.has_penalties and tx.rules.penalties and len(table.people) > 1:
        _penalise(tx, table, seat, Loss(table.contest, game, user_id, None, -overall.run, outcome.multiplier))


def _run_after(run: int, verdict: Verdict) -> int:
    return {Verdict.WIN: max(run, 0) + 1, Verdict.LOSS: min(run, 0) - 1, Verdict.NEITHER: 0}[verdict]


def _penalise(tx: Transaction, table: AnyTable, seat: int, loss: Loss) -> None:
    stream = Stream(table.key, f"penalty:{seat}")
    others = [other for other in table.people if other != seat]
    winner = stream.choice(
        [other for other in others if table.standings[other].verdict is Verdict.WIN] or others
    )
    debt = draw_debt(tx, loss._replace(winner_id=table.seats[winner].user_id), stream)
    if debt is not None:
        table.penalties.append(Penalty(seat, debt.text, winner, debt.role_id, debt.expires_at))
