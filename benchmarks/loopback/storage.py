"""The bot's database, from outside the bot."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Connection

from bot.engine.house_rules import amend
from db.connect import begin_reading, begin_writing, open_engine
from db.migrate import migrate


def default_url(folder: Path) -> str:
    """Of the database that a bot makes when it runs in this folder."""
    return f"sqlite:///{folder / 'cardnight.db'}"


@contextmanager
def reading(url: str) -> Iterator[Connection]:
    """One moment of the database, even while the bot writes."""
    engine = open_engine(url)
    try:
        with engine.connect() as connection:
            begin_reading(connection)
            yield connection
    finally:
        engine.dispose()


@contextmanager
def writing(url: str) -> Iterator[Connection]:
    """The schema is made first if need be."""
    engine = open_engine(url)
    try:
        migrate(engine)
        with engine.begin() as connection:
            begin_writing(connection, 0)
            yield connection
    finally:
        engine.dispose()


def set_turn_seconds(url: str, guild_ids: Iterable[int], seconds: int) -> None:
    with writing(url) as connection:
        for guild_id in guild_ids:
            amend(connection, guild_id, turn_seconds=seconds)
