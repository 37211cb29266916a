"""Getting anywhere at all, for positions in which no win is known."""

from collections import deque

from games.klondike.moves import Move
from games.klondike.position import Position
from games.klondike.solver.bits import each
from games.klondike.solver.board import UNMOVED, Board, State, Step
from games.klondike.solver.lines import moves_for


def is_stuck(position: Position) -> bool:
    """No card can go home, and no moves lead to turning a card over or playing one from the stock.

    The answer does not depend on which cards are face down.
    """
    board = Board(position, position.draw)
    return not _step_home(board) and not _steps_to_new_card(board)


def useful_moves(position: Position) -> list[Move]:
    """A shortest way to bring a new card into play, else to put one home. Empty only when stuck.

    Asking again and again never comes back to a position: a new card cannot be put back, and cards go
    home for their own sake only when no new card can ever come.
    """
    board = Board(position, position.draw)
    return moves_for(position, _steps_to_new_card(board) or _step_home(board))


def _step_home(board: Board) -> list[Step]:
    _, to_home = board.legal(board.start)
    return [-card for card in each(to_home)][:1]


def _steps_to_new_card(board: Board) -> list[Step]:
    covering = sum(card for card, under in board.under.items() if under.face_down)
    met = {board.start}
    queue: deque[tuple[State, list[Step]]] = deque([(board.start, [])])
    while queue:
        state, way = queue.popleft()
        to_column, to_home = board.legal(state)
        steps = [*(-card for card in each(to_home)), *each(to_column)]
        for new_cards in (covering & state[UNMOVED], board.stock & state[UNMOVED]):
            for step in steps:
                if abs(step) & new_cards:
                    return [*way, step]
        for step in steps:
            if (reached := board.after(state, step)) not in met:
                met.add(reached)
                queue.append((reached, [*way, step]))
    return []
