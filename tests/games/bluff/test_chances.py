from collections import Counter
from fractions import Fraction
from itertools import combinations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games import bluff
from games.bluff import Kind, claims, read_claim
from games.bluff.ladder import cards_of
from games.cards import parse_cards
from games.errors import Explained, Impossible, Unreadable


def plainly_true(written, ranks, suits, cards):
    """From the notation alone, with none of the game's own code."""
    claimed, _, suit = written.partition(" ")
    if claimed == "flush":
        return suits[suit] >= 5
    if suit:
        return all(rank + suit in cards for rank in claimed)
    return all(ranks[rank] >= claimed.count(rank) for rank in claimed)


@pytest.mark.parametrize(
    ("deck", "sizes"), [(24, [6, 6, 15, 3, 6, 30, 4, 6, 12]), (32, [8, 8, 28, 4, 8, 56, 4, 8, 16])]
)
def test_each_kind_has_its_number_of_claims_and_lies_above_the_one_before(deck, sizes):
    expected = [kind for kind, size in zip(Kind, sizes, strict=True) for _ in range(size)]
    assert [claim.kind for claim in claims(deck)] == expected


def test_within_a_kind_the_higher_pair_the_three_or_the_run_counts_first():
    rising = "9,A,99,AA,TT99,KKQQ,AA99,9TJQK,TJQKA,9TJQKA,999,AAA,999AA,TTT99,TTTAA,flush C,flush D,flush H"
    rising += ",flush S,9999,AAAA,9TJQK S,TJQKA C,TJQKA S,9TJQKA C,9TJQKA S"
    assert [str(claim) for claim in claims(24) if str(claim) in rising.split(",")] == rising.split(",")


@pytest.mark.parametrize(
    ("deck", "held", "in_play"),
    [(24, 0, 3), (24, 1, 4), (24, 5, 8), (24, 4, 21), (24, 2, 2), (32, 3, 6), (32, 3, 30), (32, 1, 32)],
)
def test_every_chance_equals_plain_enumeration(deck, held, in_play):
    hand = Random(in_play).sample(cards_of(deck), held)
    unseen = [card for card in cards_of(deck) if card not in hand]
    written, true, deals = [str(claim) for claim in claims(deck)], Counter(), 0
    for others in combinations(unseen, in_play - held):
        cards, deals = {*hand, *others}, deals + 1
        ranks, suits = Counter(card.rank for card in cards), Counter(card.suit for card in cards)
        true.update([claim for claim in written if plainly_true(claim, ranks, suits, cards)])
    counted = bluff.chances(hand, in_play, deck)
    assert {str(claim): chance for claim, chance in counted.items()} == {
        claim: Fraction(true[claim], deals) for claim in written
    }


@given(st.permutations(cards_of(32)), st.integers(0, 32))
def test_a_claim_is_true_exactly_when_its_cards_are_there(deck, size):
    cards = set(deck[:size])
    ranks, suits = Counter(card.rank for card in cards), Counter(card.suit for card in cards)
    for claim in claims(32):
        assert claim.is_true(cards) == plainly_true(str(claim), ranks, suits, cards)


def test_one_chance_takes_text_or_cards():
    assert bluff.chance("KK", "KH", 2) == Fraction(3, 23)
    assert bluff.chance("kk", parse_cards("KH KS"), 5, deck=32) == 1
    assert bluff.chance("flush H", ["9S"], 5) == 0


@pytest.mark.parametrize("deck", [24, 32])
def test_every_claim_reads_back(deck):
    assert tuple(read_claim(str(claim), deck) for claim in claims(deck)) == claims(deck)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("99kk", "KK99"),
        ("A A 10 10 10", "TTTAA"),
        ("10,j,q,k,a ♠️", "TJQKA S"),
        ("Flush ♥", "flush H"),
        ("红桃同花", "flush H"),
        ("ＱＱＱ", "QQQ"),
    ],
)
def test_a_claim_is_read_as_people_type_it(typed, meant):
    assert str(read_claim(typed)) == meant


@given(st.text("79TJQKA10SH♥ flush", max_size=12))
def test_any_text_is_a_claim_or_is_refused_with_a_reason(text):
    try:
        assert read_claim(text) in claims(24)
    except Explained as refusal:
        assert "claim" in str(refusal)  # noqa: PT017  (either outcome is right)


@pytest.mark.parametrize(
    ("arguments", "error", "reason"),
    [
        (("KKKKK", "KH", 5), Unreadable, "Cannot read “KKKKK” as a claim"),
        (("77", "KH", 5), Impossible, "With a deck of 24 there is no claim “77”"),
        (("9TJQKA", "KH", 9, 32), Impossible, "With a deck of 32 there is no claim"),
        (("KK", "7H", 5), Impossible, "A deck of 24 has no 7H"),
        (("KK", "KH KH", 5), Impossible, "KH appears twice"),
        (("KK", "KH KS", 1), Impossible, "2 to 24, not 1"),
        (("KK", "KH", 25), Impossible, "1 to 24, not 25"),
        (("KK", "KH", 5, 52), Impossible, "24 or 32 cards, not 52"),
    ],
)
def test_what_cannot_be_is_refused_by_name(arguments, error, reason):
    with pytest.raises(error, match=reason):
        bluff.chance(*arguments)
