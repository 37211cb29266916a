"""Big Two's plays, first lead and score."""

from collections import Counter
from itertools import combinations, pairwise
from random import Random

import pytest

from games import bigtwo
from games.bigtwo import GAME, RULES, Options, legal_plays
from games.cards import STANDARD_DECK
from games.errors import IllegalMove, Impossible, Unreadable
from tests.games.climbing.tables import after, legal, position, results

RANKS = "3456789TJQKA2"
RUNS = [set(RANKS[low : low + 5]) for low in range(8)] + [set("23456"), set("A2345")]


def height(card):
    return RANKS.index(card.rank), "DCHS".index(card.suit)


def worth(cards):
    """The slow and obvious way: what a play compares by, or None for cards that are no play."""
    counts, highest = Counter(card.rank for card in cards), max(map(height, cards))
    if len(cards) < 5:
        return highest if len(counts) == 1 else None
    is_flush = len({card.suit for card in cards}) == 1
    if set(counts) in RUNS:
        return 4 if is_flush else 0, RUNS.index(set(counts)), highest
    if len(counts) == 2:
        [(rank, copies)] = counts.most_common(1)
        return copies - 1, RANKS.index(rank)
    return (1, highest) if is_flush else None


def test_legal_plays_agree_with_trying_every_part_of_the_hand():
    random, rivals = Random(0), []
    for number in range(30):
        pool = RULES.deck if number % 2 else (RULES.deck * 2)[2 * number :][:24]
        hand = sorted(random.sample(pool, 13), key=height)
        parts = (cards for size in (1, 2, 3, 5) for cards in combinations(hand, size))
        slow = {" ".join(cards): value for cards in parts if (value := worth(cards))}
        assert sorted(map(str, legal_plays(hand))) == sorted(slow)
        for rival, theirs in random.sample(rivals, min(len(rivals), 20)):
            answers = [text for text, mine in slow.items() if len(text) == len(rival) and mine > theirs]
            assert sorted(map(str, legal_plays(hand, rival))) == sorted(answers)
        rivals += slow.items()


def test_the_deck_holds_the_known_number_of_each_class():
    assert Counter(play.kind for play in legal_plays(STANDARD_DECK)) == {
        "single": 52,
        "pair": 78,
        "triple": 52,
        "straight": 10_200,
        "flush": 5_108,
        "full_house": 3_744,
        "four_with_one": 624,
        "straight_flush": 40,
    }


def test_an_outside_poker_library_puts_every_five_cards_in_the_same_class():
    """With the counts above, which are poker's, this leaves no hand out."""
    treys = pytest.importorskip("treys")
    referee, theirs = (
        treys.Evaluator(),
        {card: treys.Card.new(card.rank + card.suit.lower()) for card in STANDARD_DECK},
    )
    names = {"Royal Flush": "straight_flush", "Four of a Kind": "four_with_one"}
    for play in legal_plays(STANDARD_DECK):
        if play.size == 5:
            score = referee.evaluate([theirs[card] for card in play.text.split()], [])
            name = referee.class_to_string(referee.get_rank_class(score))
            assert play.kind == names.get(name, name.lower().replace(" ", "_"))


def test_five_cards_rise_as_the_rules_say():
    ladder = [
        "3S 4S 5S 6S 7D", "3D 4D 5D 6D 7C", "TD JS QS KS AS", "2D 3S 4S 5S 6S", "2S 3D 4D 5D 6D", "AS 2D 3S 4S 5S",
        "3S 4S 5S 6S 8S", "TD JD QD KD 2D", "3C 4C 5C 7C 2C", "3D 3C 3H 2H 2S", "4D 4C 4H 3D 3C", "3D 3C 3H 3S 4D",
        "3D 4D 5D 6D 7D",
    ]  # fmt: skip
    for lower, higher in pairwise(ladder):
        assert legal_plays(higher, lower)
        assert not legal_plays(lower, higher)


def test_the_first_play_includes_the_lowest_card_dealt_which_only_its_holder_sees():
    state = GAME.start(Options(), 2, "key")
    lowest = min(state.hands[0] + state.hands[1], key=height)
    assert all(lowest in move for move in legal(bigtwo, state))
    assert [GAME.view(state, seat).must_include for seat in (state.turn, 1 - state.turn, None)] == [
        lowest,
        None,
        None,
    ]
    with pytest.raises(IllegalMove, match="The first play must include"):
        after(bigtwo, state, state.hands[state.turn][-1])
    assert after(bigtwo, state, lowest).must_include is None


def test_a_pass_does_not_bar_a_later_play():
    state = after(bigtwo, position(bigtwo, "3D 4D", "2S 5D", "6D 7D"), "3D", "pass", "6D", "pass")
    assert legal(bigtwo, state) == ["pass", "2S"]


@pytest.mark.parametrize(("left", "debt"), [(9, 9), (10, 20), (12, 24), (13, 39)])
def test_many_cards_cost_double_or_triple(left, debt):
    state = after(bigtwo, position(bigtwo, "2S", " ".join(RULES.deck[:left]), "AS"), "2S")
    assert results(bigtwo, state) == [("win", 1, debt + 1), ("loss", 3, -debt), ("loss", 2, -1)]


@pytest.mark.parametrize(
    "typed",
    ["TH TS", "ts,th", "H10S10", "♥10 ♠T", "10♥️ 10♠️", "红桃10 黑桃10", "紅心10、黑桃10", "ＴＨ ＴＳ", "10 10", "对10"],
)  # fmt: skip
def test_every_way_of_writing_a_pair_is_logged_alike(typed):
    assert GAME.canonical(position(bigtwo, "3D TH TS", "4D"), 0, typed) == "TH TS"


def test_ranks_alone_mean_the_weakest_cards_that_will_do():
    state = after(bigtwo, position(bigtwo, "9C 3D", "9D 9H 9S"), "9")
    assert GAME.canonical(state, 1, "9") == "9H"


@pytest.mark.parametrize(
    ("typed", "error", "cause"),
    [
        ("3D 4D", IllegalMove, "3♦ 4♦ is not a play: the cards must all be of one rank"),
        ("3D 4D JD QD", IllegalMove, "1, 2, 3 or 5 cards, not 4"),
        ("JQKA2", IllegalMove, "The only straights with a 2"),
        ("3S", IllegalMove, "Not in your hand: 3S"),
        ("大王", IllegalMove, "Not in your hand"),
        ("pass", IllegalMove, "It is your lead"),
        ("3D 3D", Impossible, "3D appears twice"),
        ("3D 4X", Unreadable, "“4X”"),
        ("3 x", Unreadable, "“X”. Write ranks like 77"),
        (" ", Unreadable, "at least one card"),
    ],
)
def test_a_wrong_pick_says_why(typed, error, cause):
    with pytest.raises(error, match=cause):
        after(bigtwo, position(bigtwo, "3D 4D JD QD KC AC 2C", "5D"), typed)
