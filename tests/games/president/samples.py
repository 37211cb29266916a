"""President, for the tests that every game must pass. See `tests/samples.py`."""

from games import president
from tests import climbing_samples
from tests.climbing_samples import whole_game

OPTIONS = [president.Options(), president.Options(exchange=(0, 2))]
HELP_EXAMPLE = ("Lead one to four cards of a rank.", "5♥ 5♠; 9♦ 9♣; K♠ K♥; 2♣ 2♦")
KEEPS_ITS_CARDS = True


def census(state, seat):
    return climbing_samples.census(president.GAME, state, seat)


def largest(t, name):
    for seats in (3, 8):
        yield from whole_game(t, name, "president", OPTIONS[1], seats)
