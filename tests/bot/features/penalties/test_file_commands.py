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
    await club.pick(club.admin, preview, "No row is a heading", "1")
    assert "Row 1: Who What" in club.read(preview)
    assert "was used" in text(await club.press_id(club.admin, preview, first_guess))
    await club.press(club.admin, preview, "Import")
    assert own_texts(club) == ["Hum", "Bow"]
    assert club.sql("SELECT * FROM imports") == []


async def test_the_admin_sees_each_severity_in_the_file_and_changes_the_guess(club):
    preview = await upload(club, "list.json", b'{"mild": ["Wave"], "hot": ["Bow"], "wild": ["Sing"]}')
    assert "🟢 **light** · “mild”\n⚠️ **not understood, so medium** · “hot” “wild”" in text(preview)
    await club.pick(club.admin, preview, "🔴 Change to heavy", "wild")
    await club.pick(club.admin, preview, "🟡 Change to medium", "hot")
    assert "not understood" not in club.read(preview)
    await club.press(club.admin, preview, "Import")
    assert club.sql("SELECT text, severity FROM penalties ORDER BY position") == [
        ("Wave", 1),
        ("Bow", 2),
        ("Sing", 3),
    ]


async def test_ticking_a_column_unticks_whole_lines_and_the_other_way_round(club):
    preview = await upload(club, "list.txt", b"Wave,mild\nBow,hot\nSing,wild")
    await club.pick(club.admin, preview, "Where is the text?", "0", "1")
    await club.pick(club.admin, preview, "In no column", "2")
    assert "“hot” “wild”" in club.read(preview)
    await club.pick(club.admin, preview, "Where is the text?", "0", "1")
    await club.press(club.admin, preview, "Import")
    assert own_texts(club) == ["Wave,mild", "Bow,hot", "Sing,wild"]


async def test_an_edited_export_changes_the_entries_and_a_plain_list_does_not(club):
    await club.slash(club.admin, "admin penalty add", text="Hum", severity="light", weight=5)
    await club.slash(club.admin, "admin penalty add", text="Bow")
    assert "nothing new" in text(await upload(club, "list.txt", b"Hum\nBow"))
    exported = club.files(await club.slash(club.admin, "admin penalty export"))["penalties.csv"]
    preview = await upload(club, "penalties.csv", exported.replace(b"light", b"heavy"))
    assert "**Changed: 1**\n🔴 Hum\n-# heavy · weight 5\n-# Before: light · weight 5" in text(preview)
    assert "1 penalty was changed" in text(await club.press(club.admin, preview, "Import"))
    assert club.sql("SELECT text, severity, weight FROM penalties ORDER BY position") == [
        ("Hum", 3, 5),
        ("Bow", 2, 1),
    ]


async def test_what_the_preview_has_no_room_for_is_in_a_file(club):
    rows = "".join(f"Hop {n} times,often\n" for n in range(40))
    preview = await upload(club, "list.csv", f"text,weight\n{rows}".encode())
    assert "Row 41: “often” is no weight" in club.files(preview)["preview.txt"].decode()
    preview = await upload(club, "list.txt", b"SPICY\n" + rows.replace(",", " ").encode())
    await club.pick(club.admin, preview, "No row", "1")
    assert "New: 40" in club.files(club.now(preview))["preview.txt"].decode()


async def test_a_file_is_kept_only_while_a_question_about_it_is_open(club):
    assert menus(await upload(club, "list.json", b'["Hum a tune", "Bow twice, slowly"]')) == []
    assert len(club.sql("SELECT * FROM imports")) == 1
    preview = await upload(club, "list.txt", b"Hum\nBow")
    await club.wait(3601)
    assert club.sql("SELECT * FROM imports") == []
    assert "has expired" in text(await club.pick(club.admin, preview, "No row", "1"))


async def test_a_preview_from_before_an_upgrade_can_be_imported_but_not_answered(club):
    held = (
        '[{"text":"Hum","severity":1,"weight":1,"games":[],"enabled":true,'
        '"role_id":null,"minutes":null,"id":"","pack":null}]'
    )
    club.query(lambda connection: penalties.hold_import(connection, club.guild.id, "ABCDEFGHJK", held))
    message = await club.slash(club.admin, "help")
    for old_menu in ("import column|ABCDEFGHJK", "import from|ABCDEFGHJK|1"):
        assert "out of date" in text(await club.press_id(club.admin, message, old_menu, ["2"]))
    await club.press_id(club.admin, message, "import|ABCDEFGHJK")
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
