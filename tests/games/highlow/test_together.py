from dataclasses import replace
from math import ceil
from random import Random

import msgspec
import pytest

from benchmarks.highlow import play
from games import highlow
from games.cards import FULL_DECK, parse_cards
from games.errors import IllegalMove, Impossible
from games.game import LEAVE, Level, Risk
from games.highlow import GAME, Call, Mode, Options, price
from games.shuffle import seed_hash, table_key
from games.transcript import Transcript, verify

TOGETHER = Options(Mode.TOGETHER)


def stacked(cards, seats=2, options=TOGETHER):
    """The first card is showing, the others come next, and the rest of the deck follows."""
    showing, *first = parse_cards(cards)
    rest = [card for card in FULL_DECK if card not in (showing, *first)]
    state = GAME.start(options, seats, "key")
    return replace(state, showing=showing, deck=(*first, *rest), order=tuple(range(seats)))


def after(state, *cards):
    """Each text holds the choices on one card, in the order of the seats that have one to make."""
    for choices in cards:
        for seat, choice in zip(list(GAME.waiting(state)), choices.split(), strict=True):
            state = GAME.play(state, seat, choice)
    return state


def last_run(cards, totals, options=TOGETHER):
    state = stacked(cards, len(totals), options)
    players = tuple(highlow.Player(points=total) for total in totals)
    return replace(state, players=players, run=replace(state.run, number=3))


def verdicts(state):
    return [(str(standing.verdict), standing.points) for standing in GAME.outcome(state).standings]


def test_it_is_for_two_to_twenty():
    assert GAME.seats(TOGETHER) == range(2, 21)
    assert GAME.seats(Options()) == range(1, 21)


@pytest.mark.parametrize(
    ("showing", "deck", "call", "expected"),
    [
        ("5C", FULL_DECK, Call.HIGHER, 14),  # 30 of the 43 cards that would decide
        ("5C", FULL_DECK, Call.LOWER, 33),
        ("2D", FULL_DECK, Call.HIGHER, 10),
        ("2C", FULL_DECK, Call.LOWER, 100),
        ("2D", FULL_DECK, Call.LOWER, 100),
        ("RJ", "7H 8S 9S", Call.RED, 30),
        ("5C", "2H 9H 9S 9C 9D 7H", Call.HIGHER, 13),  # 12.5
    ],
)
def test_a_call_pays_ten_over_its_chance_up_to_a_hundred(showing, deck, call, expected):
    assert price(highlow.odds(showing, deck), call) == expected


def test_choices_are_secret_until_the_last_is_made():
    state = stacked("5C KH", seats=3)
    higher, lower = (GAME.play(state, 0, call) for call in ("higher", "lower"))
    assert GAME.view(higher, 1) == GAME.view(lower, 1)
    assert [GAME.view(higher, seat).choice for seat in (0, 1, None)] == ["higher", None, None]
    assert GAME.view(higher, None).run.pending == (1, 2)
    with pytest.raises(IllegalMove):
        GAME.play(higher, 0, "lower")
    [reveal] = GAME.view(after(higher, "lower higher"), None).reveals
    assert (reveal.choices, reveal.drawn, reveal.price) == (("higher", "lower", "higher"), "KH", 14)


def test_a_wrong_call_loses_the_pot_and_banking_keeps_it():
    state = stacked("5C KH AS 9D", seats=3)
    assert GAME.legal_moves(state, 0) == ("higher", "lower")
    state = after(state, "higher higher lower")
    assert list(GAME.waiting(state)) == [0, 1]
    state = after(state, "bank lower")
    assert [player.points for player in state.players] == [14, 0, 0]
    assert (state.run.number, state.run.pot, state.showing, len(GAME.waiting(state))) == (2, 0, "9D", 3)


@pytest.mark.parametrize(("splits_pot", "each"), [(True, 5), (False, 14)])
def test_those_who_bank_together_split_the_pot_rounded_up(splits_pot, each):
    state = stacked("5C KH 9S", 4, Options(Mode.TOGETHER, splits_pot))
    state = after(state, "higher " * 4, "bank bank bank lower", "bank")
    assert [player.points for player in state.players] == [each, each, each, 14 + state.reveals[1].price]


def test_without_a_tie_break_the_lowest_all_lose_unless_everyone_is_level():
    options = Options(Mode.TOGETHER, breaks_ties=False)
    state = after(last_run("5C 2H", (20, 50, 20), options), "higher higher higher")
    assert verdicts(state) == [("loss", 20), ("win", 50), ("loss", 20)]
    assert verdicts(after(last_run("5C 2H", (20, 20), options), "higher higher")) == [("neither", 20)] * 2


