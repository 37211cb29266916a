import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from bot.cli import main
from bot.settings import BadSettings, load_settings
from db import migrate
from tests.highlow_play import play_round
from tests.messages import text
from tests.outside import outside_file

RECORD = [
    "红桃9 黑桃7 梅花A 梅花2 方片7；方片9 方片5 梅花6 黑桃5 方片A",
    "D9D5C6S5DA ; h9 s7 ca c2 d7",
    "H9S7CAC2;D9D5C6S5DA",
]


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*arguments, fails=False, **options):
    result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False, **options)
    assert bool(result.exit_code) == fails, result.output
    return result.output


def test_with_no_token_it_says_how_to_get_one_and_mentions_the_demo(tmp_path):
    output = run(fails=True)
    assert "discord.com/developers/applications" in output
    assert "cardnight demo" in output
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "line", ["DISCORD_TOKEN=a.b-c", 'export DISCORD_TOKEN = "Bot a.b-c"  # mine', "discord_token='a.b-c' "]
)
def test_env_is_read_as_editors_save_it(tmp_path, encoding, line):
    (tmp_path / ".env").write_bytes(
        f"{line}\r\nSHARD_COUNT=4\r\nSHARD_IDS=1, 3\r\nHEALTH_PORT=\r\nOTHER=1\r\n".encode(encoding)
    )
    settings = load_settings()
    assert (settings.discord_token.get_secret_value(), settings.shard_ids) == ("a.b-c", (1, 3))
    assert "a.b-c" not in repr(settings)


def test_the_environment_outranks_the_file_and_a_bad_setting_is_named(tmp_path, monkeypatch):
    (tmp_path / ".env").write_text("WORKERS=lots\nDISCORD_TOKEN=secret")
    with pytest.raises(BadSettings, match="WORKERS: Input should be a valid integer"):
        load_settings()
    monkeypatch.setenv("WORKERS", "3")
    assert load_settings().workers == 3
    monkeypatch.setenv("SHARD_IDS", "1")
    assert "SHARD_IDS must be" in run(fails=True)


def test_doctor_says_how_to_mend_the_database_and_the_token(monkeypatch):
    monkeypatch.setenv("DATABASE_URL", "sqlite:///missing/cardnight.db")
    output = run("doctor", fails=True)
    assert "Create it, or change DATABASE_URL" in output
    assert "Reset Token" in output


def test_odds():
    assert "higher   56.60% (30/53)" in run("odds", "highlow", "5c")
    assert "51 cards are left" in run("odds", "highlow", "5c", "AH", "--seen", "2d")
    assert "(342216/511313)" in run("odds", "niuniu", "H9S7CAC2D7")
    assert "an estimate, ±" in run("odds", "niuniu", "KS", "QH", "JD", "5C", "--opponents", 2)
    assert "872,128" in run("odds", "niuniu")
    assert "five cards, not 2" in run("odds", "niuniu", "KS QH", fails=True)


def test_deal():
    assert [len(line.partition(": ")[2].split()) for line in run("deal").splitlines()] == [17, 17, 17, 3]
    assert "5 hands × 11 cards = 55" in run("deal", "--players", 5, "--cards", 11, fails=True)


def test_the_reference_record(tmp_path):
    report = json.loads(
        run("judge", outside_file("LJ-poker.txt"), "--json", "--names", "Leon,Judy", "--out", "won")
    )
    assert (report["wins"], len(report["skipped"])) == ([1362, 1360], 690)
    assert {6, 314} < {skipped["line"] for skipped in report["skipped"]}
    assert (tmp_path / "won" / "Leon.txt").read_text().splitlines()[:3] == [
        "C9D7D9S7D2;HAC5S8D8C10",
        "DQSJD8C4DA;H3C9H7D6S2",
        "S5HAHJS9DQ;D3S7C6D6S3",
    ]


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gbk", "big5"]
)
def test_a_record_reads_the_same_however_it_was_saved(encoding, ending):
    content = ending.join(["Leon;Judy, 2026", "", *RECORD, "", ""]).replace(
        "红桃", "紅心" if encoding == "big5" else "红桃"
    )
    report = json.loads(run("judge", "-", "--json", input=content.encode(encoding)))
    assert (report["wins"], [skipped["line"] for skipped in report["skipped"]]) == ([1, 1], [5])


def test_chinese_that_first_appears_far_into_a_long_file():
    content = "\n".join([RECORD[1]] * 10_000 + [RECORD[0]])
    assert json.loads(run("judge", "-", "--json", input=content.encode()))["wins"] == [1, 10_000]


def test_a_record_with_no_game_is_an_error_that_shows_a_line():
    assert "like H9S7CAC2D7;D9D5C6S5DA" in run("judge", "-", "--json", input="hello", fails=True)


