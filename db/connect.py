"""Opening SQLite or PostgreSQL so that a commit is durable."""

import math
import re
import sqlite3
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, exc, make_url

BUSY_SECONDS = 10
_BACKENDS = {"sqlite": "sqlite", "postgres": "postgresql+psycopg", "postgresql": "postgresql+psycopg"}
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
_UNAVAILABLE = (exc.OperationalError, exc.InterfaceError, exc.TimeoutError, sqlite3.OperationalError)


class DatabaseProblem(Exception):
    """The database cannot be used. The message is for whoever hosts the bot, and holds no password."""


def parse_url(text: str) -> URL:
    """Any usual spelling of a SQLite or PostgreSQL address, with the driver that this project uses."""
    example = "Write sqlite:///cardnight.db or postgresql://user:password@host/name."
    if _AT_SIGN_IN_PASSWORD.match(text.strip()):
        raise DatabaseProblem("The database address seems to have an @ in its password. Write it as %40.")
    try:
        url = make_url(text.strip())
    except (exc.ArgumentError, ValueError):
        raise DatabaseProblem(f"The database address cannot be read. {example}") from None
    backend = url.get_backend_name()
    if backend not in _BACKENDS:
        raise DatabaseProblem(f"Cardnight does not run on {backend}. {example}")
    if backend == "sqlite" and url.database in (None, "", ":memory:"):
        raise DatabaseProblem(f"A database in memory would lose every game. {example}")
    if isinstance(
        password := url.query.get("password"), str
    ):  # printing a URL hides it only in its own field
        url = url.set(password=password).difference_update_query(["password"])
    return url.set(drivername=_BACKENDS[backend])


def open_engine(text: str) -> Engine:
    url = parse_url(text)
    if url.drivername == "sqlite":
        # SQLAlchemy's begin is a no-op here; `begin_writing` and `begin_reading` say BEGIN themselves.
        arguments = {"timeout": BUSY_SECONDS, "isolation_level": None}
        engine = create_engine(url, connect_args=arguments, hide_parameters=True)
        event.listen(engine, "connect", _set_up_sqlite)
        return engine
    try:
        # A prepared statement belongs to a session, which behind PgBouncer is not the bot's to keep.
        defaults = {"connect_timeout": 5, "tcp_user_timeout": 15_000, "prepare_threshold": None}
        return create_engine(
            url,
            connect_args={**defaults, **url.query},
            pool_size=8,
            pool_pre_ping=True,
            hide_parameters=True,
        )
    except ImportError:
        raise DatabaseProblem('PostgreSQL needs its driver: pip install ".[postgres]"') from None


def _set_up_sqlite(connection: sqlite3.Connection, record: Any) -> None:
    connection.execute("PRAGMA synchronous = FULL")
    if sqlite3.sqlite_version_info < (3, 35):  # the win-rate board needs a square root
        connection.create_function("sqrt", 1, math.sqrt)
    connection.execute(
        "PRAGMA cache_size = -400"
    )  # KiB for each connection; the system caches the file anyway


def is_sqlite(connection: Connection | Engine) -> bool:
    return connection.dialect.name == "sqlite"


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
    sqlite_code = getattr(cause, "sqlite_errorcode", 0) & 0xFF  # the higher bits only add detail
    return sqlite_code in _SQLITE_DAMAGE or getattr(cause, "sqlstate", None) in _POSTGRES_DAMAGE


def cause_of(error: Exception) -> str:
    """The driver's own first line, without the statement."""
    return str(getattr(error, "orig", None) or error).strip().partition("\n")[0]
