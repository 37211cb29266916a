import discord
import pytest

from bot.base.clock import DAY
from tests import night_play
from tests.bot.features.night.test_night import tie_bob_and_carol_for_last
from tests.highlow_play import call, play_round
from tests.messages import buttons, text
from tests.solitaire_play import win_quickly


async def void(club, table):
    question = await club.slash(club.admin, "admin void", table=club.table(table).id.lower())
    await club.press(club.admin, question, "Void it")
    return question


@pytest.mark.both_engines
async def test_voiding_a_loss_joins_the_wins_round_it_and_forgives_its_penalty(club):
    await play_round(club, club.bob, club.alice)
    mistake = await play_round(club, club.alice, club.bob)
    await play_round(club, club.bob, club.alice)
    code = club.table(mistake).id
    late = await club.slash(club.admin, "admin void", table=code)
    assert "🏆 **Bob** · +1\n💀 **Alice**" in text(late)
    assert "Manage Server" in text(await club.press_id(club.bob, mistake, f"void|{code}"))

    assert "is void" in club.read(await void(club, mistake))
    board = text(await club.slash(club.carol, "leaderboard"))
    assert "Alice · **2** wins · 2 games" in board
    assert "Bob · **0** wins · 2 games" in board
    stats = text(await club.slash(club.alice, "stats"))
    assert "**2** now, **2** at best" in stats
    assert "**0** owed" in stats
    assert "Toughest rival" not in stats
    assert "**2** owed" in text(await club.slash(club.bob, "stats"))
    log = await club.press(club.admin, await club.slash(club.admin, "admin settings"), "Change log")
    assert f"Voided a result: {code}" in club.read(log)
    assert "checks out" in text(await club.slash(club.bob, "verify", table=code))

    await club.press(club.admin, late, "Void it")
    assert "void already" in club.read(late)
    assert buttons(club.now(late)) == []


async def test_only_a_finished_game_of_this_server_can_be_voided(club):
    finished, running = await play_round(club, club.alice, club.bob), await club.start("highlow", club.alice)
    assert "still open" in text(await club.slash(club.admin, "admin void", table=club.table(running).id))
    elsewhere = club.env.create_guild("Other", owner=club.carol.user)
    owner, channel = elsewhere.add_member(club.carol.user), elsewhere.create_text_channel("cards")
    assert "No result" in text(await club.slash(owner, "admin void", channel, table=club.table(finished).id))


async def test_voiding_takes_a_penalty_role_off(club):
    role = club.guild.create_role("Jester", permissions=discord.Permissions.none())
    await club.pick(club.admin, await club.slash(club.admin, "admin penalty pack"), "No pack")
    await club.slash(club.admin, "admin penalty add", text="Wear the hat", role=role, minutes=30)
    table, worn = await play_round(club, club.alice, club.bob), []
    for step in (club.wait(1), void(club, table), club.wait(1)):
        await step
        worn.append(role.id in club.env.backend.get_member(club.guild.id, club.alice.id).role_ids)
    assert (worn[0], worn[-1]) == (True, False)


async def test_a_voided_daily_attempt_is_a_missed_day_and_leaves_the_standings(club):
    boards = []
    for _ in range(2):
        await club.wait(DAY + 1)
        boards.append(await club.press(club.alice, await club.slash(club.alice, "daily"), "Play"))
        await win_quickly(club, club.alice, boards[-1])
    await void(club, boards[0])
    assert "Alice · **1** ·" in text(
        await club.slash(club.bob, "leaderboard", game="daily", by="best streak")
    )
    assert "Alice" in text(await club.slash(club.bob, "daily"))
    await void(club, boards[1])
    assert "Alice" not in text(await club.slash(club.bob, "daily"))
    await club.wait(DAY)
    assert club.sql("SELECT * FROM results") == club.sql("SELECT * FROM events WHERE is_open") == []


async def test_a_voided_final_leaves_its_nights_score_and_is_played_again(club):
    message = await night_play.start_night(club, club.alice, club.bob, games=("bluff",), rounds=2)
    await night_play.play_round(club, message)
    scores = night_play.scores(club)
    await club.press(club.bob, message, "Next round")
    await night_play.play_round(club, message)
    for hand in night_play.night_of(club).rounds[-1].hands:
        await void(club, hand.table_id)
    assert night_play.shown_scores(club, message) == scores
    await club.press(club.bob, message, "Next round")
    assert "The final" in club.read(message)


async def test_a_tie_break_decides_nothing_once_every_round_is_void(club):
    message = await tie_bob_and_carol_for_last(club)
    await club.wait(9)
    for code in night_play.night_of(club).table_codes:
        await void(club, code)
    await call(club, message, right=False, table_id=night_play.table_of(club).id)
    assert night_play.scores(club) == {}
    assert club.sql("SELECT * FROM debts") == []


async def test_a_nights_result_is_suggested_and_voided_with_its_rounds(club):
    message = await night_play.start_night(club, club.alice, club.bob, rounds=1)
    await night_play.play_to_the_end(club, message)
    assert "**1** win · 1 game" in text(await club.slash(club.bob, "leaderboard", game="night"))
    night, its_round, *_ = await club.admin.autocomplete(club.channel, "admin void", "table", "")
    assert "Niu-Niu" in its_round["name"]
    await club.press(club.admin, await club.slash(club.admin, "admin void", table=night["value"]), "Void it")
    assert "Nobody is on this board" in text(await club.slash(club.bob, "leaderboard", game="night"))
    assert "Nobody is on this board" in text(await club.slash(club.bob, "leaderboard"))
    assert "Nothing is owed" in text(await club.slash(club.bob, "penalties"))


async def test_a_voided_loss_leaves_every_losing_streak(club):
    lost = [await play_round(club, club.alice, club.bob) for _ in range(3)]
    await void(club, lost[1])
    runs = club.sql(f"SELECT game, run FROM careers WHERE user_id = {club.alice.id}")
    assert sorted(runs) == [("", -2), ("highlow", -2)]


async def test_suggestions_give_the_time_and_the_winner_and_leave_out_what_is_void(club):
    await void(club, await play_round(club, club.bob, club.alice))
    await club.wait(90 * 60)
    code = club.table(await play_round(club, club.alice, club.bob)).id
    [offered] = await club.admin.autocomplete(club.channel, "admin void", "table", "")
    assert offered["name"] == f"{code} · 01-01 01:30 · High-low · 🏆 Bob, Alice"
