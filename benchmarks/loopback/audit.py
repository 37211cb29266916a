"""Holding the database against what the players were told, and against the rules."""

from collections import Counter
from collections.abc import Iterable, Iterator

from sqlalchemy import Connection, select

from benchmarks.loopback import storage
from benchmarks.loopback.night_audit import night_faults
from benchmarks.loopback.reading import Ending, ending_of
from benchmarks.loopback.records import Interaction
from benchmarks.loopback.sitting import Sitting
from bot.engine import store
from bot.engine.table import AnyTable, Closing, Status
from bot.engine.transcripts import transcript_of
from bot.features.night.store import decode
from db import nights, schema, tables
from games import transcript
from games.errors import Explained
from games.game import Verdict


def audit(url: str, sittings: Iterable[Sitting]) -> list[str]:
    """All that is wrong with these sittings' tables, at one moment of the database."""
    with storage.reading(url) as connection:
        return [
            f"/{sitting.kind.command} in channel {sitting.channel.id}: {fault}"
            for sitting in sittings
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


def _faults(connection: Connection, sitting: Sitting) -> Iterator[str]:
    found = stored_tables(connection, sitting)
    if sitting.table_id and sitting.table_id not in [stored.id for stored in found]:
        yield f"table {sitting.table_id} was shown, and is not stored"
    for stored in found:
        table = store.from_row(stored)
        if table.closing is Closing.DAMAGED:
            yield f"table {table.id} is damaged"
        if table.is_open and stored.due_at is None:
            yield f"table {table.id} is open, with no deadline"
        yield from _lost_clicks(connection, table, sitting)
        yield from _replay(connection, table)
        yield from _settlement(connection, table)
    for row in nights.find(connection, sitting.channel.guild_id, channel_id=sitting.channel.id):
        yield from night_faults(connection, decode(row.document), store.playable(found), _played(sitting))


def _lost_clicks(connection: Connection, table: AnyTable, sitting: Sitting) -> Iterator[str]:
    """The log may hold more than was answered: moves by computers or the clock, and those cut off by a kill."""
    # An iterator, so that each `in` searches on from the last match and the order is checked too.
    logged: Iterator[tuple[int | None, str]] = iter(tables.moves_of(connection, table.id))
    for click in _played(sitting):
        seat = table.seat_of(click.member.id)
        match click.action.split("|"):
            case ["move", table.id, _, move] if (seat, move.strip()) not in logged:
                yield f"the answered move {click.action} is not in the log"
            case ["join", table.id] if seat is None:
                yield f"{click.member.name} joined, and has no seat"
            case ["start", table.id] if table.state is None:
                yield f"table {table.id} was started, and is not dealt"


def _replay(connection: Connection, table: AnyTable) -> Iterator[str]:
    if table.state is None:
        return
    record = transcript_of(connection, table)
    if len(record.moves) != table.moves:
        yield f"table {table.id} counts {table.moves} moves, and its log holds {len(record.moves)}"
    try:
        transcript.verify(record)
    except Explained as error:
        yield f"table {table.id} does not replay: {error}"
    if table.is_open and table.game.outcome(table.state) is not None:
        yield f"table {table.id} is over, and was not settled"


def _settlement(connection: Connection, table: AnyTable) -> Iterator[str]:
    """Every loser among people owes one penalty, as a server's default settings have it."""
    people = [seat.user_id for seat in table.seats if seat.user_id]
    has_penalties = table.has_penalties and len(people) > 1
    due = {
        user_id: (standing.points, int(has_penalties and standing.verdict is Verdict.LOSS))
        for seat, standing in zip(table.seats, table.standings, strict=False)
        if (user_id := seat.user_id)
    }
    if table.status is Status.FINISHED and table.game.has_rivals and len(due) != len(people):
        yield f"table {table.id} finished without standings"

    results, debts = (
        connection.execute(
            select(rows).where(
                rows.c.guild_id == table.guild_id, rows.c.contest == table.contest, rows.c.user_id.in_(people)
            )
        ).all()
        for rows in (schema.results, schema.debts)
    )
    if (recorded := {row.user_id: (row.points, row.penalties) for row in results}) != due:
        yield f"table {table.id} has the results {recorded}, and should have {due}"
    owing = Counter({user_id: penalties for user_id, (_, penalties) in due.items()})
    if (owed := Counter(row.user_id for row in debts)) != owing:
        yield f"table {table.id} has the debts {owed}, and should have {owing}"
