"""The extended and gnau rules, the rotating bank, and the turning of the fifth card."""

from dataclasses import replace
from fractions import Fraction
from itertools import combinations, permutations
from random import Random

import pytest

from games import niuniu
from games.cards import STANDARD_DECK, parse_cards
from games.errors import IllegalMove, Unreadable
from games.niuniu import GAME, Grade, Mode, Options, Rules
from games.niuniu.odds import endings, grade_shares, head_to_head
from games.niuniu.rule_sets import RULE_SETS
from games.niuniu.shapes import PACKED, packed_strength
from tests.games.niuniu.test_rules import BULL_7, NIU_NIU, NO_BULL, dealt, finished

RISING = {
    Rules.EXTENDED: [
        ("JS QH KC AD 2S", Grade.BULL_3, 1),  # no straight runs through the ace
        ("KS QS JS TS TH", Grade.NIU_NIU, 4),
        ("AS 2H 3C 4D 5S", Grade.STRAIGHT, 5),
        ("9S TH JC QD KS", Grade.STRAIGHT, 5),
        ("JH JC QH QC KH", Grade.FIVE_FACES, 5),
        ("TS JS QS KS AS", Grade.FLUSH, 6),
        ("4S 4H 4C KD KS", Grade.FULL_HOUSE, 7),
        ("5S 5H 5C 2D 2S", Grade.FULL_HOUSE, 7),
        ("JS JH JC QD QS", Grade.FULL_HOUSE, 7),
        ("5S 5H 5C 5D KD", Grade.BOMB, 8),
        ("6S 6H 6C 6D 2S", Grade.BOMB, 8),
        ("AS AH AC AD 2S", Grade.FIVE_SMALL, 9),
        ("AD 2D 3D 4D 5D", Grade.STRAIGHT_FLUSH, 10),
    ],
    Rules.GNAU: [
        ("AS KH 2C 2D 4S", Grade.NO_BULL, 1),
        ("TS JH QC AH KD", Grade.BULL_1, 1),
        ("TS JH QC AS 2D", Grade.BULL_3, 1),
        ("6S 7H KC 2D 5S", Grade.BULL_7, 1),  # the 6 counts as 3 in the base
        ("TS JH QC 3D 2S", Grade.BULL_8, 1),  # the 3 counts as 6 in the score
        ("TS JH QC 3D 6S", Grade.BULL_9, 1),  # a 3 and a 6 are no pair
        ("TS JH QC KD TH", Grade.PAIR, 3),
        ("JS JH QC QD TH", Grade.PAIR, 3),  # the queens, not the jacks
        ("2S 3H 5C KD KS", Grade.PAIR, 3),
        ("2S 3H 5C AS JD", Grade.NGAU_TONKU, 4),
        ("JH JC QH QC KH", Grade.FIVE_FACES, 5),
    ],
}


@pytest.mark.parametrize("rules", RISING)
def test_each_hand_has_its_grade_and_multiplier_and_beats_those_before_it(rules):
    hands = [niuniu.rate(cards, rules) for cards, _, _ in RISING[rules]]
    assert [(hand.grade, niuniu.multiplier(hand.cards, rules)) for hand in hands] == [
        (grade, multiplier) for _, grade, multiplier in RISING[rules]
    ]
    assert hands == sorted(hands, key=lambda hand: hand.strength)


def test_one_hand_pays_by_the_rules_in_force():
    assert [niuniu.multiplier("KS KH KC KD TS", rules) for rules in Rules] == [4, 6, 8, 3]
    assert [niuniu.multiplier(NIU_NIU, rules) for rules in Rules] == [4, 4, 4, 2]
    assert niuniu.multiplier(NIU_NIU) == 4
    with pytest.raises(Unreadable, match="extended or gnau"):
        niuniu.multiplier(NIU_NIU, "house")


def test_the_counts_over_all_hands_best_first():
    assert list(niuniu.grade_counts("extended").values()) == [
        *(36, 776, 608, 3_672, 5_112, 624, 9_180, 188_296, 169_884, 167_476, 169_884),
        *(167_476, 174_876, 167_476, 170_904, 167_476, 170_904, 864_300),
    ]
    assert list(niuniu.grade_counts("gnau").values()) == [
        *(792, 26_143, 208_752, 243_120, 236_408, 253_104, 201_392),
        *(208_968, 196_176, 113_088, 78_288, 120_152, 118_457, 594_120),
    ]


def packed(cards):
    return sum(PACKED[card] for card in cards)


@pytest.mark.parametrize("rules", Rules)
def test_the_lookup_tables_order_hands_as_the_rules_do(rules):
    random = Random(0)
    rich_decks = (
        STANDARD_DECK,
        STANDARD_DECK[::4][:8],
        STANDARD_DECK[:12],
        STANDARD_DECK[:4] + STANDARD_DECK[40:],
    )
    hands = [random.sample(deck, 5) for deck in rich_decks for _ in range(300)]
    hands.sort(key=lambda cards: packed_strength(rules)(packed(cards)))
    strengths = [niuniu.rate(cards, rules).strength for cards in hands]
    assert strengths == sorted(strengths)


