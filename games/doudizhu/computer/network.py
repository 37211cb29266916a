"""A small neural network that says how good a move is, as the log-odds that the mover's side wins.

It adds up one row of weights for each feature, and takes what is positive in the first half of the
columns less what is positive in the second half.

To do that quickly in plain Python, a row is one long integer with 16 bits to a column, so that one `+`
adds every column. Columns start at 0x8000, which makes the top bit of each say that it is not negative.
"""

from binascii import a2b_base64
from collections.abc import Iterable, Sequence
from functools import cache
from math import exp

from games.doudizhu.computer import casual_weights, expert_weights
from games.doudizhu.computer.features import ROWS, Outlook
from games.doudizhu.computer.position import ROLES, Scene
from games.doudizhu.ranks import Packed

WON = 30.0
"""The score of going out."""

WEIGHT_OFFSET = 128
"""A weight is stored as a byte, this much too high."""


def chance(score: float) -> float:
    return 1 / (1 + exp(-score))


class Network:
    def __init__(self, weights: bytes, unit: float, counts_cards: bool) -> None:
        """`weights` runs role by role, then row by row; `unit` is what a weight of 1 is worth."""
        self._unit = unit
        self._counts_cards = counts_cards
        columns = len(weights) // (len(ROLES) * ROWS)
        ones = _spread(bytes([1] * columns))
        self._top_bits = ones << 15
        self._half = 8 * columns
        self._first_half = (1 << self._half) - 1
        rows = [
            _spread(weights[start : start + columns]) - WEIGHT_OFFSET * ones
            for start in range(0, len(weights), columns)
        ]
        self._rows = [rows[role * ROWS : (role + 1) * ROWS] for role in ROLES]

    def scores(self, scene: Scene, hand: Packed, moves: Iterable[Packed]) -> list[float]:
        """For each move of the player on turn."""
        outlook = Outlook(scene, hand, self._counts_cards)
        row = self._rows[scene.turn].__getitem__
        table = sum(map(row, outlook.rows), self._top_bits)
        return [
            WON if move == hand else self._output(sum(map(row, outlook.rows_after(move)), table))
            for move in moves
        ]

    def ranked(self, scene: Scene, hand: Packed, moves: Sequence[Packed]) -> list[tuple[float, Packed]]:
        """The moves with their scores, best first."""
        return sorted(zip(self.scores(scene, hand, moves), moves, strict=True), reverse=True)

    def _output(self, columns: int) -> float:
        top_bits = columns & self._top_bits
        positive = columns & (top_bits - (top_bits >> 15))
        difference = (positive & self._first_half) - (positive >> self._half)
        # A remainder by 0xFFFF is the sum of the 16-bit columns.
        return ((difference + 0x7FFF) % 0xFFFF - 0x7FFF) * self._unit


def _spread(weights: bytes) -> int:
    wide = bytearray(2 * len(weights))
    wide[::2] = weights
    return int.from_bytes(wide, "little")


@cache
def casual() -> Network:
    """A small network that does not count cards."""
    return Network(a2b_base64(casual_weights.WEIGHTS), casual_weights.UNIT, counts_cards=False)


@cache
def expert() -> Network:
    """A larger one that does."""
    return Network(a2b_base64(expert_weights.WEIGHTS), expert_weights.UNIT, counts_cards=True)
