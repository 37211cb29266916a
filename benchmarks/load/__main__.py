"""With no scenario named, it measures throughput against the floors, then a steady load."""

import argparse
import asyncio
import gc
import json
from collections.abc import Callable, Coroutine
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.load import cost, memory, night, pressure, steady, throughput
from benchmarks.load.figures import Figures
from benchmarks.loopback.sitting import OTHER_KINDS

SCENARIOS = (
    "throughput",
    "cost",
    "other-games",
    "steady",
    "memory",
    "overload",
    "hammering",
    "night",
    "night-crashes",
)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m benchmarks.load", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=SCENARIOS, help="the scenarios to run")
    parser.add_argument("--quick", action="store_true", help="shorter, with fewer tables")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument("--tables", type=int, help="live tables in the steady and memory scenarios")
    parser.add_argument("--games", nargs="+", default=night.GAMES, help="the night's, one round of each")
    parser.add_argument("--soak", type=float, metavar="SECONDS", help="run the memory scenario for so long")
    parser.add_argument("--database-url", help="an empty database for the throughput scenario")
    parser.add_argument("--profile", type=Path, metavar="FILE", help="cProfile the bot's event loop there")
    return parser.parse_args()


def run(arguments: argparse.Namespace) -> Figures:
    quick, tables = arguments.quick, arguments.tables
    profiler = ["-m", "cProfile", "-o", str(arguments.profile.resolve())] if arguments.profile else []
    settings = {"database_url": arguments.database_url} if arguments.database_url else {}
    scenarios: dict[str, Callable[[Path], Coroutine[Any, Any, Figures]]] = {
        "throughput": lambda folder: throughput.measure(folder, 4 if quick else 20, profiler, **settings),
        "cost": lambda folder: cost.measure(folder, 10 if quick else 40),
        "other-games": lambda folder: cost.measure(folder, 10 if quick else 40, OTHER_KINDS),
        "steady": lambda folder: steady.measure(
            folder, tables or (100 if quick else 1000), 6 if quick else 60
        ),
        "memory": lambda folder: memory.measure(
            folder, tables or (500 if quick else 10_000), arguments.soak or 10
        ),
        "overload": lambda folder: pressure.overload(folder, 4 if quick else 15),
        "hammering": lambda folder: pressure.hammering(folder, 4 if quick else 15),
        "night": lambda folder: night.measure(folder, arguments.games, 1 if quick else 4),
        "night-crashes": lambda folder: night.crash(folder, arguments.games, 1 if quick else 4),
    }
    figures = {}
    for name in arguments.only or (["memory"] if arguments.soak else ["throughput", "steady"]):
        with TemporaryDirectory(prefix="cardnight-load-") as folder:
            figures[name] = asyncio.run(scenarios[name](Path(folder)))
        gc.collect()
    return headline(figures) | figures


def headline(figures: Figures) -> Figures:
    lines = {}
    if fastest := figures.get("throughput"):
        lines["clicks_per_second"] = fastest["clicks_per_second"]
        lines["floor_clicks_per_second"] = fastest["floor"]["clicks_per_second"]
        lines["lean_floor_clicks_per_second"] = fastest["lean_floor"]["clicks_per_second"]
    if "steady" in figures:
        lines["p99_ms"] = figures["steady"]["p99_ms"]
    return lines | {"unanswered": sum(map(_unanswered, figures.values()))}


def _unanswered(figures: Figures) -> int:
    own: int = figures.get("unanswered", 0)
    return own + sum(_unanswered(part) for part in figures.values() if isinstance(part, dict))


def print_figures(figures: Figures, indent: str = "") -> None:
    for name, value in figures.items():
        if not isinstance(value, dict):
            print(f"{indent + name:<36} {value}")
        elif value:
            print(indent + name)
            print_figures(value, indent + "  ")


def main() -> None:
    arguments = parse_arguments()
    # The loopback server keeps every record, and a pause to walk them would be counted against the bot.
    gc.disable()
    figures = run(arguments)
    if arguments.json:
        print(json.dumps(figures))
    else:
        print_figures(figures)


if __name__ == "__main__":
    main()
