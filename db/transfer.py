"""Backing a database up, and moving it to another."""

import hashlib
from collections.abc import Iterator
from pathlib import Path

from sqlalchemy import Connection, Engine, Table, exc, insert, select

from db.connect import (
    DatabaseProblem,
    begin_reading,
    begin_writing,
    cause_of,
    open_engine,
    sqlite_file,
)
from db.migrate import copy_sqlite, migrate, require_current
from db.schema import metadata

_ROWS_AT_ONCE = 2000


def require_existing(engine: Engine) -> None:
    """Refuse a SQLite file that is missing, since opening it would silently make an empty one."""
    if (path := sqlite_file(engine)) and not path.is_file():
        raise DatabaseProblem(f"There is no database at {path.resolve()}. Check DATABASE_URL.")


def back_up(engine: Engine, target: Path) -> None:
    """Write a SQLite file that holds one moment of the database, whichever engine that is on."""
    require_existing(engine)
    if target.exists():
        raise DatabaseProblem(f"{target} already exists. Choose another name.")
    if source := sqlite_file(engine):
        if not source.stat().st_size:
            raise DatabaseProblem(f"{source.resolve()} is empty. Check DATABASE_URL.")
        copy_sqlite(source, target)
        return
    backup = open_engine(f"sqlite:///{target}")
    try:
        copy(engine, backup)
    except DatabaseProblem:
        backup.dispose()
        target.unlink(missing_ok=True)
        raise
    backup.dispose()


def copy(source: Engine, target: Engine) -> dict[str, int]:
    """Copy every row into an empty database and compare the two. Returns the rows by table.

    If anything fails or differs, the target keeps none of it.
    """
    require_existing(source)
    require_current(source)
    migrate(target)
    try:
        with source.connect() as origin, target.begin() as destination:
            begin_reading(origin)
            begin_writing(destination, 0)
            if any(destination.execute(select(table).limit(1)).first() for table in metadata.sorted_tables):
                raise DatabaseProblem(f"{target.url} already holds Cardnight data. Copy into an empty one.")
            return {table.name: _copy_table(origin, destination, table) for table in metadata.sorted_tables}
    except exc.DBAPIError as error:
        raise DatabaseProblem(f"Nothing was copied: {cause_of(error)}") from error


def _copy_table(origin: Connection, destination: Connection, table: Table) -> int:
    for rows in _batches(origin, table):
        destination.execute(insert(table), rows)
    expected = _fingerprint(origin, table)
    if _fingerprint(destination, table) != expected:
        raise DatabaseProblem(f"Nothing was copied: the table {table.name} did not read back the same.")
    return expected[0]


def _batches(connection: Connection, table: Table) -> Iterator[list[dict[str, object]]]:
    rows = connection.execute(select(table).execution_options(yield_per=_ROWS_AT_ONCE))
    return ([row._asdict() for row in batch] for batch in rows.partitions())


def _fingerprint(connection: Connection, table: Table) -> tuple[int, int]:
    """The number of rows and a sum of their hashes, which no difference in sort order can change."""
    count = total = 0
    for rows in _batches(connection, table):
        count += len(rows)
        total += sum(int.from_bytes(hashlib.sha256(repr(row).encode()).digest()) for row in rows)
    return count, total
