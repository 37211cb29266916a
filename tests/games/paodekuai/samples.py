"""Pao De Kuai, for the tests that every game must pass. See `tests/samples.py`."""

from games import paodekuai
from tests import climbing_samples
from tests.climbing_samples import whole_game

OPTIONS = [paodekuai.Options(), paodekuai.Options(must_beat=False)]
HELP_EXAMPLE = ("Be the first to play all 16 cards.", "9♠ 9♥ 9♣ 4♦ 6♠; 5♥ 5♠ 6♦ 6♣; Q♠ Q♥ Q♣ Q♦")
KEEPS_ITS_CARDS = True


def census(state, seat):
    return climbing_samples.census(paodekuai.GAME, state, seat)


def largest(t, name):
    return whole_game(t, name, "paodekuai", OPTIONS[1])
