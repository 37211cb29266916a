"""Packed ranks against plain counting, and reading what people type."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.doudizhu import RANKS, read_ranks
from games.doudizhu.ranks import (
    DECK,
    at_least,
    each,
    fits_one_deck,
    highest,
    holds,
    pack,
    run_starts,
    singles,
    size,
    spell,
    without,
)
from games.errors import Unreadable

WHOLE_DECK = "".join(rank * 4 for rank in RANKS[:13]) + "BR"


def ordered(letters):
    return "".join(sorted(letters, key=RANKS.index))


hands = st.sets(st.integers(0, 53)).map(lambda places: ordered(WHOLE_DECK[place] for place in places))


def test_the_deck():
    assert spell(DECK) == WHOLE_DECK


@given(hands)
def test_one_packed_hand_agrees_with_its_text(hand):
    cards, copies = pack(hand), Counter(hand)
    assert spell(cards) == hand
    assert size(cards) == len(hand)
    assert highest(cards) == (RANKS.index(hand[-1]) if hand else -1)
    assert [spell(group) for group in each(cards)] == [rank * count for rank, count in copies.items()]
    assert [spell(one) for one in singles(cards)] == list(hand)
    for least in range(1, 5):
        assert spell(at_least(cards, least)) == "".join(rank for rank in copies if copies[rank] >= least)


@given(hands, hands)
def test_two_packed_hands_agree_with_their_texts(hand, other):
    assert holds(pack(hand), pack(other)) == (Counter(other) <= Counter(hand))
    assert spell(without(pack(hand), pack(other))) == ordered((Counter(hand) - Counter(other)).elements())


@given(st.dictionaries(st.sampled_from(RANKS), st.integers(0, 40), max_size=3))
def test_too_many_of_a_rank_never_spill_into_the_next(copies):
    text = "".join(rank * count for rank, count in copies.items())
    assert fits_one_deck(text) == (Counter(text) <= Counter(WHOLE_DECK))


def test_runs_stop_at_the_ace():
    assert spell(run_starts(pack("9TJQKA2BR"), 5)) == "9T"


@pytest.mark.parametrize(
    ("typed", "ranks"),
    [
        ("33344", "33344"),
        ("10JQKA", "TJQKA"),
        ("a k q j 10", "TJQKA"),
        ("1010", "TT"),
        ("4,4，3、3+3", "33344"),
        ("１０ＪＱＫＡ", "TJQKA"),
        ("王炸", "BR"),
        ("大王小王", "BR"),
        ("rb", "BR"),
        ("RJ BJ", "BR"),
        ("555大王", "555R"),
        ("555 bj", "555B"),
        ("BJJJ", "JJJB"),
        ("K×2 10×1", "TKK"),
        ("对3", "33"),
        ("333带4", "3334"),
        ("bomb 9999", "9999"),
        ("straight 3-7", "34567"),
        ("pairs 3 4 5", "334455"),
        ("飞机333444带56", "33344456"),
        ("9h 9♠", "99"),
        ("红桃10 黑桃10", "TT"),
    ],
)
def test_ranks_are_read_as_people_type_them(typed, ranks):
    assert read_ranks(typed) == ranks


@pytest.mark.parametrize(
    ("typed", "told"), [("33x4", "“X4”"), ("3 1 5", "“1”"), (" , ", "at least one card")]
)
def test_what_cannot_be_read_is_named(typed, told):
    with pytest.raises(Unreadable, match=told):
        read_ranks(typed)


@given(
    st.lists(
        st.sampled_from([*"3TJB1 0s–×+x带", "plane ", "pair of ", "straight", "炸弹", "big joker", "kings"])
    )
)
def test_any_text_is_ranks_or_a_clear_error(pieces):
    try:
        ranks = read_ranks("".join(pieces))
    except Unreadable as error:
        assert "33344" in str(error)  # noqa: PT017
    else:
        assert ranks == ordered(ranks) != ""
