"""Bringing a database up to this version's schema."""

import logging
import sqlite3
from contextlib import closing
from pathlib import Path

from sqlalchemy import Connection, Engine, exc, inspect

from db.connect import DatabaseProblem, UnfitDatabase, begin_writing, cause_of, is_sqlite, sqlite_file

log = logging.getLogger(__name__)

MIGRATIONS = Path(__file__).parent / "migrations"
REVISIONS = sorted(path.name.partition("_")[0] for path in (MIGRATIONS / "versions").glob("[0-9]*.py"))
_MIGRATION_LOCK = -1


def stored_revision(connection: Connection) -> str | None:
    """None for an empty database. Raises `UnfitDatabase` for one that a newer version wrote."""
    if not inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
    if revision is not None and revision not in REVISIONS:
        raise UnfitDatabase(
            f"This database was written by a newer Cardnight (schema {revision}; this one knows up to "
            f"{REVISIONS[-1]}). It was left untouched. Upgrade Cardnight, or restore an older backup."
        )
    return revision


def require_current(engine: Engine) -> None:
    """For whatever only reads, and so must leave the database as the running bot needs it."""
    try:
        with engine.connect() as connection:
            revision = stored_revision(connection)
    except exc.DBAPIError as error:
        raise DatabaseProblem(f"Cannot open the database {engine.url}: {cause_of(error)}") from error
    if revision is None:
        raise DatabaseProblem(f"{engine.url} holds no Cardnight data. Check the address.")
    if revision != REVISIONS[-1]:
        raise DatabaseProblem(
            f"{engine.url} is at schema {revision}, and this Cardnight at {REVISIONS[-1]}. Use the version "
            "that wrote it, or start the bot once to migrate it."
        )


def migrate(engine: Engine) -> None:
    """Safe to call from several processes at once. A SQLite file with data is backed up first."""
    try:
        with engine.connect() as connection:
            revision = stored_revision(connection)
            if is_sqlite(connection):
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")
        if revision != REVISIONS[-1]:
            with engine.begin() as connection:
                begin_writing(connection, _MIGRATION_LOCK)
                _upgrade(connection)
    except exc.DBAPIError as error:
        raise DatabaseProblem(f"Cannot open the database {engine.url}: {cause_of(error)}") from error


def _upgrade(connection: Connection) -> None:
    # Imported here because most starts have nothing to migrate, and Alembic is heavy.
    from alembic import command, config

    revision = stored_revision(connection)
    if (source := sqlite_file(connection.engine)) and revision not in (None, REVISIONS[-1]):
        backup = source.with_name(f"{source.name}.{revision}.backup")
        copy_sqlite(source, backup)
        log.info("Backed the database up to %s before migrating it", backup)
    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(settings, "head")


def copy_sqlite(source: Path, target: Path) -> None:
    """A consistent copy in one file, even while others write. It appears whole and sound, or not at all."""
    partial = target.with_name(f"{target.name}.partial")
    try:
        with closing(sqlite3.connect(source)) as origin, closing(sqlite3.connect(partial)) as copy:
            origin.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
            # Pages are copied unread, so damage in the source would pass into the copy unnoticed.
            [verdict] = copy.execute("PRAGMA integrity_check(1)").fetchone()
        if verdict != "ok":
            raise sqlite3.DatabaseError(f"it is damaged ({' '.join(verdict.split())})")
        partial.replace(target)
    except (sqlite3.Error, OSError) as error:
        partial.unlink(missing_ok=True)
        raise DatabaseProblem(f"Cannot copy {source} to {target}: {error}. No backup was made.") from error
