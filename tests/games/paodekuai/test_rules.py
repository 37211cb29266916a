"""Pao De Kuai's plays, duties and score."""

from collections import Counter
from itertools import product
from random import Random

import pytest

from games import paodekuai
from games.errors import IllegalMove, Impossible
from games.paodekuai import GAME, RULES, Options, legal_plays
from tests.games.climbing.tables import after, legal, position, results

RANKS = "3456789TJQKA2"


def readings(cards, is_whole_hand):
    """The slow and obvious way: each (kind, ranks in the body, highest of them, has all its kickers)."""
    counts = Counter(cards)
    ranks, copies, top = "".join(counts), set(counts.values()), RANKS.index(cards[-1])
    if len(ranks) == 1 and len(cards) != 3:
        return [({1: "single", 2: "pair", 4: "bomb"}[len(cards)], 1, top, True)]
    if ranks in RANKS[:-1] and (copies == {2} or (copies == {1} and len(ranks) >= 5)):
        return [("straight" if copies == {1} else "pair_chain", len(ranks), top, True)]
    return [
        ("trio" if length == 1 else "plane", length, low + length - 1, len(cards) == 5 * length)
        for length in range(1, len(cards) // 3 + 1)
        if len(cards) == 5 * length or (is_whole_hand and len(cards) < 5 * length)
        for low in range(13 - length)
        if all(counts[rank] >= 3 for rank in RANKS[low : low + length])
    ]


def every_part(hand):
    counts = Counter(hand)
    for taken in product(*(range(count + 1) for count in counts.values())):
        if cards := "".join(rank * count for rank, count in zip(counts, taken, strict=True)):
            yield cards


def beats(mine, theirs):
    return mine[2] > theirs[2] if mine[:2] == theirs[:2] else mine[0] == "bomb"


def test_legal_plays_agree_with_trying_every_part_of_the_hand():
    random, rivals = Random(0), {}
    for number in range(60):
        # Few ranks make trios, planes and bombs common.
        low = random.randrange(8)
        pool = RULES.deck if number % 6 == 0 else RULES.deck[4 * low : 4 * low + random.choice((16, 24))]
        hand = RULES.write(
            RULES.in_order(random.sample(pool, 14 if pool is RULES.deck else random.randint(1, 16)))
        )
        slow = {cards: found for cards in every_part(hand) if (found := readings(cards, cards == hand))}
        leads = legal_plays(hand)
        assert sorted(map(str, leads)) == sorted(slow)
        for play in leads:
            full = [reading for reading in slow[play.text] if reading[3]]
            if full:
                kind, length, top, _ = max(full, key=lambda reading: reading[2])
                assert (play.kind, play.strength) == (kind, top)
                rivals.setdefault((kind, length), {})[top] = play.text
        for shape, texts in rivals.items():
            top, text = random.choice(list(texts.items()))
            answers = [cards for cards in slow if any(beats(mine, (*shape, top)) for mine in slow[cards])]
            assert sorted(map(str, legal_plays(hand, text))) == sorted(answers)
    assert len({kind for kind, _ in rivals}) == 7


def test_the_deck_has_one_two_and_three_aces_and_the_lowest_card_leads():
    for key in "abcdef":
        state = GAME.start(Options(), 2, key)
        dealt = [card for hand in state.hands for card in hand]
        assert (state.cards_left, len(state.undealt)) == ((16, 16), 16)
        counts = Counter(card.rank for card in (*dealt, *state.undealt))
        assert counts == dict.fromkeys(RANKS, 4) | {"A": 3, "2": 1}
        assert (
            min(dealt, key=lambda c: (RANKS.index(c.rank), "SHCD".index(c.suit))) in state.hands[state.turn]
        )
    with pytest.raises(Impossible, match="2 cards of rank 2, and a deck has 1"):
        legal_plays("22")


def test_two_readings_take_the_highest_body_with_all_its_kickers():
    state = after(paodekuai, position(paodekuai, "3334445556", "7"), "3334445556")
    assert state.history[-1].play.body == "444555"


def test_a_turn_keeps_the_play_as_it_was_declared():
    state = position(paodekuai, "333444555667899T", "JJJQQQKKKT", must_beat=True)
    state = after(paodekuai, state, "333444555667899", "JJJQQQKKKT")
    assert state.history[-1].play.body == "JJJQQQKKK"


def test_whoever_can_beat_must_unless_the_option_is_off():
    state = after(paodekuai, position(paodekuai, "356", "479", must_beat=True), "5")
    assert legal(paodekuai, state) == ["7", "9"]
    with pytest.raises(IllegalMove, match="You can beat 5, so you must"):
        after(paodekuai, state, "过")
    assert not GAME.start(Options(must_beat=False), 3, "key").must_beat
    assert legal(paodekuai, after(paodekuai, position(paodekuai, "356", "479"), "5")) == ["pass", "7", "9"]


def test_a_single_must_be_the_highest_before_a_player_with_one_card():
    state = position(paodekuai, "33TT", "4", "56")
    assert legal(paodekuai, state) == ["T", "33", "TT"]
    with pytest.raises(IllegalMove, match="must be your highest: 10"):
        after(paodekuai, state, "3")
    assert "3" in legal(paodekuai, position(paodekuai, "33TT", "56", "4"))


def test_one_card_costs_nothing_and_an_unplayed_hand_double():
    state = after(paodekuai, position(paodekuai, "3K", "45", "6666777788889999"), "3", "4", "pass", "K")
    assert results(paodekuai, state) == [("win", 1, 32), ("loss", 2, 0), ("loss", 3, -32)]


def test_only_a_bomb_that_nobody_beats_is_paid_for():
    state = position(paodekuai, "333356", "44447", "89")
    state = after(paodekuai, state, "3333", "4444", "pass", "pass", "7")
    assert results(paodekuai, state) == [("loss", 2, -12), ("win", 1, 24), ("loss", 2, -12)]


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        (["555"], "each trio carries two other cards"),
        (["5577"], "pairs must be in a row"),
        (["JQKA2"], "a straight is five or more ranks in a row, from 3 to A"),
        (["556"], "pairs and single cards do not go together"),
        (["55567", "33349"], "3 3 3 4 9 is not higher than 5 5 5 6 7: kickers do not count"),
        (["55567", "89TJQ"], "not the same kind of play"),
        (["77", "9"], "same number of cards: 2, not 1"),
    ],
)
def test_a_wrong_pick_says_why(moves, cause):
    with pytest.raises(IllegalMove, match=cause):
        after(paodekuai, position(paodekuai, "555677JQKA2", "333489TJQ"), *moves)
