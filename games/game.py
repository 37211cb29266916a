"""What every game is: a pure state machine over frozen, JSON-friendly dataclasses.

Seats count from 0. A move is text in the game's own notation, so that it can ride on a button,
be logged and be replayed.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Generic, TypeVar

from games.judging import Hidden, Reviewer

Options = TypeVar("Options")
State = TypeVar("State")
View = TypeVar("View")
Item = TypeVar("Item")

LEAVE = "leave"
"""The one move that every game accepts from every seat, on turn or not."""
JOIN = "join"
"""The first move of a seat that is taken after the deal, in a game that `admits` latecomers."""


class Verdict(StrEnum):
    WIN = "win"
    LOSS = "loss"
    NEITHER = "neither"


class Level(StrEnum):
    """How hard a computer player thinks."""

    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


@dataclass(frozen=True, slots=True)
class Standing:
    """How one seat came out of a game."""

    verdict: Verdict
    points: int = 0
    streak: int | None = None
    """The seat's best run within this game, where the game has such a thing."""
    moves: int = 0
    """What a race is ranked by."""
    place: int = 1
    """Where the seat finished. The best is 1, and ties and teammates share, so after two firsts comes third."""


@dataclass(frozen=True, slots=True)
class Risk:
    """Something a seat staked on known odds, and how it fell. `won` is None if it decided nothing."""

    seat: int
    chance: float
    won: bool | None
    is_call: bool = True
    """The seat chose this chance, knowing its odds. If not, the deal merely gave it to them."""


@dataclass(frozen=True, slots=True)
class Outcome:
    standings: tuple[Standing, ...]
    """One for each seat, or none at all if nobody wins this game."""
    multiplier: int = 1
    """How many times the plainest loss was at stake."""
    risks: tuple[Risk, ...] = ()


@dataclass(frozen=True, slots=True)
class LastGame(Generic[Options]):
    """The game before this one among the same players."""

    options: Options
    standings: Sequence[Standing]
    """As they were credited. Empty if it had no result."""
    seats: Sequence[int | None]
    """For each seat of the new game, the seat that its player had then, or None for a newcomer."""


@dataclass(frozen=True)
class Automation(Generic[State]):
    """How moves are made for a seat."""

    pace: float = 0
    """Seconds for which a drawing stays before more moves are made for anyone, so that people can follow them.

    Computers answer a person's move at once, each with one move. With 0 they make any number.
    """
    pause: Callable[[State], float] = lambda state: 0
    """Seconds to add to `pace` in a position that takes longer to read, such as cards just turned over.

    Computers wait for it, unless a person has yet to move there too. With no `pace`, an absent person's move
    is still made at once.
    """
    autoplay: bool = False
    """A computer takes any empty seat, and stands in for whoever is away or asks it to."""
    plays_forced_moves: bool = False
    """A seat's only legal move is made for it, after a pause that looks like a person's thinking."""


@dataclass(frozen=True)
class Replay(Generic[State]):
    """What it takes to look back at a finished game."""

    hidden_cards: Callable[[State], Hidden] = lambda state: Hidden()
    reviewer: Reviewer | None = None
    journal_field: str | None = None
    """The field of the state that has no bound on its length, if one has none. See `games.journal`."""
    unrecorded_options: Mapping[str, object] = field(default_factory=dict)
    """What a transcript that is older than an option was played with, where that is not the option's default."""


@dataclass(frozen=True)
class Solo(Generic[Options, State]):
    """A game that is played alone on a private board, with no lobby. Computers take any seats after the first."""

    was_assisted: Callable[[State], bool]
    """Whether the player had help that makes a win worth nothing on a leaderboard."""
    puzzle_name: Callable[[Options], str | None]
    """A name for the deal, if these options always give the same one. Winning it then counts only once."""
    idle_hours: int
    """After so long without a move, the game counts as given up."""


@dataclass(frozen=True)
class Pastime:
    """A game that nobody wins. Its players may still be holding their cards, so an abandoned one stays secret."""

    host_moves: frozenset[str]
    """The moves that only the host may make."""


