"""How strong and how quick the computers of Pao De Kuai, Big Two and President are.

    python -m benchmarks.climbing --deals 100 --levels easy normal hard

One computer sits among plain players, or with `--against` among computers, and plays each deal from every seat.
Tune only with `--series tuning`, so that the default series stays unseen. Times are the processor's.
"""

import argparse
import time
from collections.abc import Iterator
from statistics import fmean

from benchmarks.shares import with_interval
from games import bigtwo, paodekuai, president
from games.climbing import PASS, RANKS, Play, View
from games.game import Level
from games.registry import AnyGame

TABLES: dict[str, tuple[AnyGame, int]] = {
    "bigtwo": (bigtwo.GAME, 4),
    "paodekuai": (paodekuai.GAME, 3),
    "president": (president.GAME, 5),
}


def plain_move(seen: View) -> str:
    """It never passes when it can play: the play with its lowest card, then the longest, then the lowest."""

    def order(play: Play) -> tuple[int, ...]:
        lowest = play.packed & -play.packed if seen.rules.suits_count else RANKS.index(play.text[0])
        return lowest, -play.size, play.strength, play.packed

    return str(min(seen.plays, key=order, default=PASS))


def wins(
    game: AnyGame, seats: int, key: str, level: Level, against: Level | None, times: list[float]
) -> Iterator[bool]:
    """Whether the computer wins the deal from each seat. The time of each real choice is added to `times`."""
    assert game.computer
    for tested in range(seats):
        state = game.start(game.options(), seats, key)
        while not state.out:  # The first seat out is the winner.
            [(seat, decision)] = game.waiting(state).items()
            seen, started = game.view(state, seat), time.process_time()
            player = level if seat == tested else against
            move = game.computer(seen, player, decision) if player else plain_move(seen)
            if seat == tested and len(seen.plays) + seen.may_pass > 1:
                times.append(time.process_time() - started)
            state = game.play(state, seat, move)
        yield state.out[0] == tested


def microseconds_for_leads(game: AnyGame, seats: int) -> float:
    """The mean time of `legal_plays` for a full hand that it has not met before."""
    rules = game.view(game.start(game.options(), seats, ""), None).rules
    hands = [rules.write(game.start(game.options(), seats, f"leads {deal}").hands[0]) for deal in range(2000)]
    started = time.process_time()
    for hand in hands:
        rules.legal_plays(hand)
    return 1e6 * (time.process_time() - started) / len(hands)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", nargs="+", choices=TABLES, default=list(TABLES))
    parser.add_argument("--levels", nargs="*", type=Level, default=list(Level))
    parser.add_argument("--against", type=Level)
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--series", default="test")
    args = parser.parse_args()
    for name in args.games:
        game, seats = TABLES[name]
        print(f"{name}, {seats} seats: all leads in {microseconds_for_leads(game, seats):.0f} µs")
        for level in args.levels:
            times: list[float] = []
            keys = (f"{args.series} {deal}" for deal in range(args.deals))
            shares = [fmean(wins(game, seats, key, level, args.against, times)) for key in keys]
            print(
                f"  {level:6} wins {with_interval(shares)}%, {1000 * fmean(times):.1f} ms a choice",
                flush=True,
            )


if __name__ == "__main__":
    main()
