"""Opening SQLite or PostgreSQL so that a commit is durable."""

import math
import re
import sqlite3
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, exc, make_url

BUSY_SECONDS = 10
_BACKENDS = {"sqlite": "sqlite", "postgres": "postgresql+psycopg", "postgresql": "postgresql+psycopg"}
_EXAMPLE = "Write sqlite:///cardnight.db or postgresql://user:password@host/name in DATABASE_URL."
_AT_SIGN_IN_PASSWORD = re.compile(r"postgres[^:]*://[^:/]*:[^@]*@(?:(?!\?\w+=).)*@")
"""After the `@` that ends a password there is another, before any query."""
_TIMEOUTS = (
    f"SET LOCAL lock_timeout = '{BUSY_SECONDS}s'; SET LOCAL idle_in_transaction_session_timeout = '60s'"
)
"""Set in each transaction, because PgBouncer takes no startup options and lends a session for one transaction."""
_SQLITE_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_POSTGRES_DAMAGE = ("XX001", "XX002")
_POSTGRES_REFUSALS = ("25006", "25P03", "42501", "42P01", "XX000")
"""Read-only, idle too long, no privilege, no such table, internal error. psycopg calls none of them operational."""
_SQLITE_PASSING = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)
_POSTGRES_WRONG_LOGIN = re.compile(
    "authentication failed|no password supplied|does not exist|no such (database|user)|pg_hba|invalid "
    "|permission denied for|not permitted to log in|does not support SSL"
)
"""psycopg gives no code for a connection that fails, only the message."""
_UNAVAILABLE = (exc.OperationalError, exc.InterfaceError, exc.TimeoutError, sqlite3.OperationalError)


class DatabaseProblem(Exception):
    """The database cannot be used. The message is for whoever hosts the bot, and holds no password."""


class UnfitDatabase(DatabaseProblem):
    """Waiting will not mend it: someone must change the address, the permissions or the database."""


def parse_url(text: str) -> URL:
    """Any usual spelling of a SQLite or PostgreSQL address, with the driver that this project uses."""
    if _AT_SIGN_IN_PASSWORD.match(text.strip()):
        raise UnfitDatabase("The database address seems to have an @ in its password. Write it as %40.")
    try:
        url = make_url(text.strip())
    except (exc.ArgumentError, ValueError):
        raise UnfitDatabase(f"The database address cannot be read. {_EXAMPLE}") from None
    backend = url.get_backend_name()
    if backend not in _BACKENDS:
        raise UnfitDatabase(f"Cardnight does not run on {backend}. {_EXAMPLE}")
    if backend == "sqlite" and url.host:
        raise UnfitDatabase(f"A SQLite address has three slashes before the file's name. {_EXAMPLE}")
    if backend == "sqlite" and (
        ":memory:" in (url.database or ":memory:") or url.query.get("mode") == "memory"
    ):
        raise UnfitDatabase(f"A database in memory would lose every game. {_EXAMPLE}")
    # Printing a URL hides a password only in its own field.
    if isinstance(password := url.query.get("password"), str):
        url = url.set(password=password).difference_update_query(["password"])
    return url.set(drivername=_BACKENDS[backend])


def open_engine(text: str) -> Engine:
    url = parse_url(text)
    try:
        return _open_sqlite(url) if url.drivername == "sqlite" else _open_postgres(url)
    except ImportError:
        raise UnfitDatabase('PostgreSQL needs its driver: pip install ".[postgres]"') from None
    except (exc.ArgumentError, ValueError):
        raise UnfitDatabase(f"The database address cannot be read. {_EXAMPLE}") from None


def _open_postgres(url: URL) -> Engine:
    # A prepared statement belongs to a session, which behind PgBouncer is not the bot's to keep.
    defaults = {"connect_timeout": 5, "tcp_user_timeout": 15_000, "prepare_threshold": None}
    return create_engine(
        url, connect_args={**defaults, **url.query}, pool_size=8, pool_pre_ping=True, hide_parameters=True
    )


def _open_sqlite(url: URL) -> Engine:
    # SQLAlchemy's begin is a no-op here; `begin_writing` and `begin_reading` say BEGIN themselves.
    arguments = {"timeout": BUSY_SECONDS, "isolation_level": None}
    engine = create_engine(url, connect_args=arguments, hide_parameters=True)
    event.listen(engine, "connect", _set_up_sqlite)
    return engine


def _set_up_sqlite(connection: sqlite3.Connection, record: Any) -> None:
    connection.execute("PRAGMA synchronous = FULL")
    # Without this, erased names would linger in the file and its backups.
    connection.execute("PRAGMA secure_delete = ON")
    connection.execute("PRAGMA cache_size = -400")  # KiB; the system caches the file anyway
    try:
        connection.execute("SELECT sqrt(1)")
    except sqlite3.OperationalError:
        # This SQLite was built without its maths functions, and the win-rate board needs this one.
        connection.create_function("sqrt", 1, lambda number: number and math.sqrt(number))


def is_sqlite(connection: Connection | Engine) -> bool:
    return connection.dialect.name == "sqlite"


def sqlite_file(engine: Engine) -> Path | None:
    return Path(str(engine.url.database)) if is_sqlite(engine) else None


def begin_writing(connection: Connection, lock: int) -> None:
    """Start a transaction that has `lock` to itself. SQLite has one lock for everything."""
    if is_sqlite(connection):
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.exec_driver_sql(f"{_TIMEOUTS}; SELECT pg_advisory_xact_lock({lock:d})")


def begin_reading(connection: Connection) -> None:
    """Start a transaction that sees one moment."""
    if is_sqlite(connection):
        connection.exec_driver_sql("BEGIN")
    else:
        connection.exec_driver_sql(f"SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY; {_TIMEOUTS}")


def is_outage(error: BaseException) -> bool:
    """The database is at fault, and not the statement: it is out of reach, takes no writes, or is damaged."""
    refused = getattr(getattr(error, "orig", None), "sqlstate", None) in _POSTGRES_REFUSALS
    return isinstance(error, _UNAVAILABLE) or refused or is_damage(error)


def is_damage(error: BaseException) -> bool:
    cause = getattr(error, "orig", error)
    return _sqlite_code(cause) in _SQLITE_DAMAGE or getattr(cause, "sqlstate", None) in _POSTGRES_DAMAGE


def is_lasting(error: BaseException | None) -> bool:
    """Trying again would not help. A lock, a full disk and a server that is down may all pass by themselves."""
    if not isinstance(error, exc.DBAPIError):
        return isinstance(error, UnfitDatabase)
    if code := _sqlite_code(error.orig):
        return code not in _SQLITE_PASSING
    is_refused = isinstance(error, exc.ProgrammingError) or _POSTGRES_WRONG_LOGIN.search(str(error.orig))
    return bool(is_refused) or is_damage(error)


def _sqlite_code(error: BaseException | None) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF  # the higher bits only add detail


def cause_of(error: Exception) -> str:
    """The driver's own first line, without the statement."""
    return str(getattr(error, "orig", None) or error).strip().partition("\n")[0]
