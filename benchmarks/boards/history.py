"""A SQLite database in which one server has a year of games."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path
from random import Random
from typing import Any

import msgspec
from alembic import command, config
from sqlalchemy import Connection

from benchmarks.loopback import storage
from bot.base.clock import DAY
from bot.engine.table import AnyTable, Seat, Status, Table
from bot.engine.transaction import Transaction
from bot.features.leaderboards.periods import TIMER, tend_totals
from bot.settings import Settings
from db import totals
from db.connect import begin_writing, open_engine
from db.migrate import MIGRATIONS
from games.registry import GAMES

GUILD_ID = 299_000_000_000 << 22
MEMBERS = sorted(Random(0).sample(range(10**17, 10**18), 5000))
BUSIEST, ORDINARY = MEMBERS[0], MEMBERS[2500]
"""The first has one result in a hundred. Everyone else plays about equally often."""
_GAMES = ("highlow", "niuniu", "doudizhu")
_STATUSES = ("owed", "done", "done", "let off")


def transaction(connection: Connection) -> Transaction:
    """At the time of the last game, which is the end of a day, so that today's board is at its longest."""
    now = totals.latest_result(connection, GUILD_ID) or 0
    return Transaction(connection, GUILD_ID, now, Settings.model_construct(), lambda role: False)


def database(folder: Path, results: int) -> Path:
    """Made unless the folder has it already. It is written without running totals, and then migrated."""
    file = folder / f"history-{results}.db"
    if file.exists():
        return file
    partial = file.with_suffix(".partial")
    partial.unlink(missing_ok=True)
    engine = open_engine(f"sqlite:///{partial}")
    with engine.begin() as connection:
        connection.exec_driver_sql("PRAGMA cache_size = -1000000")
        begin_writing(connection, 0)
        settings = config.Config(attributes={"connection": connection})
        settings.set_main_option("script_location", str(MIGRATIONS))
        command.upgrade(settings, "0002")
        _fill(connection, results // 3)
    engine.dispose()
    started = time.process_time()
    with storage.writing(f"sqlite:///{partial}") as connection:
        print(f"Migrating {results:,} results took {time.process_time() - started:.1f} s of processor time")
        tx = transaction(connection)
        while tend_totals(tx, ""):
            pass
        tx.cancel(TIMER)
    Path(f"{partial}.0002.backup").unlink()
    return partial.rename(file)


def _fill(connection: Connection, games: int) -> None:
    midnight = (time.time() // DAY + 1) * DAY
    rows: defaultdict[str, list[tuple[Any, ...]]] = defaultdict(list)
    for table, row in _play(games, midnight - 1):
        rows[table].append(row)
    rows["servers"] = [(GUILD_ID, "{}")]
    rows["seasons"] = [(GUILD_ID, 1, 0, midnight - 90 * DAY)]
    rows["members"] = [(GUILD_ID, member, f"Player {n}") for n, member in enumerate(MEMBERS)]
    rows["forms"] = [(GUILD_ID, True, "doudizhu", member, 0, 900 + member % 200, None) for member in MEMBERS]
    for table, values in rows.items():
        connection.exec_driver_sql(f"INSERT INTO {table} VALUES ({','.join('?' * len(values[0]))})", values)


def _play(games: int, end: float) -> Iterator[tuple[str, tuple[Any, ...]]]:
    """Ranked games of three, each with a winner, a loser and a penalty. Only the busiest member's keep their table."""
    random, runs = Random(1), Counter[int]()
    weights = list(accumulate([len(MEMBERS) / 99] + [1] * (len(MEMBERS) - 1)))
    for number in range(games):
        code, game = f"{random.getrandbits(40):010X}", random.choice(_GAMES)
        at = end - (games - 1 - number) * 365 * DAY / games
        while len(set(players := random.choices(MEMBERS, cum_weights=weights, k=3))) < 3:
            pass
        for member, won, lost in zip(players, (1, 0, 0), (0, 1, 0), strict=True):
            run = runs[member] = won * (runs[member] + 1)
            yield "results", (GUILD_ID, code, member, game, True, at, won, lost, won - lost, run, run, lost)
            if game != "doudizhu":
                chance = random.random()
                yield "risks", (GUILD_ID, member, code, 0, game, chance, random.random() < chance)
        entry = random.randrange(80)
        debt = (
            code[::-1],
            code,
            players[1],
            False,
            game,
            f"chat{entry}",
            f"Do forfeit {entry} for {{winner}}",
            1,
        )
        yield (
            "debts",
            (GUILD_ID, *debt, players[0], None, random.choice(_STATUSES), at, at + 7 * DAY, None, None),
        )
        if BUSIEST in players:
            document = msgspec.json.encode(_table(code, players, at)).decode()
            version = GAMES["highlow"].version
            yield "tables", (code, GUILD_ID, 1, None, "highlow", version, "finished", 1, at, None, document)
            yield from (("seats", (code, member, GUILD_ID, False)) for member in players)
            yield from (("moves", (code, move, 0, "higher", "person")) for move in range(10))


def _table(code: str, players: list[int], at: float) -> AnyTable:
    game = GAMES["highlow"]
    return Table(
        id=code,
        guild_id=GUILD_ID,
        channel_id=1,
        game_name=game.name,
        options=game.options(),
        language="en",
        turn_seconds=60,
        opened_at=at,
        version=1,
        status=Status.FINISHED,
        seats=[Seat(member, "Player") for member in players],
        seed=code,
        state=game.start(game.options(), len(players), code),
        active_at=at,
        ended_at=at,
    )
