import re
import subprocess
import sys
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest
from alembic import command, config
from sqlalchemy import MetaData, create_engine

from bot.base.clock import DAY
from bot.engine.transcripts import transcript_of
from db.connect import open_engine
from db.migrate import MIGRATIONS, REVISIONS, migrate, stored_revision
from db.tables import choosers_of
from games.registry import GAMES
from games.transcript import verify
from tests.club_calendar import pinged, stay_down_until
from tests.compatibility.make_database import GUESTS
from tests.messages import labels, text
from tests.night_play import night_of, play_round, play_to_the_end, scores, seating

DUMPS = sorted(Path(__file__).parent.glob("format-*.sql"))
WITH_THE_CLUB = DUMPS[1:]
WITH_SEVERAL_TABLES = DUMPS[2:]
NIGHTS = Path(__file__).with_name("nights-0008.sql")


def with_the_clubs_ids(dump, club, guests):
    """The simulator numbers a server, its channel and its members after the commands, which grow in number."""
    shift = club.guild.id - int(re.search(r'INTO "servers" VALUES\((\d+)', dump)[1])
    parts = (club.guild, club.channel, club.admin, club.alice, club.bob, club.carol, *guests)
    new_ids = {str(part.id - shift): str(part.id) for part in parts}
    return re.sub(r"\b\d{19}\b", lambda found: new_ids.get(found[0], found[0]), dump)


@pytest.fixture(params=["sqlite", "postgres"])
def target(request, tmp_path):
    """The address of an empty database."""
    return (
        request.getfixturevalue("postgres_url")
        if request.param == "postgres"
        else f"sqlite:///{tmp_path / 'old.db'}"
    )


def load_dump(dump, url):
    """Make the database as the dump's release left it."""
    source, engine = create_engine("sqlite://"), open_engine(url)
    with source.begin() as old, engine.begin() as new:
        old.connection.driver_connection.executescript(dump)
        if url.startswith("sqlite"):
            old.connection.driver_connection.backup(new.connection.driver_connection)
        else:
            settings = config.Config(attributes={"connection": new})
            settings.set_main_option("script_location", str(MIGRATIONS))
            command.upgrade(settings, stored_revision(old))
            schema = MetaData()
            schema.reflect(new)
            new.exec_driver_sql(
                "SET LOCAL session_replication_role = replica"
            )  # no trigger counts a row again
            for name, table in schema.tables.items():
                if name != "alembic_version" and (rows := old.execute(table.select()).mappings().all()):
                    new.execute(table.insert(), rows)
    engine.dispose()


async def restart_on(club, stored, url):
    guests = club.members(*GUESTS) if stored in WITH_SEVERAL_TABLES else ()
    load_dump(with_the_clubs_ids(stored.read_text("utf-8"), club, guests), url)
    await club.restart(after=600, database_url=url)


@pytest.mark.parametrize("stored", DUMPS, ids=lambda path: path.name)
async def test_a_released_database_opens_whole_and_its_games_play_on(club, stored, target):
    await restart_on(club, stored, target)
    assert "**Alice**: Bow to Bob" in text(await club.slash(club.bob, "penalties"))
    assert "**Bob** · **1** win" in text(await club.slash(club.bob, "leaderboard", game="highlow"))
    anywhere = await club.slash(club.bob, "help")

    finished = club.sql("SELECT id FROM tables WHERE status = 'finished' AND game = 'highlow'")
    replay = await club.slash(club.bob, "replay", table=finished[0].id)
    await club.press(club.bob, replay, "Review")
    assert "Bob's chance to win" in club.read(replay)

    running = [club.table(code) for (code,) in club.sql("SELECT id FROM tables WHERE status = 'running'")]
    first_games = {"highlow", "niuniu", "deal", "doudizhu", "klondike"}
    later_games = (
        {"bluff", "paodekuai", "bigtwo", "president", "puzzle"} if stored in WITH_SEVERAL_TABLES else set()
    )
    assert first_games | later_games <= {table.game_name for table in running}
    for table in running:
        assert (
            verify(club.query(lambda connection, table=table: transcript_of(connection, table)))
            == table.state
        )
        seat, turn = min(table.turns.items())
        player, move = club.member_at(table, seat), GAMES[table.game_name].legal_moves(table.state, seat)[0]
        shown = await club.press_id(player, anywhere, f"fetch|{table.id}")
        await club.press_id(player, shown, f"move|{table.id}|{turn.decision}|{move}")
        choosers = club.query(lambda connection, table=table: choosers_of(connection, table.id))
        assert choosers[table.moves] == "person"
        assert stored.stem != "format-0001" or choosers[: table.moves] == ["unknown"] * table.moves


