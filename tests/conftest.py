import gc
import logging
import os
import secrets
import shutil
import uuid
from contextlib import contextmanager
from random import Random

import pytest
import simcord
from hypothesis import HealthCheck, settings
from sqlalchemy import make_url

from bot.demo import shims
from db.connect import open_engine
from db.migrate import migrate
from tests.club import Club

settings.register_profile(
    "quick", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("quick")
shims.settle_quickly()
shims.copy_quickly()

POSTGRES = os.environ.get("TEST_POSTGRES_URL")


def pytest_collection_finish():
    """The libraries and the tests live for the whole run. Unfrozen, each full collection would walk them all."""
    gc.freeze()
    gc.set_threshold(20_000)


def pytest_generate_tests(metafunc):
    """A test marked `both_engines` runs on PostgreSQL too."""
    if metafunc.definition.get_closest_marker("both_engines") and "database_url" in metafunc.fixturenames:
        metafunc.parametrize("database_url", ["sqlite", "postgres"], indirect=True)


@pytest.fixture(autouse=True)
def _no_real_settings(monkeypatch):
    for name in ("DISCORD_TOKEN", "DATABASE_URL"):
        monkeypatch.delenv(name, raising=False)


def _migrate(url):
    engine = open_engine(url)
    migrate(engine)
    engine.dispose()


@pytest.fixture(scope="session")
def migrated_file(tmp_path_factory):
    file = tmp_path_factory.mktemp("schema") / "empty.db"
    _migrate(f"sqlite:///{file}")
    return file


@contextmanager
def _new_postgres_database(template="template1"):
    if not POSTGRES:
        pytest.skip("TEST_POSTGRES_URL names no PostgreSQL server")
    name = f"test_{uuid.uuid4().hex}"
    server = open_engine(POSTGRES).execution_options(isolation_level="AUTOCOMMIT")
    with server.connect() as connection:
        connection.exec_driver_sql(f"CREATE DATABASE {name} TEMPLATE {template}")
    yield make_url(POSTGRES).set(database=name).render_as_string(hide_password=False)
    with server.connect() as connection:
        connection.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")
    server.dispose()


@pytest.fixture
def postgres_url():
    """An empty database of its own on the server that TEST_POSTGRES_URL names."""
    with _new_postgres_database() as url:
        yield url


@pytest.fixture(scope="session")
def migrated_template():
    with _new_postgres_database() as url:
        _migrate(url)
        yield make_url(url).database


@pytest.fixture
def migrated_postgres_url(migrated_template):
    with _new_postgres_database(migrated_template) as url:
        yield url


@pytest.fixture
def database_url(request, tmp_path, migrated_file):
    """On PostgreSQL it is empty, except that a `club` is spared the migrations."""
    if getattr(request, "param", "sqlite") == "postgres":
        return request.getfixturevalue(
            "migrated_postgres_url" if "club" in request.fixturenames else "postgres_url"
        )
    return f"sqlite:///{shutil.copy(migrated_file, tmp_path / 'cardnight.db')}"


@pytest.fixture
async def club(database_url, caplog):
    """The real bot in a simulated server. Afterwards, all that it did must have been acceptable to Discord."""
    club = Club(database_url)
    env = simcord.Env(club.bot, settle_timeout=30)
    await env.start()
    await club.open(env)
    yield club
    await env.settle()
    await club.bot.close()
    await env.shutdown()
    env.raise_errors()
    club.check_conduct()
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert len(errors) == club.expected_errors, [record.getMessage() for record in errors]


@pytest.fixture(autouse=True)
def _repeatable_secrets(monkeypatch, request):
    """Seeds and table codes follow from the test's name, so that a failure repeats."""
    random = Random(request.node.name)
    monkeypatch.setattr(secrets, "token_hex", lambda size: random.randbytes(size).hex())
    monkeypatch.setattr(secrets, "randbits", random.getrandbits)
