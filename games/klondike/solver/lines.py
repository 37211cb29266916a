"""From the solver's steps back to moves at the table."""

from collections.abc import Iterator, Sequence

from games.cards import Card
from games.klondike.moves import COLUMNS, Move, Pile
from games.klondike.position import Position
from games.klondike.rules import next_on, play
from games.klondike.solver.bits import BIT, CARD
from games.klondike.solver.board import Step


def moves_for(position: Position, steps: Sequence[Step]) -> list[Move]:
    """Legal steps as moves, with stock shortcuts in place of draws."""
    return [move for moves, _ in walk(position, steps) for move in moves]


def walk(position: Position, steps: Sequence[Step]) -> Iterator[tuple[list[Move], Position]]:
    """For each step, the moves that make it and the position that they lead to."""
    for done, step in enumerate(steps, start=1):
        card, later = CARD[abs(step)], steps[done:]
        source = pile_of(card, position)
        if step > 0:
            moves = [Move(card, source, _best_column(card, position, later))]
        else:
            moves = [*_hop_off(card, source, position), Move(card, source, Pile.FOUNDATION)]
        for move in moves:
            position = play(position, move)
        yield moves, position


def pile_of(card: Card, position: Position) -> Pile:
    """Where a card that is not face down would be moved from."""
    for pile, column in zip(COLUMNS, position.columns, strict=True):
        if card in column.up:
            return pile
    if position.waste[-1:] == (card,):
        return Pile.WASTE
    return Pile.STOCK if card in position.waste + position.stock else Pile.FOUNDATION


def _hop_off(card: Card, source: Pile, position: Position) -> list[Move]:
    """The move that takes a run off the card to its twin, if a run lies on it."""
    if source.column is None:
        return []
    run = position.columns[source.column].up
    if card == run[-1]:
        return []
    above = run[run.index(card) + 1]
    return [Move(above, source, _best_column(above, position, later=()))]


def _best_column(card: Card, position: Position, later: Sequence[Step]) -> Pile:
    """The leftmost gap, or of two twins the one that goes home later, which saves a hop."""

    def stays_for(place: int) -> int:
        up = position.columns[place].up
        return later.index(-BIT[up[-1]]) if up and -BIT[up[-1]] in later else len(later)

    places = [place for place, column in enumerate(position.columns) if card in next_on(column)]
    return COLUMNS[max(places, key=stays_for)]