def test_a_record_with_no_game_still_gives_each_lines_reason():
    output = run("judge", "-", input="Friday\nH9S7CAC2D7;H9D5C6S5DA", fails=True)
    assert "Line 1 was read as a title: 'Friday'\nLine 2: 9H appears twice." in output


def test_the_judge_never_overwrites_its_input(tmp_path):
    (tmp_path / "seat1.txt").write_text(RECORD[1])
    assert "would overwrite" in run("judge", "seat1.txt", "--out", ".", fails=True)


async def test_a_finished_table_is_verified_in_discord_from_its_file_and_from_the_database(
    club, tmp_path, monkeypatch
):
    running = club.table(await club.start("highlow", club.carol)).id
    table = await play_round(club, club.alice, club.bob)
    code = club.table(table).id
    assert "stays secret until the game ends" in text(await club.slash(club.bob, "verify", table=running))
    assert [each["value"] for each in await club.bob.autocomplete(club.channel, "verify", "table", "")] == [
        code
    ]

    checked = await club.slash(club.bob, "verify", table=f" {code.lower()} ")
    transcript = club.files(checked)[f"{code}.json"].decode()
    assert "checks out" in text(checked)
    assert "Alice" not in transcript
    assert "checks out" in run("verify", "-", input=transcript.encode("utf-16"))
    forged = transcript.replace(str(club.table(table).salt), "1")
    assert "Error" in run("verify", "-", input=forged, fails=True)
    assert "not a table's transcript" in run("verify", "-", input="{}", fails=True)

    monkeypatch.setenv("DATABASE_URL", club.settings["database_url"])
    assert "checks out" in run("verify", code)
    assert "stays secret" in run("verify", running, fails=True)
    assert "neither a file nor a table" in run("verify", "NOSUCH", fails=True)


async def test_a_transcript_may_name_other_fields_than_todays_state_but_may_not_contradict_it(club):
    code = club.table(await play_round(club, club.alice, club.bob)).id
    saved = json.loads(club.files(await club.slash(club.bob, "verify", table=code))[f"{code}.json"])
    state = saved["final_state"]

    def verify(fails=False, **changes):
        return run("verify", "-", input=json.dumps(saved | changes), fails=fails)

    assert "checks out" in verify(final_state={name: state[name] for name in state.keys() - {"reshuffled"}})
    assert "checks out" in verify(final_state=state | {"dropped since": 1})
    assert "different game" in verify(final_state=state | {"shuffles": 9}, fails=True)
    assert "different game" in verify(outcome=saved["outcome"][::-1], fails=True)
    assert "does not have" in verify(format=2, fails=True)


def test_a_database_of_an_older_version_is_neither_copied_nor_migrated(database_url, monkeypatch):
    monkeypatch.setattr(migrate, "REVISIONS", [*migrate.REVISIONS, "9999"])
    refusal = run("db", "copy", database_url, "sqlite:///copy.db", fails=True)
    assert "start the bot once" in refusal
    assert not Path("copy.db").exists()


async def test_a_backup_taken_while_the_bot_runs_can_be_restored(club, monkeypatch, tmp_path):
    table = await club.start("niuniu", club.alice, club.bob)
    await club.press(club.alice, table, "Reveal")
    run("db", "backup", "saved.backup", env={"DATABASE_URL": club.settings["database_url"]})
    assert "already exists" in run(
        "db", "backup", "saved.backup", env={"DATABASE_URL": club.settings["database_url"]}, fails=True
    )
    assert "There is no database" in run(
        "db", "backup", env={"DATABASE_URL": "sqlite:///none.db"}, fails=True
    )
    await club.restart(database_url=f"sqlite:///{tmp_path / 'saved.backup'}")
    await club.press(club.bob, table, "Reveal")
    assert "wins!" in club.read(table)


async def test_an_installation_moves_to_postgresql_and_back_with_its_running_games(
    club, postgres_url, tmp_path
):
    await play_round(club, club.alice, club.bob)
    table = await club.start("niuniu", club.alice, club.bob)
    assert "Copied and verified" in run(
        "db", "copy", postgres_url, env={"DATABASE_URL": club.settings["database_url"]}
    )
    assert "already holds" in run("db", "copy", club.settings["database_url"], postgres_url, fails=True)

    await club.restart(database_url=postgres_url)
    await club.press(club.alice, table, "Reveal")
    run("db", "backup", "saved.backup", env={"DATABASE_URL": postgres_url})
    await club.restart(database_url=f"sqlite:///{tmp_path / 'saved.backup'}")
    await club.press(club.bob, table, "Reveal")
    assert "2 games" in text(await club.slash(club.bob, "leaderboard"))
