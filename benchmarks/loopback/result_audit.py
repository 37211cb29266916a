"""Working out results, streaks and ratings from replayed games, with none of the bot's own bookkeeping."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from statistics import fmean

from sqlalchemy import Connection, select

from benchmarks.loopback.replay import Replay
from bot.engine.table import AnyTable, Chooser, Status, Withheld
from db import schema
from db.results import ALL_GAMES
from games.game import Standing, Verdict

_FIRST_RATING = 1000.0
_RATING_AT_STAKE = 32

CareerKey = tuple[int, str, bool]
"""A member, a game or `ALL_GAMES`, and whether it is ranked play."""


def standings_of(game: Replay) -> dict[int, Standing]:
    """What each person has earned, by their id. It is empty until the game is over, and for a tie-break."""
    table, outcome = game.table, game.outcome
    if outcome is None or table.status is Status.CLOSED or not table.is_recorded:
        return {}
    return {
        user_id: each for seat, each in enumerate(_credited(game)) if (user_id := table.seats[seat].user_id)
    }


def _credited(game: Replay) -> list[Standing]:
    """If anyone was away, they take the loss, and the best of the others wins."""
    assert game.outcome is not None
    earned = list(game.outcome.standings)
    stayed = [each.place for seat, each in enumerate(earned) if not _was_away(game, seat)]
    if len(stayed) == len(earned):
        return earned
    return [
        replace(each, verdict=Verdict.LOSS, points=min(each.points, 0), place=len(earned) + 1)
        if _was_away(game, seat)
        else replace(each, verdict=Verdict.WIN, points=max(each.points, 0))
        if each.place == min(stayed)
        else replace(each, verdict=Verdict.NEITHER)
        for seat, each in enumerate(earned)
    ]


def _was_away(game: Replay, seat: int) -> bool:
    """The table's word for it is taken only if the log shows a missed decision."""
    missed = any(each.seat == seat and each.chooser in (Chooser.CLOCK, Chooser.COMPUTER) for each in game.log)
    return missed and game.table.seats[seat].withheld is Withheld.AWAY


def result_faults(connection: Connection, game: Replay) -> Iterator[str]:
    table, results = game.table, schema.results.c
    due = {
        user_id: (
            each.verdict is Verdict.WIN,
            each.verdict is Verdict.LOSS,
            each.points,
            _is_ranked(table, user_id),
        )
        for user_id, each in standings_of(game).items()
    }
    rows = connection.execute(
        select(schema.results).where(
            results.guild_id == table.guild_id,
            results.contest == table.contest,
            results.user_id.in_([seat.user_id for seat in table.seats]),
        )
    )
    if (recorded := {row.user_id: (row.won, row.lost, row.points, row.ranked) for row in rows}) != due:
        yield f"table {table.id} has the results {recorded}, and should have {due} (won, lost, points, ranked)"


def attempt_faults(connection: Connection, game: Replay) -> Iterator[str]:
    """For a table in the daily race."""
    attempts = schema.attempts.c
    query = select(attempts.is_over, attempts.solved, attempts.moves, attempts.score)
    recorded = [tuple(row) for row in connection.execute(query.where(attempts.table_id == game.table.id))]
    due = [
        (True, each.verdict is Verdict.WIN, each.moves, each.points) for each in standings_of(game).values()
    ]
    if recorded != (due or [(False, False, 0, 0)]):
        yield f"table {game.table.id} has the attempts {recorded}, and should have {due or 'an open one'}"


def career_faults(connection: Connection, guild_id: int, games: Sequence[Replay]) -> Iterator[str]:
    """`games` are all that their players have played, in order."""
    runs: dict[CareerKey, int] = defaultdict(int)
    ratings: dict[CareerKey, float] = {}
    for game in games:
        table, standings = game.table, standings_of(game)
        if standings and table.game.rated:
            ratings |= _ratings_after(game, ratings)
        for user_id, standing in standings.items():
            for kind in (table.kind, ALL_GAMES):
                key = (user_id, kind, _is_ranked(table, user_id))
                runs[key] = _run_after(runs[key], standing.verdict)

    careers = schema.careers.c
    rows = connection.execute(
        select(schema.careers).where(
            careers.guild_id == guild_id, careers.user_id.in_({key[0] for key in runs})
        )
    )
    stored = {(row.user_id, row.game, row.ranked): row for row in rows}
    for key, run in runs.items():
        found = stored.get(key)
        if (found and found.run) != run:
            yield f"the streak of {key} is {found and found.run}, and should be {run}"
        if key in ratings and abs(((found and found.rating) or 0) - ratings[key]) > 1e-6:
            yield f"the rating of {key} is {found and found.rating}, and should be {ratings[key]}"


def _run_after(run: int, verdict: Verdict) -> int:
    """Wins in a row count up from 0, and losses down."""
    if verdict is Verdict.WIN:
        return run + 1 if run > 0 else 1
    if verdict is Verdict.LOSS:
        return run - 1 if run < 0 else -1
    return 0


def _ratings_after(game: Replay, ratings: dict[CareerKey, float]) -> dict[CareerKey, float]:
    """Elo's rule between the mean ratings of each pair of finishing places. Each side shares what it gains or loses."""
    table, credited = game.table, standings_of(game)
    keys = [(seat.user_id or 0, table.kind, _is_ranked(table, seat.user_id)) for seat in table.seats]
    before = [ratings.get(key, _FIRST_RATING) for key in keys]
    sides = defaultdict(list)
    for seat, each in enumerate(_credited(game)):
        sides[each.place].append(seat)
    after = list(before)
    for (_, winners), (_, losers) in combinations(sorted(sides.items()), 2):
        strong, weak = (10 ** (fmean(before[seat] for seat in side) / 400) for side in (winners, losers))
        moved = _RATING_AT_STAKE * weak / (strong + weak) / (len(sides) - 1)
        for seat in (*winners, *losers):
            after[seat] += moved / len(winners) if seat in winners else -moved / len(losers)
    return {key: after[seat] for seat, key in enumerate(keys) if key[0] in credited}


def _is_ranked(table: AnyTable, user_id: int | None) -> bool:
    if table.is_walkover and not any(seat.user_id == user_id and seat.withheld for seat in table.seats):
        return False
    is_among_people = len(table.seats) > 1 and not any(seat.is_computer for seat in table.seats)
    return is_among_people or table.counts_as is not None
