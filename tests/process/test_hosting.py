"""What whoever hosts the bot sees of it."""

import asyncio
import json
import shutil
import socket
import time

import aiohttp

from benchmarks.loopback import payloads, storage
from benchmarks.loopback.audit import answered_moves, audit
from benchmarks.loopback.crowd import Arrivals, Crowd
from benchmarks.loopback.process import until
from benchmarks.loopback.reading import Ending
from benchmarks.loopback.server import TOKEN
from benchmarks.loopback.sitting import DOUDIZHU, HIGHLOW, NUMBERED_SOLITAIRE
from bot.terminal.hosting import NEEDS_A_PERSON
from bot.transport.logins import LONGEST_GAP
from db import installation
from tests.process.play import all_played, dealt, stored, take_turn
from tests.process.proxy import http_proxy

WRONG_TOKEN = "a-token-that-was-reset-long-ago"
INVITE = f"https://discord.com/oauth2/authorize?client_id={payloads.APPLICATION_ID}"


async def test_a_wrong_token_is_explained_and_never_printed(discord, launch):
    bot = launch(discord_token=WRONG_TOKEN)
    assert await bot.exit_code() == NEEDS_A_PERSON
    assert "discord.com/developers" in bot.output
    assert "cardnight demo" in bot.output
    assert "Traceback" not in bot.output
    assert WRONG_TOKEN not in bot.output
    assert discord.gateway.identifies == 0


async def test_the_doctor_tells_a_right_token_from_a_wrong_one_without_logging_in(discord, launch):
    commands_alone = {"oauth2_install_params": {"scopes": ["applications.commands"], "permissions": "0"}}
    discord.rest.application["integration_types_config"] = {"0": commands_alone}
    well, ill = launch("doctor"), launch("doctor", discord_token=WRONG_TOKEN)
    assert (await well.exit_code(), await ill.exit_code()) == (0, 1)
    assert INVITE in well.output
    assert "warn install: Add App installs the commands without the bot" in well.output
    assert "FAIL token" in ill.output
    assert "discord.com/developers" in ill.output
    for secret in (TOKEN, WRONG_TOKEN, "Traceback"):
        assert secret not in well.output + ill.output
    assert discord.gateway.identifies == 0


async def test_past_the_days_free_logins_the_bot_waits_with_no_socket_open_and_then_logs_in(
    discord, launch, database_url
):
    def note_logins(seconds_ago):
        with storage.writing(database_url) as connection:
            installation.write_note(
                connection, "identifies", json.dumps([int(time.time()) - seconds_ago] * 258)
            )

    def logins():
        with storage.reading(database_url) as connection:
            return len(json.loads(installation.note(connection, "identifies")))

    note_logins(seconds_ago=0)
    waiting = launch()
    await until(lambda: "Too many logins" in waiting.output, 60)
    assert await waiting.stop() == 0
    assert (discord.gateway.connections, logins()) == (0, 258)

    note_logins(seconds_ago=LONGEST_GAP)
    bot = launch()
    await bot.ready()
    assert (discord.gateway.identifies, logins()) == (1, 259)

    note_logins(seconds_ago=LONGEST_GAP - 2)
    await discord.gateway.drop(resumable=False)
    discord.gateway.restore()
    await until(lambda: discord.gateway.identifies == 2)
    assert logins() == 259
    assert not bot.errors, bot.output


async def test_every_call_and_the_gateway_go_through_the_proxy(discord, start, launch):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        async with http_proxy(discord.port, "cards:pear") as port:
            discord.port = closed.getsockname()[1]  # so nothing but the proxy reaches the loopback server
            bot = await start(https_proxy=f"http://cards:pear@127.0.0.1:{port}")
            sitting = await dealt(discord, DOUDIZHU)
            before = sitting.table.content
            await take_turn(sitting)
            await until(lambda: sitting.table.content is not before)
            assert all_played(sitting)
            assert sitting.table.content.upload_bytes

            doctor = launch("doctor", https_proxy=f"cards:plum@127.0.0.1:{port}")
            refused = launch(https_proxy=f"cards:plum@127.0.0.1:{port}")
            assert (await doctor.exit_code(), await refused.exit_code()) == (1, NEEDS_A_PERSON)
            assert await bot.stop() == 0
    assert "FAIL proxy" in doctor.output
    assert "407" in doctor.output
    assert "pear" not in bot.output
    assert "password in HTTPS_PROXY" in refused.output
    assert "plum" not in doctor.output + refused.output


