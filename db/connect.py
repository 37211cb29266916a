"""Opening SQLite or PostgreSQL so that a commit is durable."""

import math
import sqlite3
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

BUSY_SECONDS = 10
_BACKENDS = {"sqlite": "sqlite", "postgres": "postgresql+psycopg", "postgresql": "postgresql+psycopg"}


class DatabaseProblem(Exception):
    """The database cannot be used. The message is for whoever hosts the bot, and holds no password."""


def parse_url(text: str) -> URL:
    """Any usual spelling of a SQLite or PostgreSQL address, with the driver that this project uses."""
    example = "Write sqlite:///cardnight.db or postgresql://user:password@host/name."
    try:
        url = make_url(text.strip())
    except (ArgumentError, ValueError):
        raise DatabaseProblem(f"The database address cannot be read. {example}") from None
    backend = url.get_backend_name()
    if backend not in _BACKENDS:
        raise DatabaseProblem(f"Cardnight does not run on {backend}. {example}")
    if backend == "sqlite" and url.database in (None, "", ":memory:"):
        raise DatabaseProblem(f"A database in memory would lose every game. {example}")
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
        options = f"-c lock_timeout={BUSY_SECONDS}s -c idle_in_transaction_session_timeout=60s"
        return create_engine(
            url,
            connect_args={"connect_timeout": 5, "tcp_user_timeout": 15_000, "options": options, **url.query},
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
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({lock:d})")


def begin_reading(connection: Connection) -> None:
    """Start a transaction that sees one moment."""
    if is_sqlite(connection):
        connection.exec_driver_sql("BEGIN")
    else:
        connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")


def cause_of(error: Exception) -> str:
    """The driver's own first line, without the statement."""
    return str(getattr(error, "orig", None) or error).strip().partition("\n")[0]
