"""What the samples of Pao De Kuai, Big Two and President share. See `tests/samples.py`."""

from games.game import Level
from games.registry import GAMES
from tests.full_tables import cards_in, lobby, played, set_state, shots_of


def census(game, state, seat):
    """Cards that were given are known to both who gave and who took them."""
    others = [hand for holder, hand in enumerate(state.hands) if holder != seat]
    given = [gift.cards for gift in state.gifts if seat in (gift.giver, gift.taker)]
    hidden = set(cards_in([others, state.undealt])) - set(cards_in(given))
    in_play = cards_in([state.hands, state.undealt, [turn.cards for turn in state.history]])
    return in_play, hidden if game.waiting(state) else ()


def whole_game(t, name, game_name, options, seats=None):
    """Every screen of a game among easy computers, and of a hint on a full hand."""
    game, table = GAMES[game_name], lobby(t, game_name, options, name)
    table.seats = table.seats[:seats]

    def choose(state, seat):
        return game.computer(game.view(state, seat), Level.EASY, 0)

    yield from played(t, table, f"{len(table.seats)} seats", choose)

    table = lobby(t, game_name, options, name)
    table.seats = table.seats[:seats]
    state = game.start(options, len(table.seats), table.key)
    [seat] = game.waiting(state)
    set_state(table, game.play(state, seat, game.advisers["hint"](state, seat, Level.NORMAL)))
    yield from shots_of(t, table, f"hint, {len(table.seats)} seats")
