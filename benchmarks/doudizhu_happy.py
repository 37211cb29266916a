"""What the computers' calling, robbing and doubling gain over fixed habits, under Dou Dizhu's happy rules.

One seat follows a habit and the other two are `normal` computers. All three play their cards at `normal`.
"""

import argparse
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from games.doudizhu import GAME, SEATS, Options, Phase, Rules, State, View
from games.doudizhu.players import computer
from games.game import Level


class Habit(NamedTuple):
    """Whether a seat always or never does each thing. With None, the computer decides by its hand."""

    calls: bool | None = None
    robs: bool | None = None
    doubles: bool | None = None


HABITS = {
    "Never calls, robs or doubles": Habit(False, False, False),
    "Only doubles, always": Habit(False, False, True),
    "Only calls, always": Habit(True, False, False),
    "Always calls and doubles, never robs": Habit(True, False, True),
    "Always calls and robs, never doubles": Habit(True, True, False),
    "Always calls, robs and doubles": Habit(True, True, True),
    "Never calls; the rest like a computer": Habit(calls=False),
    "Always calls; the rest like a computer": Habit(calls=True),
    "Never robs; the rest like a computer": Habit(robs=False),
    "Always robs; the rest like a computer": Habit(robs=True),
    "Never doubles; the rest like a computer": Habit(doubles=False),
    "Always doubles; the rest like a computer": Habit(doubles=True),
}


@cache
def _by_hand(view: View) -> str:
    return computer(view, Level.NORMAL, entropy=0)


def _move(state: State, seat: int, habit: Habit) -> str:
    if state.phase is Phase.DOUBLING:
        fixed, state = habit.doubles, replace(state, doubles=(None,) * SEATS)
    else:
        fixed = habit.robs if state.highest_bid else habit.calls
    if fixed is None:
        return _by_hand(GAME.view(state, seat))
    return GAME.legal_moves(state, seat)[-1 if fixed else 0]


@cache
def _played_out(state: State) -> State:
    while state.phase is Phase.PLAYING:
        state = GAME.apply(state, state.turn, computer(GAME.view(state, state.turn), Level.NORMAL, 0))
    return state


def points(key: str, seat: int, habit: Habit) -> int:
    state = GAME.start(Options(Rules.HAPPY), SEATS, key)
    while state.phase is not Phase.PLAYING:
        mover = min(GAME.waiting(state))
        state = GAME.apply(state, mover, _move(state, mover, habit if mover == seat else Habit()))
    # The play of the cards does not depend on the stakes, so one playing serves every habit.
    end = _played_out(replace(state, bids=(1,) * SEATS, doubles=(False,) * SEATS))
    outcome = GAME.outcome(replace(end, bids=state.bids, doubles=state.doubles))
    assert outcome is not None
    return outcome.standings[seat].points


def gains(deals: int, seed: str) -> Iterator[dict[str, float]]:
    """For each deal and habit, how many points a computer gets more than the habit, as a mean of the seats.

    Three computers' points add up to nothing, so that is the habit's own mean, negated.
    """
    for deal in range(deals):
        yield {
            name: -fmean(points(f"{seed}:{deal}", seat, habit) for seat in range(SEATS))
            for name, habit in HABITS.items()
        }
        _by_hand.cache_clear()
        _played_out.cache_clear()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=600)
    parser.add_argument("--seed", default="happy")
    arguments = parser.parse_args()
    found = list(gains(arguments.deals, arguments.seed))
    print(f"Points a game that the computer gains over each habit, in {len(found)} deals, with 95% intervals")
    for name in HABITS:
        each = [deal[name] for deal in found]
        print(f"{name:40} {fmean(each):+6.2f} ± {1.96 * stdev(each) / sqrt(len(each)):.2f}")


if __name__ == "__main__":
    main()
