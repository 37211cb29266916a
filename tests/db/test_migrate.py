import shutil
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from db import migrate as migrations
from db.connect import DatabaseProblem, open_engine, parse_url
from db.migrate import migrate
from db.schema import metadata


@pytest.mark.both_engines
def test_the_migrations_build_exactly_the_schema(database_url):
    engine = open_engine(database_url)
    migrate(engine)
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


@pytest.mark.both_engines
def test_a_database_from_a_newer_version_is_refused(database_url):
    engine = open_engine(database_url)
    migrate(engine)
    with engine.begin() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(DatabaseProblem, match="newer Cardnight"):
        migrate(engine)


def test_sqlite_is_backed_up_before_a_migration_and_a_failed_one_changes_nothing(
    database_url, tmp_path, monkeypatch
):
    later = shutil.copytree(migrations.MIGRATIONS, tmp_path / "migrations")
    (later / "versions" / "9999_later.py").write_text(
        f"from alembic import op\nrevision, down_revision = '9999', {migrations.REVISIONS[-1]!r}\n"
        "def upgrade():\n    op.drop_table('notes')\n    op.execute('nonsense')\n"
    )
    backup = tmp_path / f"cardnight.db.{migrations.REVISIONS[-1]}.backup"
    monkeypatch.setattr(migrations, "MIGRATIONS", later)
    monkeypatch.setattr(migrations, "REVISIONS", [*migrations.REVISIONS, "9999"])
    with pytest.raises(DatabaseProblem, match="nonsense"):
        migrate(open_engine(database_url))
    for file in (backup, tmp_path / "cardnight.db"):
        with closing(sqlite3.connect(file)) as connection:
            assert connection.execute("SELECT count(*) FROM notes").fetchone() == (0,)


def test_a_file_that_is_no_database_is_named(tmp_path):
    (tmp_path / "notes.db").write_text("shopping list " * 100)
    with pytest.raises(DatabaseProblem, match=r"notes\.db: file is not a database"):
        migrate(open_engine(f"sqlite:///{tmp_path / 'notes.db'}"))


@pytest.mark.parametrize("scheme", ["postgres", "postgresql", "postgresql+asyncpg", "postgresql+psycopg2"])
def test_every_spelling_of_postgresql(scheme):
    assert parse_url(f"{scheme}://u:p@host/name").drivername == "postgresql+psycopg"


@pytest.mark.parametrize("url", ["mysql://u:hunter2@host/name", "hunter2", "sqlite://"])
def test_an_unusable_address_is_refused_without_repeating_it(url):
    with pytest.raises(DatabaseProblem, match="Write sqlite") as refusal:
        parse_url(url)
    assert "hunter2" not in str(refusal.value)