def test_a_normal_computer_wins_far_more_than_its_share_among_easy_ones():
    players = [Level.NORMAL, *[Level.EASY] * 7]
    assert sum(play(players, str(number))[0] for number in range(100)) > 100 / 8 * 2


def test_sevens_eights_and_jokers_decide_nothing_and_after_five_cards_the_rest_bank():
    state = after(stacked("2D 7H 8S BJ 8H 9S TS JS QS"), "higher lower", "lower higher", "higher lower")
    assert (state.run.pot, state.run.cards_decided, GAME.legal_moves(state, 1)) == (0, 0, ("red", "black"))
    state = after(state, "red black", "higher", "higher", "higher")
    assert (state.run.number, state.run.cards_decided) == (1, 4)
    state = after(state, "higher")
    paid = sum(reveal.price for reveal in state.reveals)
    assert (state.run.number, state.players[0].points, state.players[0].best) == (2, paid, 5)


def test_the_highest_total_wins_and_the_lowest_loses_whoever_was_wrong_last():
    state = after(last_run("5C 2H", totals=(50, 20, 30)), "higher lower higher", "bank")
    assert verdicts(state) == [("neither", 50), ("win", 53), ("loss", 30)]
    assert GAME.outcome(state).risks == (
        Risk(0, pytest.approx(30 / 43), False),
        Risk(1, pytest.approx(13 / 43), True),
        Risk(2, pytest.approx(30 / 43), False),
    )


def test_those_tied_for_last_call_in_turn_and_the_loser_keeps_their_points():
    state = after(last_run("5C 2H 9S 3S", totals=(20, 50, 20)), "higher higher higher")
    assert list(GAME.waiting(state)) == [0]
    assert verdicts(after(state, "higher", "higher")) == [("neither", 20), ("win", 50), ("loss", 20)]


def test_a_leaver_loses_so_nobody_else_does():
    state = GAME.play(last_run("5C 2H", totals=(90, 20, 30)), 1, "higher")
    state = GAME.play(GAME.play(state, 2, "higher"), 0, LEAVE)
    assert verdicts(state) == [("loss", 0), ("neither", 20), ("win", 30)]


def test_the_last_one_left_wins_and_keeps_the_pot():
    state = GAME.play(after(stacked("5C KH"), "higher higher"), 0, LEAVE)
    assert verdicts(state) == [("loss", 0), ("win", 14)]


def test_time_running_out_banks_or_else_draws_a_call_for_each_seat():
    state = stacked("2D KH", seats=20)
    assert {GAME.default_move(state, seat) for seat in range(20)} == {"higher", "lower"}
    assert GAME.default_move(after(state, "higher " * 20), 0) == "bank"


def test_every_game_has_one_loser_and_every_total_is_the_sum_of_what_was_banked():
    for number in range(60):
        random, seats = Random(number), number % 6 + 2
        state = GAME.start(TOGETHER, seats, str(number))
        while waiting := GAME.waiting(state):
            seat = random.choice(list(waiting))
            state = GAME.play(state, seat, random.choice(GAME.legal_moves(state, seat)))
        totals, banked = [standing.points for standing in GAME.outcome(state).standings], [0] * seats
        for run in (1, 2, 3):
            cards = [reveal for reveal in state.reveals if reveal.run == run]
            for seat in range(seats):
                calls = [
                    (each.choices[seat], each) for each in cards if each.right_call and each.choices[seat]
                ]
                if all(choice in (each.right_call, "bank") for choice, each in calls):
                    pot = sum(each.price for choice, each in calls if choice != "bank")
                    last = [each for each in cards if each.choices[seat]][-1]
                    banked[seat] += ceil(pot / last.choices.count(last.choices[seat]))
        assert totals == banked
        assert [points for verdict, points in verdicts(state) if verdict == "loss"] == [min(totals)]


def test_a_transcript_from_before_the_split_is_played_with_whole_pots():
    state, moves = GAME.start(Options(Mode.TOGETHER, splits_pot=False), 3, table_key("seed", 3, 1)), []
    while waiting := GAME.waiting(state):
        seat = min(waiting)
        moves.append((seat, GAME.legal_moves(state, seat)[-1]))
        state = GAME.play(state, *moves[-1])
    last = {"players": msgspec.to_builtins(state.players)}
    old = Transcript("T", "highlow", 2, {"mode": "together"}, 3, seed_hash("seed"), "seed", "1", moves, last)
    assert verify(old) == state
    with pytest.raises(Impossible, match="different game"):
        verify(replace(old, options={"mode": "together", "splits_pot": True}))
