import asyncio

import pytest

from db import installation, tables
from db.database import Database

pytestmark = pytest.mark.both_engines


@pytest.fixture
async def database(database_url):
    database = Database(database_url)
    await database.migrate()
    yield database
    await database.close()


async def test_a_failed_write_keeps_nothing_and_harms_none_committed_with_it(database):
    def write(name):
        def work(connection):
            installation.write_note(connection, name, "written")
            return 1 / len(name.strip("x"))

        return database.write(1, work)

    endings = await asyncio.gather(write("a"), write("x"), write("b"), return_exceptions=True)
    assert [type(ending) for ending in endings] == [float, ZeroDivisionError, float]
    notes = await database.read(lambda connection: [installation.note(connection, name) for name in "axb"])
    assert notes == ["written", None, "written"]


async def test_writes_for_one_server_happen_one_after_another_even_from_two_processes(database, database_url):
    def count(connection):
        installation.write_note(
            connection, "count", str(int(installation.note(connection, "count") or 0) + 1)
        )

    other = Database(database_url)
    await asyncio.gather(*(each.write(1, count) for _ in range(40) for each in (database, other)))
    await other.close()
    assert await database.read(lambda connection: installation.note(connection, "count")) == "80"


async def test_saving_over_a_newer_version_fails(database):
    table = tables.Stored("T", 1, 2, None, "game", "lobby", 1, 0, None, "{}", None)
    await database.write(1, lambda connection: tables.add(connection, table))
    await database.write(1, lambda connection: tables.save(connection, table._replace(version=2)))
    with pytest.raises(tables.Overtaken):
        await database.write(1, lambda connection: tables.save(connection, table._replace(version=2)))
