from contextlib import suppress
from itertools import accumulate

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.errors import IllegalMove
from games.klondike import DRAW, Move, Options, Pile, Position, deal, play, replay, solve, winnable_number
from games.klondike.rules import card_moves, stock_moves
from games.klondike.solver import search
from games.klondike.solver.bits import BIT
from games.klondike.solver.board import UNMOVED, Board
from games.klondike.solver.hops import without_needless_hops
from games.klondike.solver.lines import moves_for
from games.klondike.solver.steps import steps_to_try
from tests.games.klondike.layouts import TRAP_RUNS, TRAP_STOCK, endgame, layout, wandered
from tests.games.klondike.slow import board_steps, winnable_by_the_rules, winnable_on_the_board
from tests.outside import outside_rows

draws = st.sampled_from((1, 3))
positions = st.builds(wandered, st.integers(1, 10**6), draws, st.integers(0, 150)) | st.builds(
    endgame, st.integers(0, 10**6), draws, st.integers(1, 10)
)


def test_the_draw_three_trap_is_lost_only_in_draw_three():
    assert str(solve(layout(*TRAP_RUNS, stock=TRAP_STOCK, draw=3)).verdict) == "unwinnable"
    assert str(solve(layout(*TRAP_RUNS, stock=TRAP_STOCK, draw=1)).verdict) == "winnable"


def test_a_won_position_needs_no_moves():
    solution = solve(Position.cleared(3))
    assert (solution.verdict, solution.moves) == ("winnable", ())


def test_a_small_budget_gives_unknown_and_answers_repeat():
    position = deal(Options(3, 2))
    solution = solve(position, budget=1)
    assert (str(solution.verdict), solution.moves) == ("unknown", ())
    assert solve(position) == solve(position)


def test_a_card_is_brought_back_down_when_nothing_else_wins(monkeypatch):
    position = endgame(336, draw=1, lowest=5)
    assert any(move.source is Pile.FOUNDATION for move in solve(position).moves)

    def never_back_down(board, state, pending):
        return [step for step in steps_to_try(board, state, pending) if step < 0 or step & state[UNMOVED]]

    monkeypatch.setattr(search, "steps_to_try", never_back_down)
    assert solve(position).verdict == "unwinnable"


@pytest.mark.parametrize("draw", [1, 3])
@pytest.mark.parametrize(
    ("slow", "lowest", "seeds", "limit"),
    [(winnable_by_the_rules, 8, 120, 300), (winnable_on_the_board, 4, 50, 2000)],
)
def test_what_the_solver_calls_lost_a_slow_search_cannot_win(draw, slow, lowest, seeds, limit):
    """Its wins need no second opinion: they are replayed."""
    small = (endgame(seed, draw, lowest) for seed in range(seeds))
    answers = [slow(position, limit) for position in small if solve(position, 500).verdict == "unwinnable"]
    assert True not in answers
    assert answers.count(False) >= 3


@settings(max_examples=60, deadline=None, derandomize=True)
@given(positions)
def test_the_board_and_the_rules_allow_the_same_moves(position):
    board = Board(position, position.draw)
    steps = board_steps(board, board.start)
    for step in steps:
        moved = replay(position, moves_for(position, [step]))
        assert Board(moved, moved.draw).start == board.after(board.start, step)

    for move in card_moves(position) + [move for move, _ in stock_moves(position)]:
        step = -BIT[move.card] if move.target is Pile.FOUNDATION else BIT[move.card]
        is_only_a_hop = Board(play(position, move), position.draw).start == board.start
        assert step in steps or is_only_a_hop


@pytest.mark.parametrize("draw", [1, 3])
@pytest.mark.parametrize("entropy", range(3))
def test_lines_have_no_needless_moves(draw, entropy):
    position = deal(Options(draw, winnable_number(draw, entropy)))
    line = solve(position).moves
    reached = list(accumulate(line, play, initial=position))
    assert reached[-1].score == 1125
    assert len(set(reached)) == len(reached)
    assert all(move == DRAW or move.source is not Pile.STOCK for move in line)

    for place in range(len(line)):
        with suppress(IllegalMove):
            assert not replay(reached[place], line[place + 1 :]).won


def test_a_card_that_can_go_home_does_not_hop_first():
    position = layout("KS QH", "KC", home="QS JH QC KD", stock="KH")
    line = [Move.parse(move) for move in ("QH:1>2", "KS:1>F", "QH:2>F", "KC:2>F", "KH:S>F")]
    assert [str(move) for move in without_needless_hops(position, line)] == [
        "QH:1>F",
        "KS:1>F",
        "KC:2>F",
        "KH:S>F",
    ]


def test_no_verdict_contradicts_the_reference():
    for row in outside_rows("klondike-deals.jsonl")[::8]:
        solution = solve(Position.dealt(row["tableau"], row["stock"], row["draw"]), budget=1500)
        assert solution.verdict in (row["verdict"], "unknown")
