"""A long history for a server, written straight to the database, and a crash in the middle of long work."""

from contextlib import contextmanager

from sqlalchemy import insert

from bot.engine.pacing import JOBS, Pacer
from db import schema


def copy_the_game(club, times):
    """The one game that has been played is played again so many times, three to each second before it."""

    def copy(connection):
        for table, key, clock in (
            (schema.tables, "id", None),
            (schema.seats, "table_id", None),
            (schema.moves, "table_id", None),
            (schema.results, "contest", "at"),
            (schema.risks, "contest", None),
            (schema.debts, "contest", "drawn_at"),
        ):
            rows = [row._asdict() for row in connection.execute(table.select())]
            copies = [
                row
                | {key: f"OLD{n:07}"}
                | ({clock: row[clock] - 1 - n // 3} if clock else {})
                | ({"id": f"DEBT{n:06}"} if table is schema.debts else {})
                | ({"due_at": None} if table is schema.tables else {})
                for n in range(times)
                for row in rows
            ]
            connection.execute(insert(table), copies)

        for table in (schema.totals, schema.spans):  # they know nothing of the copies
            connection.execute(table.delete())

    club.query(copy)


@contextmanager
def stopping_after(monkeypatch, slices):
    """Jobs get so many turns, and then find the bot stopping."""
    turn, left = Pacer.turn, iter(range(slices))

    def counted(pacer, key, **options):
        if key == JOBS and next(left, None) is None:
            pacer.stop_jobs()
        return turn(pacer, key, **options)

    with monkeypatch.context() as patch:
        patch.setattr(Pacer, "turn", counted)
        yield
