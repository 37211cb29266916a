"""The climbing games' computers, hints and reviews."""

from dataclasses import replace
from random import Random

import pytest

from benchmarks.climbing import TABLES, wins
from games import bigtwo, paodekuai, president
from games.climbing import split
from games.climbing.playouts import Playouts
from games.errors import IllegalMove
from games.game import Level
from tests.games.climbing.tables import after, legal, position

STARTS = [
    (bigtwo, bigtwo.Options(), 3),
    (paodekuai, paodekuai.Options(), 3),
    (paodekuai, paodekuai.Options(must_beat=False), 2),
    (president, president.Options(exchange=(1, 0)), 8),
]


@pytest.mark.parametrize(("module", "options", "seats"), STARTS)
def test_computers_are_legal_and_a_split_uses_each_card_once(module, options, seats):
    game, random = module.GAME, Random(0)
    for key in "abc":
        state = game.start(options, seats, key)
        while waiting := game.waiting(state):
            [(seat, decision)] = waiting.items()
            seen, moves = game.view(state, seat), legal(module, state)
            assert sum(play.packed for play in split(seen)) == module.RULES.pack(seen.hand)
            level = Level.HARD if random.random() < 0.05 else random.choice((Level.EASY, Level.NORMAL))
            move = game.computer(seen, level, decision)
            assert move in moves
            state = game.play(state, seat, move)
        assert sum(standing.points for standing in game.outcome(state).standings) == 0


@pytest.mark.parametrize("name", TABLES)
def test_normal_wins_well_over_its_share_against_beginners(name):
    game, seats = TABLES[name]
    won = [
        win
        for deal in range(60 // seats)
        for win in wins(game, seats, f"{deal}", Level.NORMAL, Level.EASY, [])
    ]
    assert sum(won) > 1.3 * len(won) / seats


def test_a_hand_splits_into_few_plays():
    seen = paodekuai.GAME.view(position(paodekuai, "3456789JQQQK", "T"), 0)
    assert list(map(str, split(seen))) == ["JQQQK", "3456789"]


def test_a_hint_is_for_one_seat_and_ignores_where_the_hidden_cards_are():
    game = bigtwo.GAME
    state = replace(game.start(bigtwo.Options(), 3, "key"), turn=0, must_include=None)
    swapped = replace(state, hands=(state.hands[0], state.hands[2], state.undealt), undealt=state.hands[1])
    hint = game.advisers["hint"](state, 0, Level.HARD)
    assert game.advisers["hint"](swapped, 0, Level.HARD) == hint

    state, move = game.play(state, 0, hint), hint.removeprefix("hint ")
    assert [game.view(state, seat).hint for seat in (0, 1, None)] == [move, None, None]
    assert game.play(state, 0, move).history[-1].hinted
    with pytest.raises(IllegalMove, match="not your turn"):
        game.computer(game.view(state, 1), Level.NORMAL, 0)


def test_guesses_keep_to_what_a_forced_pass_showed():
    state = after(paodekuai, position(paodekuai, "349", "5678", "TJQ", must_beat=True), "9", "pass", "T")
    playouts = Playouts(paodekuai.GAME.view(state, 0), Random(0))
    assert all(playouts.guess().hands[1] < paodekuai.RULES.pack(["TS"]) for _ in range(20))


@pytest.mark.parametrize(("lead", "marked"), [("3D", {0: ("3D", "2S")}), ("2S", {})])
def test_a_review_marks_letting_someone_out_when_a_win_was_certain(lead, marked):
    game, states = bigtwo.GAME, [position(bigtwo, "3D 2S", "9H")]
    for move in (lead, "9H") if marked else (lead, "pass", "3D"):
        states.append(after(bigtwo, states[-1], move))
    chances, mistakes, _ = game.replay.reviewer.assess(
        [game.view(state, 0) for state in states], {0: lead}, 0
    )
    assert {at: (mistake.move, mistake.better) for at, mistake in mistakes.items()} == marked
    assert (chances[0], chances[-1]) == (1, 0 if marked else 1)


def test_a_review_does_not_blame_a_play_that_followed_the_hint():
    game, states = bigtwo.GAME, [position(bigtwo, "3D 2S", "9H")]
    for move in ("hint 3D", "3D", "9H"):
        states.append(after(bigtwo, states[-1], move))
    assert not game.replay.reviewer.assess([game.view(state, 0) for state in states], {1: "3D"}, 0).mistakes


def test_a_rival_who_passed_by_choice_is_never_again_imagined_as_eager():
    state = after(president, position(president, "345", "K9", "678"), "3", "pass", "6", "pass", "K", "pass")
    playouts = Playouts(president.GAME.view(state, 0), Random(0))
    eager = {seat for _ in range(20) for seat in range(3) if playouts.guess().is_eager[seat]}
    assert eager == {2}
