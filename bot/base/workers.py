"""A bounded pool of processes for slow work, such as a computer's move, so that it holds up no click."""

import asyncio
import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing.context import SpawnContext, SpawnProcess
from types import ModuleType
from typing import TypeVar

log = logging.getLogger(__name__)

Result = TypeVar("Result")

_starting = threading.Lock()


class Busy(Exception):
    """More is being asked than can be answered in time."""


class Workers:
    def __init__(self, count: int, waiting: int = 16, niceness: int = 10) -> None:
        """Past `waiting` jobs for each worker, `run` raises `Busy`.

        With `niceness`, the workers give way to the bot for the processor.
        """
        self._niceness = niceness
        self._count = count
        self._most_jobs = waiting * count
        self._pool: ProcessPoolExecutor | None = None
        self.jobs = 0

    @property
    def backed_up(self) -> bool:
        """A new job would have to queue behind others."""
        return self.jobs >= 2 * self._count

    async def run(self, work: Callable[..., Result], *arguments: object) -> Result:
        """Work must be pure: if a worker dies, it is done again in a fresh pool."""
        if self.jobs >= self._most_jobs:
            raise Busy
        self.jobs += 1
        try:
            for _ in range(2):
                pool = self._pool = self._pool or self._new_pool()
                try:
                    return await asyncio.get_running_loop().run_in_executor(pool, work, *arguments)
                except BrokenProcessPool:
                    log.warning("A worker died; starting new ones")
                    pool.shutdown(wait=False)
                    self._pool = None if self._pool is pool else self._pool
            raise Busy
        finally:
            self.jobs -= 1

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(cancel_futures=True)

    def _new_pool(self) -> ProcessPoolExecutor:
        return ProcessPoolExecutor(self._count, _Context(), prepare_worker, (self._niceness,))


class WorkerProcess(SpawnProcess):
    """Spawned, because a fork can copy a lock that another thread holds."""

    def start(self) -> None:
        # A spawned process would run the host's own script again, and with it perhaps a second bot.
        with _starting:
            main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
            try:
                super().start()
            finally:
                sys.modules["__main__"] = main


class _Context(SpawnContext):
    Process = WorkerProcess


def prepare_worker(niceness: int) -> None:
    """Leave Ctrl-C to the bot, and never outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
