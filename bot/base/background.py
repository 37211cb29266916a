"""Work that goes on after the click or timer that started it has been answered."""

import asyncio
import logging
from collections.abc import Awaitable

log = logging.getLogger(__name__)


class Background:
    def __init__(self, outages: tuple[type[Exception], ...]) -> None:
        """`outages` are the errors that are no fault of the code. They are logged as warnings."""
        self._outages = outages
        self._tasks: set[asyncio.Task[None]] = set()

    def spawn(self, work: Awaitable[None]) -> asyncio.Task[None]:
        """Start the work and return at once. If it fails, the failure is logged."""
        task = asyncio.create_task(self._logging_failure(work))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def finish(self) -> None:
        """Wait for all the work, including any that it starts meanwhile."""
        while unfinished := [task for task in self._tasks if not task.done()]:
            await asyncio.wait(unfinished)

    async def _logging_failure(self, work: Awaitable[None]) -> None:
        try:
            await work
        except self._outages as error:
            log.warning("Background work was cut short: %s", error)
        except Exception:
            log.exception("Background work failed")
