"""What every game must keep to, shown by playing each at random."""

from dataclasses import replace
from random import Random

import msgspec
import pytest

from games import deal, highlow
from games.errors import Explained, IllegalMove
from games.game import LEAVE, Level, Verdict, places
from games.shuffle import seed_hash, table_key
from games.transcript import Transcript, read_transcript, verify, write_transcript
from tests.full_tables import cards_in
from tests.samples import CASES, SAMPLES


@pytest.mark.parametrize(("game", "options"), CASES)
def test_random_play(game, options):
    samples = SAMPLES[game.name]
    for number in range(10):
        random, seed = Random(number), f"{number:064x}"
        seats = random.choice(game.seats(options))
        state, moves = game.start(options, seats, table_key(seed, seats, 7)), []
        size, over = len(samples.census(state, None)[0]), set()

        while waiting := game.waiting(state):
            assert len(moves) < 2000
            assert game.outcome(state) is None
            assert not over & waiting.items()
            assert msgspec.json.decode(msgspec.json.encode(state), type=game.state) == state
            for viewer in (None, random.randrange(seats)):
                cards, hidden = samples.census(state, viewer)
                assert len(set(cards)) == len(cards)
                assert len(cards) == size or not samples.KEEPS_ITS_CARDS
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
            assert game.canonical(state, seat, move) == move
            state = game.play(state, seat, move)
            moves.append((seat, move))
            over |= waiting.items() - game.waiting(state).items()

        standings = game.outcome(state).standings
        assert len(standings) in (0, seats)
        assert [each.place for each in standings] == places([-each.place for each in standings])
        assert all(each.place == 1 for each in standings if each.verdict is Verdict.WIN)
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
