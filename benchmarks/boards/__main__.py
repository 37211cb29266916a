"""Time a large server's screens at 100,000 and 1,000,000 results, and what its heavy work costs other servers."""

import argparse
import asyncio
import gc
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.boards import history, neighbours, screens

PARTS = ("screens", *neighbours.WORK)


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.boards", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS, help="the parts to run")
    parser.add_argument(
        "--keep", type=Path, metavar="FOLDER", help="keep the databases there, and use them again"
    )
    parser.add_argument(
        "--seconds", type=float, default=20, help="how long to time the clicks, with and without"
    )
    parser.add_argument("--clicks", type=int, default=50, help="the other servers' clicks a second")
    parser.add_argument(
        "scales", nargs="*", type=int, default=[1, 10], help="results, in hundreds of thousands"
    )
    arguments = parser.parse_args()
    with TemporaryDirectory(prefix="cardnight-history-") as temporary:
        folder = arguments.keep or Path(temporary)
        folder.mkdir(parents=True, exist_ok=True)
        small, large = (history.database(folder, 100_000 * pick(arguments.scales)) for pick in (min, max))
        if "screens" in arguments.only:
            screens.report(small, large)
        # The loopback server keeps every record, and a pause to walk them would be counted against the bot.
        gc.disable()
        work = [name for name in arguments.only if name in neighbours.WORK]
        asyncio.run(neighbours.report(large, work, arguments.seconds, arguments.clicks))


if __name__ == "__main__":
    main()
