"""Rationing logins to the gateway. Discord resets the token after 1,000 in a day, as a crash loop could reach."""

import json

from sqlalchemy import Connection

from bot.base.clock import DAY
from db import installation

FREE_EACH_DAY = 250
LONGEST_WAIT = 600
_NOTE = "identifies"


def wait_before_identify(connection: Connection, now: float) -> float:
    """Count one more login, and say how many seconds to wait first: none at first, then twice as long each time."""
    times = [time for time in json.loads(installation.note(connection, _NOTE) or "[]") if time > now - DAY]
    over = len(times) - FREE_EACH_DAY
    wait: float = 0 if over < 0 else min(1 << min(over, 10), LONGEST_WAIT)
    if wait:
        # Shards and processes queue behind each other. The cap keeps restarts from queueing for ever.
        wait = min(max(times[-1] - now, 0), DAY / 24) + wait
    installation.write_note(connection, _NOTE, json.dumps([*times, round(now + wait)]))
    return wait
