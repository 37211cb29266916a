import pytest

from bot.base.clock import MINUTE
from tests.highlow_play import call
from tests.messages import labels, text


async def test_people_who_press_join_together_are_all_seated(club):
    crowd = club.members(*(f"P{n}" for n in range(19)))
    table = await club.lobby("highlow", club.alice)
    async with club.all_at_once():
        joins = [await club.press(member, table, "Join") for member in [*crowd, club.bob]]
    assert "Players 20/20" in club.read(table)
    assert sum("This table is full" in text(join) for join in joins if join.ephemeral) == 1


async def test_a_double_tap_on_join_takes_one_seat(club):
    table = await club.lobby("highlow", club.alice)
    async with club.all_at_once():
        taps = [await club.press(club.bob, table, "Join") for _ in range(2)]
    assert "Players 2/20" in club.read(table)
    assert sorted("already have a seat" in text(tap) for tap in taps) == [
        False,
        True,
    ]  # either may come first


async def test_only_the_host_starts_and_the_role_passes_on(club):
    table = await club.lobby("highlow", club.alice, club.bob)
    refused = await club.press(club.bob, table, "Start")
    assert refused.ephemeral
    assert "Only the host, **Alice**" in text(refused)
    await club.press(club.alice, table, "Leave")
    assert "Bob (host)" in club.read(table)
    await club.press(club.bob, table, "Start")
    assert "**Bob** goes first" in club.read(table)


async def test_a_lobby_that_nobody_starts_closes_and_says_so(club):
    table = await club.lobby("highlow", club.alice)
    await club.wait(10 * MINUTE + 1)
    assert "Nobody started this game" in club.read(table)
    assert labels(club.now(table)) == []


async def test_a_lobby_that_everyone_leaves_closes(club):
    table = await club.lobby("highlow", club.alice)
    await club.press(club.alice, table, "Leave")
    assert "Nobody was playing" in club.read(table)


async def test_an_admin_can_stop_any_table_with_no_result(club):
    table = await club.start("highlow", club.alice, club.bob)
    assert "needs the Manage Server" in text(await club.slash(club.bob, "admin stop"))
    assert "is stopped" in text(await club.slash(club.admin, "admin stop"))
    assert "An admin stopped this table" in club.read(table)
    assert club.sql("SELECT * FROM results") == club.sql("SELECT * FROM debts") == []


async def test_tables_in_one_channel_and_in_a_thread_do_not_disturb_each_other(club):
    created = club.env.backend.create_thread(club.channel.id, "side", club.alice.id)
    await club.env.settle()
    [thread] = [thread for thread in club.channel.threads if thread.id == created.id]
    tables = [await club.start("highlow", club.alice, channel=where) for where in (None, None, thread)]
    await call(club, tables[2], right=False)
    assert ["Rematch" in labels(club.now(table)) for table in tables] == [False, False, True]


@pytest.mark.both_engines
async def test_the_limits_on_open_tables_hold_and_a_finished_table_frees_its_place(club):
    await club.restart(tables_per_member=2, tables_per_server=3)
    async with club.all_at_once():
        opened = [await club.slash(club.alice, "highlow") for _ in range(3)]
    assert sorted(result.ephemeral for result in opened) == [False, False, True]
    assert any("You sit at 2 tables" in text(result) for result in opened)

    bobs = await club.lobby("highlow", club.bob)
    assert "You sit at 2 tables" in text(await club.press(club.alice, bobs, "Join"))
    assert "This server has 3 open tables" in text(await club.slash(club.carol, "highlow"))
    await club.press(club.bob, bobs, "Leave")
    assert "Players 1/20" in text(await club.slash(club.carol, "highlow"))


async def test_the_rules_button_explains_the_game_privately(club):
    rules = await club.press(club.bob, await club.lobby("highlow", club.alice), "Rules")
    assert rules.ephemeral
    assert "Guess if the next card is **higher** or **lower**" in text(rules)


async def test_a_press_on_the_lobbys_leave_that_crosses_with_start_forfeits_nothing(club):
    table = await club.lobby("highlow", club.alice, club.bob)
    async with club.all_at_once():
        await club.press(club.alice, table, "Start")
        late = await club.press(club.bob, table, "Leave")
    assert "already started" in text(late)
    assert not any(seat.has_left for seat in club.table(table).seats)


async def test_a_double_tap_adds_one_computer(club):
    table = await club.lobby("niuniu", club.alice)
    async with club.all_at_once():
        for _ in range(2):
            await club.press(club.alice, table, "Add computer")
    assert "Players 2/10" in club.read(table)
