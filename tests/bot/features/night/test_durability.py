"""A night survives whatever a table survives."""

import json

import msgspec
import pytest

from bot.base.clock import HOUR, MINUTE
from bot.features.tables.notes import READS_TEXT
from tests.bot.features.privacy.test_removal import everything_stored
from tests.messages import button, labels, text
from tests.night_play import (
    make_a_move,
    night_of,
    open_night,
    play_hand,
    play_round,
    play_to_the_end,
    scores,
    shown_scores,
    start_night,
    table_of,
)


@pytest.fixture
async def message(club):
    """A night that is paused between its first and second rounds."""
    message = await start_night(club, club.alice, club.bob, club.carol)
    await play_round(club, message)
    await club.press(club.alice, message, "Pause")
    return message


@pytest.mark.both_engines
async def test_two_taps_on_next_round_start_one_round(club, message):
    onward = button(club.now(message), "Next round")["custom_id"]
    async with club.all_at_once():
        for member in (club.alice, club.bob):
            await club.press_id(member, message, onward)
    await play_round(club, message)
    await club.press_id(club.carol, message, onward)
    assert len(club.sql("SELECT id FROM tables WHERE game = 'niuniu'")) == 2
    assert "Round 2" in club.read(message)


@pytest.mark.both_engines
async def test_a_restart_at_any_stage_loses_nothing(club):
    message = await open_night(club, club.alice, club.bob, rounds=2, forfeits="none")
    await club.restart()
    await club.press(club.alice, message, "Start")
    await play_round(club, message)
    await club.press(club.alice, message, "Next round")
    await club.restart(after=10)  # the first round's last look at its message falls due meanwhile
    await club.wait(1)
    assert "The final" in club.read(message)
    await play_round(club, message)
    await club.restart(after=45 * MINUTE)
    await club.wait(MINUTE)
    await play_to_the_end(club, club.posts()[-1])
    assert night_of(club).stage == "over"
    assert len(night_of(club).rounds) == 2


async def test_a_deleted_message_comes_back_even_long_after_the_last_tap(club, message):
    await club.wait(20 * MINUTE)
    await club.admin.delete(message)
    [again] = club.posts()
    assert shown_scores(club, again) == scores(club)
    await club.press(club.bob, again, "Next round")
    assert "Round 2" in club.read(again)


async def test_a_buried_message_comes_down_with_the_next_round(club, message):
    for _ in range(16):
        await club.bob.send(club.channel, "chat")
    await club.press(club.bob, message, "Next round")
    [again] = club.posts()
    assert again.id != message.id
    assert "Round 2" in club.read(again)


async def test_table_brings_a_night_back_between_rounds(club, message):
    again = (await club.slash(club.admin, "table")).response
    assert [post.id for post in club.posts()] == [again.id]
    assert "Next round" in labels(again)


async def test_an_old_rounds_button_changes_nothing(club, message):
    first = table_of(club)
    await club.press(club.alice, message, "Next round")
    await club.press_id(club.bob, message, f"move|{first.id}|0|reveal")
    assert "Round 2" in club.read(message)
    assert table_of(club).moves == 0


@pytest.mark.parametrize("in_a_round", [False, True])
async def test_an_admin_stops_a_night_with_no_forfeit(club, message, in_a_round):
    if in_a_round:
        await club.press(club.alice, message, "Next round")
    await club.slash(club.admin, "admin stop")
    assert "was stopped" in club.read(message)
    await club.wait(HOUR)
    assert club.sql("SELECT * FROM debts") == club.sql("SELECT * FROM timers") == []
    assert "no open table" in text(await club.slash(club.admin, "table"))


@pytest.mark.both_engines
async def test_forgetme_takes_the_name_and_leaves_the_others_places(club, message):
    await club.press(club.alice, message, "Next round")
    await play_round(club, message)
    before = scores(club)
    await club.press(club.alice, await club.slash(club.alice, "forgetme"), "Erase")
    assert "Alice" not in everything_stored(club)
    assert str(club.alice.id) not in everything_stored(club)
    assert scores(club) == {name.replace("Alice", ""): score for name, score in before.items()}
    await club.press(club.bob, club.posts()[-1], "Next round")
    assert [seat.name for seat in table_of(club).seats] == ["Bob", "Carol"]


async def test_a_damaged_round_does_not_count_and_the_night_goes_on(club, message):
    before = scores(club)
    await club.press(club.alice, message, "Next round")
    club.sql(f"UPDATE tables SET document = 'x' WHERE id = '{table_of(club).id}'")
    await club.wait(31)
    assert "does not count" in club.read(message)
    assert shown_scores(club, message) == before
    await club.press(club.alice, message, "Next round")
    assert "Round 2" in club.read(message)


