"""The last of tidying. Steps know nothing of hops between twins, so this part works on real moves."""

from collections.abc import Iterator

from games.errors import IllegalMove
from games.klondike.moves import Move
from games.klondike.position import Position
from games.klondike.rules import play
from games.klondike.solver.lines import pile_of


def without_needless_hops(position: Position, moves: list[Move]) -> list[Move]:
    """Wherever a card changes columns and then moves again, try it with one move."""
    kept = []
    while moves:
        for shorter in _shortcuts(moves):
            if (winning := _if_winning(position, shorter)) is not None:
                moves = winning
                break
        else:
            move, *moves = moves
            kept.append(move)
            position = play(position, move)
    return kept


def _shortcuts(moves: list[Move]) -> Iterator[list[Move]]:
    first, *rest = moves
    again = next((place for place, move in enumerate(rest) if move.card == first.card), None)
    if again is not None and (_changes_columns(first) or _changes_columns(rest[again])):
        yield rest
        yield [rest[again], *rest[:again], *rest[again + 1 :]]


def _changes_columns(move: Move) -> bool:
    return move.source.column is not None and move.target.column is not None


def _if_winning(position: Position, moves: list[Move]) -> list[Move] | None:
    """The same cards to the same piles, from wherever they now lie, if that wins."""
    played = []
    for card, target in ((move.card, move.target) for move in moves if move.card is not None):
        played.append(Move(card, pile_of(card, position), target))
        try:
            position = play(position, played[-1])
        except IllegalMove:
            return None
    return played if position.won else None
