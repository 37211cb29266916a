"""Kill the real process at random moments under load, and check after each restart that nothing was lost.

The log must hold every answered move and no other. Results, points, streaks, ratings, penalties, race attempts and
nights' scores must be what the audit works out from those moves, and every open table must take another click.
At the end all games are played out. On SQLite it first watches, with strace, that moves are synced before answers.
"""

import argparse
import asyncio
import json
import shutil
import signal
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from sqlalchemy import ColumnElement, Table, func, select

from benchmarks.loopback import storage, syncing
from benchmarks.loopback.audit import answered_moves, audit, stored_tables
from benchmarks.loopback.crowd import Crowd
from benchmarks.loopback.night_sitting import NIGHT
from benchmarks.loopback.planted import FAULTS
from benchmarks.loopback.process import Process, until
from benchmarks.loopback.reading import Ending, ending_of
from benchmarks.loopback.regulars import Regulars
from benchmarks.loopback.server import Discord, loopback_server
from benchmarks.loopback.sitting import CLIMBING_KINDS, EVERY_KIND, NUMBERED_SOLITAIRE, Sitting
from db import schema
from db.debts import UNSETTLED
from db.tables import OPEN

KINDS = (NIGHT, *EVERY_KIND, *CLIMBING_KINDS)
LONGEST_LIFE = 1.0
"""Seconds from when every table has been played on again to the next kill, at most."""
EARLY_KILLS = 10
"""Before one start in so many, a further process is killed while it is still starting."""
WATCHED_MOVES = 10
_STUCK_SECONDS = 30

Launch = Callable[..., Process]


@dataclass
class Report:
    kills: int = 0
    kills_while_starting: int = 0
    interactions_cut_off: int = 0
    answered_moves: int = 0
    tables: int = 0
    results: int = 0
    ratings: int = 0
    race_attempts: int = 0
    nights: int = 0
    penalties: int = 0
    penalties_settled: int = 0
    faults: list[str] = field(default_factory=list)


async def crash(
    folder: Path,
    url: str,
    kills: int,
    random: Random,
    progress: Callable[[Report], object] = lambda _: None,
    *,
    planted: Sequence[str] = (),
) -> Report:
    """Stops at the first restart that shows a fault."""
    report, audited = Report(), 0
    async with loopback_server() as discord:
        launch = partial(launcher(discord, folder, planted), database_url=url)
        crowd = Regulars(discord, len(KINDS), KINDS, servers=2)
        crowd.patience = 0.5  # a restart forgets the tokens that keep panels fresh
        at_stake: list[Sitting] = []
        while True:
            if report.kills % EARLY_KILLS == 0:
                with launch():
                    await asyncio.sleep(random.uniform(0.5, 2))
                report.kills_while_starting += 1
            with launch() as bot:
                await bot.ready()
                report.faults += audit(url, {*at_stake, *crowd.sittings[audited:]})
                at_stake, audited = list(crowd.live), len(crowd.sittings)
                if report.faults or report.kills == kills:
                    report.faults = report.faults or await _play_out(url, crowd) + bot.errors
                    break
                resumed = _resumption(url, crowd)
                async with crowd.playing():
                    report.faults += await _wait_for(resumed)
                    await asyncio.sleep(random.uniform(0, LONGEST_LIFE))
                    await bot.stop(signal.SIGKILL)
                discord.world.forget_deferrals()
                report.kills += 1
                report.faults += bot.errors
            progress(report)
    _count(report, url, crowd)
    return report


def launcher(discord: Discord, folder: Path, planted: Sequence[str]) -> Launch:
    """Starts the bot, with these of `FAULTS` planted in it."""
    if not planted:
        return partial(Process, discord, folder)
    return partial(Process, discord, folder, module="benchmarks.loopback.planted", planted=" ".join(planted))


