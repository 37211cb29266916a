import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.cards import STANDARD_DECK, Card
from games.errors import IllegalMove, Impossible, Unreadable
from games.klondike import DRAW, Move, Options, Pile, Position, deal, legal_moves, play, replay
from games.klondike.finish import finish
from games.klondike.rules import spelled_out, stock_moves, take_back, undo_note
from tests.games.klondike.layouts import TRAP_RUNS, TRAP_STOCK, after, all_cards, layout, wandered
from tests.outside import outside_rows

TABLEAU = [list(STANDARD_DECK[size * (size - 1) // 2 :][:size]) for size in range(1, 8)]
STOCK = list(STANDARD_DECK[28:])

positions = st.builds(wandered, st.integers(1, 10**6), st.sampled_from((1, 3)), st.integers(0, 120))


@pytest.mark.parametrize("text", ["D", "8H:2>5", "AS:W>F", "TD:F>7", "9C:S>4"])
def test_notation_round_trips(text):
    assert str(Move.parse(text)) == text


@pytest.mark.parametrize("text", ["", "d", "8H", "8H:2>8", "8H:0>1", "BJ:1>2", "8H:2>W", "8H:2>5\n", "{x}"])
def test_other_text_is_unreadable(text):
    with pytest.raises(Unreadable, match="as a move"):
        Move.parse(text)


def test_a_deal_shows_the_last_card_of_each_column():
    position = Position.dealt(TABLEAU, STOCK, 3)
    assert [len(column.down) for column in position.columns] == [0, 1, 2, 3, 4, 5, 6]
    assert [column.up for column in position.columns] == [(pile[-1],) for pile in TABLEAU]
    assert position.score == 0


def test_a_deal_can_be_given_as_text():
    lists = [[str(card) for card in pile] for pile in TABLEAU]
    assert Position.dealt(lists, " ".join(STOCK), 1) == Position.dealt(TABLEAU, STOCK, 1)


@pytest.mark.parametrize(
    ("tableau", "stock", "draw", "reason"),
    [
        (TABLEAU[:6], STOCK, 1, "seven columns"),
        (TABLEAU[::-1], STOCK, 1, "seven columns"),
        (TABLEAU, STOCK[1:], 1, "24 cards"),
        (TABLEAU, ["AS", *STOCK[1:]], 1, "AS appears twice"),
        (TABLEAU, ["RJ", *STOCK[1:]], 1, "without jokers"),
        (TABLEAU, STOCK, 2, "not 2"),
    ],
)
def test_an_impossible_deal_is_explained(tableau, stock, draw, reason):
    with pytest.raises(Impossible, match=reason):
        Position.dealt(tableau, stock, draw)


def test_a_run_moves_whole_and_the_card_under_it_turns_over():
    assert after(layout("4D 2C | 8H 7S", "9C"), "8H:1>2") == layout("4D | 2C", "9C 8H 7S")


def test_the_end_of_a_run_moves_too():
    assert after(layout("2C | 8H 7S 6D", "8D"), "7S:1>2") == layout("2C | 8H", "8D 7S 6D")


def test_a_card_comes_back_down():
    assert after(layout("6S", home="5H"), "5H:F>1") == layout("6S 5H", home="4H")


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("8H:1>2", "cannot go there"),  # the same colour
        ("7S:1>3", "cannot go there"),  # two ranks apart
        ("8H:1>7", "cannot go there"),  # only a king fills a gap
        ("8H:1>F", "cannot go there"),  # due, but covered
        ("7S:1>F", "cannot go there"),
        ("7H:F>F", "cannot go there"),
        ("8H:1>1", "cannot go there"),
        ("AC:1>F", "not there"),  # face down
        ("8H:2>3", "not there"),
        ("AD:W>F", "not there"),  # under the top of the waste
        ("AS:W>F", "not there"),  # still in the stock
        ("KC:S>7", "not there"),  # already drawn
        ("6H:F>1", "not there"),  # under the top of its foundation
    ],
)
def test_illegal_moves_are_refused(move, reason):
    position = layout("AC | 8H 7S", "9D", "9C", home="7H", waste="AD KC", stock="AS")
    with pytest.raises(IllegalMove, match=reason):
        after(position, move)


def test_draw_three_ends_short_and_a_redeal_keeps_the_order():
    start = layout(stock="2S 3S 4S 5S 6S", draw=3)
    assert after(start, "D") == layout(waste="2S 3S 4S", stock="5S 6S", draw=3)
    assert after(start, "D D") == layout(waste="2S 3S 4S 5S 6S", draw=3)
    assert after(start, "D D D") == start


def test_nothing_is_drawn_from_nothing():
    assert DRAW not in legal_moves(layout("5S"))
    with pytest.raises(IllegalMove, match="no cards left"):
        play(layout("5S"), DRAW)


def test_shortcuts_reach_only_what_drawing_would():
    position = layout(waste="9S", stock="AS AC AH AD 9C", draw=3)
    assert [(str(move), draws) for move, draws in stock_moves(position)] == [("AH:S>F", 1), ("AC:S>F", 4)]
    with pytest.raises(IllegalMove):
        after(position, "AS:S>F")


@pytest.mark.parametrize(
    ("move", "points"),
    [("AS:W>F", 25), ("AS:W>1", 10), ("AC:2>F", 15), ("AC:2>1", 0), ("5D:3>4", 5), ("5H:F>4", -15)],
)
def test_scoring(move, points):
    position = layout("2D", "AC", "9S | 5D", "6S", home="5H", waste="AS")
    assert after(position, move).score - position.score == points


def test_moving_a_card_home_and_back_earns_nothing():
    position = layout("6S 5H", home="4H")
    assert after(position, "5H:1>F 5H:F>1 " * 3).score == position.score


def test_no_card_face_down_wins_draw_one_but_not_always_draw_three():
    easy = layout(*TRAP_RUNS, stock=TRAP_STOCK, draw=1)
    assert replay(easy, finish(easy)).score == 1125
    assert finish(layout(*TRAP_RUNS, stock=TRAP_STOCK, draw=3)) is None


def test_nothing_is_finished_while_a_card_is_face_down():
    assert finish(layout("KS | QS", home="JS KH KC KD")) is None


@settings(max_examples=40, deadline=None, derandomize=True)
@given(positions)
def test_every_move_keeps_the_deck_whole_and_can_be_taken_back(position):
    for move in legal_moves(position) + [move for move, _ in stock_moves(position)]:
        moved = play(position, move)
        assert sorted(all_cards(moved)) == sorted(STANDARD_DECK)
        assert take_back(moved, move, undo_note(position, move)) == position
        assert replay(position, spelled_out(position, [move])) == moved


@settings(max_examples=8, deadline=None, derandomize=True)
@given(positions)
def test_the_listed_moves_are_exactly_those_that_can_be_played(position):
    def is_legal(move):
        try:
            play(position, move)
        except IllegalMove:
            return False
        return True

    moves = [DRAW] + [
        Move(card, source, target) for card in STANDARD_DECK for source in Pile for target in Pile
    ]
    listed = legal_moves(position) + [move for move, _ in stock_moves(position)]
    assert sorted(map(str, filter(is_legal, moves))) == sorted(map(str, listed))


def test_foundation_tops_are_named():
    assert layout(home="KS 2D").foundation_tops == (Card("KS"), None, None, Card("2D"))
    assert deal(Options(number=1)).foundation_tops == (None,) * 4


def test_the_reference_lines_replay_to_1125():
    rows = [row for row in outside_rows("klondike-deals.jsonl") if "line" in row]
    assert rows
    for row in rows:
        end = after(Position.dealt(row["tableau"], row["stock"], row["draw"]), row["line"])
        assert (end.won, end.score) == (True, 1125)
