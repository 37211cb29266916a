"""An Elo rating for any number of sides, each of any size."""

from collections.abc import Sequence
from statistics import fmean

FIRST_RATING = 1000.0
STAKE = 32


def rating_changes(ratings: Sequence[float], places: Sequence[int]) -> list[float]:
    """What each player gains or loses. Those who share a finishing place are one side, and lower places are better.

    Each side is rated against every other, with the stake divided among those pairs. A side is as strong as its
    mean, and shares its gain or loss. So one against two risks twice what each of the two does, and the changes
    add up to nothing.
    """
    strength = {
        side: fmean(r for r, p in zip(ratings, places, strict=True) if p == side) for side in set(places)
    }

    def gain(side: int) -> float:
        rivals = strength.keys() - {side}
        surprises = [
            (side < rival) - 1 / (1 + 10 ** ((strength[rival] - strength[side]) / 400)) for rival in rivals
        ]
        return STAKE * fmean(surprises) if rivals else 0

    return [gain(place) / places.count(place) for place in places]