async def watch_syncing(folder: Path, planted: Sequence[str] = ()) -> list[str]:
    """One person plays solitaire, on a SQLite file of its own."""
    trace = folder / "trace"
    async with loopback_server() as discord:
        [sitting] = Crowd(discord, 1, [NUMBERED_SOLITAIRE]).live
        launch = launcher(discord, folder, planted)
        with launch(database_url=f"sqlite:///{folder / 'watched.db'}", under=syncing.tracer(trace)) as bot:
            await bot.ready()
            async with asyncio.timeout(_STUCK_SECONDS):
                while len(answered_moves(sitting)) <= WATCHED_MOVES:
                    await sitting.step()
                    await asyncio.sleep(0)  # so that this loop cannot keep its timeout from firing
    # The last answer may not have reached the trace.
    return list(syncing.sync_faults(trace, answered_moves(sitting)[:WATCHED_MOVES]))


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
    """A long game is waited for as long as it takes moves."""
    while moves := {sitting: len(answered_moves(sitting)) for sitting in waiting()}:
        with suppress(TimeoutError):
            await until(lambda: not waiting(), _STUCK_SECONDS)
        if stuck := [each for each in waiting() if len(answered_moves(each)) == moves.get(each)]:
            return [
                f"table {each.table_id} ({each.kind}) cannot be played on. {_last_seen(each)}"
                for each in stuck
            ]
    return []


def _last_seen(sitting: Sitting) -> str:
    clicks = [f"{each.action}: {ending_of(each)}" for each in sitting.interactions[-3:]]
    return f"It shows {sitting.table and sitting.table.content.text!r}, after the clicks {clicks}"


async def _play_out(url: str, crowd: Crowd) -> list[str]:
    """In a game that takes minutes, one more move by a person is enough."""
    marks = {sitting: len(answered_moves(sitting)) for sitting in crowd.live}

    def unfinished() -> list[Sitting]:
        return [
            sitting
            for sitting, mark in marks.items()
            if not sitting.is_over and not (sitting.kind.is_long and len(answered_moves(sitting)) > mark)
        ]

    async with crowd.playing(replace=False):
        stuck = await _wait_for(unfinished)
    return stuck + audit(url, crowd.sittings)


def _count(report: Report, url: str, crowd: Crowd) -> None:
    for sitting in crowd.sittings:
        report.answered_moves += len(answered_moves(sitting))
        report.interactions_cut_off += sum(each.shown is None for each in sitting.interactions)
    with storage.reading(url) as connection:

        def count(rows: Table, *where: ColumnElement[bool]) -> int:
            return connection.execute(select(func.count()).select_from(rows).where(*where)).scalar_one()

        report.tables, report.results = count(schema.tables), count(schema.results)
        report.ratings = count(schema.careers, schema.careers.c.rating.is_not(None))
        report.race_attempts, report.nights = (
            count(schema.attempts),
            len(connection.execute(schema.events.select().filter_by(kind="night")).all()),
        )
        report.penalties = count(schema.debts)
        report.penalties_settled = count(schema.debts, schema.debts.c.status.not_in(UNSETTLED))


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.crashes", description=__doc__)
    parser.add_argument(
        "--kills", type=int, default=200, help="past about 220, the bot starts to ration its own logins"
    )
    parser.add_argument("--database-url", help="an empty database; a temporary SQLite file if left out")
    parser.add_argument("--seed", type=int, help="for the moments of the kills")
    parser.add_argument("--plant", nargs="+", choices=FAULTS, default=(), help="faults for the audit to find")
    arguments = parser.parse_args()
    if not arguments.database_url and shutil.which("strace") is None:
        parser.error("watching SQLite sync needs strace")

    def progress(report: Report) -> None:
        print(f"{report.kills}/{arguments.kills} kills", end="\r", file=sys.stderr, flush=True)

    with TemporaryDirectory(prefix="cardnight-crashes-") as name:
        url = arguments.database_url or storage.default_url(Path(name))
        unsynced = [] if arguments.database_url else asyncio.run(watch_syncing(Path(name), arguments.plant))
        report = asyncio.run(
            crash(Path(name), url, arguments.kills, Random(arguments.seed), progress, planted=arguments.plant)
        )
    report.faults += unsynced
    print(json.dumps(asdict(report), indent=2))
    sys.exit(1 if report.faults else 0)


if __name__ == "__main__":
    main()
