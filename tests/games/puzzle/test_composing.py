import pytest

from bot.features.games.puzzle.presenter import EXAMPLE
from games import puzzle
from games.doudizhu import winning_plays
from games.doudizhu.ranks import pack, ranks_of, spell
from games.doudizhu.solver import Solver
from games.errors import Impossible
from games.game import Level
from games.puzzle.composing import difficulty, plain_move


@pytest.mark.parametrize("level", puzzle.LEVELS)
def test_one_first_play_wins_it_is_not_the_plain_one_and_the_defence_punishes_any_other(level):
    options, game = puzzle.compose("1", level), puzzle.GAME
    hand, other = map(ranks_of, options.hands)
    [answer] = map(str, winning_plays(*options.hands))
    assert answer == puzzle.answer(options) != spell(plain_move(hand, other, 0))
    assert difficulty(Solver(), hand, other) in (3 + 2 * level, 4 + 2 * level)

    for first in game.legal_moves(puzzle.State(options), puzzle.PLAYER):
        state = game.play(puzzle.State(options), puzzle.PLAYER, first)
        while state.winner is None:
            state = game.play(state, state.turn, game.computer(game.view(state, state.turn), Level.EASY, 0))
        assert (state.winner == puzzle.PLAYER) == (first == answer)


def test_the_key_decides_the_puzzle():
    assert puzzle.compose("key", 2) == puzzle.compose("key", 2) != puzzle.compose("other key", 2)


def test_difficulty_counts_turns_and_two_for_each_trap():
    # 88, JJ, AA and the 6 are four turns. Only at the first does the plain move, which is the 6, lose.
    assert difficulty(Solver(), pack("688JJAA"), pack("TTKKKB")) == 4 + 2
    assert difficulty(Solver(), pack("688JJAA"), pack("3")) is None


def test_the_example_in_the_help_is_true():
    assert [str(play) for play in winning_plays(*EXAMPLE.hands)] == ["KK"]


def test_a_card_cannot_be_in_both_hands():
    with pytest.raises(Impossible):
        puzzle.Options(EXAMPLE.hand, EXAMPLE.hand)
