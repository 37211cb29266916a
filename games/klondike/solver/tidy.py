"""Making a winning line fit for a person to follow: no detours, and few draws."""

from collections.abc import Iterator

from games.klondike.finish import finish
from games.klondike.moves import Move
from games.klondike.position import Position
from games.klondike.rules import waste_sizes
from games.klondike.solver.bits import BIT, DECK, each
from games.klondike.solver.board import DUE, Board, State, Step, foundations
from games.klondike.solver.hops import without_needless_hops
from games.klondike.solver.lines import moves_for, walk


def rough_line(position: Position, board: Board, steps: list[Step]) -> list[Move]:
    """Like `tidy_line`, with the detours left in. It takes far less time."""
    return moves_for(position, _to_the_end(board, steps))


def tidy_line(position: Position, board: Board, steps: list[Step]) -> list[Move]:
    """Moves to the last card, with stock shortcuts, from steps that leave only built cards."""
    steps = _without_loops(board, _to_the_end(board, steps))
    steps = _nearest_first(position, board, _without_detours(board, steps))
    while True:
        steps = _finishing_early(position, steps)
        shorter = _without_detours(board, _without_loops(board, steps))
        if len(shorter) == len(steps):
            return without_needless_hops(position, moves_for(position, steps))
        steps = shorter


def _wins(board: Board, state: State, steps: list[Step]) -> bool:
    end = board.follow(state, steps)
    return end is not None and foundations(end[DUE]).home == DECK


def _to_the_end(board: Board, steps: list[Step]) -> list[Step]:
    state = board.start
    for step in steps:
        state = board.after(state, step)
    return steps + [-card for card in each(DECK & ~foundations(state[DUE]).home)]


def _without_loops(board: Board, steps: list[Step]) -> list[Step]:
    states = [board.start]
    kept: list[Step] = []
    for step in steps:
        state = board.after(states[-1], step)
        if state in states:
            first = states.index(state)
            del states[first + 1 :], kept[first:]
        else:
            states.append(state)
            kept.append(step)
    return kept


def _without_detours(board: Board, steps: list[Step]) -> list[Step]:
    """Wherever a card moves twice, try it with one move or none."""
    while True:
        length, state, done = len(steps), board.start, 0
        while done < len(steps):
            for rest in _shortcuts(steps[done:]):
                if _wins(board, state, rest):
                    steps = steps[:done] + rest
                    break
            else:
                state = board.after(state, steps[done])
                done += 1
        if len(steps) == length:
            return steps


def _shortcuts(steps: list[Step]) -> Iterator[list[Step]]:
    """Ways to spare the first step, if its card moves again."""
    first = steps[0]
    if -first not in steps:
        return
    again = steps.index(-first)
    between, after = steps[1:again], steps[again + 1 :]
    yield between + after
    yield [*between, -first, *after]
    yield [-first, *between, *after]


def _nearest_first(position: Position, board: Board, steps: list[Step]) -> list[Step]:
    """Bring steps forward, where the line still wins, so that the stock is gone through fewer times."""
    undrawn, waste_size = [BIT[card] for card in position.waste + position.stock], len(position.waste)
    state, rest = board.start, list(steps)
    ordered = []
    while rest:
        sizes = waste_sizes(waste_size, len(undrawn), board.draw)
        draws = {undrawn[size - 1]: count for size, count in sizes} if abs(rest[0]) in undrawn else {}
        step = _nearest(board, state, rest, draws)
        rest.remove(step)
        ordered.append(step)
        state = board.after(state, step)
        if abs(step) in undrawn:
            waste_size = undrawn.index(abs(step))
            del undrawn[waste_size]
    return ordered


def _nearest(board: Board, state: State, steps: list[Step], draws: dict[int, int]) -> Step:
    """The step with the fewest draws that can come first without spoiling the rest."""
    if not (to_beat := draws.get(abs(steps[0]))):
        return steps[0]
    legal = board.legal(state)
    nearer = [step for step in steps if legal[step < 0] & abs(step) and draws.get(abs(step), 0) < to_beat]
    for step in sorted(nearer, key=lambda step: draws.get(abs(step), 0)):
        place = steps.index(step)
        if _wins(board, state, [step, *steps[:place], *steps[place + 1 :]]):
            return step
    return steps[0]


def _finishing_early(position: Position, steps: list[Step]) -> list[Step]:
    """The steps up to where the game would finish itself, and then that finish."""
    positions = [position, *(reached for _, reached in walk(position, steps))]
    for done, reached in enumerate(positions):
        if (moves := finish(reached)) is not None:
            return steps[:done] + [-BIT[move.card] for move in moves if move.card is not None]
    return steps
