"""A start that fails names its cause, and exits with 78 unless waiting could mend it."""

import os
import shutil
import socket
import sqlite3
import stat
from contextlib import closing, contextmanager
from importlib import metadata
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from click.testing import CliRunner
from sqlalchemy import make_url

from bot.app import Cardnight
from bot.base import logs
from bot.cli import main
from bot.settings import load_settings
from bot.terminal import process
from db import connect

NOBODY = 65534
on_posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions")


@pytest.fixture(autouse=True)
def _stops_short_of_discord(tmp_path, monkeypatch):
    """A start that gets as far as logging in ends there, and leaves this process as it was."""

    async def log_in(bot, token):
        pass

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(Cardnight, "start", log_in)
    monkeypatch.setattr(logs, "start_logging", lambda *arguments: None)
    monkeypatch.setattr(process, "_tune_memory", lambda: None)


def cardnight(*arguments, **settings):
    return CliRunner().invoke(main, arguments, env={"DISCORD_TOKEN": "x"} | settings, catch_exceptions=False)


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("DATABASE_URL", "mysql://cards:pear@127.0.0.1/cards", "does not run on mysql"),
        ("DATABASE_URL", "cardnight.db", "cannot be read"),
        ("DATABASE_URL", "sqlite://data/cardnight.db", "three slashes"),
        ("DATABASE_URL", "sqlite://", "in memory"),
        ("DATABASE_URL", "sqlite:///file::memory:?uri=true", "in memory"),
        ("DATABASE_URL", "sqlite:///cardnight.db?timeout=soon", "cannot be read"),
        ("DATABASE_URL", "sqlite:///missing/cardnight.db", "is missing"),
        ("DATABASE_URL", "sqlite:///notes.txt/cardnight.db", "not a folder"),
        ("DATABASE_URL", "sqlite:///notes.txt", "not a database"),
        ("DATABASE_URL", "sqlite:///.", "is a folder"),
        ("DATABASE_URL", "postgresql://cards:pear@127.0.0.1:port/cards", "cannot be read"),
        ("HTTPS_PROXY", "http://cards:pear@127.0.0.1:port", "host:port"),
        ("HTTPS_PROXY", "http://", "host:port"),
        ("DISCORD_TOKEN", "pear plum", "holds a space"),
        ("WORKERS", "many", "integer"),
    ],
)
def test_a_wrong_setting_is_named(tmp_path, name, value, cause):
    (tmp_path / "notes.txt").write_text("Buy more cards. " * 20)
    result = cardnight(**{name: value})
    assert (result.exit_code, name in result.output, cause in result.output) == (78, True, True), (
        result.output
    )
    assert "pear" not in result.output


def test_a_database_of_a_newer_release_needs_a_person(database_url, tmp_path):
    with closing(sqlite3.connect(tmp_path / "cardnight.db")) as newer, newer:
        newer.execute("UPDATE alembic_version SET version_num = '9999'")
    result = cardnight()
    assert (result.exit_code, "newer Cardnight" in result.output) == (78, True)


def test_a_lock_may_pass_by_itself(database_url, tmp_path, monkeypatch):
    monkeypatch.setattr(connect, "BUSY_SECONDS", 0.05)
    with closing(sqlite3.connect(tmp_path / "cardnight.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        result = cardnight()
    assert (result.exit_code, "Close any other program" in result.output) == (1, True)
    assert cardnight().exit_code == 0


def test_a_wrong_login_to_postgresql_needs_a_person_and_a_server_that_is_down_does_not(postgres_url):
    def status(**changes):
        return cardnight(DATABASE_URL=make_url(postgres_url).set(**changes).render_as_string(False)).exit_code

    for wrong in ({"database": "x"}, {"username": "x"}, {"query": {"sslmode": "x"}}, {"query": {"x": "x"}}):
        assert status(**wrong) == 78, wrong
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        assert status(host="127.0.0.1", port=closed.getsockname()[1]) == 1


@contextmanager
def without_roots_powers():
    if os.getuid() != 0:
        yield
        return
    os.setresuid(NOBODY, NOBODY, 0)
    try:
        yield
    finally:
        os.setresuid(0, 0, 0)


@on_posix
@pytest.mark.parametrize(("folder_mode", "file_mode"), [(0o555, None), (0o555, 0o666), (0o777, 0o444)])
def test_a_read_only_folder_or_file_is_named_and_no_restore_is_advised(
    migrated_file, tmp_path, monkeypatch, folder_mode, file_mode
):
    monkeypatch.setattr(metadata, "requires", lambda name: [])  # another user may not see the libraries
    tmp_path.chmod(0o755)
    with TemporaryDirectory() as name:
        folder, file = Path(name), Path(name, "cardnight.db")
        if file_mode:
            shutil.copy(migrated_file, file).chmod(file_mode)
        folder.chmod(folder_mode)
        # These two import everything, from where another user may not be let in.
        assert cardnight().exit_code == 0
        assert "libraries" in cardnight("doctor", DISCORD_TOKEN="").output
        url = f"sqlite:///{file}"
        with without_roots_powers():
            start, doctor = (
                cardnight(DATABASE_URL=url),
                cardnight("doctor", DATABASE_URL=url, DISCORD_TOKEN=""),
            )
    assert start.exit_code == 78
    for result in (start, doctor):
        assert f"may not write to {file if file_mode == 0o444 else folder}." in result.output
        assert "Restore" not in result.output


@on_posix
def test_only_its_owner_can_read_a_new_database_or_a_backup(tmp_path):
    assert cardnight().exit_code == cardnight("db", "backup", "saved").exit_code == 0
    assert {stat.S_IMODE((tmp_path / name).stat().st_mode) for name in ("cardnight.db", "saved")} == {0o600}


@pytest.mark.parametrize("written", ['"{}"', "'{}'", " {} ", '"{}"  # a comment', "{}\r"])
def test_a_setting_from_dockers_env_file_is_taken_as_in_a_dot_env_file(tmp_path, monkeypatch, written):
    values = {
        "DISCORD_TOKEN": "x",
        "DATABASE_URL": "sqlite:///other.db",
        "SUPPORT_CONTACT": "Ann",
        "TABLES_PER_MEMBER": "3",
        "SHARD_COUNT": "2",
        "SHARD_IDS": "0,1",
        "HEALTH_HOST": "::1",
        "HEALTH_PORT": "",
        "HTTPS_PROXY": "http://proxy.example",
        "LOG_LEVEL": "debug",
    }
    file = tmp_path / "plain.env"
    file.write_text("".join(f"{name}={value}\n" for name, value in values.items()))
    for name in values:
        monkeypatch.delenv(name, raising=False)
        monkeypatch.delenv(name.lower(), raising=False)
    expected = load_settings(file)
    for name, value in values.items():
        monkeypatch.setenv(name, written.format(value))
    assert load_settings() == expected
