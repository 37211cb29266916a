from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import combinations

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from games import niuniu
from games.cards import STANDARD_DECK, format_cards, parse_cards
from games.errors import Explained
from games.niuniu import GAME, Grade, Mode, Options, Rules, Skipped, Won
from games.niuniu.records import winner
from games.niuniu.shapes import CARD_BITS, PACKED, SHAPE_SHIFT, floors
from tests.outside import outside_rows

GOOD = "H9S7CAC2D7;D9D5C6S5DA"


@pytest.mark.parametrize(
    ("hand", "score"),
    [("JS QH KC 5D 8S", 3), ("2S QH KS 5C 3D", 10), ("AS 2H 3C 4D AH", 0), ("5S 6S TS 9S 3S", 3)],
)
def test_scores(hand, score):
    assert niuniu.score(parse_cards(hand)) == score


def test_the_counts_over_all_hands():
    classic = {0: 872_128, 5: 177_424, 10: 191_808}
    classic |= dict.fromkeys((1, 3, 7, 9), 171_304) | dict.fromkeys((2, 4, 6, 8), 168_096)
    assert niuniu.grade_counts() == classic
    special = niuniu.grade_counts(Rules.SPECIAL)
    assert [special[grade] for grade in (Grade.FIVE_SMALL, Grade.BOMB, Grade.FIVE_FACES)] == [776, 608, 768]
    assert sum(special.values()) == 2_598_960


def test_the_odds_equal_the_reference():
    for row in outside_rows("niuniu-odds.jsonl"):
        assert niuniu.win_chance(parse_cards(row["hand"])) == Fraction(row["win"])


@pytest.mark.parametrize(("hand", "rules"), [("9H 7S AC 2C 7D", "classic"), ("5S 5H 5C 5D KS", "special")])
def test_the_exact_chance_equals_counting_every_opposing_hand(hand, rules):
    floor, mine = floors(Rules(rules)), parse_cards(hand)
    held = sum(PACKED[card] for card in mine)
    strength = floor[held >> SHAPE_SHIFT] + (held & CARD_BITS)
    others = map(sum, combinations([PACKED[card] for card in STANDARD_DECK if card not in mine], 5))
    beaten = sum(floor[other >> SHAPE_SHIFT] + (other & CARD_BITS) < strength for other in others)
    assert niuniu.win_chance(mine, rules) == Fraction(beaten, 1_533_939)


@pytest.mark.parametrize("rules", Rules)
def test_four_cards_average_over_the_fifth(rules):
    four = parse_cards("AS AH AC 2D")
    fives = [(*four, card) for card in STANDARD_DECK if card not in four]
    assert niuniu.win_chance(four, rules) == sum(niuniu.win_chance(five, rules) for five in fives) / 48
    grades = Counter(niuniu.rate(five, rules).grade for five in fives)
    assert niuniu.fifth_card(four, rules) == {grade: Fraction(count, 48) for grade, count in grades.items()}


def test_against_several_the_estimate_is_near_independent_hands_and_states_its_error():
    chances = niuniu.chances("9H 7S AC 2C 7D", 3)
    assert 0 < chances.error < 0.008
    assert chances.best == pytest.approx(float(chances.against_one) ** 3, abs=0.015)
    assert chances.worst == pytest.approx(float(1 - chances.against_one) ** 3, abs=0.015)


def test_special_hands_rank_above_niu_niu_and_bombs_compare_by_their_rank():
    rising = ["KS QS JS TS TH", "JH JC QH QC KH", "5S 5H 5C 5D KD", "6S 6H 6C 6D 2S", "AS AH AC 2H 3S"]
    strengths = [niuniu.rate(hand, "special").strength for hand in rising]
    assert strengths == sorted(strengths)


def dealt(mode, *hands):
    return replace(GAME.start(Options(mode), len(hands), "key"), hands=tuple(map(parse_cards, hands)))


def finished(state, *rounds):
    for moves in (*rounds, ["reveal"] * len(state.hands)):
        for seat, move in zip(state.pending, moves, strict=True):
            state = GAME.play(state, seat, move)
    return [(str(standing.verdict), standing.points) for standing in GAME.outcome(state).standings]


NIU_NIU, BULL_7, NO_BULL = "2S QH KS 5C 3D", "JS QS KH 3S 4S", "AS 2H 3C 4D AH"


def test_in_a_showdown_the_best_hand_collects_its_multiplier_and_the_worst_loses():
    assert finished(dealt(Mode.SHOWDOWN, BULL_7, NIU_NIU, NO_BULL)) == [
        ("neither", -4),
        ("win", 8),
        ("loss", -4),
    ]


def test_each_settles_with_the_banker_alone():
    state = dealt(Mode.BANKER, BULL_7, NIU_NIU, NO_BULL)
    result = finished(state, ["bid 3", "bid 1", "bid 0"], ["bet 2", "bet 5"])
    assert result == [("neither", -24 + 30), ("win", 3 * 2 * 4), ("loss", -3 * 5 * 2)]


