"""Holding a night against its rounds, and against the taps that were answered."""

from collections import Counter
from collections.abc import Iterator, Sequence

from sqlalchemy import Connection, select

from benchmarks.loopback.records import Interaction
from bot.engine.table import AnyTable, Status
from bot.features.night.night import Night, Stage
from db import schema
from games.game import Verdict

_SCORES = {Verdict.WIN: 1, Verdict.LOSS: -1, Verdict.NEITHER: 0}


def night_faults(
    connection: Connection, night: Night, tables: Sequence[AnyTable], answered: Sequence[Interaction]
) -> Iterator[str]:
    """`tables` are all those in the night's channel."""
    dealt = sorted((table for table in tables if table.state is not None), key=lambda table: table.round)
    if [table.round for table in dealt] != list(range(1, len(dealt) + 1)):
        yield f"night {night.id} dealt the rounds {[table.round for table in dealt]}"
    for click in answered:
        match click.action.split("|"):
            case ["night join", night.id] if night.number_of(click.member.id) is None:
                yield f"{click.member.name} joined night {night.id}, and is not in it"
            case ["night start", night.id] if not dealt:
                yield f"night {night.id} was started, and has no round"
            case ["night next", night.id, after] if len(dealt) <= int(after) and night.is_open:
                yield f"night {night.id} went on after round {after}, and is still there"

    finished = [table for table in dealt if table.status is Status.FINISHED][: night.plan.rounds]
    if [each.table_id for each in night.rounds] != [table.id for table in finished]:
        yield f"night {night.id} has not scored each finished round once"
    scores: Counter[int | None] = Counter()
    for table in finished:
        for seat, standing in zip(table.seats, table.standings, strict=True):
            scores[seat.user_id] += _SCORES[standing.verdict]
    results, debts = (
        connection.execute(select(rows).where(rows.c.contest == night.id)).all()
        for rows in (schema.results, schema.debts)
    )
    is_over = night.stage is Stage.OVER
    if (recorded := {row.user_id: row.points for row in results}) != (dict(scores) if is_over else {}):
        yield f"night {night.id} has the results {recorded}, and its rounds give {dict(scores)}"
    if [scores[row.user_id] for row in debts] != ([min(scores.values())] if is_over else []):
        yield f"night {night.id} has {len(debts)} forfeits, and should end with one, for its last place"
