"""What a game offers so that it can be replayed and reviewed. `games.review` puts these to use."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple, TypeVar

from games.cards import Card

Seen = TypeVar("Seen")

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


@dataclass(frozen=True, slots=True)
class Mistake:
    move: str
    better: str
    worth: float
    better_worth: float
    unit: Unit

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
