"""Holding the database against what the players were told, and against the rules.

From the bot it takes only each table's seed, seats and log of moves. It checks the log against the clicks that
were answered, and works out all that should follow from it with `games` alone.
"""

from collections.abc import Iterable, Iterator

import msgspec
from sqlalchemy import Connection, select

from benchmarks.loopback import storage
from benchmarks.loopback.debt_audit import debt_faults
from benchmarks.loopback.night_audit import night_faults
from benchmarks.loopback.reading import Ending, ending_of
from benchmarks.loopback.records import Interaction
from benchmarks.loopback.replay import Replay, log_of, replay, unmatched_moves
from benchmarks.loopback.result_audit import attempt_faults, career_faults, result_faults
from benchmarks.loopback.sitting import Sitting
from bot.engine import store
from bot.engine.table import AnyTable, Chooser, Closing, Status
from bot.features.night.night import Night
from db import schema, tables
from games.errors import Explained


def audit(url: str, sittings: Iterable[Sitting]) -> list[str]:
    """All that is wrong with these sittings' tables, at one moment of the database.

    If a sitting's people have played again since, their latest sitting must be among these.
    """
    sittings = list(sittings)
    followed = {earlier for sitting in sittings for earlier in sitting.before}
    with storage.reading(url) as connection:
        return [
            f"/{sitting.kind.command} in channel {sitting.channel.id}: {fault}"
            for sitting in sittings
            if sitting not in followed
            for fault in _faults(connection, sitting)
        ]


def stored_tables(connection: Connection, sitting: Sitting) -> list[tables.Stored]:
    columns, channel = schema.tables.c, sitting.channel
    query = select(schema.tables).where(
        columns.guild_id == channel.guild_id, columns.channel_id == channel.id
    )
    return [tables.Stored(*row) for row in connection.execute(query)]


def answered_moves(sitting: Sitting) -> list[Interaction]:
    return [each for each in _played(sitting) if each.action.startswith("move|")]


def _played(sitting: Sitting) -> list[Interaction]:
    return [each for each in sitting.interactions if ending_of(each) is Ending.PLAYED]


def _faults(connection: Connection, latest: Sitting) -> Iterator[str]:
    """Of all the games that its people have played."""
    history: list[Replay] = []
    for sitting in (*latest.before, latest):
        found = sorted(stored_tables(connection, sitting), key=lambda stored: stored.opened_at)
        if sitting.table_id and sitting.table_id not in [stored.id for stored in found]:
            yield f"table {sitting.table_id} was shown, and is not stored"
        games: list[Replay] = []
        for stored in found:
            table = store.from_row(stored)
            if table.is_open and stored.due_at is None:
                yield f"table {table.id} is open, with no deadline"
            yield from _table_faults(connection, table, sitting)
            if table.state is not None:
                try:
                    games.append(replay(connection, table))
                except Explained as error:
                    yield f"table {table.id} does not replay: {error}"
        for game in games:
            yield from _game_faults(connection, game, sitting)
        for row in connection.execute(select(schema.events).filter_by(channel_id=sitting.channel.id)):
            yield from night_faults(
                connection, msgspec.json.decode(row.document, type=Night), games, _played(sitting)
            )
        history += games
    yield from career_faults(connection, latest.channel.guild_id, history)


def _table_faults(connection: Connection, table: AnyTable, sitting: Sitting) -> Iterator[str]:
    if table.closing is Closing.DAMAGED:
        yield f"table {table.id} is damaged"
    for click in _played(sitting):
        match click.action.split("|"):
            case ["join", table.id] if table.seat_of(click.member.id) is None:
                yield f"{click.member.name} joined, and has no seat"
            case ["start", table.id] if table.state is None:
                yield f"table {table.id} was started, and is not dealt"
    yield from unmatched_moves(table, log_of(connection, table), sitting.channel.interactions)


def _game_faults(connection: Connection, game: Replay, sitting: Sitting) -> Iterator[str]:
    table = game.table
    yield from game.faults
    if game.state != table.state or len(game.log) != table.moves:
        yield f"table {table.id} does not replay to its stored state"
    if table.status is not Status.CLOSED and table.is_open != (game.outcome is None):
        yield f"table {table.id} is {table.status}, and its moves say otherwise"
    if (
        table.status is Status.CLOSED
        and game.log
        and all(each.chooser == Chooser.PERSON for each in game.log)
    ):
        yield f"table {table.id} was closed in play, though nobody had missed a turn"
    yield from result_faults(connection, game)
    yield from debt_faults(connection, game, sitting.channel.interactions)
    if table.counts_as is not None:
        yield from attempt_faults(connection, game)
