"""Every leaderboard of a large server, from the query to the finished screen, at two sizes.

    python -m benchmarks.boards [SCALE ...]

At scale 1 the server has 100,000 results among 5,000 members, in a SQLite database of a million.
"""

import sys
import tempfile
import time
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any

from sqlalchemy import Connection

from benchmarks.timing import median_ms
from bot.base.clock import DAY, Period
from bot.base.i18n import ENGLISH, translator
from bot.engine.transaction import Transaction
from bot.features.leaderboards.board_screens import ALL, Choice
from bot.features.leaderboards.commands import draw_board
from bot.settings import Settings
from db.connect import open_engine
from db.migrate import migrate

_FILL = """
WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < :rows)
INSERT INTO results SELECT 1 + i % 10, printf('%010d', i), 1 + i / 10 * 7919 % :members,
    CASE i / 70 % 3 WHEN 0 THEN 'highlow' WHEN 1 THEN 'niuniu' ELSE 'doudizhu' END, 1,
    :now - (:rows - i) * :year / :rows, i * 31 % 97 < 40, i * 31 % 97 > 60, i % 13 - 6, i % 7, i % 11, i * 31 % 97 > 60
FROM n
"""


def fill(connection: Connection, scale: int) -> None:
    """Ten servers' results over a year, all of them ranked."""
    driver: Any = connection.connection.driver_connection
    driver.execute("PRAGMA cache_size = -1000000")
    driver.execute(
        _FILL, {"rows": 1_000_000 * scale, "members": 5000 * scale, "now": time.time(), "year": 365.0 * DAY}
    )
    driver.execute("INSERT INTO members SELECT DISTINCT guild_id, user_id, 'Player' FROM results")
    driver.execute(
        "INSERT INTO forms SELECT guild_id, 1, 'doudizhu', user_id, 0, 900 + user_id % 200, NULL FROM members"
    )


def slowest_board(scale: int) -> float:
    with tempfile.TemporaryDirectory() as folder:
        engine = open_engine(f"sqlite:///{Path(folder) / 'boards.db'}")
        migrate(engine)
        with engine.connect() as connection:
            fill(connection, scale)
        engine.dispose()
        with engine.connect() as connection:
            tx = Transaction(connection, 1, time.time(), Settings.model_construct(), lambda role: False)
            views = (Choice(1, game, period) for game, period in product((ALL, "doudizhu"), Period))
            choices = [view._replace(by=by) for view in views for by in view.measures]
            times = {
                choice: median_ms(partial(draw_board, tx, translator(ENGLISH), choice), 5)
                for choice in choices
            }
        engine.dispose()
    worst = max(times, key=times.__getitem__)
    print(
        f"{100_000 * scale:,} results, {5000 * scale:,} members, {len(times)} boards: {min(times.values()):.0f} to "
        f"{times[worst]:.0f} ms (slowest: {worst.game}, {worst.period}, {worst.by})"
    )
    return times[worst]


if __name__ == "__main__":
    first, *others = map(slowest_board, [int(scale) for scale in sys.argv[1:]] or [1, 10])
    for other in others:
        print(f"growth: {other / first:.1f} times")
