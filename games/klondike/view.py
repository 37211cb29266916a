"""What a player may know of a game, arranged for a screen."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from games.cards import Card
from games.klondike import rules
from games.klondike.advice import hinted_move
from games.klondike.moves import Move, Pile
from games.klondike.position import Position
from games.klondike.solver import Winnability
from games.klondike.solver.progress import is_stuck
from games.klondike.state import Advice, State

_NO_ADVICE = Advice()


@dataclass(frozen=True, slots=True)
class ColumnView:
    hidden: int
    cards: tuple[Card, ...]
    """The face-up cards, bottom first."""


@dataclass(frozen=True, slots=True)
class Tap:
    """A card's auto-move: to its foundation if it can, else to the leftmost column that takes it."""

    card: Card
    source: Pile
    move: str


@dataclass(frozen=True, slots=True)
class StockMove:
    move: str
    draws: int


@dataclass(frozen=True, slots=True)
class Hint:
    move: str | None
    """None if there is no useful move."""
    wins: bool
    """Whether the move is on a line known to win."""


@dataclass(frozen=True, slots=True, kw_only=True)
class View:
    draw: int
    number: int | None
    race: bool
    score: int
    moves: int
    assisted: bool
    won: bool
    gave_up: bool

    # A race's spectators get none of the rest, even once it is over: others may still be playing the deal.
    columns: tuple[ColumnView, ...] = ()
    foundations: tuple[Card | None, ...] = (None, None, None, None)
    """The top cards, in the order of `games.cards.SUITS`."""
    waste: tuple[Card, ...] = ()
    """As many cards as one draw shows. The last is the one that plays."""
    waste_count: int = 0
    stock_count: int = 0
    stock_seen: bool = False

    # The rest is only for the player, while the game lasts.
    can_undo: bool = False
    """Restart is allowed whenever undo is."""
    can_rewind: bool = False
    stuck: bool = False
    hint: Hint | None = None
    answer: Winnability | None = None
    """The answer to "Can I still win?". Like a hint, it stays until the cards move."""
    taps: tuple[Tap, ...] = ()
    """At most 16: the waste's first, then the columns' from the left."""
    other_moves: tuple[str, ...] = ()
    """At most 27. Those that only pick one gap over another come last, after at most 16 others."""
    stock_moves: tuple[StockMove, ...] = ()
    """At most 20, nearest first. A king is offered the leftmost gap only."""


def view(state: State, seat: int | None) -> View:
    position, options = state.position, state.options
    summary = partial(
        View,
        draw=options.draw,
        number=options.number,
        race=options.race,
        score=position.score,
        moves=state.moves,
        assisted=state.advice is not None,
        won=position.won,
        gave_up=state.gave_up,
    )
    if seat is None and options.race:
        return summary()
    table = partial(
        summary,
        columns=tuple(ColumnView(len(column.down), column.up) for column in position.columns),
        foundations=position.foundation_tops,
        waste=position.waste[-position.draw :],
        waste_count=len(position.waste),
        stock_count=len(position.stock),
        stock_seen=state.stock_seen,
    )
    return table() if seat is None or state.over else _with_choices(table, state)


def _with_choices(table: Callable[..., View], state: State) -> View:
    position, advice = state.position, state.advice or _NO_ADVICE
    moves = sorted(rules.card_moves(position), key=lambda move: _only_picks_a_gap(move, position))
    taps = _taps(moves, position)
    tapped = {tap.move for tap in taps}
    shortcuts = rules.stock_moves(position) if state.stock_seen else []
    hinted = hinted_move(state, advice)
    return table(
        can_undo=bool(state.history),
        can_rewind=state.rewind_depth is not None,
        stuck=state.stock_seen and is_stuck(position),
        hint=Hint(str(hinted) if hinted else None, advice.line_wins) if advice.hinting else None,
        answer=advice.answer,
        taps=taps,
        other_moves=tuple(text for text in map(str, moves) if text not in tapped),
        stock_moves=tuple(
            StockMove(str(move), draws) for move, draws in shortcuts if not _only_picks_a_gap(move, position)
        ),
    )


def _taps(moves: list[Move], position: Position) -> tuple[Tap, ...]:
    taps: dict[Card, Tap] = {}
    for move in moves:
        if move.card and move.source is not Pile.FOUNDATION and not _only_picks_a_gap(move, position):
            taps.setdefault(move.card, Tap(move.card, move.source, str(move)))
    return tuple(taps.values())


def _only_picks_a_gap(move: Move, position: Position) -> bool:
    """A bottom king changing columns, or a king passing one gap for another."""
    if move.target.column is None or position.columns[move.target.column].up:
        return False
    if move.source.column is not None and not position.columns[move.source.column].down:
        return True
    return any(not column.up for column in position.columns[: move.target.column])
