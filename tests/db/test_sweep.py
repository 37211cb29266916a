from db import tables
from db.connect import open_engine
from db.statements import Shards


def test_the_work_of_a_sweep_does_not_grow_with_finished_games(database_url):
    def add(connection, number, status, due_at):
        tables.add(
            connection, tables.Stored(str(number), 1, 2, None, "game", status, 1, 0, due_at, "{}", None)
        )

    def steps_of_a_sweep(connection):
        steps, driver = [], connection.connection.driver_connection
        driver.set_progress_handler(lambda: steps.append(1), 1)
        assert tables.DEADLINES.soonest(connection, Shards(2, (0,)), 32) == [(5, 1, "-1")]
        driver.set_progress_handler(None, 1)
        return len(steps)

    with open_engine(database_url).begin() as connection:
        connection.exec_driver_sql("BEGIN")
        add(connection, -1, "running", 5)
        steps_of_a_sweep(connection)
        before = steps_of_a_sweep(connection)
        for number in range(5000):
            add(connection, number, "finished", None)
        assert steps_of_a_sweep(connection) == before
