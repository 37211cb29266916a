"""Kill the real process at random moments under load, and check after each restart that nothing was lost.

Every answered move is in the log, every table's state is the replay of its moves, each result and penalty
is there exactly once, each night's score is that of its rounds, and every open table takes another click.
At the end all games are played out.
"""

import argparse
import asyncio
import json
import signal
import sys
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from sqlalchemy import func, select

from benchmarks.loopback import storage
from benchmarks.loopback.audit import answered_moves, audit, stored_tables
from benchmarks.loopback.crowd import Crowd
from benchmarks.loopback.night_sitting import NIGHT
from benchmarks.loopback.process import Process, until
from benchmarks.loopback.reading import Ending, ending_of
from benchmarks.loopback.server import stand_in
from benchmarks.loopback.sitting import EVERY_KIND, Sitting
from db import schema
from db.tables import OPEN

KINDS = (NIGHT, *EVERY_KIND)
LONGEST_LIFE = 1.0
"""Seconds from when every table has been played on again to the next kill, at most."""
EARLY_KILLS = 10
"""Before one start in so many, a further process is killed while it is still starting."""
_STUCK_SECONDS = 30


@dataclass
class Report:
    kills: int = 0
    kills_while_starting: int = 0
    interactions_cut_off: int = 0
    answered_moves: int = 0
    tables: int = 0
    results: int = 0
    penalties: int = 0
    faults: list[str] = field(default_factory=list)


async def crash(
    folder: Path, url: str, kills: int, random: Random, progress: Callable[[Report], object] = lambda _: None
) -> Report:
    """Stops at the first restart that shows a fault."""
    report, audited = Report(), 0
    async with stand_in() as discord:
        crowd = Crowd(discord, len(KINDS), KINDS, servers=2)
        crowd.patience = 0.5  # a restart forgets the tokens that keep panels fresh
        at_stake: list[Sitting] = []
        while True:
            if report.kills % EARLY_KILLS == 0:
                with Process(discord, folder, database_url=url):
                    await asyncio.sleep(random.uniform(0.5, 2))
                report.kills_while_starting += 1
            with Process(discord, folder, database_url=url) as bot:
                await bot.ready()
                report.faults += audit(url, {*at_stake, *crowd.sittings[audited:]})
                at_stake, audited = list(crowd.live), len(crowd.sittings)
                if report.faults or report.kills == kills:
                    report.faults += await _play_out(url, crowd) + bot.errors
                    break
                resumed = _resumption(url, crowd)
                async with crowd.playing():
                    report.faults += await _wait_for(resumed)
                    await asyncio.sleep(random.uniform(0, LONGEST_LIFE))
                    await bot.stop(signal.SIGKILL)
                report.kills += 1
                report.faults += bot.errors
            progress(report)
    _count(report, url, crowd)
    return report


def _resumption(url: str, crowd: Crowd) -> Callable[[], list[Sitting]]:
    """A function that lists the tables, open now, which have neither ended nor taken a click since."""
    with storage.reading(url) as connection:
        marks = {
            sitting: len(sitting.interactions)
            for sitting in crowd.live
            if any(stored.status in OPEN for stored in stored_tables(connection, sitting))
        }

    def has_gone_on(sitting: Sitting) -> bool:
        played = [each for each in sitting.interactions[marks[sitting] :] if ending_of(each) is Ending.PLAYED]
        # While computers take their turns, looking at one's hand is all that there is to do.
        return any(sitting.kind.has_computers or not each.action.startswith("hand|") for each in played)

    return lambda: [sitting for sitting in marks if not sitting.is_over and not has_gone_on(sitting)]


async def _wait_for(waiting: Callable[[], list[Sitting]]) -> list[str]:
    try:
        await until(lambda: not waiting(), _STUCK_SECONDS)
    except TimeoutError:
        return [f"table {sitting.table_id} ({sitting.kind}) cannot be played on" for sitting in waiting()]
    return []


async def _play_out(url: str, crowd: Crowd) -> list[str]:
    """A whole game against computers takes minutes, so there one more move of the person's is enough."""
    marks = {sitting: len(answered_moves(sitting)) for sitting in crowd.live}

    def unfinished() -> list[Sitting]:
        return [
            sitting
            for sitting, mark in marks.items()
            if not sitting.is_over
            and not (sitting.kind.has_computers and len(answered_moves(sitting)) > mark)
        ]

    async with crowd.playing(replace=False):
        stuck = await _wait_for(unfinished)
    return stuck + audit(url, crowd.sittings)


def _count(report: Report, url: str, crowd: Crowd) -> None:
    for sitting in crowd.sittings:
        report.answered_moves += len(answered_moves(sitting))
        report.interactions_cut_off += sum(each.shown is None for each in sitting.interactions)
    with storage.reading(url) as connection:
        report.tables, report.results, report.penalties = (
            connection.execute(select(func.count()).select_from(rows)).scalar_one()
            for rows in (schema.tables, schema.results, schema.debts)
        )


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.crashes", description=__doc__)
    parser.add_argument(
        "--kills", type=int, default=200, help="past about 220, the bot starts to ration its own logins"
    )
    parser.add_argument("--database-url", help="an empty database; a temporary SQLite file if left out")
    parser.add_argument("--seed", type=int, help="for the moments of the kills")
    arguments = parser.parse_args()

    def progress(report: Report) -> None:
        print(f"{report.kills}/{arguments.kills} kills", end="\r", file=sys.stderr, flush=True)

    with TemporaryDirectory(prefix="cardnight-crashes-") as name:
        url = arguments.database_url or storage.default_url(Path(name))
        report = asyncio.run(crash(Path(name), url, arguments.kills, Random(arguments.seed), progress))
    print(json.dumps(asdict(report), indent=2))
    sys.exit(1 if report.faults else 0)


if __name__ == "__main__":
    main()
