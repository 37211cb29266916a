"""Which steps are worth trying, and in what order.

If a position can be won, it can be won by these steps alone. These are left out, and lose no win:

- Any alternative, when a card of rank r can go home, the other colour is home to r-2 and its twin's suit to r-3.
  Whatever could be built on it, and on that, can go home instead, so it never comes back down. In draw 3 this is not
  applied to stock cards, since taking one changes which others come up.
- After a stock card goes to a column (in draw 3, or home), a move on the table that does not need it. The two moves
  can swap places, so some winning line plays each stock card just before it is needed or, in draw 3, just before
  the next stock card.
- In draw 1, a stock card to a column if its twin is uncovered or nothing could use it; or home, unless it is safe or
  its suit runs on through the stock to a face-up card. The whole stock stays in reach, so the move can wait.
- Hops between twins, a bottom king changing columns, and the choice among gaps. They can be undone, or make no
  difference.
- On a second visit in draw 3, stock cards that the first visit could reach. Where the waste stands matters only for
  the next stock card.
"""

from games.klondike.solver.bits import DECK, GAP, KINGS, NEXT, PAIR, each, with_twins
from games.klondike.solver.board import REACH, Board, State, Step, foundations


def steps_to_try(board: Board, state: State, pending: Step) -> list[Step]:
    """The most promising step comes last.

    `pending` is the step that has just played a stock card, or 0. Such a step can always wait until it is
    needed, so the next one must need it or, in draw 3, take another stock card.
    """
    unmoved, bases, free, due, reach = state
    safe, returning, _, _ = foundations(due)
    draw_one = board.draw == 1
    face_up = bases | ~unmoved
    uncovered = with_twins(free)
    fits = uncovered >> 4 | KINGS if free >= GAP else uncovered >> 4

    to_home, stock_to_home = due & face_up & uncovered, due & reach
    # In draw 3 even an ace may be better left in the stock, where it decides which cards come up.
    forced = safe & (to_home | stock_to_home if draw_one else to_home)
    if forced:
        return [-(forced & -forced)]

    to_column, stock_to_column = fits & (bases | returning), fits & reach
    if draw_one:
        # The stock is a plain set, so a card stays in it until something on the table needs it.
        wanted = with_twins((bases | returning | reach) << 4 | due & face_up)
        stock_to_column &= wanted & ~uncovered
        stock_to_home = _leading_to_columns(stock_to_home, reach, face_up)
    if pending > 0:
        pair = PAIR[pending] * 3
        # Had its twin been uncovered too, nothing would have needed this card yet.
        opened = pair if free & pair == PAIR[pending] else 0
        to_home &= opened
        to_column &= opened >> 4
        if draw_one:
            stock_to_home = 0
            stock_to_column &= opened >> 4
    elif pending < 0:
        to_home &= NEXT[-pending]
        to_column = 0
    return _in_order(board, bases, to_column, to_home, stock_to_column, stock_to_home)


def pending_step(board: Board, state: State, step: Step) -> Step:
    """What `steps_to_try` is to be told after this step is made from this state."""
    return step if abs(step) & state[REACH] and (step > 0 or board.draw > 1) else 0


def _leading_to_columns(cards: int, stock: int, face_up: int) -> int:
    """Those stock cards whose suit runs on through the stock to a face-up card."""
    leading = 0
    for card in each(cards):
        higher = NEXT[card]
        while higher & stock:
            higher = NEXT[higher]
        if higher & face_up & DECK:
            leading |= card
    return leading


def _in_order(
    board: Board, bases: int, to_column: int, to_home: int, stock_to_column: int, stock_to_home: int
) -> list[Step]:
    steps: list[Step] = []
    if returning := to_column & ~bases:
        steps += each(returning)
    if stock_to_home:
        steps += [-card for card in each(stock_to_home)]
    if stock_to_column:
        steps += each(stock_to_column)
    if built := to_home & ~bases:
        steps += [-card for card in each(built)]
    if (to_column | to_home) & bases:
        uncovering = [*each(to_column & bases), *(-card for card in each(to_home & bases))]
        steps += sorted(uncovering, key=lambda step: board.under[abs(step)].face_down)
    return steps
