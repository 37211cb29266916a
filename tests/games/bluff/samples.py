"""Bluff, for the tests that every game must pass. See `tests/samples.py`."""

from dataclasses import replace

from bot.features.tables.pages import page_screen
from games import bluff
from games.bluff.ladder import cards_of
from tests.full_tables import cards_in, lobby, set_state, shots_of
from tests.phone import Shot

OPTIONS = [bluff.Options()]
HELP_EXAMPLE = (
    "Example: pair K K is true here, though nobody holds both.",
    "9♣ K♥; Q♦ K♠",
)
KEEPS_ITS_CARDS = False


def census(state, seat):
    others = [hand for holder, hand in enumerate(state.hands) if holder != seat]
    turned_over = state.showdowns[-1].cards if state.showdowns else ()
    return cards_in(state.hands), set(cards_in(others)) - set(turned_over)


def largest(t, name):
    game = bluff.GAME
    for seats, deck, cap in ((4, 24, 5), (5, 24, 4), (7, 24, 3), (10, 32, 3)):
        table = lobby(t, "bluff", bluff.Options(), name)
        del table.seats[seats:]
        yield from shots_of(t, table, f"{seats} seats, lobby")
        cards = cards_of(deck)
        hands = tuple(cards[seat * cap : (seat + 1) * cap] for seat in range(seats))
        full = replace(game.start(table.options, seats, table.key), hands=hands, turn=0)
        claimed = game.play(full, 0, "TTTAA")
        over = game.play(claimed, 1, bluff.CALL)
        reopened = replace(full, showdowns=over.showdowns)
        for phase, state in (("claim", claimed), ("after a call", reopened), ("result", over)):
            set_state(table, state)
            yield from shots_of(t, table, f"{seats} seats, {phase}")

    set_state(table, full)
    yield Shot("all claims", page_screen(table, 0, t, "claims"))
