from random import Random

from benchmarks.crashes import crash
from benchmarks.loopback import storage
from benchmarks.loopback.audit import audit
from benchmarks.loopback.night_sitting import NIGHT, NightSitting
from benchmarks.loopback.sitting import SHOWDOWN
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

    with storage.writing(database_url) as connection:
        for rows in ("moves WHERE number = 3", "results WHERE won = 1", "debts"):
            connection.exec_driver_sql(f"DELETE FROM {rows}")
    faults = "\n".join(audit(database_url, [sitting]))
    for fault in ("is not in the log", "does not replay", "has the results", "has the debts"):
        assert fault in faults


async def test_the_audit_would_notice_a_night_that_lost_its_ending(discord, bot, database_url):
    sitting = NightSitting(discord, discord.new_guild(), NIGHT, Random(0))
    await play_out(sitting)
    assert audit(database_url, [sitting]) == []

    with storage.writing(database_url) as connection:
        connection.exec_driver_sql("DELETE FROM debts")
        connection.exec_driver_sql("UPDATE results SET points = points + 1 WHERE game = 'night'")
    faults = "\n".join(audit(database_url, [sitting]))
    assert "its rounds give" in faults
    assert "has 0 forfeits" in faults
