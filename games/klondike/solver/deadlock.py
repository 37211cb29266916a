"""A quick proof that some card can never leave its column."""

from games.klondike.solver.bits import DECK, GAP, KINGS, each, next_in_suit, with_twins
from games.klondike.solver.board import Board, State, foundations


def is_deadlocked(board: Board, state: State) -> bool:
    """Whether the position is lost even under generous rules.

    Under them a card or gap that was once uncovered takes any number of cards, and the whole stock is
    always in reach. No move can then spoil another, so making all of them at once tries everything.
    """
    unmoved, bases, free, due, _ = state
    _, _, unsettled, home = foundations(due)
    stock = unmoved & board.stock
    built = DECK & ~unmoved & ~home
    face_up = built | bases
    uncovered = with_twins(free)
    kings = KINGS if free >= GAP else 0

    while bases:
        fits = uncovered >> 4 | kings
        going_home = due & (stock | face_up & uncovered)
        leaving = bases & (fits | going_home)
        opened = fits & (stock | unsettled) | (going_home & built) << 4
        if not (going_home or leaving or opened & ~uncovered):
            return True

        due ^= going_home | next_in_suit(going_home)
        if going_home & built & KINGS:
            kings = KINGS
        for base in each(leaving):
            gone, turned, below, _ = board.under[base]
            bases ^= turned
            face_up |= gone | turned
            built |= gone ^ base
            if below == GAP:
                kings = KINGS
            else:
                opened |= below
        uncovered |= with_twins(opened)
    return False
