"""Hosting goes wrong, and the terminal names the cause."""

import logging
import sqlite3
from contextlib import closing
from importlib import metadata

import pytest
from click.testing import CliRunner

from bot.base import logs
from bot.cli import main
from bot.settings import Settings
from bot.transport.proxy import usable_proxy
from db import connect
from tests.db.damage import overwrite_page

TOKEN = f"{'a' * 24}.bcdefg.{'h' * 27}"


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def failure(*arguments, **settings):
    result = CliRunner().invoke(main, arguments, env=settings, catch_exceptions=False)
    assert result.exit_code, result.output
    return result.output


@pytest.mark.parametrize(
    ("name", "line", "encoding"),
    [
        (".env.txt", f"DISCORD_TOKEN={TOKEN}", "utf-16"),
        (".env.example", f"DISCORD_TOKEN={TOKEN}", "utf-8"),
        ("config.env", f'discord_token = "{TOKEN}"', "utf-8-sig"),
        (".env", f"BOT_TOKEN={TOKEN}", "utf-8"),
        (".env", TOKEN, "utf-8"),
        ("token.txt", TOKEN, "utf-8"),
    ],
)
def test_a_token_in_the_wrong_place_is_found_and_not_printed(tmp_path, name, line, encoding):
    (tmp_path / name).write_text(f"{line}\r\n", encoding)
    for output in (failure("doctor"), failure()):
        assert f"  {name} " in output
        assert "Reset Token" not in output
        assert TOKEN not in output


def test_an_example_that_was_never_filled_in_is_not_blamed(tmp_path):
    (tmp_path / ".env.example").write_text("DISCORD_TOKEN=\n")
    (tmp_path / ".venv").mkdir()
    assert "Reset Token" in failure("doctor")


def test_a_library_below_its_bound_is_named(monkeypatch):
    installed = metadata.version
    monkeypatch.setattr(metadata, "version", lambda name: "0.18.0" if name == "msgspec" else installed(name))
    assert "FAIL libraries: msgspec is 0.18.0, and must be" in failure("doctor")


@pytest.mark.parametrize(
    ("address", "exempt", "used"),
    [
        ("proxy.example:3128", "localhost", "http://proxy.example:3128"),
        ("http://proxy.example", "localhost, .discord.com", None),
        ("http://proxy.example", "*", None),
        ("socks5://proxy.example", "", None),
    ],
)
def test_which_proxy_is_used(address, exempt, used):
    assert usable_proxy(Settings(https_proxy=address, no_proxy=exempt)) == used


def test_a_proxy_that_cannot_be_used_is_named():
    assert "warn proxy: HTTPS_PROXY is ignored" in failure(
        "doctor", HTTPS_PROXY="socks5://127.0.0.1", NO_PROXY=""
    )


@pytest.mark.parametrize("page", ["moves", "seats_by_member"])
def test_a_damaged_file_is_named_and_gives_no_backup(database_url, tmp_path, page):
    overwrite_page(database_url, page)
    assert "Restore a backup" in failure("doctor", DATABASE_URL=database_url)
    assert "No backup was made" in failure("db", "backup", "saved.backup", DATABASE_URL=database_url)
    assert not list(tmp_path.glob("saved*"))


def test_a_held_write_lock_is_named(database_url, tmp_path, monkeypatch):
    monkeypatch.setattr(connect, "BUSY_SECONDS", 0.1)
    with closing(sqlite3.connect(tmp_path / "cardnight.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        advice = failure("doctor", DATABASE_URL=database_url)
    assert "database is locked. Close any other program" in advice
    assert "Restore" not in advice


def test_a_log_line_never_holds_a_proxys_password():
    record = logging.makeLogRecord({"msg": "407, url='http://cards:pear@plum@proxy.example:3128'"})
    assert logs._Formatter("").format(record).endswith("407, url='http://proxy.example:3128'")
