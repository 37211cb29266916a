"""A small neural network that says how good a move is, as the log-odds that the mover's side wins.

It adds up one row of weights for each feature, and takes what is positive in the first half of the
columns less what is positive in the second half.

To do that quickly in plain Python, a row is one long integer with 16 bits to a column, so that one `+`
adds every column. Columns start at 0x8000, which makes the top bit of each say that it is not negative.
"""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from math import exp

from games.doudizhu.computer.features import (
    ROWS,
    Layout,
    hand_rows,
    layout_of,
    move_rows,
    outlook_of,
    table_rows,
    unseen_rows,
)
from games.doudizhu.computer.position import Scene
from games.doudizhu.computer.splitting import split
from games.doudizhu.computer.weights import UNIT, Weights, packaged
from games.doudizhu.ranks import Packed

WON = 30.0
"""The score of going out."""


def chance(score: float) -> float:
    return 1 / (1 + exp(-score))


class Network:
    def __init__(self, weights: Weights) -> None:
        self._rows = weights.by_role
        self._top_bits = weights.zero
        self._half = 8 * weights.columns
        self._first_half = (1 << self._half) - 1
        self._kept = lru_cache(maxsize=4096)(self._describe_hand)

    def scores(self, scene: Scene, hand: Packed, moves: Iterable[Packed]) -> list[float]:
        """For each move of the player on turn."""
        role, outlook = scene.turn, outlook_of(scene, hand)
        row = self._rows[role].__getitem__
        table = sum(map(row, table_rows(scene, outlook.unseen)), self._top_bits)
        table = sum(map(row, unseen_rows(scene, outlook.unseen)), table)
        scores = []
        for move in moves:
            if move == hand:
                scores.append(WON)
            else:
                kept, columns = self._kept(role, hand - move)
                scores.append(self._output(sum(map(row, move_rows(outlook, move, kept)), table + columns)))
        return scores

    def ranked(self, scene: Scene, hand: Packed, moves: Sequence[Packed]) -> list[tuple[float, Packed]]:
        """The moves with their scores, best first."""
        return sorted(zip(self.scores(scene, hand, moves), moves, strict=True), reverse=True)

    def _describe_hand(self, role: int, hand: Packed) -> tuple[Layout, int]:
        """The layout, and the sum of the rows that depend on nothing else."""
        layout = layout_of(hand, split(hand))
        return layout, sum(map(self._rows[role].__getitem__, hand_rows(layout)))

    def _output(self, columns: int) -> float:
        top_bits = columns & self._top_bits
        positive = columns & (top_bits - (top_bits >> 15))
        difference = (positive & self._first_half) - (positive >> self._half)
        # A remainder by 0xFFFF is the sum of the 16-bit columns.
        return ((difference + 0x7FFF) % 0xFFFF - 0x7FFF) * UNIT


@cache
def expert() -> Network:
    """The network that the players come with."""
    return Network(packaged("network.bin", ROWS))
