"""What every game must keep to, shown by playing each at random."""

from dataclasses import fields, is_dataclass, replace
from random import Random

import msgspec
import pytest

from games import deal, doudizhu, highlow, klondike, niuniu
from games.cards import FULL_DECK, STANDARD_DECK, Card
from games.errors import Explained, IllegalMove
from games.game import LEAVE, Level
from games.registry import GAMES
from games.shuffle import seed_hash, table_key
from games.transcript import Transcript, read_transcript, verify, write_transcript

VARIANTS = {
    "highlow": [highlow.Options(mode) for mode in highlow.Mode],
    "niuniu": [niuniu.Options(mode, rules) for mode in niuniu.Mode for rules in niuniu.Rules],
    "doudizhu": [doudizhu.Options(rules) for rules in doudizhu.Rules],
    "deal": [deal.Options(), deal.plan(7, 5, jokers=False)],
    "klondike": [klondike.Options(draw, number=draw) for draw in (1, 3)],
}
CASES = [
    (game, options) for name, game in GAMES.items() for options in VARIANTS.get(name) or [game.options()]
]


def cards_in(value):
    if isinstance(value, Card):
        return [value]
    if is_dataclass(value):
        value = [getattr(value, field.name) for field in fields(value)]
    return (
        [card for item in value for card in cards_in(item)]
        if isinstance(value, list | tuple | frozenset)
        else []
    )


def census(name, state, seat):
    """Every card of the game once, and those of them that this seat must not know."""
    others = [hand for holder, hand in enumerate(getattr(state, "hands", ())) if holder != seat]
    if name == "highlow":
        return (state.showing, *state.deck), ()
    if name == "bluff":
        turned_over = state.showdowns[-1].cards if state.showdowns else ()
        return cards_in(state.hands), set(cards_in(others)) - set(turned_over)
    if name == "niuniu":
        waiting = [
            s
            for s in range(len(state.hands))
            if s != seat and (state.phase in ("bidding", "betting") or s in state.pending)
        ]
        return cards_in(state.hands), cards_in([state.hands[s] for s in waiting])
    if name == "deal":
        down = [hand for hand in others if state.hands.index(hand) not in state.shown]
        hidden = cards_in([down, () if state.kitty_is_up else state.kitty])
        return cards_in([state.hands, state.kitty]), () if state.closed else hidden
    if name == "doudizhu":
        kitty = state.kitty if state.landlord is None else ()
        hidden = set(cards_in(others)) - set(state.kitty) | set(kitty)
        return cards_in([state.hands, state.played, kitty]), hidden if all(state.hands) else ()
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


@pytest.mark.parametrize(("game", "options"), CASES, ids=lambda case: getattr(case, "name", ""))
def test_random_play(game, options):
    for number in range(10):
        random, seed = Random(number), f"{number:064x}"
        seats = random.choice(game.seats(options))
        state, moves = game.start(options, seats, table_key(seed, seats, 7)), []
        size, over = len(census(game.name, state, None)[0]), set()

        while waiting := game.waiting(state):
            assert len(moves) < 2000
            assert game.outcome(state) is None
            assert not over & waiting.items()
            assert msgspec.json.decode(msgspec.json.encode(state), type=game.state) == state
            for viewer in (None, random.randrange(seats)):
                cards, hidden = census(game.name, state, viewer)
                assert len(set(cards)) == len(cards)
                assert len(cards) == size or game.name in ("highlow", "bluff")
                assert not set(hidden) & set(cards_in(game.view(state, viewer)))
                assert table_key(seed, seats, 7) not in repr(game.view(state, viewer))

            seat = random.choice(list(waiting))
            legal = game.legal_moves(state, seat)
            assert not [move for move in legal if move.startswith((LEAVE, *game.advisers))]
            with pytest.raises(Explained):
                game.apply(state, seat, "nonsense")
            for idle in set(range(seats)) - set(waiting):
                with pytest.raises(IllegalMove):
                    game.apply(state, idle, legal[0])
            if game.default_move:
                assert game.default_move(state, seat) in legal
            if game.computer:
                assert game.computer(game.view(state, seat), Level.EASY, number) in legal

            seat, move = (
                (random.randrange(seats), LEAVE) if random.random() < 0.02 else (seat, random.choice(legal))
            )
            state = game.play(state, seat, move)
            moves.append((seat, move))
            over |= waiting.items() - game.waiting(state).items()

        assert len(game.outcome(state).standings) in (0, seats)
        builtins = msgspec.to_builtins
        record = Transcript(
            "T",
            game.name,
            game.version,
            builtins(options),
            seats,
            seed_hash(seed),
            seed,
            "7",
            moves,
            builtins(state),
        )
        assert verify(read_transcript(write_transcript(record).decode())) == state
        for forged in (
            replace(record, seed="f" * 64),
            replace(record, moves=moves[:-1]),
            replace(record, moves=moves * 2),
        ):
            with pytest.raises(Explained):
                verify(forged)


def test_high_low_shows_which_cards_are_left_but_not_their_order():
    state = highlow.GAME.start(highlow.Options(), 2, "key")
    assert highlow.GAME.view(state, 0) == highlow.GAME.view(replace(state, deck=state.deck[::-1]), 0)


def test_a_deal_is_sorted_from_three_up_to_the_big_joker():
    [hand] = deal.start(deal.plan(1, 54), 1, "key").hands
    assert " ".join(hand[:5] + hand[-4:]) == "3S 3H 3C 3D 4S 2C 2D BJ RJ"
