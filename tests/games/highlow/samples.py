"""High-low, for the tests that every game must pass. See `tests/samples.py`."""

from games import highlow
from games.highlow.chances import calls_on, right_call
from tests.full_tables import lobby, played

OPTIONS = [highlow.Options(mode) for mode in highlow.Mode]
HELP_EXAMPLE = (
    "Example: J♥ is higher than 5♣.",
    "5♣ → J♥ is showing.",
)
KEEPS_ITS_CARDS = False


def census(state, seat):
    return (state.showing, *state.deck), ()


def largest(t, name):
    def right_then_wrong(state, seat):
        moves = highlow.GAME.legal_moves(state, seat)
        if highlow.PASS in moves:
            return highlow.PASS
        proved = right_call(state.showing, state.deck[0])
        return next((c for c in calls_on(state.showing) if (c is proved) == (seat % 5 == 0)), moves[0])

    for mode in highlow.Mode:
        yield from played(t, lobby(t, "highlow", highlow.Options(mode), name), mode, right_then_wrong)
