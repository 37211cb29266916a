"""The rule book: which cards may move where, and what happens when they do."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from games.cards import Card
from games.errors import IllegalMove
from games.game import with_item
from games.klondike.moves import COLUMNS, DRAW, Move, Pile
from games.klondike.position import KING, RANK, SUIT, Column, Position

_KINGS = tuple(card for card in RANK if RANK[card] == KING)
_GOES_ON = {
    top: tuple(card for card in RANK if RANK[card] == RANK[top] - 1 and card.is_red != top.is_red)
    for top in RANK
}
_CARD = {(SUIT[card], RANK[card]): card for card in RANK}


def next_on(column: Column) -> tuple[Card, ...]:
    """Columns build down in alternating colours, and only a king fills a gap."""
    return _GOES_ON[column.up[-1]] if column.up else _KINGS


def _next_home(position: Position) -> list[Card]:
    """Foundations build up by suit from the ace."""
    return [_CARD[suit, height + 1] for suit, height in enumerate(position.foundations) if height < KING]


def play(position: Position, move: Move) -> Position:
    """The position after a move. Raises `IllegalMove`."""
    if move.card is None:
        return _draw(position)
    rest, run = _lift(position, move.card, move.source)
    if not _accepts(position, move.target, run):
        raise IllegalMove("{card} cannot go there.", card=move.card)
    return _lay(rest, run, move.target)


def replay(position: Position, moves: Iterable[Move]) -> Position:
    for move in moves:
        position = play(position, move)
    return position


def legal_moves(position: Position) -> list[Move]:
    """Every move but the stock shortcuts."""
    return ([DRAW] if position.stock or position.waste else []) + card_moves(position)


def card_moves(position: Position) -> list[Move]:
    """Moves from the waste, the columns and the foundations. A card's move home precedes its others."""
    places = _places(position)
    return [
        Move(run[0], source, target)
        for source, run in _runs(position)
        for target in places.get(run[0], ())
        if len(run) == 1 or target is not Pile.FOUNDATION
    ]


def stock_moves(position: Position) -> list[tuple[Move, int]]:
    """The shortcuts, each with the number of draws that it stands for, nearest first."""
    places = _places(position)
    return [
        (Move(card, Pile.STOCK, target), draws)
        for card, draws in draws_to_reach(position).items()
        if draws
        for target in places.get(card, ())
    ]


def _places(position: Position) -> dict[Card, list[Pile]]:
    """The cards that some pile would take, each with its foundation first, then columns from the left."""
    places = {card: [Pile.FOUNDATION] for card in _next_home(position)}
    for pile, column in zip(COLUMNS, position.columns, strict=True):
        for card in next_on(column):
            places.setdefault(card, []).append(pile)
    return places


def draws_to_reach(position: Position) -> dict[Card, int]:
    """Each card that drawing can bring to the top of the waste, with the fewest draws that do it."""
    cards = position.waste + position.stock
    return {
        cards[size - 1]: draws for size, draws in waste_sizes(len(position.waste), len(cards), position.draw)
    }


def waste_sizes(size: int, total: int, draw: int) -> Iterator[tuple[int, int]]:
    """The sizes that a waste can be drawn to, among `total` cards, each with the fewest draws needed."""
    met: set[int] = set()
    while size not in met:
        if size:
            yield size, len(met)
        met.add(size)
        size = 0 if size == total else min(size + draw, total)


def move_count(position: Position, move: Move) -> int:
    """How many moves a legal move counts as: a shortcut counts its draws too."""
    if move.card is not None and move.source is Pile.STOCK:
        return draws_to_reach(position)[move.card] + 1
    return 1


def spelled_out(position: Position, moves: Iterable[Move]) -> list[Move]:
    """The moves with each shortcut replaced by its draws and a move from the waste."""
    plain = []
    for move in moves:
        draws = move_count(position, move) - 1
        plain += [DRAW] * draws + [replace(move, source=Pile.WASTE) if draws else move]
        position = play(position, move)
    return plain


