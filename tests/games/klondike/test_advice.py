import pytest

from games.errors import IllegalMove
from games.game import Level
from games.klondike import GAME, Hint, Solution, Winnability, advice, is_record, solve, winnable_number
from tests.games.klondike.layouts import (
    TRAP_RUNS,
    TRAP_STOCK,
    ask,
    endgame,
    game_at,
    layout,
    new_game,
    seen,
    send,
)

# The one gap must go to K♥, which covers every ten.
ONE_GAP = layout(
    "QS QH QC QD TS TH TC TD | KH", "JS", "JH", "JC", "JD", "KC", home="9S 9H 9C 9D", stock="KS KD"
)


def follow_hints(state):
    """Until the game ends or there is no useful move. No position may come up twice."""
    met = set()
    while GAME.waiting(state):
        assert state.position not in met
        met.add(state.position)
        state = ask(state, "hint")
        if (move := seen(state).hint.move) is None:
            break
        assert move in GAME.legal_moves(state, 0)
        state = send(state, move)
    return state


@pytest.mark.parametrize("draw", [1, 3])
def test_following_hints_wins_with_one_search(draw, monkeypatch):
    state = ask(new_game(winnable_number(draw, "hints"), draw), "hint")
    assert seen(state).hint.wins
    monkeypatch.setattr(advice, "solve", None)
    view = seen(follow_hints(state))
    assert (view.won, view.score, view.assisted) == (True, 1125, True)


@pytest.mark.parametrize("draw", [1, 3])
def test_hints_in_a_lost_game_end_with_no_useful_move(draw):
    lost = [position for seed in range(25) if not solve(position := endgame(seed, draw, 3), 300).moves]
    assert lost
    for position in lost[:6]:
        view = seen(follow_hints(game_at(position, stock_seen=True)))
        assert (view.hint, view.stuck) == (Hint(None, wins=False), True)


@pytest.mark.parametrize("draw", [1, 3])
def test_hints_do_not_loop_when_the_solver_cannot_tell(draw, monkeypatch):
    monkeypatch.setattr(advice, "solve", lambda position: Solution(Winnability.UNKNOWN))
    for number in range(1, 5):
        follow_hints(new_game(number, draw))
    state = ask(new_game(), "check")
    assert (seen(state).answer, seen(state).can_rewind) == ("unknown", False)


def test_a_hint_names_a_stock_card_only_once_the_stock_has_been_seen():
    state = game_at(layout("KS | QS", home="TS KH KC QD", stock="KD JS"))
    drawn = send(state, "D", "KD:W>F")
    assert seen(ask(drawn, "hint")).hint.move == "D"
    assert seen(ask(send(drawn, "D"), "hint")).hint.move == "JS:W>F"
    assert seen(ask(send(drawn, "D", "D"), "hint")).hint.move == "JS:S>F"


def test_a_hint_goes_when_the_cards_move_but_the_game_stays_assisted():
    state = new_game()
    assert not seen(state).assisted
    view = seen(send(ask(state, "hint"), "D", "restart"))
    assert (view.hint, view.assisted, view.moves) == (None, True, 1)


def test_a_player_who_leaves_the_line_is_not_told_to_follow_it():
    state = ask(game_at(ONE_GAP), "hint")
    assert seen(state).hint == Hint("KH:1>7", wins=True)
    assert not seen(ask(send(state, "D", "KS:W>7"), "hint")).hint.wins


def test_after_a_no_the_player_can_go_back_to_just_before_the_mistake():
    before = send(game_at(ONE_GAP), *"DDDD")
    state = ask(send(before, "KS:W>7", "D", "D"), "check")
    assert (seen(state).answer, seen(state).can_rewind) == ("unwinnable", True)

    state = send(state, "rewind")
    assert (state.position, state.moves, seen(state).can_rewind) == (before.position, 7, False)
    assert seen(ask(state, "check")).answer == "winnable"


def test_rewind_is_offered_only_after_a_no():
    state = ask(send(game_at(ONE_GAP), "D"), "check")
    assert (seen(state).answer, seen(state).assisted) == ("winnable", True)
    with pytest.raises(IllegalMove):
        send(state, "KS:W>7", "rewind")


def test_a_deal_that_was_never_winnable_has_nowhere_to_rewind_to():
    state = ask(send(game_at(layout(*TRAP_RUNS, stock=TRAP_STOCK, draw=3)), "D"), "check")
    assert (seen(state).answer, seen(state).can_rewind) == ("unwinnable", False)


def test_an_undo_does_not_carry_a_yes_over_to_another_move():
    state = send(ask(send(game_at(ONE_GAP), "D", "D"), "check"), "undo", "KS:W>7")
    assert seen(ask(state, "check")).answer == "unwinnable"


@pytest.mark.parametrize("meanwhile", [["D"], ["undo"], ["undo", "D"]])
def test_an_answer_that_comes_after_another_move_is_refused(meanwhile):
    state = send(game_at(ONE_GAP), "D")
    late = GAME.advisers["check"](state, 0, Level.NORMAL)
    with pytest.raises(IllegalMove, match="Ask again"):
        send(state, *meanwhile, late)


@pytest.mark.parametrize("adviser", ["hint", "check"])
def test_a_race_has_no_solver(adviser):
    record = GAME.advisers[adviser](new_game(), 0, Level.NORMAL)
    assert is_record(record)
    with pytest.raises(IllegalMove, match="race"):
        ask(new_game(race=True), adviser)
    with pytest.raises(IllegalMove, match="race"):
        send(new_game(race=True), record)


def test_no_listed_move_records_advice():
    assert not any(map(is_record, GAME.legal_moves(ask(new_game(), "hint"), 0)))