@pytest.mark.parametrize(("hand", "rules"), [("2H 5H 7H 9H QH", "extended"), ("2S 3H 5C QD QS", "gnau")])
def test_the_exact_chance_equals_counting_every_opposing_hand(hand, rules):
    strength, mine = packed_strength(Rules(rules)), parse_cards(hand)
    others = map(sum, combinations([PACKED[card] for card in STANDARD_DECK if card not in mine], 5))
    beaten = sum(map(strength(packed(mine)).__gt__, map(strength, others)))
    assert niuniu.win_chance(mine, rules) == Fraction(beaten, 1_533_939)


def test_the_judge_sees_suits_where_the_rules_do():
    lines = ["2H 5H 7H 9H QH;KS QS JS TS TD", "2D 3H 5C AS JD;KS QS JS 9S 9D"]
    winners = {rules: [won.seat for won in niuniu.judge(lines, rules)] for rules in Rules}
    assert winners == {"classic": [1, 1], "special": [1, 1], "extended": [0, 1], "gnau": [1, 0]}


# The course of a game


def test_a_rotating_bank_is_given_to_a_seat_and_nobody_bids():
    rounds = [GAME.start(Options(Mode.ROTATING, banker=seat), 3, "key") for seat in range(4)]
    assert [state.banker for state in rounds] == [0, 1, 2, 0]
    assert GAME.legal_moves(rounds[1], 0) == ["bet 1", "bet 2", "bet 3", "bet 5"]
    with pytest.raises(IllegalMove):
        GAME.play(rounds[1], 1, "bet 1")


def test_a_rotating_bank_pays_by_the_bet_and_the_rules_multiplier():
    state = dealt(Mode.ROTATING, BULL_7, "2H 5H 7H 9H QH", NO_BULL)
    state = replace(state, options=Options(Mode.ROTATING, Rules.EXTENDED))
    assert finished(state, ["bet 2", "bet 5"]) == [("neither", 10 - 12), ("win", 2 * 6), ("loss", -5 * 2)]


def test_the_fifth_card_is_face_down_until_its_owner_turns_it_and_the_lead_follows_the_reveals():
    state = dealt(Mode.SHOWDOWN, NO_BULL, BULL_7, NIU_NIU)
    assert GAME.view(state, None).ranking == []
    for seat in range(3):
        assert GAME.view(state, seat).face_up == state.hands[seat][:4]
        state = GAME.play(state, seat, "reveal")
        assert GAME.view(state, seat).face_up == state.hands[seat]
        assert GAME.view(state, None).ranking[0] == seat


def test_with_a_bank_nobody_has_points_until_the_banker_turns():
    state = dealt(Mode.ROTATING, BULL_7, NIU_NIU, NO_BULL)
    for seat, move in ((1, "bet 2"), (2, "bet 5"), (1, "reveal")):
        state = GAME.play(state, seat, move)
    assert GAME.view(state, None).points == (0, 0, 0)
    assert GAME.view(GAME.play(state, 0, "reveal"), None).points == (-8, 8, 0)


@pytest.mark.parametrize("rules", ["classic", "extended"])
def test_a_bets_risk_is_its_exact_chance_against_the_bankers_four_cards(rules):
    state = replace(
        dealt(Mode.ROTATING, "2H 5H 7H 9H KS", "7S 3D 9S 9C KD"), options=Options(Mode.ROTATING, Rules(rules))
    )
    bank, mine = (hand[:4] for hand in state.hands)
    left = [card for card in STANDARD_DECK if card not in bank + mine]
    ends = {
        (four, card): niuniu.rate((*four, card), rules).strength for four in (bank, mine) for card in left
    }
    chance = Fraction(sum(ends[mine, a] > ends[bank, b] for a, b in permutations(left, 2)), 44 * 43)
    assert head_to_head(mine, bank, Rules(rules)) == chance

    for seat, move in ((1, "bet 1"), (0, "reveal"), (1, "reveal")):
        state = GAME.play(state, seat, move)
    [risk] = GAME.outcome(state).risks
    assert (risk.seat, risk.chance, risk.won) == (1, float(chance), True)


@pytest.mark.parametrize("rules", Rules)
def test_the_fifth_cards_shares_are_those_of_rating_every_card(rules):
    random = Random(0)
    decks = (STANDARD_DECK, *(sorted(pool) for pool in RULE_SETS[rules].pools))
    for four in (random.sample(deck, 4) for deck in decks for _ in range(60)):
        assert list(niuniu.fifth_card(four, rules).items()) == list(
            grade_shares(endings(four, rules)).items()
        )
