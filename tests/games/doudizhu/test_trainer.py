"""The trainer must see a game exactly as the players do, or its weights mean nothing to them."""

import pytest

from games.doudizhu import GAME, Phase
from games.doudizhu.choices import choices
from games.doudizhu.computer.splitting import natural_leads
from games.doudizhu.players import position_of
from games.doudizhu.ranks import pack
from tests.games.doudizhu.tables import every_row, random_game

pytest.importorskip("numba", reason="needs the `training` dependency group")

import numpy as np

from benchmarks.doudizhu.training import cards, judging
from benchmarks.doudizhu.training.compiling import compiled

POSITIONS = [
    position_of(GAME.view(state, state.turn))
    for game in range(12)
    for state in random_game(f"trainer:{game}")
    if state.phase is Phase.PLAYING
]
RARE_HANDS = ["333444555666777889BR", "3333444455556666777", "334455667789TJJQQKKA", "3344556677TTJJQQKKAA"]


def written(function, *arguments):
    """What a compiled function writes into the array that is its last argument."""
    numbers = np.zeros(cards.MOST_MOVES, np.int64)
    return sorted(numbers[: function(*arguments, numbers)].tolist())


def test_the_trainer_finds_the_same_moves():
    its_choices, its_leads = compiled(cards.choices), compiled(cards.natural_leads)
    turns = [(position.hand, position.scene.to_beat) for position in POSITIONS]
    for hand, to_beat in turns + [(pack(hand), 0) for hand in RARE_HANDS]:
        assert written(its_choices, hand, to_beat) == sorted(choices(hand, to_beat))
        assert written(its_leads, hand) == sorted(natural_leads(hand))


def test_the_trainer_judges_a_move_by_the_same_features():
    @compiled
    def describe(scene, hand, move, rows):
        return judging.describe_move(scene, hand, move, rows, judging.describe_table(scene, hand, rows))

    for position in POSITIONS:
        scene, hand = position.scene, position.hand
        for move in set(choices(hand, scene.to_beat)) - {hand}:
            rows = written(describe, scene, hand, move)
            assert rows == sorted(every_row(scene, hand, move))
            assert len(rows) <= judging.MOST_ROWS
