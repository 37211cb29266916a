"""Searches with no cleverness in them, for the solver to be checked against.

Each answers True or False, or None if there are more than `limit` positions to look at.
"""

from games.klondike import legal_moves, play
from games.klondike.solver.bits import each
from games.klondike.solver.board import UNMOVED, Board


def winnable_by_the_rules(position, limit):
    """Every legal move, draws included. Only the order of the columns is ignored."""

    def following(position):
        return sorted((play(position, move) for move in legal_moves(position)), key=lambda next_: next_.score)

    def key(position):
        return frozenset(position.columns), position.stock, position.waste

    return _reaches(position, following, key, lambda position: position.won, limit)


def winnable_on_the_board(position, limit):
    """Every step of the solver's board, with nothing pruned."""
    board = Board(position, position.draw)

    def following(state):
        return [board.after(state, step) for step in board_steps(board, state)]

    return _reaches(board.start, following, lambda state: state, lambda state: not state[UNMOVED], limit)


def board_steps(board, state):
    to_column, to_home = board.legal(state)
    return [*each(to_column), *(-card for card in each(to_home))]


def _reaches(start, following, key, is_goal, limit):
    met, stack = {key(start)}, [start]
    while stack:
        if is_goal(here := stack.pop()):
            return True
        if len(met) > limit:
            return None
        for there in following(here):
            if key(there) not in met:
                met.add(key(there))
                stack.append(there)
    return False
