import pytest

from tests.highlow_play import call
from tests.messages import text
from tests.solitaire_play import win_quickly

EASY_DEAL, OTHER_DEAL = 1, 5


async def test_a_solitaire_deal_counts_once_and_never_with_help(club):
    hinted = await club.slash(club.alice, "solitaire", deal=EASY_DEAL)
    await club.press(club.alice, hinted, "Hint")
    await win_quickly(club, club.alice, hinted)
    assert "No win and **0** points on the boards for **Alice**, who had help" in club.read(hinted)
    assert "solved it" in text(await club.press(club.alice, hinted, "Share"))

    for deal, counts in ((EASY_DEAL, False), (OTHER_DEAL, True), (OTHER_DEAL, False)):
        board = await club.slash(club.alice, "solitaire", deal=deal)
        await win_quickly(club, club.alice, board)
        assert ("has seen this deal before" not in club.read(board)) is counts
    assert "**1** win · 4 games" in text(await club.slash(club.bob, "leaderboard", game="klondike"))
    assert "**+1125**" in text(await club.slash(club.bob, "leaderboard", game="klondike", by="points"))


@pytest.mark.parametrize("peek", ["a hint on a second board", "the file of another's game"])
async def test_a_board_stops_counting_once_its_deal_is_seen_anywhere_else(club, peek):
    first = await club.slash(club.alice, "solitaire", deal=EASY_DEAL)
    if peek == "a hint on a second board":
        await club.press(
            club.alice, await club.slash(club.alice, "solitaire", deal=EASY_DEAL, draw=3), "Hint"
        )
    else:
        bobs = await club.slash(club.bob, "solitaire", deal=EASY_DEAL)
        await club.confirm(club.bob, bobs, "Give up")
        assert club.files(await club.slash(club.alice, "verify", table=club.table(bobs).id))
    await win_quickly(club, club.alice, first)
    assert "has seen this deal before" in club.read(first)
    assert "Alice · **0** wins" in text(await club.slash(club.carol, "leaderboard", game="klondike"))


async def test_a_game_whose_only_rival_left_before_moving_is_not_ranked(club):
    async def bob_leaves(table):
        await club.confirm(club.bob, table, "Leave")
        while club.table(table).is_open:
            await call(club, table, right=False)

    table = await club.start("highlow", club.alice, club.bob)
    await bob_leaves(table)
    assert "this win is not ranked" in club.read(table)
    assert club.sql("SELECT user_id, lost FROM results WHERE ranked") == [(club.bob.id, 1)]

    table = await club.start("highlow", club.alice, club.bob, club.carol)
    await bob_leaves(table)
    assert "not ranked" not in club.read(table)
    assert "Carol" in text(await club.slash(club.bob, "leaderboard"))


@pytest.mark.both_engines
async def test_a_deal_that_you_have_seen_face_up_counts_for_others_and_not_for_you(club):
    begun_earlier = await club.slash(club.bob, "solitaire", deal=EASY_DEAL)
    given_up = await club.slash(club.alice, "solitaire", deal=EASY_DEAL)
    await club.confirm(club.alice, given_up, "Give up")
    for _ in range(2):
        assert "winning it will not count" in text(await club.press(club.alice, given_up, "Replay"))
    await club.slash(club.bob, "replay", table=club.table(given_up).id)

    again = await club.slash(club.alice, "solitaire", deal=EASY_DEAL)
    unseen = await club.slash(club.carol, "solitaire", deal=EASY_DEAL)
    for member, board in ((club.alice, again), (club.bob, begun_earlier), (club.carol, unseen)):
        await win_quickly(club, member, board)
        assert ("has seen this deal before" in club.read(board)) is (member is not club.carol)
    assert club.sql("SELECT user_id FROM results WHERE won = 1") == [(club.carol.id,)]


async def test_the_deals_that_a_member_replayed_are_exported_and_erased(club):
    board = await club.slash(club.alice, "solitaire", deal=EASY_DEAL)
    await club.confirm(club.alice, board, "Give up")
    await club.slash(club.bob, "replay", table=club.table(board).id)

    exported = club.files(await club.slash(club.admin, "admin export"))["deals-replayed.csv"].decode()
    assert f"<@{club.bob.id}>" in exported
    assert "klondike 1" in exported
    await club.press(club.bob, await club.slash(club.bob, "forgetme"), "Erase")
    assert club.sql("SELECT user_id FROM seen_puzzles") == [(club.alice.id,)]
