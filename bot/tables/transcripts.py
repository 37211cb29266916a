"""A stored table as a transcript that anyone can check."""

import msgspec
from sqlalchemy import Connection

from bot.tables.table import AnyTable
from bot.words import Refusal
from db import tables
from games.shuffle import seed_hash
from games.transcript import Transcript


def transcript_of(connection: Connection, table: AnyTable) -> Transcript:
    """It holds the seed and every card: see `require_public` before showing it to anyone."""
    return Transcript(
        table=table.id,
        game=table.game_name,
        rules_version=table.game.version,
        options=msgspec.to_builtins(table.options),
        seats=len(table.seats),
        seed_hash=seed_hash(table.seed),
        seed=table.seed,
        salt=str(table.salt),
        moves=tables.moves_of(connection, table.id),
        final_state=msgspec.to_builtins(table.state),
    )


def require_public(table: AnyTable, now: float) -> None:
    if table.seed_is_public(now):
        return
    if table.race is not None:
        raise Refusal("A daily deal stays secret until its race closes.")
    if table.is_open:
        raise Refusal("That table's seed stays secret until the game ends.")
    raise Refusal("That table was not played to its end, so it has no seed to show.")


def table_code(text: str) -> str:
    """An id as people copy it."""
    return "".join(filter(str.isalnum, text.upper().removeprefix("/VERIFY")))
