"""Holding a night against its rounds, and against the taps that were answered."""

from collections import Counter
from collections.abc import Iterator, Sequence

from sqlalchemy import Connection, select

from benchmarks.loopback.records import Interaction
from benchmarks.loopback.replay import Replay
from benchmarks.loopback.result_audit import standings_of
from bot.features.night.night import Night, Stage
from db import schema
from games.game import Verdict

_SCORES = {Verdict.WIN: 1, Verdict.LOSS: -1, Verdict.NEITHER: 0}


def night_faults(
    connection: Connection, night: Night, games: Sequence[Replay], answered: Sequence[Interaction]
) -> Iterator[str]:
    """`games` are all that were dealt in the night's channel."""
    dealt = [game.table for game in games]
    if len(dealt) != night.tables_opened:
        yield f"night {night.id} counts {night.tables_opened} tables, and {len(dealt)} were dealt"
    for click in answered:
        match click.action.split("|"):
            case ["night join", night.id] if night.number_of(click.member.id) is None:
                yield f"{click.member.name} joined night {night.id}, and is not in it"
            case ["night start", night.id] if not dealt:
                yield f"night {night.id} was started, and has no round"
            case ["night next", night.id, after] if len(dealt) <= int(after) and night.is_open:
                yield f"night {night.id} went on after round {after}, and is still there"

    yield from _score_faults(connection, night, games)


def _score_faults(connection: Connection, night: Night, games: Sequence[Replay]) -> Iterator[str]:
    finished = [game for game in games if game.outcome][: night.plan.rounds]
    if [each.table_id for each in night.rounds] != [game.table.id for game in finished]:
        yield f"night {night.id} has not scored each finished round once"
    scores: Counter[int] = Counter()
    for game in finished:
        for user_id, standing in standings_of(game).items():
            scores[user_id] += _SCORES[standing.verdict]
    results, debts = (
        connection.execute(select(rows).where(rows.c.contest == night.id)).all()
        for rows in (schema.results, schema.debts)
    )
    is_over = night.stage is Stage.OVER
    if (recorded := {row.user_id: row.points for row in results}) != (dict(scores) if is_over else {}):
        yield f"night {night.id} has the results {recorded}, and its rounds give {dict(scores)}"
    top, bottom = max(scores.values(), default=0), min(scores.values(), default=0)
    for row in results:
        if (row.won and row.points != top) or (row.lost and row.points != bottom):
            yield f"night {night.id} gives {row.user_id} a win or a loss that their score does not"
    if is_over and top != bottom and not (any(r.won for r in results) and any(r.lost for r in results)):
        yield f"night {night.id} has no winner, or no loser"
    if [scores[row.user_id] for row in debts] != ([bottom] if is_over else []):
        yield f"night {night.id} has {len(debts)} forfeits, and should end with one, for its last place"
