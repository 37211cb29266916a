import random
from dataclasses import replace

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.errors import IllegalMove, Unreadable
from games.game import LEAVE, Standing, Verdict
from games.klondike import GAME, Column, Options, Pile, State, StockMove, View, deal, legal_moves
from tests.games.klondike.layouts import TRAP_RUNS, TRAP_STOCK, endgame, game_at, layout, new_game, seen, send


def taps(state):
    return [tap.move for tap in seen(state).taps]


def random_games(number, draw, moves):
    state, chance = new_game(number, draw), random.Random(number)
    for _ in range(moves):
        if choices := [move for move in GAME.legal_moves(state, 0) if move not in ("give up", "restart")]:
            state = send(state, chance.choice(choices))
    return state


games = st.builds(random_games, st.integers(1, 10**6), st.sampled_from((1, 3)), st.integers(0, 150))


def test_the_table_key_plays_no_part_in_the_deal():
    assert GAME.start(Options(number=7), 1, "one") == GAME.start(Options(number=7), 1, "another")


def test_quick_draws_each_count_but_a_double_tap_on_a_card_does_not():
    state = send(game_at(layout("9S | 5D", stock="2C AS 4C")), "D", "D", "AS:W>F")
    assert (seen(state).moves, GAME.waiting(state)) == (3, {0: 0})
    with pytest.raises(IllegalMove, match="AS is not there"):
        send(state, "AS:W>F")


def test_nonsense_is_unreadable():
    with pytest.raises(Unreadable):
        send(new_game(), "hint")


def test_a_tap_prefers_the_foundation_and_the_column_is_one_menu_away():
    state = game_at(layout("9C | 2S", "3H", home="AS"))
    assert taps(state) == ["2S:1>F"]
    assert seen(state).other_moves == ("2S:1>2",)


def test_face_down_cards_and_foundation_cards_are_not_tapped():
    state = game_at(layout("AC 5D | 6S", home="5H"))
    assert taps(state) == []
    assert seen(state).other_moves == ("5H:F>1",)


def test_a_covered_card_is_tapped_to_a_column_not_home():
    assert taps(game_at(layout("9C | 3S 2H", "4D", home="2S"))) == ["3S:1>2"]


def test_a_king_is_tapped_to_a_gap_only_if_that_gains_something():
    state = game_at(layout("KS", "2D | KH", "9C", "9S", "9D", waste="KC"))
    assert [(tap.source, tap.move) for tap in seen(state).taps] == [(Pile.WASTE, "KC:W>6"), ("2", "KH:2>6")]
    assert set(seen(state).other_moves) == {"KS:1>6", "KS:1>7", "KC:W>7", "KH:2>7"}


def test_undoing_a_draw_of_three_keeps_their_order():
    start = new_game(draw=3)
    drawn = send(start, "D")
    assert seen(drawn).waste == start.position.stock[:3]
    assert send(drawn, "undo").position == start.position
    assert seen(send(drawn, "undo", "D")).waste == seen(drawn).waste


def test_undo_turns_a_card_back_over_and_takes_its_points_but_not_the_move():
    start = game_at(layout("9S | 5D", "2C | 6C"))
    view = seen(send(start, "5D:1>2", "undo"))
    assert (view.columns, view.score) == (seen(start).columns, seen(start).score)
    assert (view.moves, view.can_undo) == (1, False)


@pytest.mark.parametrize("move", ["undo", "restart", "rewind"])
def test_there_is_no_going_back_from_the_deal(move):
    with pytest.raises(IllegalMove, match="go back"):
        send(new_game(), move)


def test_restart_keeps_the_move_count_and_what_was_seen():
    state = send(new_game(), *["D"] * 24, "restart")
    assert state.position == new_game().position
    assert (seen(state).moves, seen(state).stock_seen, seen(state).can_undo) == (24, True, False)


def test_a_stock_card_can_be_picked_once_the_stock_has_been_seen():
    start = game_at(layout("9S | 5D", stock="KH 9H 4C 9D"))
    assert seen(start).stock_moves == ()
    with pytest.raises(IllegalMove, match="whole draw pile"):
        send(start, "4C:S>1")

    through = send(start, *"DDDD")
    assert seen(through).stock_moves == (StockMove("KH:S>2", 2), StockMove("4C:S>1", 4))
    picked = send(through, "4C:S>1")
    assert picked.position == send(through, *"DDDD", "4C:W>1").position
    assert seen(picked).moves == 9
    assert send(picked, "undo").position == through.position


def test_a_refusal_tells_nothing_of_an_unseen_stock():
    start = game_at(layout("AC | 5D", stock="4C 9D"))
    for move in ("4C:S>1", "AC:S>F", "9D:S>1"):
        with pytest.raises(IllegalMove, match="whole draw pile"):
            send(start, move)


