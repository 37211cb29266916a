"""A run of training, round by round, and its checkpoints.

A round depends only on the seed and the rounds before it, and not on how many are to come. So a run that
is resumed, or made longer, gives the same weights as one that was never stopped.
"""

from dataclasses import dataclass
from math import sqrt
from pathlib import Path
from random import Random

import numpy as np

from games.doudizhu.computer.features import ROWS
from games.doudizhu.state import SEATS

from .cards import Numbers
from .judging import COLUMNS, Floats, aligned
from .selfplay import new_table, practise, seed_games

ROUND = 5_000
"""Games."""

_SHAPE = (SEATS, ROWS, COLUMNS)
_FIRST_WEIGHTS = 0.05 / sqrt(COLUMNS)
_FIRST_STEP = 0.036 / COLUMNS
_STEP_FADES_OVER = 400_000
"""Games. After three times as many, the step is half of the first."""
_MOST_BOOST = 4
"""How many times larger a step a rare row may take."""
_AVERAGED_OVER = 1 / 8
"""Roughly the share of the rounds so far that the average stands for."""
_ROUNDS_BETWEEN_COPIES = 20


@dataclass
class Learner:
    seed: int
    games: int
    weights: Floats
    average: Floats
    """Of the recent weights. It has less of their noise and plays better, so it is what ships."""
    earlier: Floats
    """A copy of the average, for the pool."""
    uses: Numbers

    @classmethod
    def new(cls, seed: int) -> "Learner":
        random = np.random.default_rng(seed)
        weights = random.uniform(-_FIRST_WEIGHTS, _FIRST_WEIGHTS, _SHAPE).astype(np.float32)
        return cls(seed, 0, weights, weights.copy(), weights.copy(), np.ones((SEATS, ROWS), np.int64))

    @classmethod
    def load(cls, checkpoint: Path) -> "Learner":
        with np.load(checkpoint) as saved:
            arrays = (saved[name] for name in ("weights", "average", "earlier", "uses"))
            learner = cls(int(saved["seed"]), int(saved["games"]), *arrays)
        if learner.weights.shape != _SHAPE:
            raise ValueError("it was made with other features or another size of network")
        return learner

    def save(self, checkpoint: Path) -> None:
        """The last checkpoint stays whole until the new one is."""
        checkpoint.parent.mkdir(parents=True, exist_ok=True)
        unfinished = checkpoint.with_suffix(".unfinished.npz")
        np.savez(unfinished, **vars(self))
        unfinished.replace(checkpoint)

    def play_round(self, games: int = ROUND) -> None:
        rounds = self.games // ROUND
        boosts = np.minimum(np.sqrt((self.games + ROUND) / (self.uses + ROUND)), _MOST_BOOST)
        steps = (boosts * _FIRST_STEP / sqrt(1 + self.games / _STEP_FADES_OVER)).astype(np.float32)
        self.weights = aligned(self.weights)
        seed_games(Random(f"training:{self.seed}:{rounds}").getrandbits(32))
        practise(new_table(), games, self.weights, aligned(self.earlier), steps, self.uses)
        self.games += games
        self.average += (self.weights - self.average) * min(1, 1 / (_AVERAGED_OVER * (rounds + 1)))
        if rounds % _ROUNDS_BETWEEN_COPIES == 0:
            self.earlier = self.average.copy()
