"""Reviewing a seat's play. At each of its turns, its move and the planner's best few meet the same guessed hands.

Gifts are not judged, nor is a play that followed the bot's own hint, nor any play once somebody has won.
"""

from collections.abc import Sequence
from itertools import pairwise
from math import sqrt
from random import Random
from statistics import fmean, pstdev

from games.climbing.notation import PASS
from games.climbing.players import candidates, reason
from games.climbing.playouts import Playouts
from games.climbing.views import View
from games.judging import Assessment, Basis, Decisions, Mistake, Reviewer, Unit

_WORK_FOR_A_GAME = 500_000
"""It is shared among the seat's turns, so that a long game takes no longer to review."""
_MOST_GUESSES = 100
_LEAST_CHANCE_LOST = 0.1
_STANDARD_ERRORS = 3


def assess(views: Sequence[View], decisions: Decisions, seat: int) -> Assessment:
    """The chance to win is estimated at each of the seat's turns, and stands until the next."""
    turns = [
        at
        for at, (seen, after) in enumerate(pairwise(views))
        if seen.turn == seat and not seen.out and len(after.history) > len(seen.history)
    ]
    estimates, mistakes = {}, {}
    for at in turns:
        seen, played = views[at], views[at + 1].history[-1].play
        moves = list(dict.fromkeys([*candidates(seen), played]))
        places = Playouts(seen, Random(0)).places(moves, _WORK_FOR_A_GAME // len(turns), _MOST_GUESSES)
        wins = {
            str(move or PASS): [place == 1 for place in found]
            for move, found in zip(moves, places, strict=True)
        }
        move = str(played or PASS)
        estimates[at], estimates[at + 1] = max(map(fmean, wins.values())), fmean(wins[move])
        if at in decisions and seen.hint != move and (mistake := _mistake(seen, move, wins)):
            mistakes[at] = mistake

    chances = [next(iter(estimates.values()), None)]
    for at, seen in enumerate(views[1:], 1):
        chances.append(float(seen.out[0] == seat) if seen.out else estimates.get(at, chances[-1]))
    return Assessment(chances, mistakes)


def _mistake(seen: View, move: str, wins: dict[str, list[bool]]) -> Mistake | None:
    """The difference must be too large to be put down to the guesses."""
    better = max(wins, key=lambda other: sum(wins[other]))
    gains = [high - low for high, low in zip(wins[better], wins[move], strict=True)]
    error = max(pstdev(gains) / sqrt(len(gains)), 1 / len(gains))
    if fmean(gains) < max(_LEAST_CHANCE_LOST, _STANDARD_ERRORS * error):
        return None
    return Mistake(move, better, fmean(wins[move]), fmean(wins[better]), Unit.WIN, reason(seen, better, move))


REVIEWER = Reviewer(Basis.ESTIMATE, assess)
