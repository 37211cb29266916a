"""Positions of the climbing games, written by hand."""

from games.cards import parse_cards
from games.climbing import State


def position(module, *hands, **fields):
    """Seat 0 leads. Where suits do not count, ranks will do, and each takes the next card of that rank."""
    rules, deck = module.RULES, list(module.RULES.deck)

    def take(rank):
        return deck.pop([card.rank for card in deck].index(rank))

    cards = [parse_cards(hand) if rules.suits_count else map(take, hand) for hand in hands]
    return State(tuple(map(rules.in_order, cards)), 0, **fields)


def after(module, state, *moves):
    for move in moves:
        [seat] = module.GAME.waiting(state)
        state = module.GAME.play(state, seat, move)
    return state


def legal(module, state):
    [seat] = module.GAME.waiting(state)
    return module.GAME.legal_moves(state, seat)


def results(module, state):
    return [(each.verdict, each.place, each.points) for each in module.GAME.outcome(state).standings]