async def test_the_export_lists_each_players_place(club, message):
    files = club.files(await club.slash(club.admin, "admin export"))
    [row] = files["nights.csv"].decode("utf-8-sig").splitlines()[1:]
    places = "; ".join(
        f"{min(rank, 2)}. {name} {score:+}" for rank, (name, score) in enumerate(scores(club).items(), 1)
    )
    assert row.endswith(f",rounds,{places},{table_of(club).id}")


async def test_removing_the_bot_ends_the_night(club, message):
    club.env.backend.remove_guild(club.guild.id)
    await club.wait(HOUR)
    assert night_of(club).closing == "unreachable"
    assert club.sql("SELECT * FROM debts") == []


async def test_a_round_whose_rules_fail_does_not_count(club, message):
    await club.press(club.alice, message, "Sit out")
    await club.press(club.bob, message, "Next round")
    document = msgspec.to_builtins(table_of(club), str_keys=True)
    document["turns"]["7"] = document["turns"]["0"]  # it can still be read, but there is no such seat
    club.sql(f"UPDATE tables SET document = '{json.dumps(document)}' WHERE id = '{document['id']}'")
    club.expected_errors = 2  # the reminder meets it first
    await club.wait(31)
    assert "does not count" in club.read(message)
    await club.press(club.bob, message, "Next round")
    assert "Round 2" in club.read(message)

    await club.press(club.alice, await club.slash(club.alice, "forgetme"), "Erase")
    assert "Alice" not in everything_stored(club)


async def test_an_earlier_rounds_private_buttons_act_on_the_present_round(club, message):
    first, more = table_of(club), await club.press_id(club.bob, message, f"more|{table_of(club).id}")
    await club.press(club.alice, message, "Next round")
    assert "Round 2" in text(await club.press_id(club.bob, message, f"hand|{first.id}"))
    await club.press(club.bob, more, "Show my cards as text")
    assert [seat.name for seat in table_of(club).seats if seat.has_looked and READS_TEXT.of(seat)] == ["Bob"]


@pytest.mark.parametrize("in_a_round", [False, True])
async def test_a_night_that_cannot_be_read_is_set_aside_and_holds_nothing_up(club, message, in_a_round):
    played = table_of(club)
    if in_a_round:
        await club.press(club.alice, message, "Next round")
    other = await club.start("niuniu", club.alice, club.bob)
    await club.press(club.alice, other, "Reveal")
    club.sql("UPDATE events SET document = substr(document, 1, 300)")
    assert "damaged" in text(await club.press(club.bob, message, "Sit out"))
    await club.wait(61)

    assert "damaged" in club.read(message)
    assert club.table(other).status == "finished"
    assert club.sql("SELECT id FROM tables WHERE status = 'running'") == []
    assert len(club.sql("SELECT * FROM results")) == 5
    assert "Join" in labels(await club.slash(club.carol, "night"))
    assert "is stopped" in text(await club.slash(club.admin, "admin stop"))
    assert "is void" in club.read(
        await club.press(club.admin, await club.slash(club.admin, "admin void", table=played.id), "Void it")
    )
    await club.press(club.alice, await club.slash(club.alice, "forgetme"), "Erase")
    assert "Alice" not in everything_stored(club)


async def test_a_message_that_is_an_hour_old_is_posted_afresh_between_rounds(club, message):
    for _ in range(3):
        await club.wait(19 * MINUTE + 55)
        await club.press(club.alice, message, "Deal me in")
    await club.press(club.alice, message, "Next round")
    await club.wait(20)
    assert club.exists(message)
    await play_round(club, message)
    await club.wait(1)
    [again] = club.posts()
    assert again.id != message.id
    assert shown_scores(club, again) == scores(club)


async def test_several_tables_go_on_through_a_restart_and_a_long_outage_pauses_the_night(club):
    message = await start_night(club, club.alice, *club.members(*"BCDEFGH"), games=("bluff",), rounds=3)
    first, second = night_of(club).table_ids
    await play_hand(club, message, first)
    await club.restart(after=100)
    await play_round(club, message)
    assert night_of(club).table_codes == [first, second]
    await club.restart(after=HOUR)
    await club.wait(30)
    assert "Paused" in club.read(club.posts()[-1])


async def test_a_dismissed_or_expired_panel_comes_back_with_my_hand(club, message):
    await club.wait(15 * MINUTE)
    panel = club.panels[club.bob.id]
    assert "no longer lets me update" in club.read(panel)
    await club.press(club.bob, panel, "My hand")
    await club.press(club.alice, message, "Next round")
    assert "Reveal" in labels(club.now(panel))


async def test_after_a_restart_each_player_is_pinged_at_once_on_their_first_turn(club):
    message = await start_night(club, club.alice, club.bob, games=("paodekuai",))
    await club.restart()
    await club.wait(1)
    for _ in range(2):
        player = club.on_turn(table_of(club).id)
        assert club.posts()[-1]._message.mention_user_ids == [player.id]
        await make_a_move(club, message, table_of(club))
    assert [post.id for post in club.posts()] == [message.id]
