"""Klondike, for the tests that every game must pass. See `tests/samples.py`."""

from games import klondike
from games.cards import FULL_DECK, STANDARD_DECK
from games.klondike.state import Advice
from tests.full_tables import MANY, cards_in, lobby, set_state, shots_of
from tests.games.klondike.layouts import game_at
from tests.games.klondike.layouts import layout as position

OPTIONS = [klondike.Options(draw, number=draw) for draw in (1, 3)]
HELP_EXAMPLE = (
    "Only a king fills an empty column.",
    "To draw 24 · drawn – · home –\n1 9♥\n2 (1) J♣\n3 (2) K♣\n4 (3) K♥\n5 (4) 3♦\n6 (5) 5♥\n7 (6) 3♠",
)
KEEPS_ITS_CARDS = True


def census(state, seat):
    position = state.position
    home = [
        c
        for top in position.foundation_tops
        if top
        for c in STANDARD_DECK
        if c.suit == top.suit and FULL_DECK.index(c) <= FULL_DECK.index(top)
    ]
    down = cards_in([column.down for column in position.columns])
    up = cards_in([column.up for column in position.columns])
    return [*home, *down, *up, *position.stock, *position.waste], [
        *down,
        *(() if state.stock_seen else position.stock),
    ]


def largest(t, name):
    most_moves = position(
        *("TH 9C 8H 7C 6H", "9H | JC", "TC | JH TS 9D 8C 7D", "KC QD", "KH | 8D", "QH | JS TD", "KD | 9S"),
        home="7S 5H 5C 6D",
        waste="6C",
        stock="JD KS 8S 7H QC QS",
    )
    longest_column = position(
        "AC 2C 3C 4C 5C 6C | KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS", "KC QD", waste="JC", stock="KD 7C"
    )
    advice = Advice(winnable_depth=0, hinting=True, answer=klondike.Winnability.UNWINNABLE)
    for phase, laid_out in (("most moves", most_moves), ("longest column", longest_column)):
        state = game_at(laid_out, stock_seen=True, moves=MANY, advice=advice)
        table = lobby(t, "klondike", state.options, name)
        set_state(table, state)
        yield from shots_of(t, table, phase, usual=r"(move\||advise\|.*hint)")

    last_card = game_at(position("KS", home="QS KH KC KD"))
    set_state(table, klondike.GAME.play(last_card, 0, klondike.GAME.legal_moves(last_card, 0)[0]))
    yield from shots_of(t, table, "solved", usual=r"(share|solitaire)\|")
