"""How a game is played as one round of many."""

from collections.abc import Callable, Mapping
from typing import NamedTuple


class AsRound(NamedTuple):
    most_at_a_table: int
    hand_seconds: Callable[[int], float]
    """How long one game usually takes, given the number of seats."""
    options: Mapping[str, object] = {}
    """They override the server's defaults."""
    is_for_all: bool = False
    """Everyone chooses at once, so it suits a whole group. Such a game is too much luck for a final."""
