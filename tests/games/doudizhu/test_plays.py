"""What is a play, what beats it, and finding them all."""

from collections import Counter
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.cards import parse_cards
from games.doudizhu import Kind, legal_plays
from games.doudizhu.plays import identify
from games.doudizhu.ranks import DECK, ONE, counts, pack, spell
from games.errors import IllegalMove, Impossible, Unreadable


def play(ranks):
    return identify(pack(ranks))


def texts(plays):
    return [str(play) for play in plays]


def test_the_deck_makes_27471_plays_and_none_has_two_readings():
    plays = legal_plays(spell(DECK))
    assert len(set(texts(plays))) == len(plays) == 27_471
    assert Counter(play.kind for play in plays) == {
        Kind.SOLO: 15,
        Kind.PAIR: 13,
        Kind.TRIO: 13,
        Kind.TRIO_WITH_SOLO: 182,
        Kind.TRIO_WITH_PAIR: 156,
        Kind.STRAIGHT: 36,
        Kind.PAIR_CHAIN: 52,
        Kind.PLANE: 45,
        Kind.PLANE_WITH_SOLOS: 21_822,
        Kind.PLANE_WITH_PAIRS: 2_939,
        Kind.FOUR_WITH_SOLOS: 1_326,
        Kind.FOUR_WITH_PAIRS: 858,
        Kind.BOMB: 13,
        Kind.ROCKET: 1,
    }
    assert all(identify(play.packed) == play for play in plays)


@pytest.mark.parametrize(
    ("ranks", "kind", "body", "kickers"),
    [
        ("33344456", Kind.PLANE_WITH_SOLOS, "333444", "56"),
        ("33344455", Kind.PLANE_WITH_SOLOS, "333444", "55"),
        ("33555", Kind.TRIO_WITH_PAIR, "555", "33"),
        ("333444555777", Kind.PLANE_WITH_SOLOS, "333444555", "777"),
        ("QQQKKKAAA222", Kind.PLANE_WITH_SOLOS, "QQQKKKAAA", "222"),
        ("333444555666", Kind.PLANE, "333444555666", ""),
        ("3555577", None, None, None),
        ("335555", Kind.FOUR_WITH_SOLOS, "5555", "33"),
        ("99923", None, None, None),
        ("JQKA2", None, None, None),
        ("AAA222", None, None, None),
        ("3344", None, None, None),
        ("333BR", None, None, None),
        ("3333BR", None, None, None),
        ("333444BR", None, None, None),
        ("33334444", None, None, None),
        ("33334445", None, None, None),
        ("3334445555", None, None, None),
        ("3334445556667778", None, None, None),
        ("3334445556669999", None, None, None),
        ("333444555666777888999", None, None, None),
    ],
)
def test_the_awkward_cases(ranks, kind, body, kickers):
    found = play(ranks)
    assert (found.kind, found.body, found.kickers) == (kind, body, kickers) if kind else found is None


@pytest.mark.parametrize(
    ("higher", "lower"),
    [
        ("2", "A"),
        ("R", "B"),
        ("3444", "333R"),
        ("8888", "22"),
        ("3333", "2222BA"),
        ("4444", "3333"),
        ("RB", "2222"),
    ],
)
def test_what_beats_what(higher, lower):
    assert play(higher).beats(play(lower))
    assert not play(lower).beats(play(higher))


@pytest.mark.parametrize(("one", "other"), [("9", "9"), ("456789", "34567"), ("44", "3"), ("555534", "3")])
def test_neither_beats_the_other(one, other):
    assert not play(one).beats(play(other))
    assert not play(other).beats(play(one))


@st.composite
def bunched_hands(draw):
    """A few neighbouring ranks and perhaps the jokers, so that chains and planes are common."""
    lowest = draw(st.integers(0, 7))
    ranks = [*ONE[lowest : lowest + 6], *ONE[-2:]]
    return sum(one * draw(st.integers(0, DECK // one & 15)) for one in ranks)


def plays_by_trying_everything(hand):
    choices = [
        [one * taken for taken in range(held + 1)] for one, held in zip(ONE, counts(hand), strict=True)
    ]
    return [found for part in product(*choices) if (found := identify(sum(part)))]


@settings(max_examples=40, deadline=None)
@given(bunched_hands(), bunched_hands().filter(bool), st.randoms())
def test_the_fast_search_finds_what_trying_everything_finds(hand, other, random):
    slow = plays_by_trying_everything(hand)
    assert Counter(legal_plays(spell(hand))) == Counter(slow)
    for to_beat in random.choices(legal_plays(spell(other)), k=5):
        assert Counter(legal_plays(spell(hand), to_beat)) == Counter(p for p in slow if p.beats(to_beat))


def test_legal_plays_takes_rank_text_in_any_order():
    assert texts(legal_plays("R555B3", to_beat="4443")) == ["3555", "555B", "555R", "BR"]
    assert texts(legal_plays("BJ")) == ["J", "B"]
    assert texts(legal_plays("10 10", "pass")) == ["T", "TT"]
    assert legal_plays("2222", "RB") == legal_plays("") == []


def test_legal_plays_takes_the_cards_of_a_hand():
    assert texts(legal_plays(parse_cards("BJ"))) == ["B"]
    assert texts(legal_plays(parse_cards("3S 3H JD"), "4")) == ["J"]


@pytest.mark.parametrize(
    ("hand", "to_beat", "error"),
    [("33333", None, Impossible), ("3?", None, Unreadable), ("3", "34", IllegalMove)],
)
def test_legal_plays_refuses_nonsense(hand, to_beat, error):
    with pytest.raises(error):
        legal_plays(hand, to_beat)
