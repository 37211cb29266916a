from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games import highlow
from games.cards import FULL_DECK, Card, parse_cards
from games.errors import Impossible
from games.game import LEAVE
from games.highlow import GAME, Mode, Options
from tests.outside import outside_rows


def stacked(cards, seats=1, mode=Mode.ROUND):
    """The first card is showing, the rest come in order, and seat 0 starts."""
    showing, *deck = parse_cards(cards)
    state = GAME.start(Options(mode), seats, "key")
    return replace(state, showing=showing, deck=tuple(deck), order=tuple(range(seats)), turn=0)


def after(state, *moves):
    for move in moves:
        state = GAME.play(state, state.turn, move)
    return state


def verdicts(state):
    return [(str(standing.verdict), standing.points) for standing in GAME.outcome(state).standings]


def test_the_odds_equal_the_reference():
    for row in outside_rows("highlow-odds.jsonl"):
        odds = highlow.odds(Card(row.pop("showing")), parse_cards(row.pop("deck")))
        assert {name: getattr(odds, name) for name in row} == {name: Fraction(v) for name, v in row.items()}


def test_the_showing_card_is_not_counted_as_still_in_the_deck():
    odds = highlow.odds("5C", FULL_DECK)
    assert (odds.higher, odds.lower, odds.again) == (Fraction(30, 53), Fraction(13, 53), Fraction(10, 53))
    assert f"{float(odds.survive):.2%}" == "66.92%"


def test_a_position_that_cannot_be_is_refused():
    with pytest.raises(Impossible, match="2H appears twice"):
        highlow.odds("5C", ["2H", "2H"])
    with pytest.raises(Impossible, match="not 2"):
        highlow.odds("5C 6C", FULL_DECK)


@given(st.permutations(FULL_DECK), st.integers(1, 53))
def test_the_shares_add_up_to_one(cards, size):
    odds = highlow.odds(cards[0], cards[1 : 1 + size])
    assert odds.higher + odds.lower + odds.again + odds.red + odds.black == 1


def test_equal_ranks_go_hearts_spades_clubs_diamonds():
    state = after(stacked("5D 5C 5S 5H 2D"), "higher", "keep going", "higher", "keep going", "higher", "pass")
    assert verdicts(state) == [("neither", 3)]


def test_a_seven_or_eight_decides_nothing_but_becomes_the_showing_card():
    state = after(stacked("KH 7S 8D 9C"), "higher", "lower")
    assert (state.showing, state.may_pass, state.players[0].streak) == ("8D", False, 0)
    assert after(state, "higher").players[0].streak == 1


def test_after_a_joker_every_card_decides_the_colour_call():
    state = after(stacked("KH BJ RJ 7S 2C"), "higher")
    assert GAME.legal_moves(state, 0) == ("red", "black")
    state = after(state, "red", "keep going")
    assert GAME.legal_moves(state, 0) == ("red", "black")
    assert after(state, "black").players[0].streak == 2


def test_the_deck_is_shuffled_back_before_a_fresh_call_that_nothing_could_decide():
    state = after(stacked("2H 9S 7S BJ"), "higher")
    assert len(state.deck) == 2
    state = after(state, "keep going")
    assert set(state.deck) == set(FULL_DECK) - {Card("9S")}


def test_a_wrong_call_loses_and_the_longest_streak_among_the_rest_wins():
    state = stacked("2H 3H 4H 2S 3S 2C 3C 2D KS", seats=3)
    state = after(
        state, "higher", "keep going", "higher", "pass", "higher", "pass", "higher", "keep going", "higher"
    )
    assert verdicts(state) == [("win", 2), ("neither", 1), ("loss", 0)]


def test_if_nobody_is_wrong_the_shortest_streak_loses():
    state = after(
        stacked("2H 3H 4H 2S 3S KS", seats=2), "higher", "keep going", "higher", "pass", "higher", "pass"
    )
    assert verdicts(state) == [("win", 2), ("loss", 1)]


def test_those_tied_for_shortest_call_in_turn_until_one_is_wrong():
    state = after(stacked("2H 3H 2S 3S 4S 5S 2C", seats=2), "higher", "pass", "higher", "pass")
    assert GAME.outcome(state) is None
    assert verdicts(after(state, "higher", "higher", "higher")) == [("loss", 0), ("win", 1)]


def test_nobody_wins_if_all_lost():
    assert verdicts(after(stacked("5H 2H 5S 2S", seats=2), "higher", "higher")) == [("loss", 0)] * 2


def test_in_sudden_death_a_pass_hands_on_the_card_and_only_callers_win():
    state = after(stacked("2H 9H 3S", seats=3, mode=Mode.SUDDEN_DEATH), "higher", "pass")
    assert (state.turn, state.showing) == (1, "9H")
    assert verdicts(after(state, "higher")) == [("win", 1), ("loss", 0), ("neither", 0)]


def test_a_leaver_loses_and_is_skipped():
    state = GAME.play(stacked("2H 3H 2S 3S KS", seats=3), 1, LEAVE)
    assert verdicts(after(state, "higher", "pass", "higher", "pass")) == [("win", 1), ("loss", 0), ("win", 1)]


def test_the_default_call_is_drawn_by_lot_and_is_not_the_best_one():
    calls = {GAME.default_move(replace(stacked("2D 9H"), key=str(key)), 0) for key in range(20)}
    assert calls == {"higher", "lower"}
