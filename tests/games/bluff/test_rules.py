import statistics
from dataclasses import replace
from fractions import Fraction

import pytest

from games import bluff
from games.bluff import CALL, GAME, Options
from games.cards import parse_cards
from games.errors import IllegalMove
from games.game import LEAVE, Level, Risk


def dealt(*hands):
    """Seat 0 opens."""
    return replace(GAME.start(Options(), len(hands), "key"), hands=tuple(map(parse_cards, hands)), turn=0)


def after(state, *moves):
    for move in moves:
        state = GAME.play(state, state.turn, move)
    return state


def counts(state):
    return GAME.view(state, None).counts


def verdicts(state):
    return [(str(standing.verdict), standing.points) for standing in GAME.outcome(state).standings]


def answers(state, level=Level.NORMAL, tries=30):
    return [GAME.computer(GAME.view(state, state.turn), level, entropy) for entropy in range(tries)]


def test_the_deck_and_the_cap_follow_from_the_number_of_players():
    views = [GAME.view(GAME.start(Options(), seats, "key"), 0) for seats in GAME.seats(Options())]
    assert [view.deck for view in views] == [24] * 6 + [32] * 3
    assert [view.cap for view in views] == [5, 5, 5, 4, 3, 3, 3, 3, 3]
    assert {count for view in views for count in view.counts} == {1}


def test_a_lower_cap_ends_the_game_sooner_and_a_higher_one_changes_nothing():
    state = replace(GAME.start(Options(cap=2), 2, "key"), hands=dealt("KH 9D", "9S").hands, turn=0)
    assert GAME.view(state, None).cap == 2
    assert verdicts(after(state, "AA", CALL)) == [("loss", 0), ("win", 2)]
    assert GAME.view(GAME.start(Options(cap=5), 10, "key"), None).cap == 3
    with pytest.raises(ValueError, match="at least one card"):
        Options(cap=0)


def test_a_claim_must_rise_and_only_a_claim_can_be_called():
    state = dealt("KH", "9S")
    with pytest.raises(IllegalMove, match="nothing to call"):
        after(state, CALL)
    for not_higher in ("KK", "QQ", "A"):
        with pytest.raises(IllegalMove, match="must be higher"):
            after(state, "KK", not_higher)
    assert GAME.legal_moves(after(state, "9TJQKA S"), 1) == [CALL]


def test_whoever_is_wrong_takes_a_card_and_opens_a_fresh_deal():
    state = dealt("KH", "9S", "KD")
    true, false = after(state, "KK", CALL), after(state, "K", "99", CALL)
    assert (counts(true), true.turn, true.bids) == ((1, 2, 1), 1, ())
    assert (counts(false), false.turn) == ((1, 2, 1), 1)
    assert counts(after(state, "AA", CALL)) == (2, 1, 1)
    assert GAME.view(true, None).last_showdown.hands == state.hands
    assert after(true, "AAAA", CALL).hands[0] != true.hands[0]


def test_being_wrong_at_the_cap_loses_and_the_fewest_cards_win():
    state = after(dealt("9H 9S 9C TH TS", "KH KS", "QH QS", "JH JS JC"), "AA", CALL)
    assert verdicts(state) == [("loss", 0), ("win", 4), ("win", 4), ("neither", 3)]
    assert GAME.outcome(after(dealt("9H 9S 9C TH", "KH"), "AA", CALL)) is None


def test_the_called_claim_and_the_call_are_the_risks_each_by_its_own_players_cards():
    state = after(dealt("AH", "9H 9S 9C TH TS"), "A", CALL)
    assert GAME.outcome(state).risks == (Risk(0, 1, True), Risk(1, float(Fraction(15, 19)), False))


def test_a_view_tells_nothing_of_the_other_hands():
    one, other = (after(dealt("KH", hand), "K") for hand in ("9S", "AD"))
    assert [GAME.view(one, seat) == GAME.view(other, seat) for seat in (None, 0, 1)] == [True, True, False]


def test_a_leaver_loses_and_is_skipped_but_their_cards_count_until_the_call():
    state = GAME.play(after(dealt("KH", "KS", "9D"), "KK"), 1, LEAVE)
    assert state.turn == 2
    state = after(state, CALL)
    assert counts(state) == (1, 0, 2)
    assert verdicts(GAME.play(state, 0, LEAVE)) == [("loss", 0), ("loss", 0), ("win", 4)]


def test_a_leavers_false_claim_at_the_cap_does_not_end_the_game_for_the_others():
    state = after(GAME.play(after(dealt("9H 9S 9C TH TS", "KS", "QD"), "AA"), 0, LEAVE), CALL)
    assert (counts(state), state.turn) == ((0, 1, 1), 1)


def test_time_running_out_calls_an_unlikely_claim_and_else_makes_the_likeliest_raise():
    state = dealt("9H", "KH KS")
    assert GAME.default_move(state, 0) == "9"
    assert GAME.default_move(after(state, "9"), 1) == CALL
    assert GAME.default_move(after(state, "K"), 1) == "KK"


def test_suggested_raises_are_few_rising_and_hold_the_likeliest():
    view = GAME.view(after(dealt("9H TS JD", "KH KS QD"), "A"), 1)
    assert [str(claim) for claim in bluff.suggest(view, 3)] == ["KK", "KKQQ", "KKK"]
    opener = GAME.view(dealt("KC AH", "9H", "9S"), 0)
    assert [str(claim) for claim in bluff.suggest(opener, 3)] == ["K", "A", "AA"]
    assert bluff.suggest(GAME.view(after(dealt("9H", "KH"), "9TJQKA S"), 1), 3) == []
    assert [str(claim) for claim in bluff.suggest(GAME.view(after(dealt("9H", "KH"), "AA"), 1), 3)] == [
        "TT99"
    ]


def test_the_computer_believes_a_claim_that_the_bare_odds_would_call():
    state = after(dealt("QH QS 9D", "KH KS"), "Q")
    assert set(answers(state, Level.EASY)) == {CALL}
    assert CALL not in answers(state)


def test_the_computer_builds_on_what_another_player_has_claimed():
    state = dealt("9H 9S 9D", "TS TC TD", "QD KH")
    assert statistics.mode(answers(after(state, "Q", "QQ"))) == "QQQ"
    assert statistics.mode(answers(after(state, "K", "KK"))) == "KKK"


def test_the_computer_sometimes_claims_what_it_does_not_hold():
    openings = answers(dealt("KH", "9S", "TS", "JS"), tries=100)
    assert 5 <= sum("K" not in claim for claim in openings) <= 35


def test_the_computer_calls_what_cannot_be_true():
    assert set(answers(after(dealt("9H", "KH"), "QQQ"))) == {CALL}
