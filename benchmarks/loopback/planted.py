"""The real `cardnight` command with faults planted in it, to show that the crash audit can fail.

It is run as `launcher` is, with the faults' names in the environment variable `PLANTED`, parted by spaces.
"""

import os
import runpy
from collections.abc import Callable
from sqlite3 import Connection
from typing import Any
from unittest.mock import patch

from msgspec.structs import replace

from bot.engine import play
from bot.engine.table import AnyTable, Chooser
from bot.engine.transaction import Transaction
from bot.features.night import rounds
from bot.features.night.night import Night, Round
from bot.features.night.scoring import round_scores
from db import attempts, connect, results
from games import klondike


def _skip_syncing() -> None:
    set_up = connect._set_up_sqlite

    def set_up_unsynced(connection: Connection, record: Any) -> None:
        set_up(connection, record)
        connection.execute("PRAGMA synchronous = OFF")

    patch.object(connect, "_set_up_sqlite", set_up_unsynced).start()


def _swap_won_and_lost() -> None:
    add = results.add

    def add_swapped(connection: Any, result: results.Result) -> None:
        add(connection, result._replace(won=result.lost, lost=result.won))

    patch.object(results, "add", add_swapped).start()


def _draw_twice() -> None:
    apply = play.apply

    def apply_draws_twice(tx: Transaction, table: AnyTable, seat: int, text: str, chooser: Chooser) -> None:
        apply(tx, table, seat, text, chooser)
        if text == str(klondike.DRAW):
            apply(tx, table, seat, text, chooser)

    patch.object(play, "apply", apply_draws_twice).start()


def _score_only_the_first_table() -> None:
    def first_tables_scores(night: Night, played: Round) -> dict[int, int]:
        return round_scores(night, replace(played, groups=played.groups[:1]))

    patch.object(rounds, "round_scores", first_tables_scores).start()


FAULTS: dict[str, Callable[[], object]] = {
    "no-sync": _skip_syncing,
    "swapped-results": _swap_won_and_lost,
    "unsaved-careers": lambda: patch.object(results, "save_career").start(),
    "unfinished-attempts": lambda: patch.object(attempts, "finish").start(),
    "double-draw": _draw_twice,
    "one-table-scored": _score_only_the_first_table,
}

if __name__ == "__main__":
    for name in os.environ["PLANTED"].split():
        FAULTS[name]()
    runpy.run_module("benchmarks.loopback.launcher", run_name="__main__")
