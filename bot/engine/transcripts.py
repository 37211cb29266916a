"""A stored table as a transcript that anyone can check."""

import msgspec
from sqlalchemy import Connection

from bot.engine.table import AnyTable
from db import tables
from games.shuffle import seed_hash
from games.transcript import Transcript


def transcript_of(connection: Connection, table: AnyTable) -> Transcript:
    """It holds the seed and every card: ask `table.seed_is_public` before showing it to anyone."""
    outcome = table.game.outcome(table.state)
    return Transcript(
        table=table.id,
        game=table.game_name,
        rules_version=table.game.version,
        options=msgspec.to_builtins(table.options),
        seats=table.seats_dealt,
        seed_hash=seed_hash(table.seed),
        seed=table.seed,
        salt=str(table.salt),
        moves=tables.moves_of(connection, table.id),
        final_state=msgspec.to_builtins(table.state),
        choosers=tables.choosers_of(connection, table.id),
        outcome=msgspec.to_builtins(outcome and outcome.standings),
    )


def table_code(text: str) -> str:
    """A table's id, from the text that someone copied with it."""
    return "".join(filter(str.isalnum, text.upper().removeprefix("/VERIFY").removeprefix("/REPLAY")))
