"""A complete search, made in short dives so that one bad early choice cannot use up the budget.

A dive is left after some positions without progress. The next starts from a move that was passed over, taking each
stage of the game in turn. All dives share one record of visited positions, so nothing is searched twice.
"""

from enum import StrEnum
from typing import TypeAlias

from games.cards import STANDARD_DECK
from games.klondike.solver.board import BASES, UNMOVED, Board, State, Step
from games.klondike.solver.deadlock import is_deadlocked
from games.klondike.solver.steps import pending_step, steps_to_try
from games.shuffle import Stream

_PATIENCE = 30
"""A dive ends after this many positions without getting further than it had."""

_DEADLOCK_COST = 4
"""The test for a deadlock takes about as long as this many positions."""

# What has been tried from a state is a set of stock cards, with one more bit for the moves on the table.
_VISITED = 1 << 52
_EVERYTHING = -1

_Path: TypeAlias = "tuple[_Path, Step] | None"
_Lead: TypeAlias = tuple[State, Step, _Path]
"""A step not yet tried: the state that it starts from, the step, and the way to that state."""


class Winnability(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


class Search:
    """A search that can be paused.

    A dive goes depth first from an untried step. The steps that it passes over are filed by how many cards
    are still unmoved in the columns, and each file gets a dive in turn. When all are empty, the game is lost.
    """

    def __init__(self, board: Board) -> None:
        self.spent = 0
        self.winning_steps: list[Step] = []
        """Once winnable: steps after which nothing is left but to play the built cards home."""
        self._board = board
        self._won = not board.start[UNMOVED]
        self._choices = Stream("", "klondike search")
        self._tried: dict[int, int] = {}
        self._tried_pending: set[tuple[int, Step, int]] = set()
        self._files: list[list[_Lead]] = [[] for _ in STANDARD_DECK]
        if not is_deadlocked(board, board.start):
            self._file([(board.start, step, None) for step in steps_to_try(board, board.start, 0)])

    def run(self, budget: int) -> Winnability:
        """Go on until `spent` reaches the budget. A later call with a larger one resumes."""
        while not self._won:
            if not any(self._files):
                return Winnability.UNWINNABLE
            for leads in filter(None, self._files):
                if self.spent >= budget:
                    return Winnability.UNKNOWN
                place = self._choices.below(len(leads))
                leads[place], leads[-1] = leads[-1], leads[place]
                self._dive(leads.pop())
                if self._won:
                    break
        return Winnability.WINNABLE

    def _dive(self, lead: _Lead) -> None:
        board, stack = self._board, [lead]
        fewest, stop = len(STANDARD_DECK), self.spent + _PATIENCE
        while stack and self.spent < stop:
            before, step, way = stack.pop()
            pending, moved_base = pending_step(board, before, step), bool(abs(step) & before[BASES])
            state = self._untried_part(board.after(before, step), pending, moved_base)
            if state is None:
                continue
            path = (way, step)
            if not state[UNMOVED]:
                self._win(path)
                return
            if moved_base and (left := self._left_in_columns(state)) < fewest:
                fewest, stop = left, self.spent + _PATIENCE
            stack += [(state, step, path) for step in steps_to_try(board, state, pending)]
        self._file(stack)

    def _untried_part(self, state: State, pending: Step, moved_base: bool) -> State | None:
        """The state with only those stock cards in reach that earlier visits lacked, or None to skip it.

        Where the waste stands matters only for the next stock card, so visits that differ in nothing
        else share their work.
        """
        unmoved, bases, free, due, reach = state
        key = unmoved << 56 | due
        tried = self._tried.get(key, 0)
        if not (reach | _VISITED) & ~tried:
            return None
        if pending:  # Such a visit tries only some steps, so it cannot stand in for a full one.
            if (key, pending, reach) in self._tried_pending:
                return None
            self._tried_pending.add((key, pending, reach))
        else:
            self._tried[key] = tried | reach | _VISITED
        self.spent += 1
        if tried:
            return unmoved, bases, free, due, reach & ~tried
        if moved_base:
            self.spent += _DEADLOCK_COST
            if is_deadlocked(self._board, state):
                self._tried[key] = _EVERYTHING
                return None
        return state

    def _left_in_columns(self, state: State) -> int:
        return (state[UNMOVED] & ~self._board.stock).bit_count()

    def _file(self, leads: list[_Lead]) -> None:
        for lead in leads:
            state, _, _ = lead
            self._files[self._left_in_columns(state)].append(lead)

    def _win(self, path: _Path) -> None:
        self._won = True
        while path is not None:
            path, step = path
            self.winning_steps.append(step)
        self.winning_steps.reverse()
