"""`cardnight`, wired to the loopback server: `python -m benchmarks.loopback.launcher PORT [ARGUMENTS]`."""

import sys

if __name__ == "__main__":
    # The pool's workers import this module too, and need none of this.
    from benchmarks.loopback.wiring import point_at
    from bot.cli import main

    point_at(int(sys.argv[1]))
    main(sys.argv[2:], prog_name="cardnight")
