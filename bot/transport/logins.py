"""Rationing logins to the gateway. Discord resets the token after 1,000 in a day, as a crash loop could reach."""

import asyncio
import json
import logging
from collections.abc import Callable

from sqlalchemy import Connection

from bot.base.clock import DAY
from bot.transport import discord_clock
from db import installation
from db.connect import DatabaseProblem
from db.database import Database

log = logging.getLogger(__name__)

FREE_EACH_DAY = 250
LONGEST_GAP = 120
"""Seconds between logins. That allows 720 in a day, which with the free ones is still under 1,000."""
_RETRY_SECONDS = 5
_NOTE = "identifies"


class LoginLimiter:
    """The wait runs from the last login that was sent, so a wait that is cut short never makes the next longer."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._last_at = discord_clock.now()

    async def wait(self) -> None:
        """Until a login may be sent. Nothing is counted."""
        await self._until_allowed(seconds_to_wait)

    async def spend(self) -> None:
        """Wait likewise, and count a login, which the caller sends at once."""
        await self._until_allowed(count_if_allowed)
        self._last_at = discord_clock.now()

    async def _until_allowed(self, ask: Callable[[Connection, float], float]) -> None:
        while True:
            try:
                wait = await self._database.write(0, lambda connection: ask(connection, discord_clock.now()))
            except DatabaseProblem as error:
                # With no count to go by, only the longest gap is safe.
                wait = min(self._last_at + LONGEST_GAP - discord_clock.now(), _RETRY_SECONDS)
                log.warning("Cannot count today's logins. %s", error)
            else:
                if wait > 0:
                    log.warning("Too many logins today; waiting %.0f seconds to keep the token safe", wait)
            if wait <= 0:
                return
            await asyncio.sleep(wait)


def seconds_to_wait(connection: Connection, now: float) -> float:
    """The day's free logins need no wait. After those, the gap between two logins doubles up to `LONGEST_GAP`."""
    times = _sent_today(connection, now)
    if len(times) < FREE_EACH_DAY:
        return 0
    gap = min(1 << (len(times) - FREE_EACH_DAY), LONGEST_GAP)
    return max(max(times) + gap - now, 0)


def count_if_allowed(connection: Connection, now: float) -> float:
    """Count a login if there is no wait. Returns the wait."""
    wait = seconds_to_wait(connection, now)
    if not wait:
        installation.write_note(connection, _NOTE, json.dumps([*_sent_today(connection, now), int(now)]))
    return wait


def _sent_today(connection: Connection, now: float) -> list[int]:
    return [time for time in json.loads(installation.note(connection, _NOTE) or "[]") if time > now - DAY]
