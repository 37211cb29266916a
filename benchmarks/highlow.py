"""Is any one habit best in high-low's `together`, how often is a win shared, and does skill pay?

    python -m benchmarks.highlow [--seats 2 4 8] [--games 4000]

A win that several share counts as a part of a win for each.
"""

import argparse
from collections import defaultdict
from collections.abc import Callable, Sequence
from math import inf
from random import Random

from benchmarks.shares import with_interval
from games.game import Level
from games.highlow import BANK, GAME, Call, Mode, Options, Run, Status, View, price
from games.highlow.together import CARDS_IN_A_RUN, RUNS

Habit = Callable[[View, Run, int], str]
"""A seat's choice, from what everyone can see."""


def likelier(view: View) -> Call:
    return max(view.odds.calls, key=view.odds.of)


def banks_after(calls: int) -> Habit:
    return lambda view, run, seat: BANK if run.cards_decided >= calls else likelier(view)


def banks_at(pot: int) -> Habit:
    return lambda view, run, seat: BANK if run.pot >= pot else likelier(view)


def takes_one_long_shot(view: View, run: Run, seat: int) -> str:
    return BANK if run.pot else min(view.odds.calls, key=lambda call: view.odds.of(call) or 1)


def follows_the_odds(view: View, run: Run, seat: int) -> str:
    """Call while that is expected to add to the pot, whatever anyone has scored."""
    call = likelier(view)
    return call if view.odds.if_decided(call) * (run.pot + price(view.odds, call)) > run.pot else BANK


def minds_the_standings(view: View, run: Run, seat: int) -> str:
    """Follow the odds until the last run. Then bank once that is safe, and never bank into last place."""
    if run.number < RUNS:
        return follows_the_odds(view, run, seat)
    rivals = [player for other, player in enumerate(view.players) if other != seat]
    finished = min((rival.points for rival in rivals if rival.status is not Status.WAITING), default=inf)
    lowest = min(rival.points + run.pot * (rival.status is Status.WAITING) for rival in rivals)
    mine = view.players[seat].points + run.pot
    if run.pot and mine > finished:
        return BANK
    if mine > lowest:
        return follows_the_odds(view, run, seat)
    long_shot = min(reversed(view.odds.calls), key=view.odds.of)
    return long_shot if mine < lowest and view.odds.if_decided(long_shot) * 3 >= 1 else likelier(view)


HABITS: dict[str, Habit] = {
    "minds the standings": minds_the_standings,
    **{f"banks after {calls}": banks_after(calls) for calls in range(1, CARDS_IN_A_RUN)},
    "never banks": banks_after(CARDS_IN_A_RUN),
    **{f"banks at {pot}": banks_at(pot) for pot in (15, 20, 30, 40, 60)},
    "one long shot": takes_one_long_shot,
    "follows the odds": follows_the_odds,
}


def play(players: Sequence[Habit | Level], key: str, *, splits_pot: bool = True) -> list[float]:
    """Each seat's part of the win."""
    random = Random(key)
    state = GAME.start(Options(Mode.TOGETHER, splits_pot, breaks_ties=False), len(players), key)
    assert GAME.computer is not None
    while waiting := GAME.waiting(state):
        for seat in waiting:
            view, player = GAME.view(state, seat), players[seat]
            assert view.run is not None
            if isinstance(player, Level):
                state = GAME.apply(state, seat, GAME.computer(view, player, random.getrandbits(64)))
            else:
                state = GAME.apply(state, seat, player(view, view.run, seat))
    totals = [player.points for player in state.players]
    return [(total == max(totals)) / totals.count(max(totals)) for total in totals]


def varied_habits(seats: int, games: int, *, splits_pot: bool) -> None:
    """Each seat is given one of the habits at random."""
    wins, shared = defaultdict(list), []
    for game in range(games):
        names = Random(game).choices(list(HABITS), k=seats)
        parts = play([HABITS[name] for name in names], f"{seats}:{game}", splits_pot=splits_pot)
        shared.append(max(parts) < 1)
        for name, part in zip(names, parts, strict=True):
            wins[name].append(part)
    print(f"  Varied habits, splits_pot={splits_pot}: the win is shared in {with_interval(shared)}")
    for name in HABITS if splits_pot else ():
        print(f"    {name:20} wins {with_interval(wins[name]):>10}", flush=True)


def one_among(one: Habit | Level, others: Habit | Level, seats: int, games: int) -> str:
    return with_interval([play([one, *[others] * (seats - 1)], f"{game}")[0] for game in range(games)])


def report(seats: int, games: int) -> None:
    print(f"{seats} seats, in %, with 95% intervals. An equal part of the wins is {100 / seats:.1f}.")
    varied_habits(seats, games, splits_pot=False)
    varied_habits(seats, games, splits_pot=True)
    for one, others in ((Level.NORMAL, Level.EASY), (Level.HARD, Level.EASY), (Level.HARD, Level.NORMAL)):
        print(f"  One {one} among {others} wins {one_among(one, others, seats, games // 4)}", flush=True)
    for name, habit in HABITS.items():
        print(f"  One normal among '{name}' wins {one_among(Level.NORMAL, habit, seats, games // 20)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seats", type=int, nargs="+", default=[2, 4, 8])
    parser.add_argument("--games", type=int, default=4000)
    arguments = parser.parse_args()
    for seats in arguments.seats:
        report(seats, arguments.games)
