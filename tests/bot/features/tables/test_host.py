import pytest

from bot.base.clock import MINUTE
from tests.highlow_play import bank, call
from tests.messages import labels, text


async def test_the_host_can_skip_only_someone_whose_own_time_ran_out_on_their_last_move(club):
    table = await club.start("niuniu", club.alice, club.bob, mode="rotating")
    assert "Only the host" in text(await club.press(club.bob, table, "Host"))
    controls = await club.press(club.alice, table, "Host")
    await club.wait(50)
    assert "They still have time" in text(await club.press(club.alice, controls, "Skip"))
    await club.wait(11)
    assert "Skipped Bob" in text(await club.press(club.alice, controls, "Skip"))
    assert club.sql("SELECT seat, chooser FROM moves ORDER BY number") == [(1, "clock"), (1, "host")]
    assert "not waiting for anyone else" in text(await club.press(club.alice, controls, "Skip"))


async def remove(club, table, member):
    controls = await club.press(club.alice, table, "Host")
    question = text(await club.pick(club.alice, controls, "Remove", str(member.id)))
    await club.press(club.alice, controls, "Remove")
    assert labels(club.now(controls)) == []
    assert "has been removed" in club.read(controls)
    return question


async def test_a_player_removed_in_mid_game_finishes_it_and_is_kept_from_the_rematch(club):
    table = await club.start("highlow", club.alice, club.bob)
    assert "They finish this game and keep its result" in await remove(club, table, club.bob)
    assert "Removed by the host after this game: **Bob**" in club.read(table)
    for _ in range(2):
        await (bank(club, table) if club.on_turn(table).id == club.bob.id else call(club, table, right=False))
    assert club.sql("SELECT user_id, ranked FROM results WHERE won = 1") == [(club.bob.id, True)]
    assert "removed you" in text(await club.press(club.bob, table, "Rematch"))
    lobby = await club.press(club.alice, table, "Rematch")
    assert "removed you" in text(await club.press(club.bob, lobby, "Join"))


@pytest.mark.both_engines
async def test_a_player_removed_from_a_lobby_cannot_join_it_again(club):
    table = await club.lobby("highlow", club.alice, club.bob, club.carol)
    await remove(club, table, club.bob)
    assert "Alice (host) and Carol" in club.read(table)
    assert "removed you" in text(await club.press(club.bob, table, "Join"))
    await club.press(club.alice, table, "Start")
    assert sorted(club.sql("SELECT user_id FROM seats")) == [(club.alice.id,), (club.carol.id,)]


async def test_a_silent_lobbys_host_gives_way_to_a_player_who_presses_start(club):
    table = await club.lobby("highlow", club.alice, club.bob)
    await club.wait(2 * MINUTE)
    assert "Only the host" in text(await club.press(club.carol, table, "Start"))
    await club.press(club.bob, table, "Start")
    assert "Only the host, **Bob**" in text(await club.press(club.alice, table, "Host"))


async def test_the_role_passes_on_when_the_host_is_away_or_hands_it_over(club):
    table = await club.start("niuniu", club.alice, club.bob, club.carol, mode="banker")
    while club.table(table).seats[0].is_present:
        await club.press(club.bob, table, "My hand")
        await club.wait(61)
    assert club.table(table).host == 1

    table = await club.start("highlow", club.alice, club.bob, club.carol)
    controls = await club.press(club.alice, table, "Host")
    await club.pick(club.alice, controls, "Choose a new host", str(club.carol.id))
    assert "Skip" in labels(await club.press(club.carol, table, "Host"))
