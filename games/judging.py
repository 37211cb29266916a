"""What a game offers so that it can be replayed and reviewed. `games.review` puts these to use."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any, NamedTuple, TypeVar

from games.cards import Card

Seen = TypeVar("Seen")

MOST_MISTAKES = 3
"""A review shows no more."""

Decisions = Mapping[int, str]
"""The moves that a player answers for, each under the index of the position that it was made in."""


class Hidden(NamedTuple):
    """The cards that a spectator cannot see, which a replay turns face up."""

    hands: Sequence[Sequence[Card]] = ()
    """By seat. Empty if every hand is on show anyway."""
    undealt: Sequence[Card] = ()
    """The deck, stock or kitty, with its next card first."""


class Basis(StrEnum):
    """What a game's moves are judged by."""

    EXACT = "exact"
    ODDS = "odds"
    """Exact odds that ignore what the other players' moves reveal."""
    ESTIMATE = "estimate"
    SOLVER = "solver"
    """A search that sees every card. Its chances are 1 if the game can be won, and 0 if not."""
    PROOF = "proof"
    """The same, in a game where the player sees every card too."""


class Unit(StrEnum):
    """What a move's worth is measured in."""

    WIN = "chance to win"
    SUCCESS = "chance to come off"
    POINTS = "expected points"


class Why(StrEnum):
    """The kinds of fact that speak for a move in a climbing game."""

    GOES_OUT = auto()
    CLEARS_THE_WAY = auto()
    """No opponent can beat it, and the rest of the hand is `play`."""
    AVOIDS_A_SINGLE = auto()
    """It has several cards, and an opponent has one."""
    STOPS = auto()
    """It beats the play of an opponent who has `count` cards."""
    SPARES_PARTNER = auto()
    UNBEATABLE = auto()
    KEEPS_WHOLE = auto()
    """The hand still holds `play`, which another move breaks up."""
    SAVES = auto()
    """The hand still holds `play`, a bomb or high cards, which another move spends."""
    FEWER_PLAYS = auto()
    """The rest of the hand splits into `count` plays, fewer than now and than after another move."""
    SHEDS_LOW = auto()
    """It plays `rank`, and another move plays nothing so low."""
    SHEDS_MANY = auto()
    FEW_HIGHER = auto()
    """Only `count` unseen cards have a higher rank."""
    TOP_CARDS = auto()
    """For a bid: the hand has `count` 2s and jokers."""
    HAND_SPLITS = auto()
    """For a bid: the hand splits into `count` plays."""


@dataclass(frozen=True, slots=True)
class Reason:
    """A fact that its player could see."""

    why: Why
    play: Any = None
    count: int = 0
    rank: str = ""


@dataclass(frozen=True, slots=True)
class Mistake:
    move: str
    better: str
    worth: float
    better_worth: float
    unit: Unit
    reason: Reason | None = None
    """What speaks for the better move and not for the one that was made."""

    @property
    def cost(self) -> float:
        return self.better_worth - self.worth


class Assessment(NamedTuple):
    chances: Sequence[float | None]
    """The chance to win in each position, or None where there is no telling."""
    mistakes: Mapping[int, Mistake]
    """By the index of the position that each was made in."""
    exact_from: int | None = None
    """The index from which the chances are exact. Before it, or if it is None, they are estimates."""


@dataclass(frozen=True, slots=True)
class Reviewer:
    basis: Basis
    assess: Callable[[Sequence[Any], Decisions, int], Assessment]
    """It gets every position of a game, a seat's decisions, and that seat.

    The positions are that seat's views, so that hindsight cannot colour a judgement. Only a `SOLVER` gets states.
    """


def move_by_move(
    chance: Callable[[Seen, int], float | None], judge: Callable[[Seen, int, str], Mistake | None]
) -> Callable[[Sequence[Seen], Decisions, int], Assessment]:
    """A `Reviewer.assess` for a game in which each position can be judged by itself."""

    def assess(positions: Sequence[Seen], decisions: Decisions, seat: int) -> Assessment:
        judged = {index: judge(positions[index], seat, move) for index, move in decisions.items()}
        mistakes = {index: mistake for index, mistake in judged.items() if mistake}
        return Assessment([chance(position, seat) for position in positions], mistakes)

    return assess
