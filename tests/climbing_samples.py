"""What the samples of Pao De Kuai, Big Two and President share. See `tests/samples.py`."""

from games.game import Level
from games.registry import GAMES
from tests.full_tables import cards_in, lobby, played


def census(state, seat):
    """Cards that were given are known to both who gave and who took them."""
    others = [hand for holder, hand in enumerate(state.hands) if holder != seat]
    given = [gift.cards for gift in state.gifts if seat in (gift.giver, gift.taker)]
    hidden = set(cards_in([others, state.undealt])) - set(cards_in(given))
    in_play = cards_in([state.hands, state.undealt, [turn.cards for turn in state.history]])
    return in_play, hidden


def whole_game(t, name, game_name, options, seats=None):
    """Every screen of a game among easy computers."""
    game, table = GAMES[game_name], lobby(t, game_name, options, name)
    table.seats = table.seats[:seats]

    def choose(state, seat):
        return game.computer(game.view(state, seat), Level.EASY, 0)

    return played(t, table, f"{len(table.seats)} seats", choose)
