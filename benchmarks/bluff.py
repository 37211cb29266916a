"""Bluff: how long the exact chances take, and how often its computer loses at a table of four."""

import argparse
import time
from collections.abc import Sequence
from random import Random
from statistics import median

from benchmarks.shares import with_interval
from games.bluff import GAME, Options, chances, counting
from games.bluff.ladder import cards_of
from games.bluff.players import computer
from games.game import Level, Verdict

FOLLOWER, COMPUTER = Level.EASY, Level.NORMAL
"""The `easy` computer only follows the odds."""


def time_the_chances() -> None:
    """With nothing remembered from earlier positions."""
    random, times = Random(0), []
    chances("", 8, 32)
    for _ in range(500):
        hand = random.sample(cards_of(32), random.randint(1, 3))
        counting._share.cache_clear()
        counting._ways.cache_clear()
        started = time.process_time()
        chances(hand, random.randint(8, 30), 32)
        times.append((time.process_time() - started) * 1000)
    print(f"All 140 chances: {median(times):.2f} ms of CPU at the median, and {max(times):.2f} ms at most.")


def play(levels: Sequence[Level], game: int) -> list[bool]:
    """Whether each seat lost."""
    state, random = GAME.start(Options(), len(levels), f"{game}"), Random(game)
    while (seat := state.turn) is not None:
        state = GAME.apply(
            state, seat, computer(GAME.view(state, seat), levels[seat], random.getrandbits(32))
        )
    outcome = GAME.outcome(state)
    assert outcome is not None
    return [standing.verdict is Verdict.LOSS for standing in outcome.standings]


def report(computers: int, games: int) -> None:
    """The seats are drawn anew for each game, since it matters whom one follows."""
    losses: dict[Level, list[float]] = {COMPUTER: [], FOLLOWER: []}
    for game in range(games):
        levels = Random(game).sample([COMPUTER] * computers + [FOLLOWER] * (4 - computers), 4)
        loser = levels[play(levels, game).index(True)]
        for level, shares in losses.items():
            shares.append((level is loser) / levels.count(level))
    print(
        f"{computers} of 4 are computers, {games:,} games. Each computer loses {with_interval(losses[COMPUTER])}%,"
        f" and each follower of the odds {with_interval(losses[FOLLOWER])}%."
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=250)
    arguments = parser.parse_args()
    time_the_chances()
    for computers in (1, 2, 3):
        report(computers, arguments.games)