def undo_note(position: Position, move: Move) -> int:
    """What `take_back` cannot tell afterwards: the source's face-down count, or the waste's size."""
    place = move.source.column
    return len(position.waste if place is None else position.columns[place].down)


def take_back(position: Position, move: Move, note: int) -> Position:
    """The position before the move that was played last, given its `undo_note`."""
    if move.card is None:
        return _drawn_to(position, note)
    position, run = _lift(position, move.card, move.target)
    if move.source in (Pile.WASTE, Pile.STOCK):
        return _drawn_to(replace(position, waste=position.waste + run), note)
    place = move.source.column
    if place is not None and len((column := position.columns[place]).down) < note:
        position = _with_column(position, place, Column(column.down + column.up))
    return _lay(position, run, move.source)


def _draw(position: Position) -> Position:
    if position.stock:
        return _drawn_to(position, len(position.waste) + position.draw)
    if position.waste:
        return _drawn_to(position, 0)
    raise IllegalMove("There are no cards left to draw.")


def _drawn_to(position: Position, waste_size: int) -> Position:
    cards = position.waste + position.stock
    return Position(
        position.columns, position.foundations, cards[waste_size:], cards[:waste_size], position.draw
    )


def _runs(position: Position) -> Iterator[tuple[Pile, tuple[Card, ...]]]:
    """Everything that can be picked up without drawing."""
    if position.waste:
        yield Pile.WASTE, position.waste[-1:]
    for pile, column in zip(COLUMNS, position.columns, strict=True):
        for start in range(len(column.up)):
            yield pile, column.up[start:]
    for card in position.foundation_tops:
        if card is not None:
            yield Pile.FOUNDATION, (card,)


def _lift(position: Position, card: Card, source: Pile) -> tuple[Position, tuple[Card, ...]]:
    """Pick up a card and what lies on it. An uncovered card turns over by itself."""
    if source.column is not None:
        column = position.columns[source.column]
        if card in column.up:
            start = column.up.index(card)
            rest = (
                Column(column.down, column.up[:start])
                if start
                else Column(column.down[:-1], column.down[-1:])
            )
            return _with_column(position, source.column, rest), column.up[start:]
    elif source is Pile.FOUNDATION:
        if position.foundations[SUIT[card]] == RANK[card]:
            return _with_foundation(position, SUIT[card], RANK[card] - 1), (card,)
    elif _is_at_hand(position, card, source):
        cards = position.waste + position.stock
        place = cards.index(card)
        stock, waste = cards[place + 1 :], cards[:place]
        return Position(position.columns, position.foundations, stock, waste, position.draw), (card,)
    raise IllegalMove("{card} is not there to be moved.", card=card)


def _is_at_hand(position: Position, card: Card, source: Pile) -> bool:
    """Only the top of the waste plays. A shortcut names a card that one draw or more would bring there."""
    if source is Pile.WASTE:
        return position.waste[-1:] == (card,)
    return draws_to_reach(position).get(card, 0) > 0


def _accepts(position: Position, target: Pile, run: tuple[Card, ...]) -> bool:
    if target.column is not None:
        return run[0] in next_on(position.columns[target.column])
    return target is Pile.FOUNDATION and len(run) == 1 and run[0] in _next_home(position)


def _lay(position: Position, run: tuple[Card, ...], target: Pile) -> Position:
    if target.column is None:
        return _with_foundation(position, SUIT[run[0]], RANK[run[0]])
    column = position.columns[target.column]
    return _with_column(position, target.column, Column(column.down, column.up + run))


def _with_column(position: Position, place: int, column: Column) -> Position:
    columns = with_item(position.columns, place, column)
    return Position(columns, position.foundations, position.stock, position.waste, position.draw)


def _with_foundation(position: Position, suit: int, height: int) -> Position:
    foundations = with_item(position.foundations, suit, height)
    return Position(position.columns, foundations, position.stock, position.waste, position.draw)
