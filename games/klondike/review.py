"""Reviewing Klondike: the solver finds the move after which the game could no longer be won.

Every position before a winnable one is winnable, and every one after a lost one is lost. So a few questions
settle a whole line of play. Undo and restart begin new lines.
"""

from collections.abc import Sequence
from dataclasses import replace

from games.judging import Assessment, Basis, Decisions, Hidden, Mistake, Reviewer, Unit
from games.klondike.moves import DRAW, Move, Pile
from games.klondike.position import Position
from games.klondike.solver import DEFAULT_BUDGET, Solution, Winnability, solve
from games.klondike.state import State

_BUDGET = DEFAULT_BUDGET * 5 // 4
_MOST_FOR_A_QUESTION = DEFAULT_BUDGET // 4
_LEAST_FOR_A_QUESTION = 1_500
"""Setting a search up, and tidying the line that it finds, take about as long as so many positions."""


def hidden(state: State) -> Hidden:
    return Hidden(undealt=state.position.stock)


class _Findings:
    """What the solver has proved so far, within one budget."""

    def __init__(self) -> None:
        self.budget = _BUDGET
        self.winnable: dict[Position, bool] = {}
        self._solutions: dict[Position, Solution] = {}

    def solution(self, position: Position) -> Solution:
        if position not in self._solutions:
            found = self._solutions[position] = solve(position, _MOST_FOR_A_QUESTION)
            self.budget -= found.positions + _LEAST_FOR_A_QUESTION
        return self._solutions[position]

    def settle(self, line: Sequence[Position]) -> None:
        """Bisect the line, starting from its end. A position that the solver cannot decide stays unknown."""
        known = [self.winnable.get(position) for position in line]
        won = max((depth for depth, verdict in enumerate(known) if verdict), default=-1)
        lost = known.index(False) if False in known else len(line)
        doubtful = lost
        while doubtful - won > 1 and self.budget > 0:
            depth = doubtful - 1 if doubtful == len(line) else (won + doubtful) // 2
            verdict = self.solution(line[depth]).verdict
            if verdict is Winnability.WINNABLE:
                won = depth
            else:
                doubtful = depth
                lost = depth if verdict is Winnability.UNWINNABLE else lost
        self.winnable |= dict.fromkeys(line[: won + 1], True) | dict.fromkeys(line[lost:], False)


def assess(states: Sequence[State], decisions: Decisions, seat: int) -> Assessment:
    findings = _Findings()
    if states[-1].position.won:
        findings.winnable[states[-1].position] = True
    for line in reversed(_lines(states)):
        findings.settle(line)
    verdicts = [False if state.gave_up else findings.winnable.get(state.position) for state in states]

    mistakes: dict[int, Mistake] = {}
    for index, move in reversed(list(decisions.items())):
        is_fatal = verdicts[index] and verdicts[index + 1] is False
        is_affordable = findings.budget > 0 or not mistakes
        if is_fatal and is_affordable and (win := findings.solution(states[index].position).moves):
            mistakes[index] = Mistake(move, str(_first_card_move(win)), 0, 1, Unit.WIN)
    return Assessment([None if verdict is None else float(verdict) for verdict in verdicts], mistakes)


def _lines(states: Sequence[State]) -> list[list[Position]]:
    """Each line of play from the deal to where it was taken back, and last the one that stood."""
    lines: list[list[Position]] = [[]]
    for state in states:
        depth = len(state.history)
        if depth == len(lines[-1]):
            lines[-1].append(state.position)
        elif depth < len(lines[-1]) - 1:
            lines.append(lines[-1][: depth + 1])
    return lines


def _first_card_move(line: Sequence[Move]) -> Move:
    """A card that has yet to be drawn is named as a move from the stock."""
    move = next(move for move in line if move != DRAW)
    return replace(move, source=Pile.STOCK) if line[0] == DRAW and move.source is Pile.WASTE else move


REVIEWER = Reviewer(Basis.SOLVER, assess)
