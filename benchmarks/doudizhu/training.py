"""Train a network by self-play, and write its weights as a module.

    python -m benchmarks.doudizhu.training casual --games 400000

After each game, every move's score is pulled towards a blend of the result and the same player's later
scores (temporal-difference learning). In some games one side is a careless beginner, so that the network
does not come to rely on the others playing as it does.
"""

import base64
import textwrap
from dataclasses import dataclass
from math import sqrt
from pathlib import Path
from random import Random

import click
import numpy as np
from numpy.typing import NDArray

from games.doudizhu import computer
from games.doudizhu.choices import choices
from games.doudizhu.computer.beginner import beginners_move
from games.doudizhu.computer.features import ROWS, Outlook
from games.doudizhu.computer.network import WEIGHT_OFFSET, chance
from games.doudizhu.computer.playouts import plausible_moves
from games.doudizhu.computer.position import ROLES, Scene, allied
from games.doudizhu.ranks import Packed

from .matches import random_deal

Weights = NDArray[np.float64]


@dataclass(frozen=True)
class Recipe:
    columns: int
    counts_cards: bool
    step: float
    against_beginner: float
    """The share of games."""


RECIPES = {
    "casual": Recipe(columns=16, counts_cards=False, step=0.012, against_beginner=0.7),
    "expert": Recipe(columns=64, counts_cards=True, step=0.008, against_beginner=0.35),
}
LOOK_AHEAD = 0.6
"""The lambda of TD(lambda)."""
SCORE_NOISE = 0.06
RANDOM_MOVES = 0.01
BEGINNERS_RANDOM_MOVES = 0.15


@dataclass(frozen=True)
class Lesson:
    role: int
    rows: list[int]
    given_up: float
    """The chance of winning that exploring cost, which is not held against earlier moves."""


class Learner:
    def __init__(self, recipe: Recipe, seed: int) -> None:
        self.recipe = recipe
        self.random = Random(seed)
        self.noise = np.random.default_rng(seed)
        self.weights = self.noise.uniform(-0.075, 0.075, (len(ROLES), ROWS, recipe.columns))
        self.gain = 2 / sqrt(recipe.columns)
        self.output = np.repeat([self.gain, -self.gain], recipe.columns // 2)
        self.uses = np.ones((len(ROLES), ROWS, 1))

    def train(self, games: int) -> Weights:
        with click.progressbar(range(1, games + 1), update_min_steps=100) as numbers:
            for game in numbers:
                # One game in four weighs every lead, and not only the natural ones.
                lessons, winner = self._play(every_lead=game % 4 == 0)
                self._learn(lessons, winner, self.recipe.step * (1.02 - game / games), game)
        return self.weights * self.gain

    def _play(self, every_lead: bool) -> tuple[list[Lesson], int]:
        hands, kitty = random_deal(self.random)
        scene = Scene(kitty)
        lessons: list[Lesson] = []
        beginner = (
            self.random.choice(ROLES[:2]) if self.random.random() < self.recipe.against_beginner else None
        )
        while True:
            hand = hands[scene.turn]
            moves = choices(hand, scene.to_beat) if every_lead else plausible_moves(scene, hand)
            if hand in moves:
                return lessons, scene.turn
            if beginner is not None and allied(scene.turn, beginner):
                careless = self.random.random() < BEGINNERS_RANDOM_MOVES
                move = (
                    self.random.choice(plausible_moves(scene, hand))
                    if careless
                    else beginners_move(scene, hand)
                )
            else:
                move, lesson = self._explore(scene, hand, moves)
                lessons.append(lesson)
            if move == hand:
                return lessons, scene.turn
            hands[scene.turn] -= move
            scene = scene.after(move)

    def _explore(self, scene: Scene, hand: Packed, moves: list[Packed]) -> tuple[Packed, Lesson]:
        outlook = Outlook(scene, hand, self.recipe.counts_cards)
        described = [[*outlook.rows, *outlook.rows_after(move)] for move in moves]
        columns = np.array([self.weights[scene.turn, rows].sum(axis=0) for rows in described])
        scores = columns.clip(0) @ self.output
        chosen = int(np.argmax(self.noise.gumbel(scores, SCORE_NOISE)))
        if self.random.random() < RANDOM_MOVES:
            chosen = self.random.randrange(len(moves))
        return moves[chosen], Lesson(
            scene.turn, described[chosen], chance(scores.max()) - chance(scores[chosen])
        )

    def _learn(self, lessons: list[Lesson], winner: int, step: float, games_played: int) -> None:
        targets = [float(allied(role, winner)) for role in ROLES]
        for lesson in reversed(lessons):
            place, target = (lesson.role, lesson.rows), targets[lesson.role]
            columns = self.weights[place].sum(axis=0)
            predicted = chance(columns.clip(0) @ self.output)
            self.uses[place] += 1
            rarity = np.minimum((games_played / self.uses[place]) ** 0.45, 4)
            self.weights[place] += rarity * (step * (target - predicted) * self.output * (columns > 0))
            blend = LOOK_AHEAD * target + (1 - LOOK_AHEAD) * predicted
            targets[lesson.role] = min(blend + lesson.given_up, 1)


def write_module(weights: Weights, name: str) -> None:
    unit = float(np.abs(weights).max()) / (WEIGHT_OFFSET - 1)
    stored = (np.round(weights / unit) + WEIGHT_OFFSET).astype(np.uint8).tobytes()
    lines = textwrap.fill(base64.b64encode(stored).decode(), 108)
    (Path(computer.__file__).parent / f"{name}_weights.py").write_text(
        f'"""Generated: see benchmarks/doudizhu/training.py. `network.{name}` reads it."""\n\n'
        f'UNIT = {unit:.6f}\nWEIGHTS = """\n{lines}\n"""\n'
    )


@click.command(help=__doc__)
@click.argument("name", type=click.Choice(list(RECIPES)))
@click.option("--games", default=400_000, show_default=True)
@click.option("--seed", default=0)
def main(name: str, games: int, seed: int) -> None:
    write_module(Learner(RECIPES[name], seed).train(games), name)


if __name__ == "__main__":
    main()