async def test_commands_are_registered_only_when_they_have_changed(discord, start, database_url):
    for _ in range(2):
        bot = await start()
        assert INVITE in bot.output
        assert await bot.stop() == 0
    assert discord.rest.requests["applications"] == 1
    assert {"highlow", "doudizhu", "admin"} <= {command["name"] for command in discord.rest.commands}

    with storage.writing(database_url) as connection:
        connection.exec_driver_sql(
            "UPDATE notes SET value = 'of another version' WHERE name LIKE 'commands%'"
        )
    await start()
    assert discord.rest.requests["applications"] == 2


async def test_a_log_line_names_its_server_table_and_interaction_and_no_token(discord, start):
    bot = await start(log_level="DEBUG")
    sitting = await dealt(discord, HIGHLOW)
    names = f"server={sitting.channel.guild_id}", f"table={sitting.table_id}"
    discord.rest.failures["interactions"] += [404]
    click = await discord.click(*sitting.next_click())
    await until(lambda: f"interaction={click.id}" in bot.output)

    lines = [line for line in bot.output.splitlines() if f"interaction={click.id}" in line]
    assert any(all(name in line for name in names) for line in lines), lines
    assert TOKEN not in bot.output
    assert payloads.token(click) not in bot.output


async def test_the_health_endpoint_follows_the_gateway_and_counts_interactions(discord, start):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    bot = await start(health_port=port)
    assert f"http://127.0.0.1:{port}/health" in bot.output
    await dealt(discord, HIGHLOW)

    async with aiohttp.ClientSession(f"http://127.0.0.1:{port}") as session, asyncio.timeout(30):

        async def get(path):
            async with session.get(path) as response:
                return response.status, await response.text()

        async def health_once_it_is(status):
            while (reply := await get("/health"))[0] != status:  # noqa: ASYNC110
                await asyncio.sleep(0.05)
            return reply[1]

        assert (await get("/health"))[0] == 200
        await discord.gateway.drop()
        assert '"gateway": false' in await health_once_it_is(503)
        discord.gateway.restore()
        assert '"gateway": true' in await health_once_it_is(200)
        assert 'cardnight_interactions_total{ending="done"} 4.0' in (await get("/metrics"))[1]


async def test_a_backup_taken_under_load_can_be_restored_and_played_on(discord, start, launch, tmp_path):
    bot = await start()
    resting = await dealt(discord, DOUDIZHU)
    await take_turn(resting)
    crowd = Crowd(discord, 4, [HIGHLOW, NUMBERED_SOLITAIRE])
    async with crowd.playing(Arrivals(50)):
        await until(lambda: any(sitting.is_over for sitting in crowd.sittings))
        finished = [sitting for sitting in crowd.sittings if sitting.is_over]
        moves_before = sum(len(answered_moves(sitting)) for sitting in crowd.sittings)
        backup = launch("db", "backup", "copy.backup")
        assert await backup.exit_code() == 0, backup.output
    assert sum(len(answered_moves(sitting)) for sitting in crowd.sittings) > moves_before
    assert await bot.stop() == 0
    assert not bot.errors, bot.output

    restored = f"sqlite:///{shutil.copy(tmp_path / 'copy.backup', tmp_path / 'restored.db')}"
    assert audit(restored, [resting, *finished]) == []
    await start(database_url=restored)
    assert await take_turn(resting) is Ending.PLAYED
    assert stored(restored, resting).moves == 2
