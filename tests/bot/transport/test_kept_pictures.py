"""A picture that is on a message stays there, and is never one that the message should no longer show."""

import logging

import pytest

from bot.features.tables.screens import public_screen
from bot.transport import layout
from tests.messages import labels


@pytest.fixture(autouse=True)
def _log_refusals(caplog):
    caplog.set_level(logging.INFO, "bot.transport.kept_pictures")


@pytest.fixture
async def deal(club):
    """Alice's panel and the table. Showing a hand changes the table's picture, and not a panel's."""
    table = await club.start("deal", club.alice, club.bob, club.carol)
    return await club.press(club.alice, table, "My hand"), table


@pytest.fixture
async def bidding(club):
    """Dou Dizhu's first bidder with their panel, and the next with theirs. A bid changes nobody's cards."""
    table = await club.start("doudizhu", club.alice, club.bob, club.carol)
    stored = club.table(table)
    first, second = (club.member_at(stored, (min(stored.turns) + step) % 3) for step in (0, 1))
    return [(member, await club.press(member, table, "My hand")) for member in (first, second)]


def attachment_ids(club, message):
    return layout.attachment_ids(club.now(message)._message.components)


def hand_on(club, panel):
    """The id and the bytes of the picture under the strip."""
    return attachment_ids(club, panel)[-1], club.files(panel)["cards0.png"]


def refusals(caplog):
    return caplog.text.count("would not keep a picture")


async def test_a_hand_that_has_not_changed_is_not_uploaded_again(club, bidding):
    (first, own), (second, next_panel) = bidding
    before = [hand_on(club, panel) for panel in (own, next_panel)]

    await club.press(first, own, "Bid 1")
    await club.press(second, next_panel, "Bid 2")

    assert "**You** to" not in club.read(next_panel)
    assert [hand_on(club, panel) for panel in (own, next_panel)] == before


async def test_a_draw_uploads_the_stock_and_keeps_the_columns(club, caplog):
    board = await club.slash(club.alice, "solitaire", deal=5)
    (piles, columns), before = attachment_ids(club, board), club.files(board)

    await club.press(club.alice, board, "Draw")

    new_piles, new_columns = attachment_ids(club, board)
    assert (new_piles != piles, new_columns) == (True, columns)
    assert [name for name, file in club.files(board).items() if file != before[name]] == ["strip0.png"]
    assert refusals(caplog) == 0


async def test_a_hand_stays_when_the_cards_to_beat_appear_above_it(club, caplog, bidding):
    (landlord, own), (_, other) = bidding
    await club.press(landlord, own, "Bid 3")
    [hand] = attachment_ids(club, other)

    await club.press(landlord, own, labels(club.now(own))[0])

    assert attachment_ids(club, other)[1:] == [hand]
    assert club.files(other).keys() == {"strip0.png", "cards0.png"}
    assert refusals(caplog) == 0


async def test_a_picture_that_has_changed_is_replaced(club, deal):
    panel, table = deal
    before = club.files(table)
    await club.confirm(club.alice, panel, "Show my hand")
    [expected] = layout.message(public_screen(club.table(table))).files
    assert club.files(table) == {expected.name: expected.data} != before


async def test_a_hand_comes_back_after_a_question_took_its_place(club, caplog, deal):
    panel, _ = deal
    hand = club.files(panel)
    await club.confirm(club.alice, panel, "Show my hand")
    assert club.files(panel) == hand
    assert refusals(caplog) == 0


async def test_after_an_edit_by_another_process_the_picture_is_uploaded_again(club, caplog, bidding):
    (first, own), (_, other) = bidding
    (_, hand), stored = hand_on(club, other), club.now(other)._message
    stored.attachments = [
        club.env.backend.cdn.store_attachment(1 << 40, club.channel.id, "cards0.png", b"?", None)
    ]

    await club.press(first, own, "Bid 1")

    assert "**You** to bid" in club.read(other)
    assert hand_on(club, other)[1] == hand
    assert refusals(caplog) == 1


async def test_after_a_restart_the_picture_is_uploaded_again(club, bidding):
    (first, own), _ = bidding
    old_id, hand = hand_on(club, own)
    await club.restart()
    await club.press(first, own, "Bid 1")
    new_id, picture = hand_on(club, own)
    assert (picture, new_id != old_id) == (hand, True)


async def test_a_table_that_is_posted_again_has_its_picture(club, caplog, deal):
    _, table = deal
    picture = club.files(table)
    club.env.backend.delete_message(club.channel.id, table.id)
    await club.env.settle()
    assert club.files(club.posts()[-1]) == picture
    assert refusals(caplog) == 0
