import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.cards import FULL_DECK, SUIT_SYMBOLS, format_cards, parse_cards
from games.errors import Unreadable

hands = st.lists(st.sampled_from(FULL_DECK), max_size=12).map(tuple)


@pytest.mark.parametrize(
    "text",
    [
        "H9S10CA",
        "9h 10s Ac",
        "9H,TS,AC",
        "♥9 ♠10 ♣A",
        "9♥️ 10♠️ A♣️",
        "红桃9 黑桃10 梅花A",
        "紅心9，黑桃10、梅花a",
        "９Ｈ　１０Ｓ　ＡＣ",
        "9H10SAC",
        " h 9  s 10 c A ",
    ],
)
def test_every_way_of_writing_cards_is_read(text):
    assert format_cards(parse_cards(text)) == "9H TS AC"


def test_jokers_and_diamonds_have_several_names():
    assert format_cards(parse_cards("大王 小王 方块2 方塊3 方片J")) == "RJ BJ 2D 3D JD"


@pytest.mark.parametrize(
    ("text", "piece"),
    [("9H 1S", "1S"), ("H9 S11", "S11"), ("H9S100", "S100"), ("9H S7", "S7"), ("9H 7", "7")],
)
def test_an_error_names_the_piece_that_could_not_be_read(text, piece):
    with pytest.raises(Unreadable, match=f"“{piece}”"):
        parse_cards(text)


@given(hands, st.sampled_from(["", " ", ", "]), st.booleans(), st.booleans())
def test_any_cards_read_back_in_either_order(cards, between, suit_first, symbols):
    def write(card):
        parts = [card.rank.replace("T", "10"), SUIT_SYMBOLS.get(card.suit) if symbols else card.suit]
        return card if card.is_joker else "".join(reversed(parts) if suit_first else parts)

    assert parse_cards(between.join(map(write, cards)).lower()) == cards


@given(st.text())
def test_any_text_is_cards_or_a_clear_error(text):
    try:
        cards = parse_cards(text)
    except Unreadable as error:
        assert "“" in str(error)  # noqa: PT017
    else:
        assert parse_cards(format_cards(cards)) == cards


def test_a_rank_alone_is_told_that_it_needs_a_suit():
    with pytest.raises(Unreadable, match="“3” needs a suit"):
        parse_cards("3 7 K 2 6")
