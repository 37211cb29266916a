"""How long the public table takes to show a move that was made from a panel or by a computer.

A trigger in the benchmark's own SQLite file stamps each move as it is written, before its commit.
Afterwards each game is replayed and drawn move by move, which tells what move each edit was showing.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import accumulate
from typing import NamedTuple

from msgspec.structs import replace
from sqlalchemy import Connection, text

from benchmarks.loopback import storage
from benchmarks.loopback.reading import controls
from benchmarks.loopback.records import Channel, Content
from bot.engine import store
from bot.engine.table import AnyTable, Status, Turn
from bot.features.tables.screens import public_screen
from bot.transport.layout import message
from bot.ui.parts import Picture
from db import tables

PLAYED_FROM_PANELS = ("niuniu", "doudizhu")
_COUNTDOWN = re.compile(r"<t:\d+")
_STAMPS = "CREATE TABLE stamps (table_id TEXT, number INTEGER, at REAL, PRIMARY KEY (table_id, number))"
_STAMP = """CREATE TRIGGER stamp AFTER INSERT ON moves BEGIN
    INSERT INTO stamps VALUES (NEW.table_id, NEW.number, (julianday('now') - 2440587.5) * 86400);
END"""


class Move(NamedTuple):
    made_at: float
    shown_at: float | None
    """When the public table first showed this move or a later one."""
    is_public: bool
    """False where someone plays alone, and the public message does not follow the play."""
    overdue: float | None
    """For a move that nobody clicked: seconds beyond the game's own pause before it."""


def stamp_moves(url: str) -> None:
    with storage.writing(url) as connection:
        connection.exec_driver_sql(_STAMPS)
        connection.exec_driver_sql(_STAMP)


def moves_in(url: str, channels: Iterable[Channel]) -> Iterator[Move]:
    """Each channel holds one table."""
    with storage.reading(url) as connection:
        rows = connection.execute(text("SELECT channel_id, id, game FROM tables"))
        table_ids = {channel_id: id_ for channel_id, id_, game in rows if game in PLAYED_FROM_PANELS}
        for channel in channels:
            if channel.id in table_ids:
                table = store.load(connection, channel.guild_id, table_ids[channel.id])
                yield from _moves_at(connection, table, channel) if table.moves else ()


def _moves_at(connection: Connection, table: AnyTable, channel: Channel) -> Iterator[Move]:
    moves = tables.moves_of(connection, table.id)
    query = text("SELECT at FROM stamps WHERE table_id = :id ORDER BY number")
    stamps = connection.execute(query, {"id": table.id}).scalars().all()
    states = list(accumulate(moves, lambda state, move: table.game.play(state, *move), initial=_dealt(table)))
    drawings, automation = list(_drawings(table, states[1:])), table.game.automation
    edits = [
        (at, content)
        for at, content in channel.history
        if content.is_boxed and not controls(content, "start")
    ]
    for index, ((seat, _), made_at) in enumerate(zip(moves, stamps, strict=True)):
        current = set(drawings[index:])
        times = (
            at
            for at, content in edits
            if at >= made_at and (_wording(content) in current or not controls(content, "resign"))
        )
        overdue = None
        if index > 0 and table.seats[seat].is_played_for:
            gap, pause = made_at - stamps[index - 1], automation.pace + automation.pause(states[index])
            overdue = gap - pause if gap >= pause else gap  # a reply has no pause before it
        yield Move(made_at, next(times, None), not table.is_alone, overdue)


def _dealt(table: AnyTable) -> object:
    return table.game.start(table.options, len(table.seats), table.key)


def _drawings(table: AnyTable, states: list[object]) -> Iterator[str]:
    """The public table's words after each move that left the game running."""
    for number, state in enumerate(states, 1):
        if turns := {seat: Turn(decision, 0) for seat, decision in table.game.waiting(state).items()}:
            then = replace(
                table,
                status=Status.RUNNING,
                state=state,
                moves=number,
                turns=turns,
                standings=[],
                ended_at=None,
            )
            shown = public_screen(then)
            words = tuple(part for part in shown.parts if not isinstance(part, Picture))
            yield _wording(Content(message(replace(shown, parts=words)).json["components"]))


def _wording(content: Content) -> str:
    return _COUNTDOWN.sub("", content.text)
