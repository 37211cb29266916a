"""Telling whether a database is fit for play."""

import secrets

from sqlalchemy import Connection, select

from db import installation
from db.connect import is_sqlite
from db.schema import metadata


def try_everything(connection: Connection) -> None:
    """Read a row of each table and write one, which raises whatever a game would run into. It is quick."""
    for table in metadata.sorted_tables:
        connection.execute(select(table).limit(1)).first()
    try_writing(connection)


def try_writing(connection: Connection) -> None:
    # SQLite would write nothing to disk for a value that had not changed.
    installation.write_note(connection, "health", secrets.token_hex(8))


def find_damage(connection: Connection) -> str | None:
    """Read all of a SQLite file, and describe its first fault. On PostgreSQL, which has no such check, None."""
    if not is_sqlite(connection):
        return None
    verdict = connection.exec_driver_sql("PRAGMA quick_check(1)").scalar_one()
    return None if verdict == "ok" else " ".join(verdict.split())
