import pytest

from bot.base.clock import HOUR, MINUTE
from tests.highlow_play import bank, call
from tests.messages import text


@pytest.mark.both_engines
async def test_a_turn_times_out_after_sixty_seconds(club):
    table = await club.start("highlow", club.alice, club.bob)
    await club.wait(59)
    assert club.table(table).moves == 0
    await club.wait(2)
    assert club.table(table).moves == 1
    assert "goes first" not in club.read(table)


async def test_the_second_step_of_a_turn_has_a_default_too(club):
    table = await club.start("highlow", club.alice, club.bob)
    player = await call(club, table, right=True)
    await club.wait(61)
    assert f"Time ran out for **{player.name}**. The streak was banked." in club.read(table)


async def test_a_deadline_belongs_to_one_decision(club):
    table = await club.start("highlow", club.alice, club.bob)
    await club.wait(58)
    await call(club, table, right=True)
    moves = club.table(table).moves
    await club.wait(58)
    assert club.table(table).moves == moves


async def test_someone_else_leaving_does_not_wind_the_clock_back(club):
    table = await club.start("highlow", club.alice, club.bob, club.carol)
    await club.wait(40)
    last = club.member_at(club.table(table), club.table(table).state.order[-1])
    await club.confirm(last, table, "Leave")
    await club.wait(21)
    assert len(club.table(table).state.draws) == 1


@pytest.mark.parametrize("command", ["highlow", "niuniu", "doudizhu"])
async def test_a_table_that_nobody_plays_ends_by_itself_and_says_so(club, command):
    table = await club.start(command, club.alice, club.bob)
    await club.wait(10 * MINUTE)
    assert "closed with no result" in club.read(table)
    assert club.sql("SELECT * FROM results") == []
    assert [post.id for post in club.posts()] == [table.id]


@pytest.mark.both_engines
async def test_after_downtime_players_get_their_time_back(club):
    table, lobby = await club.start("highlow", club.alice, club.bob), await club.lobby("niuniu", club.carol)
    await club.restart(after=HOUR / 2)
    await club.wait(55)
    assert club.table(table).moves == 0
    assert club.table(lobby).is_open
    await club.wait(6)
    assert club.table(table).moves == 1


async def test_no_clock_runs_out_while_the_gateway_is_down(club):
    table = await club.start("highlow", club.alice, club.bob)
    await club.gateway_event("shard_disconnect", 0)
    await club.wait(5 * MINUTE)
    await club.gateway_event("shard_resumed", 0)
    await club.wait(55)
    assert club.table(table).moves == 0
    await club.wait(6)
    assert club.table(table).moves == 1


@pytest.mark.parametrize("restarts", [False, True])
async def test_a_slow_player_gets_one_ping_which_goes_when_they_move(club, restarts):
    table = await club.start("highlow", club.alice, club.bob)
    await club.wait(14)
    assert len(club.posts()) == 1
    await club.wait(40)
    [_, ping] = club.posts()
    assert text(ping).startswith(f"<@{club.on_turn(table).id}>")
    assert f"/{club.channel.id}/{table.id})" in text(ping)
    assert ping._message.mention_user_ids == [club.on_turn(table).id]
    if restarts:
        await club.restart()
    await bank(club, table)
    assert not club.exists(ping)


@pytest.mark.parametrize(("others_move_after", "pinged_after"), [(2, 15), (12, 30)])
async def test_a_ping_is_put_off_while_the_others_are_still_moving(club, others_move_after, pinged_after):
    table = await club.start("niuniu", club.alice, club.bob)
    await club.wait(others_move_after)
    await club.press(club.alice, table, "Reveal")
    await club.wait(pinged_after - others_move_after - 1)
    assert len(club.posts()) == 1
    await club.wait(2)
    assert club.posts()[1]._message.mention_user_ids == [club.bob.id]
