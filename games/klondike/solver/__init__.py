"""Whether a position can be won with every card known, and how. See docs/klondike-solver.md."""

from dataclasses import dataclass

from games.klondike.moves import Move
from games.klondike.position import Position
from games.klondike.rules import replay, spelled_out
from games.klondike.solver.board import Board
from games.klondike.solver.search import Search, Winnability
from games.klondike.solver.tidy import rough_line, tidy_line

__all__ = ["DEFAULT_BUDGET", "Solution", "Winnability", "solve"]

DEFAULT_BUDGET = 80_000
"""How many positions a search may visit. This many take about a second."""

_FIRST_TRY = 10_000
"""Nearly every draw-3 deal that can be won is won within this many positions."""


@dataclass(frozen=True, slots=True)
class Solution:
    verdict: Winnability
    moves: tuple[Move, ...] = ()
    """If winnable, a line to the last card with every draw written out. It has been replayed."""
    positions: int = 0
    """How much of the budget was spent."""


def solve(position: Position, budget: int = DEFAULT_BUDGET, *, tidy: bool = True) -> Solution:
    """Search about `budget` positions at most. The same question always gets the same answer.

    Where nobody will follow the winning line, `tidy=False` spares the work of shortening it.
    """
    board = Board(position, position.draw)
    search = Search(board)
    verdict = search.run(min(budget, _FIRST_TRY))
    aside = 0
    if verdict is Winnability.UNKNOWN and position.draw > 1:
        # What is lost with draw 1 is lost with draw 3, and that is often far cheaper to prove.
        easier = Search(Board(position, draw=1))
        if easier.run((budget - search.spent) // 2) is Winnability.UNWINNABLE:
            verdict = Winnability.UNWINNABLE
        aside = easier.spent
    if verdict is Winnability.UNKNOWN:
        verdict = search.run(budget - aside)
    if verdict is not Winnability.WINNABLE:
        return Solution(verdict, (), search.spent + aside)

    line = (tidy_line if tidy else rough_line)(position, board, search.winning_steps)
    moves = spelled_out(position, line)
    if not replay(position, moves).won:
        raise AssertionError(f"the solver's line does not win {position}")
    return Solution(verdict, tuple(moves), search.spent + aside)
