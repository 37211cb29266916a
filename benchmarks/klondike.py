"""How many Klondike deals the solver decides within a second: `python -m benchmarks.klondike [FILE]`."""

import argparse
import json
import resource
import statistics
import sys
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from games.klondike import (
    DRAW,
    Move,
    Options,
    Position,
    Solution,
    Winnability,
    daily_secret,
    deal,
    replay,
    solve,
    winnable_number,
)

DEFAULT_FILE = Path(__file__).resolve().parents[2] / "shared" / "data" / "klondike-deals.jsonl"
TIME_LIMIT = 1.0
TARGETS = {1: 0.97, 3: 0.88}
WINNING_SCORE = 1125
DEALS_TO_PICK = 100


@dataclass(frozen=True)
class Case:
    position: Position
    expected: str | None = None


@dataclass(frozen=True)
class Result:
    solution: Solution
    seconds: float
    wrong: bool

    @property
    def decided(self) -> bool:
        return self.solution.verdict is not Winnability.UNKNOWN and self.seconds <= TIME_LIMIT


def file_cases(path: Path) -> list[Case]:
    rows = [json.loads(line) for line in path.read_text().splitlines() if line.strip()]
    return [
        Case(Position.dealt(row["tableau"], row["stock"], row["draw"]), row.get("verdict")) for row in rows
    ]


def numbered_cases(first: int, count: int) -> list[Case]:
    return [Case(deal(Options(draw, number))) for draw in TARGETS for number in range(first, first + count)]


def measure(case: Case) -> Result:
    """The time is this process's CPU time, and includes tidying the line."""
    started = time.process_time()
    solution = solve(case.position)
    seconds = time.process_time() - started
    wrong = {case.expected, solution.verdict} == {Winnability.WINNABLE, Winnability.UNWINNABLE}
    if solution.verdict is Winnability.WINNABLE:
        end = replay(case.position, [Move.parse(str(move)) for move in solution.moves])
        wrong = wrong or not end.won or end.score != WINNING_SCORE
    return Result(solution, seconds, wrong)


def report(draw: int, results: list[Result]) -> bool:
    """Print the figures for one kind of deal, and say whether they meet the target."""
    share = sum(result.decided for result in results) / len(results)
    wrong = sum(result.wrong for result in results)
    verdicts = Counter(result.solution.verdict for result in results)
    times = [1000 * result.seconds for result in results]
    print(f"Draw {draw}: {len(results)} deals")
    print(f"  decided within {TIME_LIMIT:g} s  {share:.1%} (target {TARGETS[draw]:.0%})")
    print(f"  wrong verdicts      {wrong}")
    print("  verdicts            " + ", ".join(f"{verdicts[verdict]} {verdict}" for verdict in Winnability))
    print(
        f"  time                median {statistics.median(times):.0f} ms, "
        f"mean {statistics.mean(times):.0f} ms, longest {max(times):.0f} ms"
    )
    if lines := [result.solution.moves for result in results if result.solution.moves]:
        moves = statistics.mean(map(len, lines))
        draws = statistics.mean(line.count(DRAW) for line in lines)
        print(f"  mean winning line   {moves:.0f} moves, {draws:.0f} of them draws")
    return share >= TARGETS[draw] and not wrong


def report_picking(title: str, pick: Callable[[str], object]) -> None:
    """How long a player waits for a deal."""
    times = []
    for key in range(DEALS_TO_PICK):
        started = time.process_time()
        pick(str(key))
        times.append(1000 * (time.process_time() - started))
    print(f"Picking {title}: median {statistics.median(times):.0f} ms, longest {max(times):.0f} ms")


def peak_megabytes() -> float:
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, help="JSON lines of draw, tableau, stock and verdict")
    parser.add_argument("--numbered", type=int, metavar="COUNT", help="solve so many numbered deals instead")
    parser.add_argument("--first", type=int, default=1, help="the first of the numbered deals")
    arguments = parser.parse_args()
    if arguments.file is not None and not arguments.file.is_file():
        parser.error(f"there is no file {arguments.file}")

    path = arguments.file or DEFAULT_FILE
    if arguments.numbered or not path.is_file():
        count = arguments.numbered or 200
        print(f"Deals {arguments.first} to {arguments.first + count - 1}; only wins can be checked")
        cases = numbered_cases(arguments.first, count)
    else:
        print(f"Deals from {path.name}")
        cases = file_cases(path)

    met = [
        report(draw, results)
        for draw in TARGETS
        if (results := [measure(case) for case in cases if case.position.draw == draw])
    ]
    for draw in TARGETS:
        report_picking(f"a winnable draw-{draw} deal", partial(winnable_number, draw))
    report_picking("a daily deal", daily_secret)
    print(f"Peak memory of the process: {peak_megabytes():.0f} MB")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
