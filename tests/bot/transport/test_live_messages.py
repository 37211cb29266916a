from contextlib import ExitStack

import pytest

from bot.base.clock import HOUR, MINUTE
from bot.transport.admission import CROWD
from tests.highlow_play import bank, call, play_round
from tests.messages import alt_text, labels, text


def channel_calls(club):
    return [call for call in club.env.http_requests if call.path.startswith("/channels")]


async def test_a_whole_game_needs_no_direct_message_and_no_channel_call(club):
    await play_round(club, club.alice, club.bob)
    table = await club.start("niuniu", club.alice, club.bob)
    await club.press(club.alice, await club.press(club.alice, table, "My hand"), "Reveal")
    assert "Alice · **" in club.read(table)
    assert channel_calls(club) == []
    assert not [call for call in club.env.http_requests if call.path.startswith("/users/@me/channels")]


async def test_a_crowd_that_never_thins_does_not_keep_a_private_move_off_the_table(club):
    table = await club.start("niuniu", club.alice, club.bob)
    panel = await club.press(club.alice, table, "My hand")
    with ExitStack() as crowd:
        for stranger in range(CROWD):
            crowd.enter_context(club.bot.admission.admitted(stranger))
        await club.press(club.alice, panel, "Reveal")
        assert "Alice · **" in club.read(table)


async def test_a_deleted_table_is_posted_again_and_plays_on(club):
    table = await club.start("highlow", club.alice, club.bob)
    await club.admin.delete(table)
    [again] = club.posts()
    await bank(club, again)
    assert "passes with 1" in club.read(again)


async def test_a_table_deleted_while_the_bot_was_away_comes_back(club):
    table = await club.start("highlow", club.alice, club.bob)
    await club.restart()
    await club.admin.delete(table)
    await club.wait(16)
    assert "goes first" in text(club.posts()[0]) + text(club.posts()[-1])


async def test_a_table_that_cannot_be_posted_again_closes_with_no_penalty_and_frees_its_seats(club):
    table = await club.start("highlow", club.alice, club.bob)
    code = club.table(table).id
    club.deny(send_messages=False)
    await club.admin.delete(table)
    assert club.table(code).closing == "unreachable"
    assert club.sql("SELECT * FROM seats WHERE is_taken") == club.sql("SELECT * FROM debts") == []


async def test_a_deleted_channel_closes_its_tables(club):
    code = club.table(await club.start("highlow", club.alice, club.bob)).id
    club.env.backend.delete_channel(club.channel.id)
    await club.wait(2 * MINUTE)
    assert club.table(code).closing == "unreachable"
    assert club.sql("SELECT * FROM seats WHERE is_taken") == []


async def test_without_the_right_to_post_a_game_goes_on_through_its_buttons(club):
    club.deny(send_messages=False)
    table = await club.start("highlow", club.alice, club.bob)
    await club.wait(61)
    assert club.table(table).is_open
    assert "goes first" not in club.read(table)


async def test_a_table_out_of_the_bots_reach_waits_two_minutes_for_a_click_and_then_closes(club):
    table = await club.start("highlow", club.alice, club.bob)
    club.deny(view_channel=False)
    await club.restart()
    await club.wait(2 * MINUTE)
    assert club.table(table).is_open
    await club.wait(30)
    assert club.table(table).moves == 0
    assert club.table(table).closing == "unreachable"
    assert club.sql("SELECT * FROM debts") == []


async def test_without_attach_files_a_channel_edit_is_text_alone(club):
    table = await club.start("highlow", club.alice, club.bob)
    club.deny(attach_files=False)
    await club.restart()
    await club.wait(16)
    assert alt_text(club.now(table)) == []
    assert "goes first" in club.read(table)


async def test_a_move_whose_answer_is_lost_still_counts_and_the_table_is_redrawn(club):
    table = await club.start("highlow", club.alice, club.bob)
    club.env.inject_error("POST", "/interactions/*/*/callback", status=404, code=10062)
    club.unanswerable = 1
    await club.press(club.on_turn(table), table, labels(club.now(table))[0])
    assert club.table(table).moves == 1
    assert "goes first" not in club.read(table)


@pytest.mark.parametrize("can_be_edited", [True, False])
async def test_an_ended_table_stays_due_until_some_process_has_tried_to_show_it(club, can_be_edited):
    """A process that dies between its look at the table and the edit leaves the work to the next one."""
    table = await club.start("niuniu", club.alice, club.bob)
    for player in (club.alice, club.bob):
        await club.press(player, table, "Reveal")
    club.deny(view_channel=can_be_edited)

    for _ in range(2):
        await club.restart(after=6)
        assert len(club.sql("SELECT id FROM tables WHERE due_at IS NOT NULL")) == 1
    await club.wait(6)
    assert club.sql("SELECT id FROM tables WHERE due_at IS NOT NULL") == []


