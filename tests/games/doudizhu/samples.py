"""Dou Dizhu, for the tests that every game must pass. See `tests/samples.py`."""

from dataclasses import replace

from games import doudizhu
from games.game import Level
from tests.full_tables import cards_in, lobby, played, set_state, shots_of
from tests.games.doudizhu.tables import after, playing

OPTIONS = [doudizhu.Options(rules) for rules in doudizhu.Rules]
HELP_EXAMPLE = (
    "The first empty hand wins for its side.",
    "9♠ 9♥ 9♣ 4♦; Q♠ Q♥ Q♣ Q♦; small joker big joker",
)
KEEPS_ITS_CARDS = True


def census(state, seat):
    others = [hand for holder, hand in enumerate(state.hands) if holder != seat]
    kitty = state.kitty if state.landlord is None else ()
    hidden = set(cards_in(others)) - set(state.kitty) | set(kitty)
    return cards_in([state.hands, state.played, kitty]), hidden if all(state.hands) else ()


def largest(t, name):
    game = doudizhu.GAME

    def choose(state, seat):
        if state.phase is doudizhu.Phase.PLAYING:
            return game.computer(game.view(state, seat), Level.EASY, 0)
        return game.legal_moves(state, seat)[-1]

    for rules in doudizhu.Rules:
        yield from played(t, lobby(t, "doudizhu", doudizhu.Options(rules), name), rules, choose)

    table = lobby(t, "doudizhu", doudizhu.Options(), name)
    set_state(
        table,
        after(playing("333444555666789TJQ2B", "777888999TTTJJQKA", "3456JQQKKKAAA222R"), "33344455566678TJ"),
    )
    yield from shots_of(t, table, "the longest plays")

    table = lobby(t, "doudizhu", doudizhu.Options(), name)
    state = game.start(table.options, 3, table.key)
    state = game.play(state, state.turn, "bid 3")
    set_state(table, replace(state, hint=game.legal_moves(state, state.turn)[-1]))
    yield from shots_of(t, table, "hint")
