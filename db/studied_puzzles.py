"""The puzzles, such as numbered solitaire deals, that each member has seen face up in a replay."""

from sqlalchemy import Connection, select

from db.erasure import delete_slice
from db.schema import studied_puzzles
from db.statements import matching, put
from db.timelines import Timeline

TIMELINE = Timeline(studied_puzzles, ("at", "user_id", "puzzle"))


def add(connection: Connection, guild_id: int, user_id: int, puzzle: str, at: float) -> None:
    put(connection, studied_puzzles, guild_id=guild_id, user_id=user_id, puzzle=puzzle, at=at)


def has_studied(connection: Connection, guild_id: int, user_id: int, puzzle: str) -> bool:
    studied = matching(studied_puzzles, guild_id=guild_id, user_id=user_id, puzzle=puzzle)
    return connection.execute(select(studied_puzzles.c.puzzle).where(studied)).first() is not None


def erase_member(connection: Connection, guild_id: int, user_id: int) -> bool:
    return delete_slice(connection, guild_id, user_id, studied_puzzles)
