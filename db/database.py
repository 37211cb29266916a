"""Running transactions from asyncio. Each is one plain function of a connection, on a worker thread."""

import asyncio
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

from sqlalchemy import Connection

from db import checks
from db.connect import (
    DatabaseProblem,
    begin_reading,
    begin_writing,
    cause_of,
    is_damage,
    is_outage,
    is_sqlite,
    open_engine,
)
from db.migrate import migrate

Result = TypeVar("Result")
Work = Callable[[Connection], Result]

_LARGEST_BATCH = 32
_STAND_ASIDE_SECONDS = 0.02
"""The event loop waits up to so long while a batch is applied, though never for its sync to disk.

Python runs one thread at a time, and side by side the two would swap at every statement, which slows both.
"""


class Database:
    """Writes for one server happen one after another, on either engine, so code may read, decide and write.

    SQLite has a single writer, which commits all waiting transactions with one sync to disk.
    An outage, a full disk or a damaged file included, raises `DatabaseProblem`.
    """

    def __init__(self, url: str) -> None:
        self.engine = open_engine(url)
        self._readers = ThreadPoolExecutor(2, "db-read")
        self._writers = ThreadPoolExecutor(1 if is_sqlite(self.engine) else 6, "db-write")
        self._waiting: list[tuple[Work[Any], asyncio.Future[Any]]] = []
        self._committer: asyncio.Task[None] | None = None
        self._has_met_damage = False

    async def migrate(self) -> None:
        await asyncio.get_running_loop().run_in_executor(self._writers, migrate, self.engine)

    async def read(self, work: Work[Result]) -> Result:
        return await asyncio.get_running_loop().run_in_executor(self._readers, self._read, work)

    async def write(self, guild_id: int, work: Work[Result]) -> Result:
        """Returns once the work is durably committed. If it raises, nothing of it is kept."""
        loop = asyncio.get_running_loop()
        if not is_sqlite(self.engine):
            return await loop.run_in_executor(self._writers, self._write_alone, guild_id, work)
        done: asyncio.Future[Result] = loop.create_future()
        self._waiting.append((work, done))
        if self._committer is None or self._committer.done():
            self._committer = loop.create_task(self._commit_waiting())
        return await done

    async def check(self) -> None:
        """Raise `DatabaseProblem` unless every table can be read and a write can be committed.

        Damage that any transaction met counts too: on SQLite until the file reads as sound, and on
        PostgreSQL until the bot is restarted.
        """
        if self._has_met_damage:
            damage = await self.read(checks.find_damage)
            if damage or not is_sqlite(self.engine):
                raise DatabaseProblem("The database is damaged. Restore a backup.")
            self._has_met_damage = False
        await self.write(0, checks.try_everything)

    async def close(self) -> None:
        if self._committer is not None and not self._committer.done():
            await self._committer
        self._readers.shutdown()
        self._writers.shutdown()
        self.engine.dispose()

    def _read(self, work: Work[Result]) -> Result:
        with self._outages(), self.engine.connect() as connection:
            begin_reading(connection)
            return work(connection)

    def _write_alone(self, guild_id: int, work: Work[Result]) -> Result:
        with self._outages(), self.engine.begin() as connection:
            begin_writing(connection, guild_id)
            return work(connection)

    async def _commit_waiting(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            batch, self._waiting = self._waiting[:_LARGEST_BATCH], self._waiting[_LARGEST_BATCH:]
            try:
                applied = threading.Event()
                writing = loop.run_in_executor(
                    self._writers, self._write_together, [w for w, _ in batch], applied
                )
                applied.wait(_STAND_ASIDE_SECONDS)
                results = await writing
            except Exception as error:
                results = [error] * len(batch)
            for (_, done), result in zip(batch, results, strict=True):
                if done.cancelled():
                    continue
                if isinstance(result, Exception):
                    done.set_exception(result)
                else:
                    done.set_result(result)

    def _write_together(self, batch: list[Work[Any]], applied: threading.Event) -> list[Any]:
        """Each work's result or exception. A savepoint keeps one's failure from the others.

        `applied` is set once only the commit is left.
        """
        results = []
        with self._outages(), self.engine.begin() as connection:
            begin_writing(connection, 0)
            driver: Any = connection.connection.driver_connection
            for work in batch:
                driver.execute("SAVEPOINT work")
                try:
                    results.append(work(connection))
                except Exception as error:
                    if is_outage(error):
                        raise
                    driver.execute("ROLLBACK TO work")
                    results.append(error)
                driver.execute("RELEASE work")
            applied.set()
        return results

    @contextmanager
    def _outages(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            if is_damage(error):
                self._has_met_damage = True
                raise DatabaseProblem(
                    f"The database is damaged: {cause_of(error)}. Restore a backup."
                ) from error
            if is_outage(error):
                raise DatabaseProblem(f"The database is unavailable: {cause_of(error)}") from error
            raise
