"""Holding a night against its hands, and against the taps that were answered."""

from collections import Counter
from collections.abc import Iterator, Sequence

from sqlalchemy import Connection, select

from benchmarks.loopback.records import Interaction
from benchmarks.loopback.replay import Replay
from benchmarks.loopback.result_audit import standings_of
from bot.features.night.night import Night, Round, Stage
from bot.features.night.scoring import round_scores
from db import schema


def night_faults(
    connection: Connection, night: Night, games: Sequence[Replay], answered: Sequence[Interaction]
) -> Iterator[str]:
    """`games` are all that were dealt in the night's channel."""
    if len(games) != night.tables_opened:
        yield f"night {night.id} counts {night.tables_opened} tables, and {len(games)} were dealt"
    for click in answered:
        match click.action.split("|"):
            case ["night join", night.id] if night.number_of(click.member.id) is None:
                yield f"{click.member.name} joined night {night.id}, and is not in it"
            case ["night start", night.id] if not games:
                yield f"night {night.id} was started, and has no round"
            case ["night next", night.id, after] if len(games) <= int(after) and night.is_open:
                yield f"night {night.id} went on after table {after}, and is still there"
    if night.is_open and night.due_at is None and not any(game.table.is_open for game in games):
        yield f"night {night.id} is open, with no table and no clock"
    running = [game.table for game in games if game.table.is_open]
    if not {table.id for table in running} <= set(night.table_ids):
        yield f"night {night.id} has lost sight of a table that is running"
    if (
        max(
            Counter(table.seats[seat].user_id for table in running for seat in table.people).values(),
            default=0,
        )
        > 1
    ):
        yield f"night {night.id} has someone at two tables at once"

    yield from _hand_faults(night, [game for game in games if game.outcome and game.table.is_recorded])
    yield from _result_faults(connection, night)


def _hand_faults(night: Night, finished: Sequence[Replay]) -> Iterator[str]:
    """Each hand must be in the night once, with the points that its moves give."""
    if sorted(night.table_codes) != sorted(game.table.id for game in finished):
        yield f"night {night.id} has not scored each finished hand once"
    rounds: list[Round] = [*night.rounds, *filter(None, [night.playing])]
    stored = {hand.table_id: hand.points for each in rounds for hand in each.hands}
    for game in finished:
        people = {player: n for player, n in stored.get(game.table.id, {}).items() if player >= 0}
        if people != {night.number_of(user): each.points for user, each in standings_of(game).items()}:
            yield f"night {night.id} has other points than table {game.table.id} gave"
    for number, each in enumerate(night.rounds, 1):
        if each.scores != round_scores(night, each):
            yield f"round {number} of night {night.id} has other scores than its hands give"


def _result_faults(connection: Connection, night: Night) -> Iterator[str]:
    scores: Counter[int | None] = Counter()
    for each in night.rounds:
        scores.update({night.players[player].user_id: score for player, score in each.scores.items()})
    results, debts = (
        connection.execute(select(rows).where(rows.c.contest == night.id)).all()
        for rows in (schema.results, schema.debts)
    )
    is_over = night.stage is Stage.OVER
    if (recorded := {row.user_id: row.points for row in results}) != (dict(scores) if is_over else {}):
        yield f"night {night.id} has the results {recorded}, and its rounds give {dict(scores)}"
    top, bottom = max(scores.values(), default=0), min(scores.values(), default=0)
    if [row.points for row in results if row.won] != ([top] if is_over else []):
        yield f"night {night.id} should end with one champion, who has the highest score"
    if [scores[row.user_id] for row in debts] != ([bottom] if is_over else []):
        yield f"night {night.id} has {len(debts)} forfeits, and should end with one, for its last place"
