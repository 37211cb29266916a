"""The puzzles, such as numbered solitaire deals, that each member has seen."""

from sqlalchemy import Connection, insert, select, update

from db.erasure import delete_slice
from db.schema import seen_puzzles
from db.statements import matching
from db.timelines import Timeline

TIMELINE = Timeline(seen_puzzles, ("at", "user_id", "puzzle"))


def add(
    connection: Connection, guild_id: int, user_id: int, puzzle: str, at: float, table_id: str | None
) -> None:
    """Note a sight of the puzzle: at a table that has just dealt it, or with None, face up."""
    key = {"guild_id": guild_id, "user_id": user_id, "puzzle": puzzle}
    seen_again = update(seen_puzzles).where(matching(seen_puzzles, **key)).values(only_table_id=None)
    if not connection.execute(seen_again).rowcount:
        connection.execute(insert(seen_puzzles), {**key, "at": at, "only_table_id": table_id})


def only_table(connection: Connection, guild_id: int, user_id: int, puzzle: str) -> str | None:
    """The id of the table at which the member has seen the puzzle, unless they have seen it anywhere else."""
    seen = matching(seen_puzzles, guild_id=guild_id, user_id=user_id, puzzle=puzzle)
    return connection.execute(select(seen_puzzles.c.only_table_id).where(seen)).scalar()


def erase_member(connection: Connection, guild_id: int, user_id: int) -> bool:
    return delete_slice(connection, guild_id, user_id, seen_puzzles)
