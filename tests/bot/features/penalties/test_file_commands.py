"""`/admin penalty import`, as an admin meets it."""

import pytest

from benchmarks.files.samples import HOSTILE_LISTS
from bot.features.penalties import listing
from db import penalties
from tests.messages import button, menu, menus, text


async def upload(club, name, data):
    return await club.slash(club.admin, "admin penalty import", file=(name, data))


def own_texts(club):
    return [entry.text for entry in club.query(lambda c: listing.own_entries(c, club.guild.id))]


@pytest.mark.both_engines
async def test_the_preview_asks_what_it_had_to_guess_and_takes_the_answers_after_a_restart(club):
    preview = await upload(club, "list.csv", b"Who,What\nAnnabel Lee,Hum\nBartholomew,Bow")
    columns = menu(preview, "Where is the text?")["options"]
    assert [(option["label"], bool(option.get("default"))) for option in columns] == [
        ("Whole lines: Bartholomew,Bow", False),
        ("Column 1: Bartholomew", True),
        ("Column 2: Bow", False),
    ]
    first_guess = button(preview, "Import")["custom_id"]

    await club.restart()
    await club.pick(club.admin, preview, "Where is the text?", "2")
    await club.pick(club.admin, preview, "Which row is the first penalty?", "2")
    assert "Row 1: Who What" in club.read(preview)
    assert "was used" in text(await club.press_id(club.admin, preview, first_guess))
    await club.press(club.admin, preview, "Import")
    assert own_texts(club) == ["Hum", "Bow"]
    assert club.sql("SELECT * FROM imports") == []


async def test_a_file_is_kept_only_while_a_question_about_it_is_open(club):
    assert menus(await upload(club, "list.json", b'["Hum a tune", "Bow twice, slowly"]')) == []
    assert len(club.sql("SELECT * FROM imports")) == 1
    preview = await upload(club, "list.txt", b"Hum\nBow")
    await club.wait(3601)
    assert club.sql("SELECT * FROM imports") == []
    assert "has expired" in text(await club.pick(club.admin, preview, "Which row", "2"))


async def test_a_preview_that_the_first_release_posted_can_still_be_imported(club):
    held = (
        '[{"text":"Hum","severity":1,"weight":1,"games":[],"enabled":true,'
        '"role_id":null,"minutes":null,"id":"","pack":null}]'
    )
    club.query(lambda connection: penalties.hold_import(connection, club.guild.id, "ABCDEFGHJK", held))
    await club.press_id(club.admin, await club.slash(club.admin, "help"), "import|ABCDEFGHJK")
    assert own_texts(club) == ["Hum"]


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("5,000 cells that share a 1 MB string.xlsx", "more than 200 MB of memory"),
        ("A cell with no address in the last row.xlsx", "more than 200 MB of memory|past row 5000"),
        ("4,998 rows and one of 900,000 commas.csv", "column ZZ"),
        ("Aliases nested 30 deep.yaml", "past row 5000"),
    ],
)
async def test_a_small_file_that_would_take_all_the_memory_or_time_is_refused(club, name, reason):
    answer = text(await upload(club, name, HOSTILE_LISTS[name]()))
    assert any(words in answer for words in reason.split("|")), answer
