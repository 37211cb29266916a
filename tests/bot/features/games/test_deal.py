import re

import pytest

from bot.base.clock import HOUR
from bot.base.i18n import translator
from bot.ui.cards import card_names
from tests.messages import everything, text


def cards_in(message):
    return re.findall(r"(?:10|[2-9JQKA])[♠♥♣♦]|joker", text(message))


async def test_players_see_their_own_hand_and_can_show_it(club):
    table = await club.start("deal", club.alice, club.bob)
    bobs = card_names(translator("en"), club.table(table).state.hands[1])
    panel = await club.press(club.bob, table, "My hand")
    assert bobs in text(panel)
    assert cards_in(club.now(table)) == []
    await club.press(club.bob, panel, "Show my hand")
    assert f"**Bob** · {bobs}" in club.read(table)


async def test_only_the_host_turns_the_kitty_and_closes_and_nobody_wins(club):
    table = await club.start("deal", club.alice, club.bob)
    assert "Only the host" in text(await club.press(club.bob, table, "Turn the kitty"))
    await club.confirm(club.alice, table, "Leave")
    await club.press(club.bob, table, "Turn the kitty")
    assert len(cards_in(club.now(table))) == 3
    await club.press(club.bob, table, "Show all")
    assert len(cards_in(club.now(table))) == 54
    assert club.table(table).seed in text(await club.press(club.carol, table, "Verify"))
    assert club.sql("SELECT * FROM results") == club.sql("SELECT * FROM debts") == []


async def test_a_deal_that_expires_stays_secret(club):
    table = await club.start("deal", club.alice)
    stored = club.table(table)
    await club.wait(6 * HOUR + 1)
    assert "Nobody touched this table" in club.read(table)
    assert stored.seed not in everything(club.now(table))
    assert "no seed to show" in text(await club.slash(club.alice, "verify", table=stored.id))


@pytest.mark.parametrize(
    ("options", "cards"),
    [
        ({}, 54),
        ({"players": 4, "jokers": False}, 52),
        ({"players": 54}, 54),
        ({"players": 1, "cards": 54}, 54),
    ],
)
async def test_an_open_deal_is_face_up_at_once(club, options, cards):
    assert len(cards_in(await club.slash(club.alice, "deal", open=True, **options))) == cards


async def test_an_impossible_deal_is_refused_with_the_arithmetic(club):
    refused = await club.slash(club.alice, "deal", players=6, cards=9, jokers=False)
    assert refused.ephemeral
    assert "6 hands × 9 cards = 54, but the deck has 52" in text(refused)
