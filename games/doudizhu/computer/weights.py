"""The files of weights that `python -m benchmarks.doudizhu.training` makes.

A file is 16-bit numbers, low byte first: how many rows each role has, how many columns a row has, and
then the weights, role by role and row by row. A weight is a number of `UNIT`s, stored `OFFSET` too high.
"""

from importlib.resources import files
from struct import Struct
from typing import NamedTuple

from games.doudizhu.computer.position import ROLES

HEADER = Struct("<HH")
UNIT = 1 / 512
OFFSET = 0x8000


class Weights(NamedTuple):
    """A row is one long integer with 16 bits to a column. Rows are added up starting from `zero`."""

    by_role: list[list[int]]
    columns: int
    zero: int
    """`OFFSET` in every column, so that a negative sum borrows nothing from its neighbour."""


def read_weights(stored: bytes, rows: int) -> Weights:
    """Raises `ValueError` unless the file is whole and has so many rows for each role."""
    stored_rows, columns = HEADER.unpack(stored[: HEADER.size].ljust(HEADER.size))
    width = 2 * columns
    if len(stored) != HEADER.size + len(ROLES) * stored_rows * width:
        raise ValueError("The file of weights is damaged: its length does not match its header.")
    if stored_rows != rows:
        raise ValueError(
            f"The weights are for {stored_rows} features, and there are {rows}. Train them again."
        )
    zero = int.from_bytes(OFFSET.to_bytes(2, "little") * columns, "little")
    starts = range(HEADER.size, len(stored), width)
    every_row = [int.from_bytes(stored[start : start + width], "little") - zero for start in starts]
    return Weights([every_row[role * rows : (role + 1) * rows] for role in ROLES], columns, zero)


def packaged(name: str, rows: int) -> Weights:
    return read_weights(files(__package__).joinpath(name).read_bytes(), rows)
