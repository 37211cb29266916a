"""Calling, robbing and doubling."""

from dataclasses import replace
from random import Random

import pytest

from games.doudizhu import GAME, Options, Phase, Rules, estimate
from games.errors import IllegalMove
from games.game import Level
from tests.games.doudizhu.tables import ALICE, BOB, CAROL, after, playing

STRONG, WEAK, OTHER = "789TJQKKKAAA222BR", "33445667899TTJJQQ", "3344555667889TJQK"


def dealt():
    return replace(GAME.start(Options(Rules.HAPPY), 3, "a table"), turn=ALICE)


def doubled(state, *moves):
    for seat, move in enumerate(moves):
        state = GAME.apply(state, seat, move)
    return state


@pytest.mark.parametrize(
    ("moves", "landlord", "stake"),
    [
        ("call pass pass", ALICE, 1),
        ("call rob pass pass", BOB, 2),
        ("call pass rob rob", ALICE, 4),
        ("call rob rob pass", CAROL, 4),
        ("call rob rob rob", ALICE, 8),
        ("pass call pass", BOB, 1),
        ("pass call rob pass", CAROL, 2),  # Alice declined, so she is not asked to rob
        ("pass call rob rob", BOB, 4),
        ("pass pass call", CAROL, 1),
    ],
)
def test_the_last_to_rob_is_the_landlord_and_each_rob_doubles_the_stake(moves, landlord, stake):
    *earlier, last = moves.split()
    assert after(dealt(), *earlier).phase is Phase.BIDDING
    view = GAME.view(after(dealt(), *earlier, last), None)
    assert (view.phase, view.landlord, view.stake) == (Phase.DOUBLING, landlord, stake)
    assert view.cards_left[landlord] == 20


def test_when_all_decline_the_cards_are_dealt_again_and_on_the_third_deal_the_last_must_call():
    state = after(dealt(), *["pass"] * 8)
    assert state.deal == 3
    assert GAME.legal_moves(state, state.turn) == ["call"] == [GAME.default_move(state, state.turn)]


@pytest.mark.parametrize(
    "moves", ["rob", "call call", "double", "1", "call pass pass rob", "call pass pass 3"]
)
def test_a_move_of_another_stage_is_refused(moves):
    *earlier, last = moves.split()
    state = after(dealt(), *earlier)
    with pytest.raises(IllegalMove):
        after(state, last)


def test_all_three_choose_at_once_and_in_secret_whether_to_double():
    state = GAME.apply(after(dealt(), "call", "pass", "pass"), CAROL, "double")
    assert set(GAME.waiting(state)) == {ALICE, BOB}
    assert GAME.view(state, CAROL).doubles == (None, None, True)
    assert GAME.view(state, BOB).doubles == GAME.view(state, None).doubles == (None, None, None)
    assert GAME.default_move(state, BOB) == "pass"
    state = doubled(state, "pass", "pass")
    assert GAME.view(state, None).doubles == (False, False, True)
    assert set(GAME.waiting(state)) == {ALICE}


def test_no_decision_of_a_caller_who_robs_back_shares_its_number_with_another():
    state, numbers = dealt(), []
    for seat, move in zip(
        (0, 1, 2, 0, 1, 2, 0), ["call", "rob", "rob", "rob", "pass", "pass", "double"], strict=True
    ):
        numbers += [GAME.waiting(state)[seat]] * (seat == ALICE)
        state = GAME.apply(state, seat, move)
    assert len({*numbers, GAME.waiting(state)[ALICE]}) == 4


@pytest.mark.parametrize(
    ("doubles", "points"),
    [
        ("pass pass pass", (-8, 4, 4)),
        ("pass double pass", (-12, 8, 4)),
        ("double pass pass", (-16, 8, 8)),
        ("double pass double", (-24, 8, 16)),
    ],
)
def test_each_peasant_settles_with_the_landlord_alone(doubles, points):
    robbed_once = replace(playing("345", "6", "78", bid=2), rules=Rules.HAPPY, doubles=(None,) * 3)
    outcome = GAME.outcome(after(doubled(robbed_once, *doubles.split()), "3", "6"))  # an anti-spring
    assert tuple(standing.points for standing in outcome.standings) == points
    assert outcome.multiplier == max(points)


@pytest.mark.parametrize(("hand", "moves"), [(STRONG, ["call", "rob"]), (WEAK, ["pass", "pass"])])
def test_a_computer_calls_and_robs_by_its_hand(hand, moves):
    state = replace(dealt(), hands=playing(hand, "3", "4").hands)
    views = [GAME.view(replace(state, bids=bids), ALICE) for bids in ((None, None, None), (None, None, 1))]
    assert [GAME.computer(view, Level.NORMAL, 0) for view in views] == moves


def test_a_computer_doubles_only_when_it_expects_to_win():
    state = replace(playing(STRONG + "7A2", WEAK, OTHER, bid=8), rules=Rules.HAPPY, doubles=(None,) * 3)
    moves = [GAME.computer(GAME.view(state, seat), Level.NORMAL, 0) for seat in (ALICE, BOB)]
    assert moves == ["double", "pass"]
    assert estimate(GAME.view(state, ALICE)) > 0.5


def test_computers_alone_finish_a_game_whose_points_add_up_to_nothing():
    state, random = dealt(), Random(0)
    while waiting := GAME.waiting(state):
        seat = random.choice(list(waiting))
        state = GAME.apply(state, seat, GAME.computer(GAME.view(state, seat), Level.NORMAL, 0))
    assert sum(standing.points for standing in GAME.outcome(state).standings) == 0
