import re

import pytest

from bot.base.clock import HOUR, MINUTE
from bot.base.i18n import translator
from bot.ui.cards import card_names
from tests.messages import alt_text, button, everything, labels, text


def cards_in(message):
    """Those in its picture, as a screen reader would hear them."""
    return re.findall(r"(?:10|[2-9JQKA])[♠♥♣♦]|joker", " ".join(alt_text(message)))


async def test_players_see_their_own_hand_and_can_show_it(club):
    table = await club.start("deal", club.alice, club.bob)
    bobs = card_names(translator("en"), club.table(table).state.hands[1])
    panel = await club.press(club.bob, table, "My hand")
    assert alt_text(panel) == [bobs]
    assert bobs in text(await club.press(club.bob, table, "More"))
    assert bobs not in text(await club.press(club.alice, table, "More"))
    assert cards_in(club.now(table)) == []
    await club.confirm(club.bob, panel, "Show my hand")
    assert len(cards_in(club.now(table))) == 17
    assert f"Bob · {bobs}" in text(await club.press(club.carol, table, "More"))


async def test_only_the_host_turns_the_kitty_and_closes_and_nobody_wins(club):
    table = await club.start("deal", club.alice, club.bob)
    assert "Only the host" in text(await club.press(club.bob, table, "Turn the kitty"))
    await club.confirm(club.alice, table, "Leave")
    assert "Left: **Alice**" in club.read(table)
    await club.confirm(club.bob, table, "Turn the kitty")
    assert len(cards_in(club.now(table))) == 3

    question = await club.press(club.bob, table, "Show all")
    assert "Everyone will see every hand" in text(question)
    assert club.table(table).is_open
    await club.press(club.bob, question, "Show all")
    assert labels(club.now(question)) == []
    assert len(cards_in(club.now(table))) == 54
    assert club.table(table).seed not in everything(club.now(table))
    assert club.table(table).seed in text(await club.press(club.carol, table, "Verify"))
    assert club.sql("SELECT * FROM results") == club.sql("SELECT * FROM debts") == []


async def test_a_latecomer_takes_a_spare_hand_and_the_deal_still_checks_out(club):
    table = await club.start("deal", club.alice, club.bob)
    take = button(club.now(table), "Take a spare hand")["custom_id"]
    assert "already have a seat" in text(await club.press_id(club.bob, table, take))
    await club.press_id(club.carol, table, take)
    panel = await club.press(club.carol, table, "My hand")
    assert alt_text(panel) == [card_names(translator("en"), club.table(table).state.hands[2])]
    assert "Take a spare hand" not in labels(club.now(table))
    assert "no spare hand" in text(await club.press_id(club.admin, table, take))

    await club.confirm(club.carol, panel, "Show my hand")
    await club.confirm(club.alice, table, "Show all")
    assert "checks out" in text(await club.press(club.carol, table, "Verify"))


async def test_a_finished_deal_can_be_dealt_again(club):
    table = await club.start("deal", club.alice, club.bob, players=4, cards=5)
    await club.confirm(club.alice, table, "Show all")
    lobby = await club.press(club.bob, table, "Deal again")
    assert "4 × 5" in text(lobby)
    assert "Bob (host)" in text(lobby)

    face_up = await club.slash(club.alice, "deal", open=True)
    again = [cards_in(await club.press(club.alice, face_up, "Deal again")) for _ in range(2)]
    assert sorted(again[0]) == sorted(again[1]) == sorted(cards_in(face_up))
    assert cards_in(face_up) != again[0] != again[1]


async def test_when_the_host_of_a_deal_is_long_silent_another_player_takes_over(club):
    table = await club.start("deal", club.alice, club.bob)
    assert "you can take over" in text(await club.press(club.bob, table, "Show all"))
    await club.wait(15 * MINUTE)
    await club.confirm(club.bob, table, "Show all")
    assert not club.table(table).is_open


async def test_a_deal_that_expires_stays_secret(club):
    table = await club.start("deal", club.alice)
    stored = club.table(table)
    await club.wait(6 * HOUR + 1)
    assert "Nobody touched this table" in club.read(table)
    assert stored.seed not in everything(club.now(table))
    assert "its cards stay secret" in text(await club.slash(club.alice, "verify", table=stored.id))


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
