import pytest

from games.game import LEAVE
from tests.highlow_play import bank, call
from tests.messages import buttons, labels, text


@pytest.mark.both_engines
async def test_a_button_tapped_twice_during_lag_acts_once(club):
    table = await club.start("highlow", club.alice, club.bob)
    player, first_call = club.on_turn(table), labels(club.now(table))[0]
    async with club.all_at_once():
        taps = [await club.press(player, table, first_call) for _ in range(2)]
    assert len(club.table(table).state.draws) == 1
    assert sum("has moved on" in text(tap) for tap in taps if tap.ephemeral) == 1


@pytest.mark.both_engines
async def test_an_interaction_that_is_delivered_twice_acts_once(club):
    board = await club.slash(club.alice, "solitaire", deal=1)
    async with club.all_at_once() as events:
        await club.press(club.alice, board, "Draw")
        events.append(events[0])
    assert "moves **1**" in club.read(board)


async def test_someone_not_seated_or_not_on_turn_is_told_privately(club):
    table = await club.start("highlow", club.alice, club.bob)
    on_turn, first_call = club.on_turn(table), labels(club.now(table))[0]
    waiting = club.bob if on_turn.id == club.alice.id else club.alice

    outsider, early = [await club.press(member, table, first_call) for member in (club.carol, waiting)]

    assert outsider.ephemeral
    assert "not playing at this table" in text(outsider)
    assert early.ephemeral
    assert f"waiting for **{on_turn.name}**" in text(early)
    assert club.table(table).moves == 0


async def test_leaving_never_escapes_a_loss(club):
    table = await club.start("highlow", club.alice, club.bob, club.carol)
    quitter = club.on_turn(table)
    await club.confirm(quitter, table, "Leave")
    assert f"**{quitter.name}** walks away" in club.read(table)
    await bank(club, table)
    await bank(club, table)
    assert f"**{quitter.name}** loses." in club.read(table)
    assert club.sql("SELECT user_id FROM debts") == [(quitter.id,)]


async def test_when_everyone_leaves_they_all_lose_as_they_were_told(club):
    table = await club.start("highlow", club.alice, club.bob)
    for member in (club.alice, club.bob):
        await club.confirm(member, table, "Leave")
    assert "**Alice** and **Bob** lose" in club.read(table)
    assert club.sql("SELECT won, lost FROM results") == [(0, 1), (0, 1)]


async def test_computers_do_not_play_on_after_the_last_person_leaves(club):
    table = await club.start("doudizhu", club.alice, level="easy")
    await club.confirm(club.alice, table, "Leave")
    await club.wait(30)
    assert "Nobody was playing" in club.read(table)
    assert club.sql("SELECT move FROM moves") == [(LEAVE,)]


async def test_a_control_from_another_server_finds_nothing(club):
    table = await club.start("highlow", club.alice)
    elsewhere = club.env.create_guild("Other")
    channel, alice = elsewhere.create_text_channel("cards"), elsewhere.add_member(club.alice.user)
    other_table = await club.lobby("highlow", alice, channel=channel)
    stolen = buttons(club.now(table))[0]["custom_id"]
    assert "no such table in this server" in text(await club.press_id(alice, other_table, stolen))
    await call(club, table, right=False)
    assert "no such table" in text(await club.slash(alice, "verify", channel, table=club.table(table).id))


@pytest.mark.parametrize("custom_id", ["gone|1", "move|X", "move|X|not a number|higher", ""])
async def test_a_control_that_this_version_does_not_know_is_answered(club, custom_id):
    table = await club.lobby("highlow", club.alice)
    assert "out of date" in text(await club.press_id(club.alice, table, custom_id))


@pytest.mark.both_engines
async def test_one_corrupt_table_is_closed_with_no_penalty_and_the_rest_play_on(club):
    clicked, untouched, sound = [await club.start("highlow", club.alice, club.bob) for _ in range(3)]
    for table in (clicked, untouched):
        club.sql(f"""UPDATE tables SET document = '{{"id": 3' WHERE id = '{club.table(table).id}'""")

    await club.press(club.alice, clicked, labels(club.now(clicked))[0])
    assert "record was damaged" in club.read(clicked)
    await club.wait(30)
    await bank(club, sound)
    await club.wait(31)
    assert "record was damaged" in club.read(untouched)
    assert club.sql("SELECT * FROM debts") == []
    assert club.sql("SELECT document FROM tables WHERE status = 'damaged'") == [('{"id": 3',)] * 2
    assert len(club.sql("SELECT * FROM seats WHERE is_taken")) == 2
    assert "passes with 1" in club.read(sound)


async def test_one_member_hammering_is_slowed_and_nobody_else_is(club):
    board = await club.slash(club.alice, "solitaire", deal=1)
    table = await club.lobby("highlow", club.carol)
    async with club.all_at_once():
        taps = [await club.press(club.alice, board, "Draw") for _ in range(20)]
        await club.press(club.bob, table, "Join")
    assert any(tap.response and "One moment" in text(tap) for tap in taps)
    assert "moves **6**" in club.read(board)
    assert "Players 2/20" in club.read(table)
