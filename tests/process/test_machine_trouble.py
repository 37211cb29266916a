"""Workers die, disks fill, databases vanish or rot, and the host says stop."""

import asyncio
import os
import signal
import socket

import aiohttp
import msgspec
import pytest
from sqlalchemy import update

from benchmarks.loopback import storage
from benchmarks.loopback.audit import audit
from benchmarks.loopback.process import until
from benchmarks.loopback.reading import Ending, complaint_of, ending_of
from benchmarks.loopback.sitting import DOUDIZHU, HIGHLOW, SHOWDOWN
from bot.engine.table import Closing, Status
from db import schema
from tests.process.play import all_played, dealt, play_out, stored, take_turn
from tests.process.proxy import Proxy


async def ask_for_odds(discord, hand):
    channel = discord.new_channel(discord.new_guild())
    return await discord.command(discord.new_member(), channel, "odds niuniu", hand=hand, opponents=3)


async def test_a_question_is_answered_though_its_worker_dies(discord, bot):
    await (await ask_for_odds(discord, "9H 7S AC 2C 7D")).wait()
    [worker] = bot.workers()
    os.kill(worker, signal.SIGSTOP)
    question = await ask_for_odds(discord, "KH 7S AC 2C 7D")
    await until(lambda: question.was_deferred)
    os.kill(worker, signal.SIGKILL)
    await question.wait()

    assert ending_of(question) is Ending.PLAYED
    assert bot.workers() not in ([], [worker])


async def test_on_a_full_disk_a_move_is_refused_and_can_be_made_once_there_is_room(
    discord, start, database_url
):
    async def health():
        async with aiohttp.request("GET", f"http://127.0.0.1:{port}/health") as response:
            return response.status

    resource = pytest.importorskip("resource")
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    bot = await start(health_port=port)
    sitting = await dealt(discord, SHOWDOWN)
    _, most = roomy = resource.prlimit(bot.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (0, most))

    assert await take_turn(sitting) is Ending.REFUSED
    assert "try again" in complaint_of(sitting.interactions[-1]).lower()
    assert stored(database_url, sitting).moves == 0
    assert await health() == 503

    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, roomy)
    await play_out(sitting)
    assert await health() == 200
    assert not bot.errors, bot.output
    assert stored(database_url, sitting).status is Status.FINISHED
    assert audit(database_url, [sitting]) == []


async def test_postgresql_goes_away_and_comes_back_and_nobody_loses_their_turn(discord, start, postgres_url):
    proxy = Proxy(postgres_url)
    await proxy.connect()
    bot = await start(database_url=proxy.url)
    sitting = await dealt(discord, HIGHLOW)

    proxy.cut()
    assert await take_turn(sitting) is Ending.REFUSED
    assert "try again" in complaint_of(sitting.interactions[-1]).lower()
    # The outage outlasts the turn.
    table = stored(postgres_url, sitting)
    for turn in table.turns.values():
        turn.since -= table.turn_seconds
    with storage.writing(postgres_url) as connection:
        connection.execute(
            update(schema.tables).values(document=msgspec.json.encode(table).decode(), due_at=0)
        )
    await proxy.connect()
    await until(lambda: stored(postgres_url, sitting).version > table.version)  # the scheduler has been

    assert stored(postgres_url, sitting).moves == 0
    await play_out(sitting)
    assert audit(postgres_url, [sitting]) == []
    assert not bot.errors, bot.output
    proxy.cut()


@pytest.mark.parametrize("noticed_by", ["a click", "the scheduler"])
async def test_a_corrupt_table_closes_with_no_penalty_and_harms_no_other(
    discord, bot, database_url, noticed_by
):
    guild_id = discord.new_guild()
    rotten, sound = [await dealt(discord, HIGHLOW, guild_id) for _ in range(2)]
    damage = "document = substr(document, 1, 99)" + (", due_at = 0" if noticed_by == "the scheduler" else "")
    with storage.writing(database_url) as connection:
        connection.exec_driver_sql(f"UPDATE tables SET {damage} WHERE id = ?", (table_id := rotten.table_id,))

    if noticed_by == "a click":
        assert await take_turn(rotten) is Ending.REFUSED
    await until(lambda: rotten.is_over)
    await play_out(sound)

    assert stored(database_url, rotten).closing is Closing.DAMAGED
    with storage.reading(database_url) as connection:
        contests = connection.exec_driver_sql("SELECT contest FROM results UNION SELECT contest FROM debts")
        assert contests.scalars().all() == [stored(database_url, sound).id]
    assert table_id in bot.output
    assert all_played(sound)
    assert audit(database_url, [sound]) == []


async def test_a_database_from_a_newer_version_is_refused_untouched(discord, launch, database_url, tmp_path):
    with storage.writing(database_url) as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    before = {file.name: file.read_bytes() for file in tmp_path.glob("cardnight.db*")}

    bot = launch()
    assert await bot.exit_code() != 0
    assert "newer" in bot.output
    assert "Traceback" not in bot.output
    assert {file.name: file.read_bytes() for file in tmp_path.glob("cardnight.db*")} == before
    assert discord.gateway.identifies == 0


async def test_sigterm_finishes_the_move_in_flight_and_its_messages(discord, start, database_url):
    bot = await start()
    sitting = await dealt(discord, DOUDIZHU)
    before, discord.rest.delay = sitting.table.content, lambda: 0.2
    with storage.writing(database_url):  # the move has to wait for this lock
        click = await discord.click(*sitting.next_click())
        await until(lambda: click.was_deferred)
        os.kill(bot.pid, signal.SIGTERM)
        await asyncio.sleep(0.3)

    assert await bot.exit_code() == 0
    assert ending_of(click) is Ending.PLAYED
    assert sitting.table.content.text != before.text
    assert stored(database_url, sitting).moves == 1
    assert "Traceback" not in bot.output