@dataclass(frozen=True, kw_only=True)
class Game(Generic[Options, State, View]):
    name: str
    version: int
    """Of the rules. Every earlier one can still be played."""
    options: type[Options]
    state: type[State]

    seats: Callable[[Options], range]
    """How many may play."""
    start: Callable[[Options, int, str], State]
    """Deal for so many seats, drawing all chance from the key (see `games.shuffle`)."""
    waiting: Callable[[State], Mapping[int, int]]
    """Who may move, each with a number for the decision they face. Empty once the game is over.

    A decision keeps its number until it is over, and a seat never gets that number again.
    """
    legal_moves: Callable[[State, int], Sequence[str]]
    apply: Callable[[State, int, str], State]
    """The state after a seat's move. Raises `IllegalMove`, or `Unreadable` for typed moves."""
    view: Callable[[State, int | None], View]
    """All that a seat, or with None a spectator, may know."""
    outcome: Callable[[State], Outcome | None]

    read_move: Callable[[State, int, str], str] | None = None
    """Where a move can be written in several ways, the one way in which it is logged. Raises as `apply` does."""
    default_move: Callable[[State, int], str] | None = None
    """What is played when time runs out. A game without one has no turn clock."""
    leave: Callable[[State, int], State] | None = None
    """The state once a seat has dropped out for good. Without it, the seat is played for, and may return."""
    admits: Callable[[State, int], State] | None = None
    """The state once a latecomer has taken the next seat. Raises `IllegalMove` if there is no room."""
    next_options: Callable[[Options, LastGame[Options]], Options] | None = None
    """The options, with whatever carries over from the last game, such as who holds the bank."""
    computer: Callable[[View, Level, int], str] | None = None
    """A computer player's move, from its seat's view and a number to seed its sampling.

    In a game with no clock it always thinks in the pool of workers, however long that takes.
    """
    advisers: Mapping[str, Callable[[State, int, Level], str]] = field(default_factory=dict)
    """Slow help that a seat can ask for by name. Each returns the move that records its answer.

    That move starts with the adviser's name, as no player's move may: the table takes none such from a player.
    They get the state because a solitaire's solver must see every card. With opponents, use only the view.
    """
    rated: bool = False
    """Its results move a skill rating."""

    automation: Automation[State] = field(default_factory=Automation)
    replay: Replay[State] = field(default_factory=Replay)
    solo: Solo[Options, State] | None = None
    pastime: Pastime | None = None

    @property
    def has_clock(self) -> bool:
        return self.default_move is not None

    @property
    def private(self) -> bool:
        return self.solo is not None

    @property
    def has_winners(self) -> bool:
        """It has an outcome for the leaderboards."""
        return self.pastime is None

    @property
    def has_rivals(self) -> bool:
        """People play it against each other, so it has penalties and a rematch, and whoever quits loses."""
        return self.has_winners and not self.private

    @property
    def host_moves(self) -> frozenset[str]:
        return self.pastime.host_moves if self.pastime else frozenset()

    @property
    def allows_return(self) -> bool:
        return self.leave is None

    def canonical(self, state: State, seat: int, move: str) -> str:
        """`read_move`, for any move that `play` takes."""
        is_plain = move in (LEAVE, JOIN) or move.partition(" ")[0] in self.advisers
        return move if is_plain or self.read_move is None else self.read_move(state, seat, move)

    def play(self, state: State, seat: int, move: str) -> State:
        """`apply`, which also knows `LEAVE` and `JOIN`."""
        if move == JOIN and self.admits is not None:
            return self.admits(state, seat)
        if move == LEAVE:
            return self.leave(state, seat) if self.leave else state
        return self.apply(state, seat, move)


def places(scores: Sequence[Any]) -> list[int]:
    """Each seat's finishing place, where a higher score is better."""
    return [1 + sum(other > score for other in scores) for score in scores]


def with_item(items: tuple[Item, ...], index: int, item: Item) -> tuple[Item, ...]:
    """The tuple with one place changed."""
    return (*items[:index], item, *items[index + 1 :])
