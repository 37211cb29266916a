"""No clock runs against a player whose decision cannot be shown, and nobody can stop their own."""

import pytest

from bot.base.clock import HOUR, MINUTE
from bot.transport import layout
from bot.ui.parts import screen
from tests.highlow_play import call
from tests.messages import labels, text
from tests.night_play import play_round, start_night, table_of

EDITS = "/*/*/*/messages/*", "/channels/*/messages/*"


def fail_edits(club, status=503, code=0):
    for path in EDITS:
        club.env.inject_error("PATCH", path, status=status, code=code, times=None)


def recover(club):
    club.env.backend.faults.clear()


async def assert_has_a_full_clock(club, table):
    """Of 60 seconds, from a recovery that the bot notices within 10."""
    moves = club.table(table).moves
    await club.wait(58)
    assert club.table(table).moves == moves
    await club.wait(30)
    assert club.table(table).moves > moves


@pytest.mark.parametrize("restarts", [False, True])
async def test_the_next_players_clock_waits_until_the_table_can_be_shown(club, restarts):
    table = await club.start("highlow", club.alice, club.bob)
    fail_edits(club)
    await club.wait(61)
    if restarts:
        await club.restart()
    await club.wait(2 * MINUTE)
    moves = club.table(table).moves
    assert moves <= 1
    await club.wait(MINUTE + 1)
    assert club.table(table).moves == moves

    recover(club)
    await assert_has_a_full_clock(club, table)


async def test_an_outage_that_begins_in_mid_turn_costs_nobody_a_move(club):
    table = await club.start("highlow", club.alice, club.bob)
    fail_edits(club)
    for path in ("/webhooks/*/*", "/channels/*/messages"):
        club.env.inject_error("POST", path, status=503, times=None)
    await club.wait(3 * MINUTE)
    assert club.table(table).moves == 0

    recover(club)
    await assert_has_a_full_clock(club, table)


async def test_a_clock_waits_for_its_players_panel_too(club):
    table = await club.start("niuniu", club.alice, club.bob, mode="banker")
    hands = [(await club.press(player, table, "My hand")).response for player in (club.alice, club.bob)]
    await club.press(club.alice, hands[0], "×2")
    club.env.inject_error("PATCH", f"/webhooks/*/{last_token(club)}/*", status=503, times=None)
    await club.press(club.bob, hands[1], "×4")
    await club.wait(2 * MINUTE)
    assert list(club.table(table).turns) == [0]

    recover(club)
    await assert_has_a_full_clock(club, table)


def last_token(club):
    return [call.path for call in club.env.http_requests if call.path.endswith("/callback")][-1].split("/")[3]


async def test_a_player_whose_hand_would_not_open_gets_their_time_again(club):
    table = await club.start("niuniu", club.alice, club.bob)
    await club.wait(50)
    club.env.inject_error("POST", "/interactions/*/*/callback", status=503)
    club.unanswerable = 1
    await club.press(club.bob, table, "My hand")
    await assert_has_a_full_clock(club, table)


async def test_the_host_cannot_skip_someone_who_cannot_see_their_move(club):
    table = await club.start("niuniu", club.alice, club.bob, mode="banker")
    await club.press(club.alice, await club.press(club.alice, table, "My hand"), "×4")
    prompt = await club.press(club.alice, table, "Host")
    await club.wait(59)
    fail_edits(club)
    await club.wait(2)
    [bob] = club.table(table).turns
    assert club.table(table).seats[bob].missed == 1
    assert "cannot see their move" in text(await club.press(club.alice, prompt, "Skip"))
    assert list(club.table(table).turns) == [bob]

    recover(club)
    await club.wait(10)
    await club.press(club.alice, await club.press(club.alice, table, "Host"), "Skip")
    assert bob not in club.table(table).turns


def latest(club, code):
    return next(post for post in club.posts() if post.id == club.table(code).message_id)


async def test_dismissing_or_reopening_a_panel_and_deleting_the_table_win_no_time(club):
    table = await club.start("niuniu", club.alice, club.bob, mode="banker")
    code = club.table(table).id
    await club.press(club.bob, table, "My hand")
    club.env.inject_error("PATCH", f"/webhooks/*/{last_token(club)}/*", status=404, code=10008, times=None)
    await club.press(club.alice, await club.press(club.alice, table, "My hand"), "×2")
    for _ in range(4):
        await club.wait(14)
        await club.admin.delete(latest(club, code))
        await club.press(club.bob, latest(club, code), "My hand")
    assert club.table(code).moves == 1
    await club.wait(6)
    assert club.table(code).moves == 2


@pytest.mark.parametrize(("status", "patience"), [(400, 2 * MINUTE), (500, HOUR)])
async def test_a_table_that_discord_never_takes_closes_with_no_result_and_is_tried_no_more(
    club, status, patience
):
    table = await club.start("highlow", club.alice, club.bob)
    await call(club, table, right=True)
    fail_edits(club, status)
    club.env.inject_error("POST", "/channels/*/messages", status=status, times=None)
    await club.wait(patience)
    assert club.table(table).is_open
    await club.wait(5 * MINUTE)
    assert club.table(table).closing == "unreachable"
    assert club.sql("SELECT * FROM results") == club.sql("SELECT * FROM debts") == []
    assert club.sql("SELECT id FROM tables WHERE due_at IS NOT NULL") == []


async def test_a_waiting_panel_stops_promising_the_next_hand_before_its_token_expires(club):
    night = await start_night(club, club.alice, club.bob)
    await play_round(club, night)
    await club.press(club.alice, night, "Pause")
    panel = await club.press(club.bob, night, "My hand")
    await club.wait(14 * MINUTE)
    assert "no longer" not in club.read(panel)
    await club.wait(40)
    assert "no longer lets me update" in club.read(panel)

    await club.press(club.bob, panel, "My hand")
    await club.press(club.alice, night, "Next round")
    assert table_of(club).is_open
    assert "Reveal" in labels(club.now(panel))


async def test_twenty_losers_with_long_chinese_names_and_penalties_get_a_result_that_fits(club):
    preview = await club.slash(club.admin, "admin penalty import", file=("list.txt", "罚".encode() * 200))
    for label in ("Import", "Use only ours"):
        await club.press(club.admin, preview, label)
    table = await club.start("highlow", *club.members(*(f"{n:02}{'明' * 30}" for n in range(20))))
    while club.table(table).is_open:
        await call(club, table, right=False)
    assert "more in `/penalties`" in club.read(table)


@pytest.mark.parametrize("line", ["a" * 300, "罚" * 150, "😈" * 130, "罚" * 5000])
def test_a_screen_with_too_much_text_loses_the_end_of_its_longest_part(line):
    message = layout.message(screen("heading", "\n".join([line] * 25), "footer")).json
    assert len(text(message)) <= 4000
    assert len(text(message).encode()) + 3 * 12 <= 10_170
    assert text(message).startswith(f"heading\n{line[:130]}")
    assert text(message).endswith("…\nfooter")
