"""Running transactions from asyncio. Each is one plain function of a connection, on a worker thread."""

import asyncio
import sqlite3
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

from sqlalchemy import Connection, exc

from db.connect import DatabaseProblem, begin_reading, begin_writing, cause_of, is_sqlite, open_engine
from db.migrate import migrate

Result = TypeVar("Result")
Work = Callable[[Connection], Result]

_LARGEST_BATCH = 32
_OUTAGES = (exc.OperationalError, exc.InterfaceError, exc.TimeoutError, sqlite3.OperationalError)


class Database:
    """Writes for one server happen one after another, on either engine, so code may read, decide and write.

    SQLite has a single writer, which commits all waiting transactions with one sync to disk.
    An outage, a full disk included, raises `DatabaseProblem`.
    """

    def __init__(self, url: str) -> None:
        self.engine = open_engine(url)
        self._readers = ThreadPoolExecutor(2, "db-read")
        self._writers = ThreadPoolExecutor(1 if is_sqlite(self.engine) else 6, "db-write")
        self._waiting: list[tuple[Work[Any], asyncio.Future[Any]]] = []
        self._committer: asyncio.Task[None] | None = None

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

    async def close(self) -> None:
        if self._committer is not None and not self._committer.done():
            await self._committer
        self._readers.shutdown()
        self._writers.shutdown()
        self.engine.dispose()

    def _read(self, work: Work[Result]) -> Result:
        with _outages(), self.engine.connect() as connection:
            begin_reading(connection)
            return work(connection)

    def _write_alone(self, guild_id: int, work: Work[Result]) -> Result:
        with _outages(), self.engine.begin() as connection:
            begin_writing(connection, guild_id)
            return work(connection)

    async def _commit_waiting(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            batch, self._waiting = self._waiting[:_LARGEST_BATCH], self._waiting[_LARGEST_BATCH:]
            try:
                endings = await loop.run_in_executor(
                    self._writers, self._write_together, [w for w, _ in batch]
                )
            except Exception as error:
                endings = [error] * len(batch)
            for (_, done), ending in zip(batch, endings, strict=True):
                if done.cancelled():
                    continue
                if isinstance(ending, Exception):
                    done.set_exception(ending)
                else:
                    done.set_result(ending)

    def _write_together(self, batch: list[Work[Any]]) -> list[Any]:
        """Each work's result or exception. A savepoint keeps one's failure from the others."""
        endings = []
        with _outages(), self.engine.begin() as connection:
            begin_writing(connection, 0)
            driver: Any = connection.connection.driver_connection
            for work in batch:
                driver.execute("SAVEPOINT work")
                try:
                    endings.append(work(connection))
                except _OUTAGES:
                    raise
                except Exception as error:
                    driver.execute("ROLLBACK TO work")
                    endings.append(error)
                driver.execute("RELEASE work")
        return endings


@contextmanager
def _outages() -> Iterator[None]:
    try:
        yield
    except _OUTAGES as error:
        raise DatabaseProblem(f"The database is unavailable: {cause_of(error)}") from error
