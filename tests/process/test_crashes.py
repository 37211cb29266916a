import shutil
from random import Random

import pytest

from benchmarks.crashes import WATCHED_MOVES, crash, launcher, watch_syncing
from benchmarks.load.pressure import draw
from benchmarks.loopback import storage
from benchmarks.loopback.audit import audit
from benchmarks.loopback.night_sitting import FINAL_ONLY, NightSitting
from benchmarks.loopback.regulars import WAYS_OUT, SettlingSitting
from benchmarks.loopback.sitting import DAILY, NUMBERED_SOLITAIRE, SHOWDOWN
from tests.process.play import dealt, play_out


async def test_nothing_is_lost_when_the_process_is_killed_under_load(tmp_path, database_url):
    report = await crash(tmp_path, database_url, kills=2, random=Random(0))
    assert report.faults == []
    assert report.kills == 2
    assert min(report.answered_moves, report.results, report.penalties) > 0


async def test_the_audit_would_notice_a_loss(discord, bot, database_url):
    sitting = await dealt(discord, SHOWDOWN)
    await play_out(sitting)
    assert audit(database_url, [sitting]) == []

    for rows, fault in [
        ("debts", "has the debts"),
        ("results WHERE won = 1", "has the results"),
        ("moves WHERE number = 3", "is not in the log"),
    ]:
        with storage.writing(database_url) as connection:
            connection.exec_driver_sql(f"DELETE FROM {rows}")
        assert fault in "".join(audit(database_url, [sitting]))


async def test_the_audit_would_notice_a_night_that_lost_its_ending(discord, bot, database_url):
    sitting = NightSitting(discord, discord.new_guild(), FINAL_ONLY, Random(0))
    await play_out(sitting)
    assert audit(database_url, [sitting]) == []

    with storage.writing(database_url) as connection:
        connection.exec_driver_sql("DELETE FROM debts")
        connection.exec_driver_sql("UPDATE results SET points = points + 1 WHERE game = 'night'")
    faults = "\n".join(audit(database_url, [sitting]))
    assert "its rounds give" in faults
    assert "has 0 forfeits" in faults


async def test_the_audit_follows_each_way_of_settling_and_would_notice_one_undone(discord, bot, database_url):
    guild_id, sittings = discord.new_guild(), []
    for way_out in WAYS_OUT:
        sitting = SettlingSitting(discord, guild_id, SHOWDOWN, Random(0))
        sitting.way_out = way_out
        if sittings:
            sitting.follow(sittings[-1])
        sittings.append(sitting)
        await play_out(sitting)
    assert audit(database_url, sittings) == []

    with storage.writing(database_url) as connection:
        connection.exec_driver_sql("DELETE FROM debts WHERE is_second")
        connection.exec_driver_sql("UPDATE debts SET status = 'owed'")
    assert sum("has the debts ['owed']" in fault for fault in audit(database_url, sittings)) == len(WAYS_OUT)


async def test_the_audit_finds_each_fault_that_is_planted_in_the_bookkeeping(discord, tmp_path):
    url = storage.default_url(tmp_path)
    planted = ["swapped-results", "unsaved-careers", "unfinished-attempts", "double-draw"]
    with launcher(discord, tmp_path, planted)(workers=1) as bot:
        await bot.ready()
        showdown, race, solitaire = [await dealt(discord, k) for k in (SHOWDOWN, DAILY, NUMBERED_SOLITAIRE)]
        await play_out(showdown)
        await (await discord.click(race.host, race.table, f"leave|{race.table_id}")).wait()
        await (await draw(discord, solitaire)).wait()

    assert "has the results" in "".join(audit(url, [showdown]))
    assert "the streak of" in "".join(audit(url, [showdown]))
    assert "has the attempts" in "".join(audit(url, [race]))
    [extra_move] = audit(url, [solitaire])
    assert "never made" in extra_move


async def test_the_audit_finds_a_night_that_scores_only_one_of_its_tables(discord, tmp_path):
    sitting = NightSitting(discord, discord.new_guild(), FINAL_ONLY, Random(0))
    with launcher(discord, tmp_path, ["one-table-scored"])(workers=1) as bot:
        await bot.ready()
        await play_out(sitting)
    [fault] = audit(storage.default_url(tmp_path), [sitting])
    assert "other scores than its hands give" in fault


@pytest.mark.skipif(shutil.which("strace") is None, reason="needs strace")
@pytest.mark.parametrize(("planted", "unsynced"), [((), 0), (["no-sync"], WATCHED_MOVES)])
async def test_a_move_is_synced_to_disk_before_it_is_answered(tmp_path, planted, unsynced):
    faults = await watch_syncing(tmp_path, planted)
    assert ["before it was synced" in fault for fault in faults] == [True] * unsynced
