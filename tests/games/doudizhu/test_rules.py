"""Games at the table, from the deal to the settlement."""

from contextlib import suppress
from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.cards import FULL_DECK, parse_cards
from games.doudizhu import GAME, RANKS, Options, Phase, State, View
from games.doudizhu.ranks import in_order
from games.errors import IllegalMove, Unreadable
from games.game import Level, Verdict
from games.shuffle import Stream
from tests.games.doudizhu.tables import (
    ALICE,
    BOB,
    CAROL,
    after,
    dealt,
    playing,
    random_game,
    with_hidden_cards_shuffled,
)

ALL_PASS = ["pass"] * 3


def test_the_deal_can_be_redone_from_the_key():
    deck, state = Stream("key", "deck:0").shuffled(FULL_DECK), GAME.start(Options(), 3, "key")
    assert state.hands == (in_order(deck[:17]), in_order(deck[17:34]), in_order(deck[34:51]))
    assert state.kitty == in_order(deck[51:])


def test_hands_are_sorted_from_3_to_the_big_joker():
    assert in_order(parse_cards("RJ 2S 3D BJ 3S AH 3C 3H")) == parse_cards("3S 3H 3C 3D AH 2S BJ RJ")


def test_any_seat_may_bid_first():
    assert {GAME.start(Options(), 3, str(key)).turn for key in range(20)} == {ALICE, BOB, CAROL}


def test_bob_outbids_alice_takes_the_kitty_and_leads():
    view = GAME.view(after(dealt(), "bid 1", "bid 2", "pass"), CAROL)
    assert (view.phase, view.landlord, view.turn, view.stake) == (Phase.PLAYING, BOB, BOB, 2)
    assert (view.bids, view.cards_left, view.kitty) == ((1, 2, 0), (17, 20, 17), dealt().kitty)


def test_a_three_ends_the_bidding():
    view = GAME.view(after(dealt(), "bid 3"), None)
    assert (view.landlord, view.bids) == (ALICE, (3, None, None))


@pytest.mark.parametrize(
    ("move", "told"), [("bid 2", "more than 2"), ("bid 4", "1, 2 or 3"), ("33", "1, 2 or 3")]
)
def test_a_refused_bid_says_why(move, told):
    with pytest.raises(IllegalMove, match=told):
        after(dealt(), "bid 2", move)


def test_all_pass_and_the_cards_are_dealt_again():
    state = after(dealt("key"), *ALL_PASS)
    assert (state.deal, state.bids) == (2, (None, None, None))
    assert state.hands[ALICE] == in_order(Stream("key", "deck:1").shuffled(FULL_DECK)[:17])


def test_on_the_third_deal_the_last_player_must_bid():
    assert GAME.default_move(dealt(), ALICE) == "pass"
    state = after(dealt(), *ALL_PASS, *ALL_PASS, "pass", "pass")
    assert GAME.legal_moves(state, state.turn) == ["bid 1", "bid 2", "bid 3"]
    assert GAME.default_move(state, state.turn) == "bid 1"
    with pytest.raises(IllegalMove, match="must bid"):
        after(state, "pass")


def test_after_two_passes_bob_leads_anything_but_cannot_pass():
    state = after(playing("345", "699", "78"), "3", "6", "pass", "pass")
    assert GAME.view(state, BOB).to_beat is None
    assert GAME.legal_moves(state, BOB) == ["9", "99"]
    with pytest.raises(IllegalMove, match="cannot pass"):
        after(state, "pass")


def test_carol_passes_and_may_still_play_next_time_round():
    state = after(playing("345A", "69J", "8KA"), "3", "6", "不出", "pass", "9", "K")
    assert str(GAME.view(state, None).to_beat) == "K"


@pytest.mark.parametrize(
    ("lead", "answer", "told"),
    [
        ("8", "K", "Not in your hand: K."),
        ("8", "9D", "Not in your hand: 9D."),
        ("8", "9S 9S", "Not in your hand: 9S."),
        ("8", "55", "That takes 2 cards of rank 5, and your hand has 1."),
        ("8", "99923", "3 9 9 9 2 is not a play"),
        ("8", "99", "9 9 is not the same kind of play as 8."),
        ("8", "7", "7 is not higher than 8."),
        ("3TTT", "9992", "kickers do not count"),
        ("34567", "456789", "4 5 6 7 8 9 has 6 cards, and it takes exactly 5 to beat 3 4 5 6 7."),
        ("JJJJ", "22", "Only a higher bomb or the rocket beats J J J J."),
        ("RB", "2222", "Nothing beats the rocket."),
        ("8", "bid 3", "The bidding is over."),
    ],
)
def test_a_refused_play_says_why(lead, answer, told):
    state = after(playing("345678TTTJJJJBR", "3456789992222", "A"), lead)
    with pytest.raises(IllegalMove) as refusal:
        after(state, answer)
    assert told in str(refusal.value)


def test_nobody_moves_out_of_turn_or_after_the_end():
    state = playing("3", "4", "5")
    with pytest.raises(IllegalMove, match="not your turn"):
        GAME.apply(state, BOB, "4")
    with pytest.raises(IllegalMove, match="over"):
        GAME.apply(after(state, "3"), BOB, "4")


