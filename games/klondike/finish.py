"""Finishing a game that is surely won."""

from games.cards import Card
from games.klondike.moves import COLUMNS, DRAW, Move, Pile
from games.klondike.position import RANK, SUIT, Position
from games.klondike.rules import waste_sizes


def finish(position: Position) -> list[Move] | None:
    """The moves that win by only drawing and playing cards home, if no card is face down and they do.

    In draw 1 they always do. In draw 3 the card that is needed may never come to the top of the waste.
    """
    if position.face_down:
        return None
    heights = list(position.foundations)
    runs = [list(column.up) for column in position.columns]
    undrawn, waste_size = list(position.waste + position.stock), len(position.waste)
    moves = []

    def is_due(card: Card) -> bool:
        return heights[SUIT[card]] == RANK[card] - 1

    while undrawn or any(runs):
        for source, run in zip(COLUMNS, runs, strict=True):
            if run and is_due(run[-1]):
                card = run.pop()
                moves.append(Move(card, source, Pile.FOUNDATION))
                break
        else:
            for size, draws in waste_sizes(waste_size, len(undrawn), position.draw):
                if is_due(undrawn[size - 1]):
                    waste_size = size - 1
                    card = undrawn.pop(waste_size)
                    moves += [DRAW] * draws + [Move(card, Pile.WASTE, Pile.FOUNDATION)]
                    break
            else:
                return None
        heights[SUIT[card]] += 1
    return moves
