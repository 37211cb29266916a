"""Games set up for a story. Alice, Bob and Carol sit in that order."""

from dataclasses import replace
from random import Random

from games.cards import FULL_DECK
from games.doudizhu import GAME, Options, Phase
from games.doudizhu.computer import features
from games.doudizhu.computer.splitting import split
from games.doudizhu.ranks import in_order

ALICE, BOB, CAROL = range(3)


def dealt(key="a table"):
    """A new game in which Alice bids first."""
    return replace(GAME.start(Options(), 3, key), turn=ALICE)


def playing(alice, bob, carol, bid=1):
    """Alice is the landlord and leads. The hands are rank text, of any size."""
    deck = list(in_order(FULL_DECK))

    def take(rank):
        return deck.pop(next(place for place, card in enumerate(deck) if card.rank == rank))

    hands = tuple(in_order(map(take, ranks)) for ranks in (alice, bob, carol))
    return replace(dealt(), hands=hands, kitty=hands[ALICE][:3], bids=(bid, 0, 0), landlord=ALICE)


def after(state, *moves):
    for move in moves:
        state = GAME.apply(state, state.turn, move)
    return state


def random_game(key):
    """Every state of a game of random moves."""
    random, states = Random(key), [GAME.start(Options(), 3, key)]
    while (state := states[-1]).phase is not Phase.OVER:
        states.append(after(state, random.choice(GAME.legal_moves(state, state.turn))))
    return states


def every_row(scene, hand, move):
    """All the facts that the network judges a move by."""
    unseen, kept = scene.held - hand, features.layout_of(hand - move, split(hand - move))
    return [
        *features.table_rows(scene, unseen),
        *features.unseen_rows(scene, unseen),
        *features.hand_rows(kept),
        *features.move_rows(features.outlook_of(scene, hand), move, kept),
    ]


def with_hidden_cards_shuffled(state, seat, random):
    """Another game that looks the same from the seat."""
    bidding = state.phase is Phase.BIDDING
    piles = [*state.hands, state.kitty] if bidding else state.hands

    def hidden(owner, card):
        return owner != seat and (bidding or card not in state.kitty)

    cards = [card for owner, pile in enumerate(piles) for card in pile if hidden(owner, card)]
    random.shuffle(cards)
    piles = [
        in_order(cards.pop() if hidden(owner, card) else card for card in pile)
        for owner, pile in enumerate(piles)
    ]
    return replace(
        state, key="another key", hands=tuple(piles[:3]), kitty=piles[3] if bidding else state.kitty
    )
