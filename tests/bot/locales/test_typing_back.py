"""Whatever a screen prints can be typed back, in every language."""

import pytest

from bot.base.i18n import LANGUAGES, translator
from bot.base.markup import capitalised, unbroken
from bot.features.games.climbing.plays import play_name
from bot.ui.cards import card_name, card_names, rank_name
from games import doudizhu
from games.cards import FULL_DECK, parse_cards
from games.climbing.notation import is_pass
from games.doudizhu.state import State
from games.errors import IllegalMove

HANDS = [
    "3456789TJQKA2BR",
    "33445566778899TT",
    "JJJJQQQQKKKKAAAA22BR",
    "3334445556667TT2R",
    "8899TTTTJJJQQ2222",
]


@pytest.fixture(params=LANGUAGES)
def t(request):
    return translator(request.param)


def test_cards(t):
    assert [parse_cards(card_name(t, card)) for card in FULL_DECK] == [(card,) for card in FULL_DECK]
    assert parse_cards(card_names(t, FULL_DECK)) == FULL_DECK


def test_ranks(t):
    assert doudizhu.read_ranks(" ".join(rank_name(t, rank) for rank in doudizhu.RANKS)) == doudizhu.RANKS


def test_every_kind_of_play_by_its_name(t):
    plays = [play for hand in HANDS for play in doudizhu.legal_plays(hand)]
    assert {play.kind for play in plays} == set(doudizhu.Kind)
    for play in plays:
        name = play_name(t, play)
        for printed in (name, capitalised(name), unbroken("💣 " * play.is_bomb + name)):
            assert doudizhu.read_ranks(printed) == play.ranks, printed


def test_a_pass(t):
    assert all(is_pass(t(word)) for word in ("Pass|on a play", "passed|on a play", "Pass|on a bid"))


def test_a_refusal_calls_a_ten_what_the_card_does():
    hands = (parse_cards("TS TH TC 3S BJ RJ"), parse_cards("4S"), parse_cards("5S"))
    state = State("key", 1, hands, (), turn=0, bids=(3, None, None), landlord=0)
    assert doudizhu.GAME.play(state, 0, "rocket").played == (parse_cards("BJ RJ"),)
    with pytest.raises(IllegalMove, match="4 cards of rank 10,"):
        doudizhu.GAME.play(state, 0, "10 10 10 10")
