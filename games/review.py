"""How one seat played a finished game: its chance to win throughout, and its worst moves."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from games.errors import Impossible
from games.game import LEAVE, Outcome, Verdict
from games.judging import MOST_MISTAKES, Basis, Decisions, Mistake, Unit
from games.registry import GAMES, AnyGame
from games.transcript import PERSON, UNKNOWN, Transcript, positions

__all__ = ["LONGEST_GAME", "Basis", "Luck", "Mistake", "Review", "Unit", "review"]

LONGEST_GAME = 3_000
"""In moves. A review holds every position at once."""
_MOST_SWINGS = 5
_LEAST_SWING = 0.15


@dataclass(frozen=True, slots=True)
class Luck:
    """How a seat's risks fell, beside how they should have on average."""

    risks: int
    won: int
    expected: float


@dataclass(frozen=True, slots=True)
class Review:
    seat: int
    basis: Basis
    chances: tuple[float | None, ...]
    """The chance to win at the deal and after each move. None where there is no telling."""
    mistakes: dict[int, Mistake]
    """The three costliest at most, in the order of play, by their moves' numbers counted from 1."""
    turning_points: tuple[int, ...]
    """The numbers of those moves, and of the few that changed the chance most."""
    luck: Luck | None
    """None if the seat staked nothing on known odds."""
    judged: int
    """How many choices the seat's player made."""
    excused: int
    """How many of the seat's moves were left unjudged, because the clock or a computer may have chosen them."""
    exact_from: int | None
    """The number of the move from which the chances are exact, if they are before the last."""


def review(transcript: Transcript, seat: int) -> Review:
    """The same question always gets the same answer. Raises `Impossible`, or whatever `verify` would."""
    if len(transcript.moves) > LONGEST_GAME:
        raise Impossible("A game of more than {count} moves is too long to review.", count=LONGEST_GAME)
    states = list(positions(transcript))
    game = GAMES[transcript.game]
    if game.replay.reviewer is None:
        raise Impossible("Nobody wins that game, so there is nothing to review.")
    if seat not in range(transcript.seats):
        raise Impossible("That table has only {count} seats.", count=transcript.seats)

    decisions, excused = _decisions(game, transcript, states, seat)
    seen = (
        states if game.replay.reviewer.basis is Basis.SOLVER else [game.view(state, seat) for state in states]
    )
    chances, mistakes, exact_from = game.replay.reviewer.assess(seen, decisions, seat)
    outcome = game.outcome(states[-1])
    if outcome and any(standing.verdict is not Verdict.NEITHER for standing in outcome.standings):
        chances = [*chances[:-1], float(outcome.standings[seat].verdict is Verdict.WIN)]
    # A chance outranks points, since it is the game itself that was at stake.
    ranked = sorted(mistakes, key=lambda index: (mistakes[index].unit is Unit.POINTS, -mistakes[index].cost))
    worst = {index + 1: mistakes[index] for index in sorted(ranked[:MOST_MISTAKES])}
    turning_points = tuple(sorted({*worst, *_swings(chances)}))
    return Review(
        seat,
        game.replay.reviewer.basis,
        tuple(chances),
        worst,
        turning_points,
        _luck(outcome, seat),
        len(decisions),
        excused,
        exact_from,
    )


def _decisions(game: AnyGame, transcript: Transcript, states: list[Any], seat: int) -> tuple[Decisions, int]:
    """The moves that the seat's player chose, and how many others were made in their name."""
    decisions, excused = {}, 0
    for index, (mover, move) in enumerate(transcript.moves):
        chooser = transcript.chooser_of(index)
        if mover != seat or not _is_a_choice(game, states[index], seat, move, chooser):
            continue
        if chooser == PERSON or (chooser == UNKNOWN and _must_be_a_persons(game, states[index], seat, move)):
            decisions[index] = move
        else:
            excused += 1
    return decisions, excused


def _is_a_choice(game: AnyGame, state: Any, seat: int, move: str, chooser: str) -> bool:
    """Asking for advice is none. Leaving is one only in a game played alone, where it is giving up."""
    if move == LEAVE:
        return game.private and chooser == PERSON
    return move.partition(" ")[0] not in game.advisers and len(game.legal_moves(state, seat)) > 1


def _must_be_a_persons(game: AnyGame, state: Any, seat: int, move: str) -> bool:
    """No computer plays this game's seats, and the clock would have moved otherwise."""
    return not game.automation.autoplay and (
        game.default_move is None or game.default_move(state, seat) != move
    )


def _swings(chances: Sequence[float | None]) -> list[int]:
    known = [(number, chance) for number, chance in enumerate(chances) if chance is not None]
    sizes = {number: abs(after - before) for (_, before), (number, after) in pairwise(known)}
    largest = sorted(sizes, key=sizes.__getitem__, reverse=True)[:_MOST_SWINGS]
    return [number for number in largest if sizes[number] >= _LEAST_SWING]


def _luck(outcome: Outcome | None, seat: int) -> Luck | None:
    """A risk that decided nothing counts as one that did not come off, because its chance allowed for that."""
    risks = [risk for risk in outcome.risks if risk.seat == seat] if outcome else []
    if not risks:
        return None
    return Luck(len(risks), sum(bool(risk.won) for risk in risks), sum(risk.chance for risk in risks))
