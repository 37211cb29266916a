"""What the workers find in a table's transcript. It imports no screens, so that a worker loads it quickly."""

from itertools import islice, pairwise
from typing import Any, NamedTuple

from bot.engine.table import Chooser
from games.registry import GAMES
from games.review import Review, review
from games.transcript import Transcript, positions

_FOR_THE_PLAYER = (Chooser.CLOCK, Chooser.ABSENCE, Chooser.HOST, Chooser.COMPUTER)


class Move(NamedTuple):
    seat: int
    text: str
    chooser: Chooser
    made_in: Any
    """The state before it."""


class Step(NamedTuple):
    """The table as it stood after so many moves."""

    number: int
    state: Any
    last_move: Move | None
    next_move: Move | None
    choosers: dict[int, Chooser]
    """By seat, who chose its latest move."""
    made_for: dict[int, dict[int, Chooser]]
    """By seat, the decisions that were made for its player."""


def step_at(transcript: Transcript, number: int) -> Step:
    """`number` runs from 0, for the deal, to the number of moves."""
    game, states = GAMES[transcript.game], positions(transcript)
    if not transcript.moves:
        return Step(0, next(states), None, None, {}, {})
    last_move: Move | None = None
    choosers: dict[int, Chooser] = {}
    made_for: dict[int, dict[int, Chooser]] = {}
    for index, (before, after) in enumerate(islice(pairwise(states), number + 1)):
        seat, text = transcript.moves[index]
        move = Move(seat, text, Chooser(transcript.chooser_of(index)), before)
        if index == number:
            return Step(number, before, last_move, move, choosers, made_for)
        last_move, state, choosers[seat] = move, after, move.chooser
        if move.chooser in _FOR_THE_PLAYER and (decision := game.waiting(before).get(seat)) is not None:
            made_for.setdefault(seat, {})[decision] = move.chooser
    return Step(number, state, last_move, None, choosers, made_for)


def reviewed(transcript: Transcript, seat: int) -> tuple[Review, dict[int, object]]:
    """The review, and by its number the state that each mistake was made in, which naming the move takes."""
    found = review(transcript, seat)
    states = enumerate(islice(positions(transcript), max(found.mistakes, default=0)), 1)
    return found, {number: state for number, state in states if number in found.mistakes}
