import pytest

from bot.base.clock import MINUTE
from tests.highlow_play import bank, call
from tests.messages import labels, text


async def test_the_host_skips_whoever_is_slow_but_not_at_once(club):
    table = await club.start("niuniu", club.alice, club.bob, club.carol)
    assert "Only the host" in text(await club.press(club.bob, table, "Host"))
    controls = await club.press(club.alice, table, "Host")
    assert "Give them a moment" in text(await club.press(club.alice, controls, "Skip"))
    await club.press(club.bob, table, "Reveal")
    await club.wait(10)
    assert "Skipped Carol" in text(await club.press(club.alice, controls, "Skip"))
    assert club.sql("SELECT seat, chooser FROM moves ORDER BY number") == [(1, "person"), (2, "host")]
    assert "not waiting for anyone else" in text(await club.press(club.alice, controls, "Skip"))


async def remove(club, table, member):
    controls = await club.press(club.alice, table, "Host")
    question = text(await club.pick(club.alice, controls, "Remove", str(member.id)))
    await club.press(club.alice, controls, "Remove")
    assert labels(club.now(controls)) == []
    assert "has been removed" in club.read(controls)
    return question


async def test_a_player_removed_in_mid_game_gets_no_result_and_no_penalty(club):
    table = await club.start("highlow", club.alice, club.bob, club.carol)
    assert "no result and no penalty" in await remove(club, table, club.bob)
    assert "Removed by the host: **Bob**" in club.read(table)
    assert "removed you" in text(await club.press_id(club.bob, table, f"come back|{club.table(table).id}"))
    await bank(club, table)
    loser = await call(club, table, right=False)
    assert "No result for **Bob**" in club.read(table)
    assert club.sql(f"SELECT * FROM results WHERE user_id = {club.bob.id}") == []
    assert club.sql("SELECT user_id FROM debts") == [(loser.id,)]


async def test_a_host_cannot_win_by_removing_a_rival(club):
    table = await club.start("bluff", club.alice, club.bob)
    await club.press(club.bob, table, "My hand")
    question = await remove(club, table, club.bob)
    assert club.sql("SELECT user_id, won, points FROM results") == [(club.alice.id, 0, 0)]
    assert "you cannot win this game" in question
    assert "**Alice**, who removed a rival" in club.read(table)


async def test_removing_a_player_who_has_lost_does_not_spare_them(club):
    table = await club.start("highlow", club.alice, club.bob, club.carol)
    while club.on_turn(table).id == club.alice.id:
        await bank(club, table)
    loser = await call(club, table, right=False)
    assert "their result stands" in await remove(club, table, loser)
    while club.table(table).is_open:
        await bank(club, table)
    assert club.sql("SELECT user_id FROM debts") == [(loser.id,)]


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
