"""Does it pay to mind the standings in high-low's `together`? Fixed habits against a player who does.

In every game, each seat is given one of the ways of playing at random.
"""

import argparse
from collections import defaultdict
from collections.abc import Callable, Sequence
from math import inf
from random import Random
from statistics import fmean

from benchmarks.shares import with_interval
from games.game import Verdict
from games.highlow import BANK, GAME, Call, Mode, Options, Run, Status, View, price
from games.highlow.together import CARDS_IN_A_RUN, RUNS

Strategy = Callable[[View, Run, int], str]
"""A seat's choice, from what everyone can see."""


def likelier(view: View) -> Call:
    return max(view.odds.calls, key=view.odds.of)


def banks_after(calls: int) -> Strategy:
    return lambda view, run, seat: BANK if run.cards_decided >= calls else likelier(view)


def banks_at(pot: int) -> Strategy:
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


STRATEGIES: dict[str, Strategy] = {
    "minds the standings": minds_the_standings,
    **{f"banks after {calls}": banks_after(calls) for calls in range(1, CARDS_IN_A_RUN)},
    "never banks": banks_after(CARDS_IN_A_RUN),
    **{f"banks at {pot}": banks_at(pot) for pot in (15, 20, 30, 40, 60)},
    "one long shot": takes_one_long_shot,
    "follows the odds": follows_the_odds,
}


def play(strategies: Sequence[Strategy], key: str) -> tuple[list[bool], int]:
    """Whether each seat lost, and how many times the table waited for choices."""
    state = GAME.start(Options(Mode.TOGETHER), len(strategies), key)
    while waiting := GAME.waiting(state):
        view = GAME.view(state, None)
        for seat in waiting:
            choice = strategies[seat](view, view.run, seat) if view.run else likelier(view)
            state = GAME.apply(state, seat, choice)
    outcome = GAME.outcome(state)
    assert outcome is not None
    return [standing.verdict is Verdict.LOSS for standing in outcome.standings], state.decision


def report(seats: int, games: int) -> None:
    losses, waits = defaultdict(list), []
    for game in range(games):
        names = Random(game).choices(list(STRATEGIES), k=seats)
        lost, waited = play([STRATEGIES[name] for name in names], f"{seats}:{game}")
        waits.append(waited)
        for name, came_last in zip(names, lost, strict=True):
            losses[name].append(came_last)
    print(
        f"{seats} seats, {games:,} games, {fmean(waits):.1f} waits a game. Comes last, in %, with 95% intervals:"
    )
    for name in STRATEGIES:
        print(f"  {name:20} {with_interval(losses[name]):>10}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seats", type=int, nargs="+", default=[2, 4, 8, 20])
    parser.add_argument("--games", type=int, default=20_000)
    arguments = parser.parse_args()
    for seats in arguments.seats:
        report(seats, arguments.games)