def test_the_game_finishes_itself_and_counts_the_moves():
    state = send(game_at(layout("KS | QS", home="JS QH KC KD", stock="KH")), "QS:1>F")
    assert (seen(state).won, seen(state).taps, GAME.waiting(state)) == (True, (), {})
    assert GAME.outcome(state).standings == (Standing(Verdict.WIN, 1125, moves=4),)


def test_draw_three_is_not_finished_just_because_no_card_is_face_down():
    state = send(game_at(layout(*TRAP_RUNS, stock=TRAP_STOCK, draw=3)), *["D"] * 8)
    assert GAME.outcome(state) is None
    assert seen(state).stuck


@pytest.mark.parametrize("move", ["give up", LEAVE])
def test_giving_up_loses_with_the_score_so_far(move):
    playing = send(new_game(), "D")
    state = send(playing, move)
    assert GAME.outcome(state).standings == (Standing(Verdict.LOSS, seen(playing).score, moves=1),)
    assert (seen(state).gave_up, GAME.legal_moves(state, 0)) == (True, [])
    with pytest.raises(IllegalMove, match="over"):
        send(state, "undo")


def test_leaving_a_won_game_changes_nothing():
    won = send(game_at(layout("KS | QS", home="JS KH KC KD")), "QS:1>F")
    assert send(won, LEAVE) == won


def test_a_dead_stock_is_called_stuck_only_once_it_has_been_seen():
    state = game_at(layout("AS | 5D", stock="9H 9D"))
    assert not seen(send(state, "D")).stuck
    assert seen(send(state, "D", "D")).stuck


def test_a_card_that_can_only_hop_to_and_fro_is_stuck():
    state = game_at(layout("AS | 9S 8H", "AC | 9C"), stock_seen=True)
    assert taps(state) == ["8H:1>2"]
    assert seen(state).stuck


@pytest.mark.parametrize(
    "position",
    [
        layout("AC | 9S 8H", "AD | 9C", home="8S"),  # a hop frees the nine
        layout("AC | 4S", "AD | 6C", home="5H"),  # the five comes down for the four
        layout("5D", "AC | 6S", "AD | KH", "9S", "9C", "9H", "9D"),  # a gap for the king
    ],
)
def test_progress_that_takes_preparation_is_not_stuck(position):
    assert not seen(game_at(position, stock_seen=True)).stuck


def test_spectators_of_a_race_see_no_cards_and_nobody_sees_the_secret():
    state = send(GAME.start(Options(secret="5ec2e7", race=True), 1, ""), "D")
    for watched in (state, send(state, "give up")):
        view = GAME.view(watched, None)
        assert (view.columns, view.waste, view.taps, view.moves) == ((), (), (), 1)
    assert seen(state).columns
    assert b"5ec2e7" not in msgspec.json.encode(seen(state))


def test_a_long_game_stays_small():
    assert len(msgspec.json.encode(send(new_game(), *["D"] * 1000))) < 8000


@settings(max_examples=25, deadline=None, derandomize=True)
@given(games)
def test_states_and_views_survive_saving(state):
    assert msgspec.json.decode(msgspec.json.encode(state), type=State) == state
    assert msgspec.json.decode(msgspec.json.encode(seen(state)), type=View) == seen(state)


@settings(max_examples=25, deadline=None, derandomize=True)
@given(games)
def test_undo_leads_all_the_way_back_to_the_deal(state):
    back = send(state, *["undo"] * len(state.history))
    assert (back.position, back.moves) == (deal(state.options), state.moves)


@settings(max_examples=40, deadline=None, derandomize=True)
@given(games, st.randoms(use_true_random=False))
def test_a_view_is_the_same_whatever_the_hidden_cards_are(state, chance):
    position = state.position
    hidden = [card for column in position.columns for card in column.down]
    hidden += [] if state.stock_seen else position.stock
    chance.shuffle(hidden)
    columns = tuple(
        Column(tuple(hidden.pop() for _ in column.down), column.up) for column in position.columns
    )
    other = replace(position, columns=columns, stock=tuple(hidden) or position.stock)
    assert seen(replace(state, position=other)) == seen(state)


@settings(max_examples=100, deadline=None, derandomize=True)
@given(games | st.builds(endgame, st.integers(0, 10**6), st.sampled_from((1, 3))).map(game_at))
def test_every_card_move_is_offered_once_and_the_lists_keep_their_limits(state):
    view = seen(state)
    offered = [*taps(state), *view.other_moves]
    assert sorted(offered) == sorted(str(move) for move in legal_moves(state.position) if move.card)
    assert {shortcut.move for shortcut in view.stock_moves} <= set(GAME.legal_moves(state, 0))
    assert len(view.taps) <= 16
    assert len(view.other_moves) <= 27
    assert len(view.stock_moves) <= 20