def test_a_bid_of_nothing_counts_as_one():
    assert finished(dealt(Mode.BANKER, BULL_7, NO_BULL), ["bid 0"] * 2, ["bet 3"]) == [
        ("win", 6),
        ("loss", -6),
    ]


def test_bids_are_sealed_until_all_are_in():
    state = GAME.play(dealt(Mode.BANKER, BULL_7, NO_BULL), 0, "bid 4")
    assert [GAME.view(state, seat).bids for seat in (0, 1, None)] == [(4, None), (None, None), (None, None)]


@given(st.permutations(STANDARD_DECK), st.integers(2, 10), st.sampled_from(Rules))
def test_the_quick_judge_agrees_with_the_plain_one(deck, seats, rules):
    hands = [format_cards(deck[5 * seat : 5 * seat + 5]) for seat in range(seats)]
    [finding] = niuniu.judge([";".join(hands)], rules)
    assert finding.seat == winner(hands, rules)


def test_a_spreadsheets_quotes_are_no_damage():
    lines = [f'"{GOOD}"', f'"{GOOD}"'.replace(";", '";"')]
    assert list(niuniu.judge(lines)) == [Won(1, GOOD, 0, 2), Won(2, GOOD, 0, 2)]


@given(st.integers(0, len(GOOD)), st.integers(0, 2), st.text(st.sampled_from("HS10T9 ;♥红桃J"), max_size=3))
def test_the_quick_judge_takes_no_line_that_the_plain_one_refuses(place, cut, typo):
    line = GOOD[:place] + typo + GOOD[place + cut :]
    assume(";" in line)  # without it, the hands are parted by spaces or by count
    _, finding = niuniu.judge([f"{GOOD};H2H3H4H5H6;C3C4C5C7C8", line])  # under it, every column holds cards
    if isinstance(finding, Won):
        assert finding.seat == winner(line.split(";"), Rules.CLASSIC)
    else:
        with pytest.raises(Explained):
            winner(line.split(";"), Rules.CLASSIC)


@given(st.integers(0, len(GOOD) - 1).filter(lambda place: GOOD[place] != ";"))
def test_a_line_with_part_of_a_card_missing_is_never_a_game(place):
    damaged, good = niuniu.judge([GOOD[:place] + GOOD[place + 1 :], GOOD])
    assert isinstance(damaged, Skipped)
    assert good == Won(2, GOOD, 0, 2)


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("H9S7CAC2;D9D5C6S5DA", "five cards, not 4"),
        ("H9S7CAC2D7", "only one hand"),
        ("H9S7CAC2D7;H9D5C6S5DA", "9H appears twice"),
        ("H9H9H9H9H9;D9D5C6S5DA", "9H appears twice"),
        ("H9S7CAC2D1;D9D5C6S5DA", "Cannot read “D1”"),
        ("H9S7CAC2 RJ;D9D5C6S5DA", "without jokers"),
        (GOOD.replace(";", ";;"), "five cards, not 0"),
        ("H9S7CAC2 D7D9D5C6S5DA", "five cards, not 4"),
        ("H9S7CAC2D7D9D5C6S5", "has 9 cards"),
        ("X9Y7ZAW2Q7;E9E5V6W5EA", "Cannot read “X9Y7ZAW2Q7”"),
        ("3 7 K 2 6;4 5 8 9 J", "“3” needs a suit"),
        ("H9S7", "only one hand"),
        (GOOD * 200, "longer than 2000"),
    ],
)
def test_a_damaged_line_is_skipped_with_its_reason(line, reason):
    [finding] = niuniu.judge([line])
    assert reason in str(finding.reason)


@given(
    st.permutations(STANDARD_DECK),
    st.integers(2, 10),
    st.sampled_from(["", " ", None]),
    st.sampled_from([";", " ; ", "；", "\t", " | ", "/", " vs ", ",", "  ", " ", "", '","']),
    st.sampled_from(["", ";", ",,", "\t"]),
)
def test_the_winner_is_the_same_however_the_hands_are_parted(deck, seats, in_hand, between, end):
    hands = [deck[5 * seat : 5 * seat + 5] for seat in range(seats)]
    if in_hand is None or not between:
        in_hand = between.replace("vs", "")
    line = between.join(in_hand.join(hand) for hand in hands)
    [finding] = niuniu.judge([f'"{line}"' if '"' in between else line + end])
    assert finding[2:] == (winner(list(map(format_cards, hands)), Rules.CLASSIC), seats)


@given(st.lists(st.text(st.sampled_from('HS10T9D2 ;,|"\t♥红桃Jx{'), max_size=30), max_size=4))
def test_every_line_under_the_first_game_is_counted_or_has_its_reason(lines):
    _, *findings = niuniu.judge([GOOD, *lines])
    assert [each.number - 2 for each in findings] == [
        n for n, line in enumerate(lines) if line.strip(' ;,|"\t')
    ]
    assert all(isinstance(each, Won) or str(each.reason) for each in findings)


def test_a_code_fence_that_names_a_language_is_no_game():
    game = "H9S7CAC2D7;D9D5C6S5DQ"
    assert [found.number for found in niuniu.judge([game, "```txt", game, "```"])] == [1, 3]
