import asyncio
import os
import shutil
import socket
import subprocess

import pytest
from sqlalchemy import event, make_url

from benchmarks.loopback.process import until
from db import installation
from db.connect import DatabaseProblem, parse_url
from db.database import Database
from db.transfer import back_up
from tests.highlow_play import play_round
from tests.messages import text


@pytest.mark.parametrize("password", ["pear@plum", "pear@pl/um", "pear@pl:um", "pear@pl?um", "@pear@plum@"])
def test_an_at_sign_in_a_password_gets_advice_and_is_not_printed(password):
    with pytest.raises(DatabaseProblem, match="%40") as refusal:
        parse_url(f"postgresql://cards:{password}@127.0.0.1/cards")
    assert "pear" not in str(refusal.value)
    assert "plum" not in str(refusal.value)


@pytest.mark.parametrize(
    "address",
    [
        "postgresql://cards:pear%40plum@127.0.0.1/cards",
        "postgres://cards@azure:pear%40plum@127.0.0.1/cards?application_name=a@b",
        "postgresql://cards@127.0.0.1:5432/cards?password=pear%40plum",
    ],
)
def test_a_password_is_read_whole_and_never_printed(address):
    url = parse_url(address)
    assert (url.password, url.host) == ("pear@plum", "127.0.0.1")
    assert "plum" not in str(url)


@pytest.fixture
async def pgbouncer_url(postgres_url, tmp_path):
    """PgBouncer in transaction mode, with fewer sessions to lend than the bot has connections."""
    program = shutil.which("pgbouncer", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
    if program is None:
        pytest.skip("PgBouncer is not installed")
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    server, settings, log = make_url(postgres_url), tmp_path / "pgbouncer.ini", tmp_path / "pgbouncer.log"
    login = f"user={server.username}" + (f" password={server.password}" if server.password else "")
    settings.write_text(
        f"[databases]\n{server.database} = host={server.host} port={server.port or 5432} {login}\n"
        f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\nauth_type = any\n"
        "pool_mode = transaction\ndefault_pool_size = 2\nserver_round_robin = 1\n"
    )
    as_user = ["--user", "nobody"] if os.getuid() == 0 else []  # it refuses to run as root
    with log.open("w") as output:
        process = await asyncio.create_subprocess_exec(
            program, *as_user, settings, stdout=output, stderr=subprocess.STDOUT
        )
    try:
        await until(lambda: "process up" in log.read_text())
        yield server.set(host="127.0.0.1", port=port).render_as_string(hide_password=False)
    finally:
        process.kill()
        await process.wait()


async def test_through_pgbouncer_writes_keep_their_lock_and_their_timeouts(pgbouncer_url, tmp_path):
    def count(connection):
        installation.write_note(connection, "n", str(int(installation.note(connection, "n") or 0) + 1))
        return connection.exec_driver_sql("SHOW lock_timeout").scalar()

    database = Database(pgbouncer_url)
    await database.migrate()
    assert await asyncio.gather(*(database.write(1, count) for _ in range(60))) == ["10s"] * 60
    assert await database.read(lambda connection: installation.note(connection, "n")) == "60"
    await database.check()
    back_up(database.engine, tmp_path / "through.backup")
    await database.close()


async def test_the_win_rate_board_works_on_a_sqlite_without_maths_functions(club):
    def take_sqrt_away(connection, record):
        connection.create_function("sqrt", 1, None)

    event.listen(club.bot.database.engine, "connect", take_sqrt_away, insert=True)
    club.bot.database.engine.dispose()
    await play_round(club, club.alice, club.bob)
    assert "**Bob** · **100%**" in text(await club.slash(club.bob, "leaderboard", by="win rate"))
