"""How long the exact Dou Dizhu solver, the making of a puzzle and its defence take, in processor time.

python -m benchmarks.puzzle [ENDINGS] [PUZZLES FOR EACH LEVEL]
"""

import sys
from collections.abc import Callable, Iterator, Sequence
from random import Random
from statistics import median
from time import process_time
from typing import Any

from games import puzzle
from games.cards import FULL_DECK
from games.doudizhu import TooHard, winning_plays
from games.game import Level


def timed(work: Callable[..., Any], *arguments: object) -> tuple[Any, float]:
    started = process_time()
    return work(*arguments), process_time() - started


def solving(endings: int) -> Iterator[float]:
    """A refusal counts as never solved."""
    for number in range(endings):
        cards = Random(number).sample(FULL_DECK, 20)
        try:
            yield timed(winning_plays, cards[:10], cards[10:])[1]
        except TooHard:
            yield float("inf")


def defending(options: puzzle.Options) -> Iterator[float]:
    """The defence's first move, which is its slowest, after each lead."""
    game, start = puzzle.GAME, puzzle.State(options)
    assert game.computer is not None
    for lead in game.legal_moves(start, puzzle.PLAYER):
        seen = game.view(game.play(start, puzzle.PLAYER, lead), puzzle.DEFENDER)
        yield timed(game.computer, seen, Level.HARD, 0)[1]


def summary(seconds: Sequence[float]) -> str:
    return f"median {median(seconds):.3f} s, slowest {max(seconds):.3f} s"


def main(endings: int = 200, puzzles: int = 10) -> None:
    seconds = list(solving(endings))
    print(
        f"Ten cards a side: {sum(each <= 1 for each in seconds)} of {endings} within a second; {summary(seconds)}"
    )
    for level in puzzle.LEVELS:
        made, seconds = map(
            list, zip(*(timed(puzzle.compose, str(key), level) for key in range(puzzles)), strict=True)
        )
        defence = [each for options in made for each in defending(options)]
        print(f"Level {level}: making, {summary(seconds)}; defence, {summary(defence)}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
