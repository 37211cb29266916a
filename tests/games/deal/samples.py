"""A deal, for the tests that every game must pass. See `tests/samples.py`."""

from games import deal
from tests.full_tables import cards_in, lobby, played

OPTIONS = [deal.Options(), deal.plan(7, 5, jokers=False)]
HELP_EXAMPLE = (
    "Hands are sorted from 3 up to A, 2 and the jokers, like this one.",
    "3♠ 5♥ 5♦ 9♣ J♠ Q♥ A♦ 2♣ small joker big joker",
)
KEEPS_ITS_CARDS = True


def census(state, seat):
    others = [hand for holder, hand in enumerate(state.hands) if holder != seat]
    down = [hand for hand in others if state.hands.index(hand) not in state.shown]
    hidden = cards_in([down, () if state.kitty_is_up else state.kitty])
    return cards_in([state.hands, state.kitty]), () if state.closed else hidden


def largest(t, name):
    for hands, cards in ((54, 1), (20, 2), (6, 9), (3, 17), (1, 54)):
        table = lobby(t, "deal", deal.Options(hands, cards), name)
        yield from played(
            t, table, f"{hands}x{cards}", lambda state, seat: deal.CLOSE if seat in state.shown else deal.SHOW
        )
