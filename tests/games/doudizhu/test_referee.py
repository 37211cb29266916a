"""RLCard, written by others, must agree on every play and every legal move."""

from random import Random

import pytest

from games.doudizhu import legal_plays
from games.doudizhu.ranks import DECK, spell

pytest.importorskip("rlcard")

from rlcard.games.doudizhu import Game
from rlcard.games.doudizhu.utils import ID_2_ACTION


def test_the_plays_are_the_same():
    assert {str(play) for play in legal_plays(spell(DECK))} == set(ID_2_ACTION) - {"pass"}


def test_the_legal_moves_are_the_same_in_thousands_of_positions():
    random, game, positions = Random(1), Game(), 0
    game.np_random.seed(1)
    while positions < 5000:
        seen, _ = game.init_game()
        while not game.is_over():
            standing = [cards for _, cards in seen["trace"][-2:] if cards != "pass"]
            ours = legal_plays(seen["current_hand"], standing[-1] if standing else None)
            assert sorted(map(str, ours)) == sorted(set(seen["actions"]) - {"pass"})
            seen, _ = game.step(random.choice(sorted(seen["actions"])))
            positions += 1
