"""What migration 0009 makes of the results, deals and plans that earlier releases stored."""

import json

import pytest
from alembic import command, config

from db import migrate as migrations
from db import seen_puzzles, servers, totals
from db.boards import Board, Measure, Ranking
from db.connect import open_engine

pytestmark = pytest.mark.both_engines


@pytest.fixture
def upgraded(database_url, tmp_path):
    """Runs SQL on the last released schema, and gives a connection to what the migration makes of it."""
    engine = open_engine(database_url if "postgres" in database_url else f"sqlite:///{tmp_path / 'old.db'}")
    with engine.begin() as connection:
        settings = config.Config(attributes={"connection": connection})
        settings.set_main_option("script_location", str(migrations.MIGRATIONS))
        command.upgrade(settings, "0008")

        def upgrade(*statements):
            for statement in statements:
                connection.exec_driver_sql(statement)
            command.upgrade(settings, "0009")
            return connection

        yield upgrade
    engine.dispose()


def result(contest, user, game, at, won, streak=0, win_streak=0, overall=True):
    figures = f"{won}, {1 - won}, 0, {streak}, {win_streak}, 0, {overall}"
    return f"INSERT INTO results VALUES (1, '{contest}', {user}, '{game}', true, {at}, {figures}, NULL, NULL)"


def table(code, game, **document):
    stored = json.dumps(document)
    return (
        f"INSERT INTO tables VALUES ('{code}', 1, 1, NULL, '{game}', 1, 'finished', 1, 0, NULL, '{stored}')"
    )


def test_totals_that_were_wrong_are_counted_afresh(upgraded):
    connection = upgraded(
        f"INSERT INTO spans VALUES (1, 15, {totals.EVERYONE})",
        result("A", 7, "niuniu", 10, 1, streak=11, win_streak=11),
        result("B", 7, "highlow", 20, 1, streak=5, win_streak=12),
        result("N", 7, "night", 30, 0, overall=False),
        """INSERT INTO debts (guild_id, id, contest, user_id, is_second, game, entry, text, severity, status,
        drawn_at, expires_at) VALUES (1, 'D', 'N', 7, false, 'night', '', '', 1, 'owed', 30, 99)""",
    )
    assert connection.exec_driver_sql("SELECT guild_id, kind FROM timers").all() == [(1, "totals")]
    boards = [
        Board(1, Measure.STREAK, since=15),
        Board(1, Measure.STREAK, "highlow", 15),
        Board(1, Measure.PENALTIES, since=15),
    ]
    for _ in ("from results", "from totals"):
        assert [Ranking(connection, board).places()[0][2:] for board in boards] == [(1, 1), (5, 1), (1, 1)]
        while totals.tend(connection, 1, [15]):
            pass


def test_the_earliest_rated_games_get_the_changes_that_they_made(upgraded):
    def game(code, at, landlord):
        won = {user: int(user == landlord) for user in (1, 2, 3)}
        standings = [{"verdict": "win" if each else "loss"} for each in won.values()]
        yield table(code, "doudizhu", seats=[{"user_id": user} for user in won], standings=standings)
        yield from (result(code, user, "doudizhu", at, each) for user, each in won.items())

    connection = upgraded(*game("B", 10, landlord=1), *game("A", 20, landlord=2))
    upset = 32 / (1 + 10 ** ((992 - (1016 + 992) / 2) / 400))
    changes = (
        connection.exec_driver_sql("SELECT rating_change FROM results ORDER BY at, user_id").scalars().all()
    )
    assert changes == pytest.approx([16, -8, -8, -upset / 2, upset, -upset / 2])


def test_a_deal_still_counts_only_where_it_was_seen_once(upgraded):
    dealt = {"A": 1, "B": 2, "C": 2, "D": 3, "E": None}
    connection = upgraded(
        *(
            table(code, "klondike", seats=[{"user_id": 7}], options={"number": n})
            for code, n in dealt.items()
        ),
        table("F", "klondike"),
        "INSERT INTO studied_puzzles VALUES (1, 7, 'klondike 3', 5)",
    )
    assert [seen_puzzles.only_table(connection, 1, 7, f"klondike {n}") for n in (1, 2, 3)] == [
        "A",
        None,
        None,
    ]


def test_a_planned_weekly_night_counts_as_announced(upgraded):
    connection = upgraded(
        """INSERT INTO servers VALUES (1, '{"turn_seconds":90}')""",
        "INSERT INTO timers VALUES (1, 'weekly night', '2026-01-02', 500)",
    )
    assert json.loads(servers.settings(connection, 1)) == {"turn_seconds": 90, "announced_night": 500}
