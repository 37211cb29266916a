"""Big Two, for the tests that every game must pass. See `tests/samples.py`."""

from games import bigtwo
from tests import climbing_samples
from tests.climbing_samples import whole_game

OPTIONS = [bigtwo.Options()]
HELP_EXAMPLE = (
    "Be the first to play all 13 cards.",
    "5♥ 6♠ 7♦ 8♣ 9♦; 8♦ 8♣ 8♠ 4♥ 4♠",
)
KEEPS_ITS_CARDS = True


def census(state, seat):
    return climbing_samples.census(bigtwo.GAME, state, seat)


def largest(t, name):
    return whole_game(t, name, "bigtwo", OPTIONS[0])