async def test_a_private_game_that_has_ended_is_not_looked_at_for_ever(club):
    board = await club.slash(club.alice, "solitaire", deal=1)
    await club.confirm(club.alice, board, "Give up")
    await club.restart(after=6)
    await club.wait(6)
    assert club.sql("SELECT status, due_at FROM tables") == [("finished", None)]


async def test_a_result_that_discord_fails_to_show_is_shown_a_little_later(club):
    table = await club.start("niuniu", club.alice, club.bob)
    await club.press(club.alice, table, "Reveal")
    panel = await club.press(club.bob, table, "My hand")
    club.env.inject_error("PATCH", "/webhooks/*/*/messages/*", status=503, times=3)
    await club.press(club.bob, panel, "Reveal")
    assert "wins!" not in club.read(table)
    await club.wait(20)
    assert "wins!" in club.read(table)


async def test_a_token_that_discord_rejects_is_dropped_for_the_channel(club):
    table = await club.start("highlow", club.alice, club.bob)
    club.env.inject_error("PATCH", "/webhooks/*/*/messages/*", status=401, code=50027, times=None)
    await club.wait(61)
    assert "goes first" not in club.read(table)


@pytest.mark.parametrize(("status", "code"), [(413, 40005), (413, 0), (403, 400001), (400, 50035)])
async def test_an_upload_that_is_refused_loses_only_the_picture(club, status, code):
    table = await club.lobby("highlow", club.alice)
    club.env.inject_error("POST", "/interactions/*/*/callback", status=status, code=code)
    await club.press(club.alice, table, "Start")
    assert "is showing" in club.read(table)
    assert alt_text(club.now(table)) == []


async def test_when_automod_refuses_a_name_the_table_is_shown_without_names(club):
    table = await club.lobby("highlow", club.alice)
    await club.restart()
    club.env.inject_error("POST", "/channels/*/messages", status=400, code=200000)
    club.env.inject_error("POST", "/interactions/*/*/callback", status=400, code=200000)
    club.env.inject_error("PATCH", "/channels/*/messages/*", status=400, code=200000)
    assert "AutoMod" in text(await club.press(club.bob, table, "Join"))
    assert "Player 1 (host) and Player 2" in club.read(table)


async def test_a_table_buried_by_chat_moves_to_the_bottom(club):
    table = await club.start("highlow", club.alice, club.bob)
    for line in range(15):
        await club.carol.send(club.channel, f"chat {line}")
    await club.press(club.on_turn(table), table, labels(club.now(table))[0])
    assert not club.exists(table)
    assert club.channel.history()[-1].id == club.posts()[0].id
    assert club.table(club.posts()[0]).moves == 1


async def test_a_hand_follows_its_table_down_the_chat(club):
    table = await club.start("niuniu", club.alice, club.bob, mode="banker")
    hands = [(await club.press(player, table, "My hand")).response for player in (club.alice, club.bob)]
    for number in range(16):
        await club.carol.send(club.channel, f"chat {number}")
    await club.press(club.alice, hands[0], "×2")

    assert not any(map(club.exists, hands))
    *_, again, first, second = club.env.backend.messages[club.channel.id].values()
    assert again.id == club.posts()[0].id
    [bobs] = [each for each in (first, second) if each.visible_to(club.bob.id)]
    assert alt_text(club.now(bobs))
    await club.press(club.bob, bobs, "×1")
    assert club.table(again).state.bids == (2, 1)


async def test_a_table_too_old_to_edit_is_posted_again(club):
    table = await club.start("deal", club.alice, club.bob)
    await club.wait(2 * HOUR)
    await club.confirm(club.bob, await club.press(club.bob, table, "My hand"), "Show my hand")
    [again] = club.posts()
    assert again.id != table.id
    assert "Bob · face down" not in alt_text(again)[0]


async def test_a_table_in_an_archived_thread_is_posted_again(club):
    table = await club.start("highlow", club.alice, club.bob)
    club.env.inject_error("PATCH", "/webhooks/*/*/messages/*", status=400, code=50083)
    await club.wait(61)
    assert not club.exists(table)
    assert club.table(club.posts()[0]).moves == 1


async def test_table_brings_a_game_back_and_removes_the_old_message(club):
    assert "no open table" in text(await club.slash(club.alice, "table"))
    table = await club.start("highlow", club.alice)
    again = (await club.slash(club.alice, "table")).response
    assert [post.id for post in club.posts()] == [again.id]
    assert not club.exists(table)
    await call(club, again, right=False)
    assert "Rematch" in labels(club.now(again))


async def test_table_offers_a_choice_among_several(club):
    await club.start("highlow", club.alice)
    await club.wait(1)
    await club.slash(club.alice, "solitaire", deal=7)
    choice = await club.slash(club.alice, "table")
    assert "Solitaire" in text(choice)
    assert "High-low" in text(choice)
    assert club.table(await club.press(club.alice, choice, "Show")).options.number == 7


async def test_calls_that_permissions_rule_out_are_not_made(club):
    await club.start("highlow", club.alice, club.bob)
    club.deny(view_channel=False)
    await club.restart()
    await club.wait(61)
    assert channel_calls(club) == []
