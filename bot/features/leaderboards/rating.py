"""An Elo rating for two sides of any size."""

from collections.abc import Sequence
from statistics import fmean

FIRST_RATING = 1000.0
STAKE = 32


def new_ratings(ratings: Sequence[float | None], won: Sequence[bool]) -> list[float]:
    """A side is as strong as its mean, and shares its gain or loss.

    So one against two risks twice what each of the two does, and no rating is made or lost overall.
    With no winner, or no loser, the ratings stand.
    """
    known = [FIRST_RATING if rating is None else rating for rating in ratings]
    sides = {side: [r for r, w in zip(known, won, strict=True) if w is side] for side in (True, False)}
    if not all(sides.values()):
        return known
    surprise: float = 1 / (1 + 10 ** ((fmean(sides[True]) - fmean(sides[False])) / 400))
    return [r + STAKE * surprise * (1 if w else -1) / len(sides[w]) for r, w in zip(known, won, strict=True)]


def last_changes(ratings: Sequence[float], won: Sequence[bool]) -> list[float]:
    """The gains and losses of a game that ended with these ratings: the inverse of `new_ratings`."""
    changes = [0.0] * len(ratings)
    for _ in range(12):  # each round shrinks the error more than tenfold
        before = [rating - change for rating, change in zip(ratings, changes, strict=True)]
        changes = [new - old for new, old in zip(new_ratings(before, won), before, strict=True)]
    return changes
