"""Work on a member's file, which may have been made to take all the memory or time that it can get."""

import asyncio
import logging
import multiprocessing
import threading
import time
import traceback
from collections import Counter
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import TypeVar

from bot.base.i18n import Refusal
from bot.base.workers import Busy, WorkerProcess, prepare_worker

log = logging.getLogger(__name__)

Result = TypeVar("Result")

MOST_MEGABYTES = 200
MOST_CPU_SECONDS = 5
MOST_SECONDS = 60
"""Real time, as against processor time. This limit ends a job that is stuck without using the processor."""
SERVERS_AT_ONCE = 8
JOBS_PER_SERVER = 3
"""One of a server's jobs runs at a time, and the others wait for it."""
_WATCH_SECONDS = 0.01
_NICENESS = 2
"""A job's priority is only a little below the bot's, because a member is waiting for it too."""


class FileJobs:
    """Each job gets a process of its own, so it can be killed, and no memory is held between files."""

    def __init__(self) -> None:
        self._watchers = ThreadPoolExecutor(SERVERS_AT_ONCE, "file job")
        self._jobs: Counter[int] = Counter()
        self._turns: dict[int, asyncio.Lock] = {}
        self._closing = threading.Event()

    async def run(self, guild_id: int, work: Callable[..., Result], *arguments: object) -> Result:
        """A job waits only for its own server's. Raises `Refusal` past a limit, and `Busy` if there is no room.

        The process imports the module of `work`, so that module should not import discord.py or the database.
        """
        is_full = guild_id not in self._turns and len(self._turns) >= SERVERS_AT_ONCE
        if is_full or self._jobs[guild_id] >= JOBS_PER_SERVER:
            raise Busy
        self._jobs[guild_id] += 1
        try:
            async with self._turns.setdefault(guild_id, asyncio.Lock()):
                loop = asyncio.get_running_loop()
                return await loop.run_in_executor(self._watchers, self._run_watched, work, arguments)
        finally:
            self._jobs[guild_id] -= 1
            if not self._jobs[guild_id]:
                del self._jobs[guild_id], self._turns[guild_id]

    def close(self) -> None:
        """Kill the jobs that are running. They, and any later ones, raise `Busy`."""
        self._closing.set()

    def _run_watched(self, work: Callable[..., Result], arguments: tuple[object, ...]) -> Result:
        if self._closing.is_set():
            raise Busy
        pipe, workers_end = multiprocessing.Pipe()
        worker = WorkerProcess(target=_do, args=(workers_end,), daemon=True)

        def ask() -> Result | Exception:
            pipe.send((work, arguments))
            answer: Result | Exception = pipe.recv()
            return answer

        with pipe, ThreadPoolExecutor(1, "file job's pipe") as asker:
            with workers_end:
                worker.start()
            try:
                result = self._watch(worker.pid, asker.submit(ask))
            except (EOFError, OSError):
                log.warning("A worker died while reading a member's file")
                raise Refusal("I could not read that file. Save it as plain text and try again.") from None
            finally:
                worker.kill()
                worker.join()
        if isinstance(result, Exception):
            raise result
        return result

    def _watch(self, pid: int | None, answer: Future[Result]) -> Result:
        """It waits on a future, since a poll of the pipe never times out while the demo holds the clock still."""
        import psutil  # a bot that is never given a file need not keep it in memory

        deadline = time.perf_counter() + MOST_SECONDS
        while not wait([answer], _WATCH_SECONDS).done:
            if self._closing.is_set():
                raise Busy
            with suppress(psutil.NoSuchProcess):  # it has just ended, and the pipe will say how
                usage = psutil.Process(pid)
                _require_within_limits(usage.memory_info().rss, sum(usage.cpu_times()[:2]), deadline)
        return answer.result()


def _require_within_limits(memory: int, cpu_seconds: float, deadline: float) -> None:
    if memory > MOST_MEGABYTES << 20:
        raise Refusal(
            "Reading that file takes more than {limit} MB of memory. Send a smaller or plainer one.",
            limit=MOST_MEGABYTES,
        )
    if cpu_seconds > MOST_CPU_SECONDS or time.perf_counter() > deadline:
        raise Refusal(
            "Reading that file takes more than {limit} seconds. Send a smaller or plainer one.",
            limit=MOST_CPU_SECONDS,
        )


def _do(pipe: Connection) -> None:
    """In the worker: take one job, and send back what it returns or raises."""
    prepare_worker(_NICENESS)
    try:
        work, arguments = pipe.recv()
        pipe.send(work(*arguments))
    except Exception as error:
        error.add_note(traceback.format_exc())  # a traceback does not survive pickling
        pipe.send(error)