async def test_a_released_night_of_one_table_plays_to_its_end(club, target):
    await restart_on(club, DUMPS[1], target)
    assert sorted(scores(club).values()) == [-10, 10]
    [night] = [post for post in club.posts() if "Round 2 of 2" in text(post)]
    await play_round(club, night)
    assert "Round 2 of 2" in club.read(night)
    assert sorted(scores(club).values()) in ([-20, 20], [0, 0])


@pytest.mark.parametrize("stored", WITH_SEVERAL_TABLES, ids=lambda path: path.name)
async def test_a_released_night_of_several_tables_plays_its_round_out(club, stored, target):
    await restart_on(club, stored, target)
    before = scores(club)
    assert [len(table) for table in seating(club)] == [3, 3]
    assert any(before.values())
    [night] = [post for post in club.posts() if "Round 2 of 3" in text(post)]
    await play_round(club, night)
    assert "The final" in club.read(night)
    assert sum(scores(club).values()) == 0
    assert scores(club) != before
    assert len(club.sql("SELECT * FROM predictions")) == 1


@pytest.mark.parametrize("stored", WITH_THE_CLUB, ids=lambda path: path.name)
async def test_a_released_club_keeps_its_lists(club, stored, target):
    await restart_on(club, stored, target)
    assert f"<@{club.admin.id}>" in text(await club.slash(club.admin, "admin bar"))
    files = club.files(await club.slash(club.admin, "admin export"))
    if "records.zip" in files:
        archive = ZipFile(BytesIO(files["records.zip"]))
        files = {name: archive.read(name) for name in archive.namelist()}
    assert b"Bob" in files["club.csv"]
    assert b"Bob" in files["text-readers.csv"]
    assert b"Carol" in files["penalties-off.csv"]


async def test_a_released_weekly_night_opens_on_time_and_pings_whoever_was_waiting(club, target):
    await restart_on(club, DUMPS[1], target)
    assert "Scheduled night: Friday 20:00" in text(await club.configure("Change log"))
    await club.wait(6)
    [event] = club.env.backend.get_guild(club.guild.id).scheduled_events.values()
    assert event.scheduled_start_time.startswith("2026-01-02T20:00")
    await stay_down_until(club, "2026-01-02 19:50")
    assert night_of(club).starts_at == 1767384000
    assert [club.bob.id] in pinged(club)
    assert club.sql("SELECT * FROM sign_ups") == []


async def test_a_night_between_rounds_goes_on_by_the_button_that_was_posted(club, target):
    await restart_on(club, NIGHTS, target)
    [message], night = club.posts(), night_of(club)
    assert sorted(scores(club).values()) == [-10, 0, 10]
    await club.press_id(club.bob, message, f"night next|{night.id}|1")
    assert "The final" in club.read(message)
    await play_to_the_end(club, message)
    assert "Another night" in labels(club.now(club.posts()[-1]))
    assert len(club.sql("SELECT * FROM debts")) == 2

    exported = club.files(await club.slash(club.admin, "admin export"))["nights.csv"].decode("utf-8-sig")
    assert [line.split(",")[2] for line in exported.splitlines()[1:]] == ["over", "stopped", "over"]


@pytest.mark.parametrize("stored", DUMPS, ids=lambda path: path.name)
async def test_an_open_race_takes_its_racer_back_and_closes_on_time(club, stored, target):
    await restart_on(club, stored, target)
    [(code,)] = club.sql("SELECT id FROM tables WHERE event_id = 'daily 2026-01-01'")
    board = await club.press_id(club.carol, await club.slash(club.carol, "help"), f"fetch|{code}")
    await club.press(club.carol, board, "Draw")
    assert club.table(board).moves == 2
    await club.wait(DAY)
    assert "Carol" in club.read(
        await club.press(club.bob, await club.slash(club.bob, "daily"), "Previous race")
    )
    assert club.sql("SELECT contest FROM results WHERE game = 'daily'") == [("daily 2026-01-01",)]


DIE_HALF_WAY = """
import os, signal, sys
from sqlalchemy import event
from db.connect import open_engine
from db.migrate import migrate

engine = open_engine(sys.argv[1])

@event.listens_for(engine, "after_cursor_execute")
def die(connection, cursor, statement, *unused):
    if "DROP TABLE nights" in statement:
        os.kill(os.getpid(), signal.SIGKILL)

migrate(engine)
"""


def test_a_migration_that_is_killed_half_way_is_done_whole_at_the_next_start(target):
    load_dump(NIGHTS.read_text("utf-8"), target)
    assert (
        subprocess.run([sys.executable, "-c", DIE_HALF_WAY, target], cwd=NIGHTS.parents[2]).returncode == -9
    )
    engine = open_engine(target)
    with engine.connect() as connection:
        assert stored_revision(connection) == "0008"
    migrate(engine)
    with engine.connect() as connection:
        assert stored_revision(connection) == REVISIONS[-1]
        assert connection.exec_driver_sql("SELECT count(*) FROM events").scalar() == 3
    engine.dispose()
