"""Finding out why a database cannot be used, for `cardnight doctor` and for a start that has failed."""

import os
import shutil
from pathlib import Path

from sqlalchemy import Engine, exc

from db import checks
from db.connect import (
    DatabaseProblem,
    UnfitDatabase,
    begin_writing,
    cause_of,
    is_damage,
    is_lasting,
    open_engine,
    sqlite_file,
)
from db.migrate import REVISIONS, stored_revision

_LEAST_FREE_BYTES = 10_000_000


def examine_database(url: str) -> str:
    """Describe a sound database, or raise `DatabaseProblem` with the cause and its cure. It changes nothing."""
    engine = open_engine(url)
    if file := sqlite_file(engine):
        _require_place(file.resolve())
        if not file.exists():
            return f"{file.resolve()} will be created at the first start"
    try:
        revision = _try(engine)
    except exc.DBAPIError as error:
        kind = UnfitDatabase if is_lasting(error) else DatabaseProblem
        raise kind(f"{engine.url}: {cause_of(error)}. {_cure(error, is_file=bool(file))}") from error
    finally:
        engine.dispose()
    state = "is up to date" if revision == REVISIONS[-1] else "will be migrated at the next start"
    return f"{engine.url} {state}"


def _require_place(file: Path) -> None:
    """SQLite says "unable to open database file" for all of these."""
    folder = file.parent
    if not os.access(folder, os.F_OK):
        raise UnfitDatabase(
            f"The folder {folder} is missing or out of reach. Create it, or change DATABASE_URL."
        )
    if not folder.is_dir():
        raise UnfitDatabase(f"{folder} is a file, not a folder. Change DATABASE_URL.")
    for path in (folder, file, Path(f"{file}-wal"), Path(f"{file}-shm")):
        if path.exists() and not os.access(path, os.R_OK | os.W_OK | (os.X_OK if path == folder else 0)):
            raise UnfitDatabase(
                f"Cardnight may not write to {path}. Give its user permission, or change DATABASE_URL."
            )
    if file.is_dir():
        raise UnfitDatabase(f"{file} is a folder. End DATABASE_URL with a file's name, such as cardnight.db.")
    if shutil.disk_usage(folder).free < _LEAST_FREE_BYTES:
        raise DatabaseProblem(f"The disk that holds {folder} is full. Make room on it.")


def _try(engine: Engine) -> str | None:
    """Read all that can be checked, and make a write that is never committed. Returns the schema's revision."""
    with engine.connect() as connection:
        revision = stored_revision(connection)
        if damage := checks.find_damage(connection):
            raise UnfitDatabase(f"{engine.url} is damaged ({damage}). Restore a backup.")
        if revision is not None:
            begin_writing(connection, 0)
            checks.try_writing(connection)
    return revision


def _cure(error: exc.DBAPIError, *, is_file: bool) -> str:
    if is_damage(error):
        return "Restore a backup, unless DATABASE_URL names the wrong database."
    if is_file:
        return "Close any other program that is writing to it, and check the disk."
    if is_lasting(error):
        return "Check DATABASE_URL, and that its user may create and change tables."
    return "Check that the server is running and takes writes, and the host and port in DATABASE_URL."
