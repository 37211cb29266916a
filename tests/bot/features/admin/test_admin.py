import csv
import io
import json

import discord
import pytest

from tests.highlow_play import play_round
from tests.messages import buttons, labels, menu, menus, text

REFUSED = "needs the Manage Server permission"


async def own_texts(club):
    return [entry for (entry,) in club.sql("SELECT text FROM penalties ORDER BY position")]


@pytest.mark.both_engines
async def test_a_list_from_a_spreadsheet_is_previewed_imported_and_in_play(club):
    sheet = "Friday forfeits\r\nPenalty;Severity\r\n{loser} bows to {winner};heavy\r\nHop;spicy\r\n"
    sheet += "{LOSER} bows to {winner};\r\n"
    preview = await club.slash(club.admin, "admin penalty import", file=("list.csv", sheet.encode("utf-16")))
    for expected in ("New: 2", "Duplicates, left out: 1", "medium** · “spicy”", "Row 1: Friday forfeits"):
        assert expected in text(preview)
    assert await own_texts(club) == []

    await club.restart()
    await club.press(club.admin, preview, "Import")
    await club.press(club.admin, preview, "Use only ours")
    await club.slash(club.admin, "admin penalty remove", penalty="Hop")
    assert "**Alice**: Alice bows to Bob" in club.read(await play_round(club, club.alice, club.bob))

    exported = club.files(await club.slash(club.admin, "admin penalty export"))["penalties.csv"]
    again = await club.slash(club.admin, "admin penalty import", file=("penalties.csv", exported))
    assert "nothing new" in text(again)


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"a" * ((1 << 20) + 1), "limit is 1 MB"),
        (b"".join(b"Hop %d times\n" % n for n in range(501)), "can have 500"),
    ],
    ids=["size", "entries"],
)
async def test_an_import_past_a_limit_is_refused(club, data, reason):
    assert reason in text(await club.slash(club.admin, "admin penalty import", file=("list.txt", data)))


async def test_the_largest_preview_and_list_fit(club):
    rows = [f"{'*_' * 95}{n},heavy,100,highlow niuniu doudizhu" for n in range(500)]
    bad = [f"{'`' * 201},light"] * 50
    data = "\n".join(["*" * 90, "text,severity,weight,games", *rows, *rows[:50], *bad]).encode()
    preview = await club.slash(club.admin, "admin penalty import", file=("list.csv", data))
    assert "500 penalties are now in play" in text(await club.press(club.admin, preview, "Import"))
    assert "can have 500" in text(await club.slash(club.admin, "admin penalty add", text="One more"))
    assert len(menu(await club.slash(club.admin, "admin penalty list"), "Pick")["options"]) == 8


async def test_adding_editing_switching_off_and_removing_never_rewrites_a_debt(club):
    await club.pick(club.admin, await club.slash(club.admin, "admin penalty pack"), "No pack")
    await club.slash(club.admin, "admin penalty add", text="Sing a song", severity="light")
    assert "already on the list" in text(
        await club.slash(club.admin, "admin penalty add", text="sing a song!")
    )
    await play_round(club, club.alice, club.bob)

    [suggestion] = await club.admin.autocomplete(club.channel, "admin penalty edit", "penalty", "sing")
    form = await club.slash(club.admin, "admin penalty edit", penalty=suggestion["value"])
    answers = {"text": "Sing two songs", "severity": ["HEAVY"], "weight": "5", "games": ["niuniu"]}
    entry = await club.admin.submit_modal(form, answers)
    assert "Sing two songs\n-# heavy · weight 5 · Niu-Niu" in text(entry)
    assert "😈" not in club.read(await play_round(club, club.bob, club.alice))

    assert "Off" in text(await club.press(club.admin, entry, "Switch off"))
    assert "The list is empty" in text(
        await club.slash(club.admin, "admin penalty remove", penalty="two songs")
    )
    assert "**Alice**: Sing a song" in text(await club.slash(club.alice, "penalties"))


async def test_the_list_shows_the_servers_own_first_and_a_packs_entry_can_be_switched_off(club):
    listing = await club.slash(club.admin, "admin penalty list")
    form = await club.press(club.admin, listing, "Add")
    await club.admin.submit_modal(form, {"text": "Ours", "severity": ["LIGHT"], "weight": "1", "games": []})
    await club.press(club.admin, listing, "Penalty list")
    assert [option["value"] for option in menu(club.now(listing), "Pick")["options"]][1:3] == [
        "chat.1",
        "chat.2",
    ]
    await club.pick(club.admin, listing, "Pick", "chat.1")
    assert labels(club.now(listing)) == ["Switch off", "Penalty list"]
    await club.press(club.admin, listing, "Switch off")
    assert "⚪ Explain your defeat" in text(await club.press(club.admin, listing, "Penalty list"))
    assert "Explain your defeat" not in text(await club.press(club.admin, listing, "›"))


