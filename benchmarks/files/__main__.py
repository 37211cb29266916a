"""Print the cost of each kind of file at its usual size and at ten times that, then the time to each refusal."""

import asyncio
import time
from collections.abc import Callable
from functools import partial

from benchmarks.files import samples
from bot.base.file_jobs import FileJobs
from bot.features.judge.screens import report
from bot.features.penalties.importing import read_penalties
from games import transcript
from games.errors import Explained
from games.niuniu import Rules

USUAL_ENTRIES = 400
USUAL_GAMES = 3400
USUAL_MOVES = 2000


def cpu_ms(work: Callable[[], object]) -> float:
    """The least of three runs, so that neither imports nor a busy machine count."""
    times = []
    for _ in range(3):
        started = time.process_time()
        work()
        times.append(time.process_time() - started)
    return min(times) * 1000


def growth() -> None:
    def line(name: str, usual: int, work_of_size: Callable[[int], Callable[[], object]]) -> None:
        small, large = cpu_ms(work_of_size(usual)), cpu_ms(work_of_size(10 * usual))
        print(
            f"{name} of {usual:,}: {small:.0f} ms; ten times that: {large:.0f} ms, {large / small:.1f} times"
        )

    def reading(name: str, size: int) -> Callable[[], object]:
        return partial(read_penalties, samples.LISTS[name](size), name)

    for name in samples.LISTS:
        line(name, USUAL_ENTRIES, partial(reading, name))
    line("record", USUAL_GAMES, lambda size: partial(report, samples.record(size), Rules.CLASSIC, (), "en"))
    for moves in (USUAL_MOVES, 10 * USUAL_MOVES):
        line("transcript", moves, lambda size: partial(transcript.verify, samples.solitaire(size)))


async def answers() -> None:
    """By the clock, with the start of the worker, as a member waits for it."""
    jobs = FileJobs()

    async def line(name: str, work: Callable[..., object], data: bytes, *arguments: object) -> None:
        started, answer = time.perf_counter(), "read"
        try:
            await jobs.run(0, work, data, *arguments)
        except Explained as refusal:
            answer = str(refusal)[:70]
        print(f"{name} ({len(data) / 1000:,.0f} KB): {time.perf_counter() - started:.2f} s, {answer}")

    await line("An ordinary list", read_penalties, samples.LISTS["list.xlsx"](USUAL_ENTRIES), "list.xlsx")
    for name, make in samples.HOSTILE_LISTS.items():
        await line(name, read_penalties, make(), name)
    records = {
        "The largest record": samples.record(95_000),
        "A record of 100,000 bad lines": b"H9 S7 CA C2 D7 D9 X\n" * 100_000,
        "A record of 1,000,000 lines": b"a\n" * 1_000_000,
    }
    for name, data in records.items():
        await line(name, report, data, Rules.CLASSIC, (), "en")


if __name__ == "__main__":
    growth()
    asyncio.run(answers())