def test_the_rocket_typed_big_joker_first_beats_a_bomb():
    state = after(playing("32222", "4BR", "5"), "2222", "大王 小王")
    assert GAME.view(state, None).stake == 4


def test_alice_names_the_very_cards_that_she_plays():
    assert after(playing("3999", "4", "5"), "9c 9h").hands[ALICE] == parse_cards("3S 9S")


@pytest.mark.parametrize(
    ("hands", "moves", "doubles", "points"),
    [
        (("3K", "45", "67"), "3 4 pass K", {}, (4, -2, -2)),
        (("358", "46", "79"), "3 4 pass 5 6", {}, (-4, 2, 2)),
        (("34", "56", "78"), "3 pass pass 4", {"spring": True}, (8, -4, -4)),
        (("34", "56", "78"), "3 5 pass pass 6", {"anti_spring": True}, (-8, 4, 4)),
        (("3", "56", "78"), "3", {"spring": True}, (8, -4, -4)),
        (
            ("33334BR", "55556", "7"),
            "3333 5555 pass BR pass pass 4",
            {"bombs": 2, "rocket": True},
            (32, -16, -16),
        ),
        (
            ("3333456", "77778", "9"),
            "333345 7777 pass pass 8",
            {"bombs": 1, "anti_spring": True},
            (-16, 8, 8),
        ),
    ],
)
def test_the_settlement_of_a_bid_of_two(hands, moves, doubles, points):
    state = after(playing(*hands, bid=2), *moves.split())
    settlement, outcome = GAME.view(state, None).settlement, GAME.outcome(state)
    items = {item: getattr(settlement, item) for item in ("bombs", "rocket", "spring", "anti_spring")}
    assert {item: value for item, value in items.items() if value} == doubles
    assert settlement.points == tuple(standing.points for standing in outcome.standings) == points
    assert settlement.stake == outcome.multiplier == abs(points[BOB])
    assert [standing.verdict is Verdict.WIN for standing in outcome.standings] == [won > 0 for won in points]


def test_the_counter_does_not_give_away_the_kitty():
    state = dealt()
    view = GAME.view(state, ALICE)
    others = [card.rank for card in FULL_DECK if card not in state.hands[ALICE]]
    assert view.kitty is None
    assert view.unseen == tuple(others.count(rank) for rank in RANKS)


def test_the_table_shows_each_seats_last_turn_and_at_the_end_every_hand():
    state = after(playing("3K", "45", "67"), "3", "4")
    assert [turn and str(turn.play) for turn in GAME.view(state, None).last_turns] == ["3", "4", None]
    assert GAME.view(state, None).hands is None
    assert GAME.view(after(state, "pass", "K"), None).hands == ((), parse_cards("5S"), parse_cards("6S 7S"))


def test_everyone_sees_that_alice_took_a_hint_but_only_she_sees_what_it_was():
    state = after(dealt(), "bid 3")
    hinted = after(state, GAME.advisers["hint"](state, ALICE, Level.NORMAL))
    assert GAME.waiting(hinted) == GAME.waiting(state)
    assert GAME.view(hinted, ALICE).hint == GAME.default_move(state, ALICE)
    for watcher in (BOB, CAROL, None):
        assert (GAME.view(hinted, watcher).hinted, GAME.view(hinted, watcher).hint) == (True, None)

    view = GAME.view(after(hinted, hinted.hint, "pass"), CAROL)
    assert [turn.hinted for turn in view.history] == [True, False]
    assert (view.hinted, view.hint) == (False, None)


def test_a_hint_at_a_bid_is_gone_once_the_bid_is_made():
    state = after(dealt(), "hint bid 2")
    assert GAME.view(state, ALICE).hint == "bid 2"
    assert not GAME.view(after(state, "pass"), BOB).hinted


def test_decision_numbers_never_repeat_across_redeals():
    state, numbers = dealt(), []
    for move in [*ALL_PASS, *ALL_PASS, "bid 3"]:
        numbers += GAME.waiting(state).values()
        state = after(state, move)
    numbers += GAME.waiting(state).values()
    assert numbers == sorted(set(numbers))


@settings(max_examples=15, deadline=None)
@given(st.text("0123456789abcdef", min_size=1))
def test_any_game_keeps_its_cards_survives_saving_and_hides_what_it_must(key):
    random = Random(key)
    *during, end = random_game(key)
    for state in during:
        piles = [*state.hands, *state.played, state.kitty if state.phase is Phase.BIDDING else ()]
        assert sorted(card for pile in piles for card in pile) == sorted(FULL_DECK)
        assert msgspec.json.decode(msgspec.json.encode(state), type=State) == state
        seat = random.choice([ALICE, BOB, CAROL, None])
        view = GAME.view(state, seat)
        assert msgspec.json.decode(msgspec.json.encode(view), type=View) == view
        assert GAME.view(with_hidden_cards_shuffled(state, seat, random), seat) == view
    assert GAME.waiting(end) == {}
    assert sum(standing.points for standing in GAME.outcome(end).standings) == 0


@given(st.text() | st.text("3456789TJQKA2BR10 SH王炸hintbid"), st.booleans())
def test_any_typing_is_a_move_or_a_refusal(typed, bidding):
    with suppress(IllegalMove, Unreadable):
        after(dealt() if bidding else after(dealt(), "bid 3"), typed)
