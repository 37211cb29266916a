"""All that is saved of a game, and the way back through its moves."""

from collections.abc import Iterator
from dataclasses import dataclass

from games.klondike.deals import Options
from games.klondike.moves import Move
from games.klondike.position import Position
from games.klondike.rules import take_back, undo_note
from games.klondike.solver import Winnability


@dataclass(frozen=True, slots=True)
class Advice:
    """What the solver has said about this game."""

    line: tuple[str, ...] = ()
    """The moves that hints follow from here. Every stock or waste card is written as a shortcut."""
    line_wins: bool = False
    winnable_depth: int | None = None
    """The position after this many moves of the history is winnable, and so are all before it."""
    hinting: bool = False
    """A hint was asked for in this position."""
    answer: Winnability | None = None
    """What "Can I still win?" was answered in this position."""


@dataclass(frozen=True, slots=True)
class State:
    options: Options
    position: Position
    history: tuple[str, ...] = ()
    """The moves that undo can take back, each as `history_entry` writes it."""
    moves: int = 0
    """Every move made, including those taken back since."""
    stock_seen: bool = False
    gave_up: bool = False
    advice: Advice | None = None
    """None until the solver is first asked."""

    @property
    def over(self) -> bool:
        return self.gave_up or self.position.won

    @property
    def rewind_depth(self) -> int | None:
        """How much of the history "rewind" keeps, if it is on offer."""
        if self.advice is not None and self.advice.answer is Winnability.UNWINNABLE:
            return self.advice.winnable_depth
        return None


def history_entry(position: Position, move: Move) -> str:
    """A few characters from which a move can be taken back, so that no earlier position is stored."""
    return f"{move}/{undo_note(position, move)}"


def positions_back(state: State) -> Iterator[Position]:
    """The position now, then each one before it back to the deal."""
    position = state.position
    yield position
    for entry in reversed(state.history):
        move, _, note = entry.partition("/")
        position = take_back(position, Move.parse(move), int(note))
        yield position
