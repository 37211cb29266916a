"""`/health` fails whenever play would, and a database that is damaged or takes no writes closes no table."""

import asyncio
import socket

import aiohttp
import pytest

from bot.transport import health
from db.connect import begin_writing
from tests.db.damage import overwrite_page
from tests.highlow_play import bank
from tests.messages import labels, text


@pytest.fixture
async def status(club):
    """Ask `/health`."""
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    endpoint = health.Health(
        club.bot.database, club.bot._guilds, club.bot.admission, club.bot.workers, lambda: True
    )
    await endpoint.listen("127.0.0.1", port)

    async def status():
        async with aiohttp.request("GET", f"http://127.0.0.1:{port}/health") as response:
            return response.status

    assert await status() == 200
    yield status
    await endpoint.close()


async def test_a_damaged_file_is_an_outage_in_which_no_table_closes(club, status, database_url):
    tables = [await club.start("highlow", club.alice, club.bob) for _ in range(2)]
    mend = overwrite_page(database_url, "moves")
    assert await status() == 503

    first = tables[0]
    assert "Your game is safe" in text(
        await club.press(club.on_turn(first), first, labels(club.now(first))[0])
    )
    await club.wait(130)
    assert all(club.table(table).is_open for table in tables)
    assert await status() == 503

    mend()
    assert await status() == 200
    await bank(club, first)
    assert "passes with 1" in club.read(first)


async def test_damage_that_only_play_runs_into_fails_the_check_too(club, status, database_url):
    mend = overwrite_page(database_url, "seats_by_member")
    assert "Your game is safe" in text(await club.slash(club.alice, "highlow"))
    assert await status() == 503
    mend()
    assert await status() == 200


async def test_a_held_write_lock_fails_the_check(club, status, monkeypatch):
    with monkeypatch.context() as patch, club.bot.database.engine.begin() as connection:
        patch.setattr(health, "PATIENCE_SECONDS", 0.2)
        begin_writing(connection, 0)
        assert await asyncio.gather(status(), status()) == [503, 503]
    assert await status() == 200


@pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
async def test_a_read_only_postgresql_is_an_outage_in_which_no_table_closes(club, status):
    def set_read_only(value):
        with club.bot.database.engine.begin() as connection:
            connection.exec_driver_sql("SET TRANSACTION READ WRITE")
            name = connection.engine.url.database
            connection.exec_driver_sql(f"ALTER DATABASE {name} SET default_transaction_read_only = {value}")
        club.bot.database.engine.dispose()

    table = await club.start("highlow", club.alice, club.bob)
    set_read_only("on")
    await club.wait(70)
    assert await status() == 503
    set_read_only("off")
    await club.wait(10)
    assert await status() == 200
    assert (club.table(table).is_open, club.table(table).moves) == (True, 0)
