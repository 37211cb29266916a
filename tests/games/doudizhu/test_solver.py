from functools import cache
from itertools import combinations
from random import Random

import pytest

from games.cards import FULL_DECK
from games.doudizhu import TooHard, winning_plays
from games.doudizhu.plays import identify
from games.doudizhu.ranks import pack, ranks_of, spell
from games.doudizhu.solver import Solver
from games.errors import IllegalMove, Impossible


@cache
def plays_in(hand):
    parts = {"".join(part) for size in range(1, len(hand) + 1) for part in combinations(hand, size)}
    return [play for part in sorted(parts) if (play := identify(pack(part)))]


@cache
def moves(hand, to_beat):
    """Every part of the hand that the rule book accepts, and then a pass if there is something to beat."""
    plays = plays_in(hand)
    if not to_beat:
        return [str(play) for play in plays]
    return [*(str(play) for play in plays if play.beats(identify(pack(to_beat)))), ""]


def worth(hand, other, move):
    """Plain minimax: 100 less the turns of both sides if the move wins, and the negative of that if it loses."""
    rest = spell(pack(hand) - pack(move))
    if not rest:
        return 99
    theirs = best(other, rest, move)
    return -theirs + (1 if theirs > 0 else -1)


@cache
def best(hand, other, to_beat):
    return max(worth(hand, other, move) for move in moves(hand, to_beat))


def endings(count):
    """Half are from few ranks, so that bombs and kickers turn up."""
    random = Random(1)
    for number in range(count):
        deck = [card for card in FULL_DECK if number % 2 or card.rank in "3456BR"]
        cards = random.sample(deck, 14)
        hand, other = (spell(ranks_of(cards[at : at + random.randint(1, 6)])) for at in (0, 6))
        yield hand, other, random.choice(["", "", *moves(spell(ranks_of(cards[12:])), "")])


def test_the_winning_plays_are_those_of_plain_minimax():
    won = 0
    for hand, other, to_beat in endings(150):
        expected = {move for move in moves(hand, to_beat) if worth(hand, other, move) > 0}
        assert set(map(str, winning_plays(hand, other, to_beat))) == expected - {""}
        assert not to_beat or ("" in expected) == (not winning_plays(other, hand))
        won += bool(expected)
    assert 40 < won < 110


def test_the_best_move_wins_soonest_or_holds_out_longest():
    for hand, other, to_beat in endings(150):
        solver, position = Solver(), (pack(hand), pack(other), pack(to_beat))
        value = best(hand, other, to_beat)
        assert worth(hand, other, spell(solver.best_move(*position))) == value
        assert value < 0 or 2 * solver.turns_to_win(*position) - 1 == 100 - value


def test_past_its_budget_it_refuses_and_does_not_guess():
    with pytest.raises(TooHard, match="not solved within 100 positions"):
        winning_plays("3468TJKA2", "4579JQKA2", budget=100)


@pytest.mark.parametrize(
    ("question", "error"),
    [
        (("", "3"), Impossible),
        (("333", "33"), Impossible),
        (("R", "4", "R"), Impossible),
        (("5", "6", "34"), IllegalMove),
    ],
)
def test_a_position_that_cannot_arise_is_refused(question, error):
    with pytest.raises(error):
        winning_plays(*question)
