import csv
import io
import zipfile

import pytest
from simcord.results import ResponseMessage

from bot.base.clock import DAY
from bot.features.admin import archive, export
from tests.highlow_play import play_round
from tests.history import copy_the_game, stopping_after
from tests.messages import text

RESULT_COLUMNS = ["time", "table", "game", "member", "name", "result", "points", "ranked", "mistakes"]


def rows_of(data):
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as packed:
        return {name: packed.read(name) for name in packed.namelist()}


@pytest.mark.both_engines
async def test_batches_lose_and_repeat_no_row_even_among_rows_of_one_moment(club, monkeypatch):
    monkeypatch.setattr(export, "ROWS_A_BATCH", 4)
    await play_round(club, club.alice, club.bob)
    copy_the_game(club, 11)
    files = club.files(await club.slash(club.admin, "admin export"))
    results, drawn = rows_of(files["results.csv"]), rows_of(files["penalties-drawn.csv"])
    assert list(results[0]) == RESULT_COLUMNS
    stored = club.sql("SELECT contest, user_id FROM results ORDER BY at, contest, user_id")
    assert [(row["table"], row["member"]) for row in results] == [(c, f"<@{user}>") for c, user in stored]
    assert [(row["id"],) for row in drawn] == club.sql("SELECT id FROM debts ORDER BY drawn_at DESC, id DESC")
    assert club.sql("SELECT * FROM timers") == []


async def test_files_too_large_for_a_message_come_zipped_and_then_in_parts(club, monkeypatch):
    await play_round(club, club.alice, club.bob)
    copy_the_game(club, 300)
    plain = club.files(await club.slash(club.admin, "admin export"))

    monkeypatch.setattr(archive, "LARGEST_UPLOAD", 10_000)
    assert unzipped(club.files(await club.slash(club.admin, "admin export"))["records.zip"]) == plain

    monkeypatch.setattr(archive, "PART_BYTES", 1)
    answer = await club.slash(club.admin, "admin export")
    messages = [ResponseMessage(club.env, m) for m in club.env.backend.messages[club.channel.id].values()]
    parts = [message for message in messages if text(message).startswith("Part")]
    assert f"in the {len(parts)} parts below" in club.read(answer)
    assert all(part.ephemeral for part in parts)
    contents = [unzipped(club.files(part)[f"records-{n}.zip"]) for n, part in enumerate(parts, 1)]
    assert sum("results.csv" in part for part in contents) > 1
    for name, data in plain.items():
        assert [row for part in contents for row in rows_of(part.get(name, b""))] == rows_of(data)


async def test_too_many_rows_are_refused_and_days_narrow_them(club, monkeypatch):
    monkeypatch.setattr(export, "MOST_ROWS", 3)
    await play_round(club, club.alice, club.bob)
    first_day = club.env.now().date()
    await club.wait(DAY)
    await play_round(club, club.carol, club.bob)
    assert "6 rows, and one export holds 3. Choose fewer days" in text(
        await club.slash(club.admin, "admin export")
    )
    for options, loser in (
        ({"until": str(first_day)}, "Alice"),
        ({"since": f"{club.env.now():%Y年%m月%d日}"}, "Carol"),
    ):
        files = club.files(await club.slash(club.admin, "admin export", **options))
        assert {row["name"] for row in rows_of(files["results.csv"])} == {loser, "Bob"}
        assert [row["name"] for row in rows_of(files["penalties-drawn.csv"])] == [loser]
    for options, reason in (
        ({"since": "2026-02-30"}, "cannot read “2026-02-30”"),
        ({"until": "2026-12"}, "Write it like"),
        ({"until": "last week"}, "Write it like"),
        ({"since": "2026/3/2", "until": "20260301"}, "must not come after"),
    ):
        assert reason in text(await club.slash(club.admin, "admin export", **options))


async def test_an_export_that_a_restart_cuts_short_still_arrives(club, monkeypatch):
    await play_round(club, club.alice, club.bob)
    with stopping_after(monkeypatch, slices=3):
        answer = await club.slash(club.admin, "admin export")
    assert club.files(answer) == {}
    assert "already being made" in text(await club.slash(club.admin, "admin export"))
    await club.restart(after=61)
    await club.wait(1)
    assert len(rows_of(club.files(answer)["results.csv"])) == 2
    assert club.sql("SELECT * FROM timers") == []
