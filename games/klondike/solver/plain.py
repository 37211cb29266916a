"""A plain player, to tell a deal that people can win from one that only a solver can."""

from games.klondike.position import Position
from games.klondike.solver.bits import each
from games.klondike.solver.board import Board
from games.shuffle import Stream


def plain_wins(position: Position, games: int, choices: Stream) -> int:
    """How many of so many games are won by someone who neither peeks, plans nor takes a move back.

    They move a column's lowest face-up card if they can; else they play any card home or any stock card.
    """
    board = Board(position, position.draw)
    return sum(_wins(board, choices) for _ in range(games))


def _wins(board: Board, choices: Stream) -> bool:
    state = board.start
    while True:
        unmoved, bases, _, _, reach = state
        if not unmoved:
            return True
        to_column, to_home = board.legal(state)
        if (to_column | to_home) & bases:
            to_column, to_home = to_column & bases, to_home & bases
        else:
            to_column &= reach
        steps = [*(-card for card in each(to_home)), *each(to_column & ~to_home)]
        if not steps:
            return False
        state = board.after(state, choices.choice(steps) if len(steps) > 1 else steps[0])
