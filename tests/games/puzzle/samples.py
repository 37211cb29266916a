"""The puzzle, for the tests that every game must pass. See `tests/samples.py`."""

from bot.engine.table import Seat
from games import puzzle
from games.cards import parse_cards
from tests.full_tables import lobby, set_state, shots_of

_HANDS = parse_cards("4S 4H 7S 7H TC KD KH RJ"), parse_cards("5S 5H 7C JD AS AH")
OPTIONS = [puzzle.Options(*_HANDS, 7), puzzle.Options(*_HANDS, 7, "2033-05-17")]
HELP_EXAMPLE = ("a single loses to the ace", "Computer's hand: 4♦ 4♣ A♦\nYour hand: 3♠ K♥ K♣")
KEEPS_ITS_CARDS = True


def census(state, seat):
    cards = [*state.options.hand, *state.options.other]
    return cards, cards if seat is None else []


def largest(t, name):
    for options in OPTIONS:
        table = lobby(t, "puzzle", options, name)
        table.seats[puzzle.DEFENDER] = Seat(is_computer=True)
        set_state(table, puzzle.State(options))
        while table.is_open:
            [seat] = table.turns
            if seat == puzzle.PLAYER:
                yield from shots_of(t, table, "playing")
            move = puzzle.GAME.computer(table.view(seat), table.level, 0)
            set_state(table, puzzle.GAME.play(table.state, seat, move))
        yield from shots_of(t, table, f"result {options.day}", usual=r"(practise|puzzle)")