async def test_authority_is_checked_on_every_command_button_and_form(club):
    managers = club.guild.create_role("Managers", permissions=discord.Permissions.none())
    await club.configure("Also allowed", managers)
    club.env.backend.add_member_role(club.guild.id, club.bob.id, managers.id)
    file = ("list.txt", b"Hop")
    commands = {
        **{
            name: {}
            for name in (
                "settings",
                "season",
                "export",
                "penalty list",
                "penalty pack",
                "penalty export",
                "setup",
            )
        },
        "penalty add": {"text": "Skip"},
        "penalty import": {"file": file},
    }
    screens = [await club.slash(club.bob, f"admin {name}", **options) for name, options in commands.items()]
    screens += [
        await club.press(club.bob, await club.slash(club.bob, "admin settings"), page)
        for page in ("Games", "Penalties", "Daily race", "Club")
    ]
    assert not [screen for screen in screens if REFUSED in text(screen)]
    zone_form = await club.press(club.bob, screens[0], "Time zone")
    entry_form = await club.press(club.bob, screens[3], "Add")
    assert "Only someone with Manage Server" in text(await club.pick(club.bob, screens[0], "Also allowed"))
    before = club.sql("SELECT * FROM servers"), club.sql("SELECT * FROM penalties")

    club.env.backend.remove_member_role(club.guild.id, club.bob.id, managers.id)
    commands |= {
        "stop": {},
        "void": {"table": "X"},
        "forgive": {"member": club.bob},
        "penalty edit": {"penalty": "Skip"},
        "penalty remove": {"penalty": "Skip"},
    }
    attempts = [
        text(await club.slash(club.bob, f"admin {name}", **options)) for name, options in commands.items()
    ]
    for screen in screens:
        for control in [*buttons(screen), *menus(screen)]:
            if control["custom_id"] not in ("dismiss", "help|"):
                values = [control["options"][0]["value"]] if "options" in control else []
                attempts.append(text(await club.press_id(club.bob, screen, control["custom_id"], values)))
    attempts.append(text(await club.bob.submit_modal(zone_form, {"zone": "Tokyo"})))
    entry = {"text": "X", "severity": ["LIGHT"], "weight": "1", "games": []}
    attempts.append(text(await club.bob.submit_modal(entry_form, entry)))

    assert len(attempts) > 35
    assert all(REFUSED in attempt for attempt in attempts)
    assert await club.bob.autocomplete(club.channel, "admin penalty edit", "penalty", "") == []
    assert before == (club.sql("SELECT * FROM servers"), club.sql("SELECT * FROM penalties"))


async def test_settings_take_effect_and_are_logged_with_who_made_them(club):
    lounge = club.guild.create_text_channel("lounge")
    await club.configure("Turn time", "30")
    await club.configure("Change a default", "highlow.mode=sudden death")
    await club.configure("Every game", "niuniu", "daily")
    panel = await club.configure("Any channel", club.channel)

    table = await club.start("highlow", club.alice, club.bob)
    await club.wait(31)
    assert "sudden death" in club.read(table)
    assert club.table(table).moves == 1
    assert "switched off" in text(await club.slash(club.alice, "niuniu"))
    assert "switched off" in text(await club.slash(club.alice, "daily"))
    assert f"played in <#{club.channel.id}>" in text(await club.slash(club.alice, "highlow", lounge))
    assert "Turn time: 30 seconds\n-# Admin" in text(await club.press(club.admin, panel, "Change log"))


async def test_export_gives_results_and_penalties_with_no_formula(club):
    [sly] = club.members("=1+1")
    await play_round(club, sly, club.bob)
    files = club.files(await club.slash(club.admin, "admin export"))
    results, drawn = (
        list(csv.DictReader(io.StringIO(files[name].decode("utf-8-sig"))))
        for name in ("results.csv", "penalties-drawn.csv")
    )
    assert {(row["name"], row["result"]) for row in results} == {("'=1+1", "loss"), ("Bob", "win")}
    assert [(row["name"], row["status"]) for row in drawn] == [("'=1+1", "owed")]


async def test_the_change_log_speaks_as_the_controls_do(club):
    await club.configure("Change a default", "highlow.mode=sudden death")
    await club.configure("Every game", "niuniu", "daily")
    panel = await club.configure("Turn time", "90")
    log = club.read(await club.press(club.admin, panel, "Change log"))
    assert "Default modes: High-low · sudden death" in log
    assert "Games switched off: Niu-Niu and Daily race" in log
    assert "Turn time: 90 seconds" in log


async def test_only_chosen_settings_are_stored_and_a_newer_versions_are_kept(club):
    club.sql(f"""INSERT INTO servers VALUES ({club.guild.id}, '{{"newer":true}}')""")
    await club.configure("Turn time", "90")
    [(stored,)] = club.sql("SELECT settings FROM servers")
    assert json.loads(stored).keys() - {"discord_language"} == {"newer", "turn_seconds"}


async def test_minutes_without_a_role_are_refused(club):
    assert "Choose a `role`" in text(await club.slash(club.admin, "admin penalty add", text="Bow", minutes=5))
    assert club.sql("SELECT * FROM penalties") == []
