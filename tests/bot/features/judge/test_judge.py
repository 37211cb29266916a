import io
import zipfile

import pytest

from games.cards import STANDARD_DECK, format_cards
from tests.messages import text
from tests.outside import outside_file

FIRST_WINS, SECOND_WINS = "H9S7CAC2D7;D9D5C6S5DA", "D9D5C6S5DA;H9S7CAC2D7"


async def test_the_reference_record(club):
    report = await club.slash(
        club.alice, "judge", file=("LJ.txt", outside_file("LJ-poker.txt").read_bytes()), names="Leon,Judy"
    )
    for line in (
        "**Leon** · **1362** wins",
        "**Judy** · **1360** wins",
        "Skipped lines: 690",
        "Line 6: 7C appears twice",
    ):
        assert line in text(report)
    files = club.files(report)
    assert files["seat1-Leon.txt"].startswith(b"C9D7D9S7D2;HAC5S8D8C10\nDQSJD8C4DA;H3C9H7D6S2\n")
    assert len(files["skipped.txt"].splitlines()) == 690


async def test_pasted_games_whose_line_breaks_became_spaces(club):
    report = await club.slash(club.alice, "judge", text=f"{FIRST_WINS} {SECOND_WINS} {FIRST_WINS} H9S7CA")
    assert "**Seat 1** · **2** wins" in text(report)
    assert "Line 4: There is only one hand" in text(report)
    assert "**1** win" in text(await club.slash(club.alice, "judge", text="H9 S7 CA C2 D7 ; D9 D5 C6 S5 DA"))


async def test_with_nothing_given_a_form_takes_the_lines(club):
    form = await club.slash(club.alice, "judge")
    report = await club.alice.submit_modal(
        form, {"text": f"{FIRST_WINS}\n{SECOND_WINS}", "names": "@everyone,李"}
    )
    assert "**李** · **1** win" in text(report)
    assert sorted(club.files(report)) == ["seat1-everyone.txt", "seat2.txt"]


async def test_ten_seats_and_a_list_of_faults_come_as_one_zip(club):
    hands = [format_cards(STANDARD_DECK[5 * seat : 5 * seat + 5]) for seat in range(10)]
    record = [";".join(hands[turn:] + hands[:turn]) for turn in range(10)] + ["H9S7CA"] * 20
    report = await club.slash(club.alice, "judge", file=("ten.txt", "\n".join(record).encode()))
    assert len(zipfile.ZipFile(io.BytesIO(club.files(report)["judged.zip"])).namelist()) == 11


async def test_bad_files_are_refused_privately_with_their_cause(club):
    for data, reason in ((b"hello", "like H9S7CAC2D7;D9D5C6S5DA"), (b"a" * ((2 << 20) + 1), "limit is 2 MB")):
        refused = await club.slash(club.alice, "judge", file=("a.txt", data))
        assert reason in text(refused)
        assert club.posts() == []


async def test_every_line_that_is_not_counted_has_its_reason(club):
    record = "Friday night\nH9S7CAC2D7;H9D5C6S5DA"
    refused = await club.slash(club.alice, "judge", file=("a.txt", record.encode()))
    assert "Line 1 was read as a title: Friday night" in text(refused)
    assert "Line 2: 9H appears twice" in text(refused)
    assert club.posts() == []
    assert "more than 100,000 lines" in text(
        await club.slash(club.alice, "judge", file=("a.txt", b"a\n" * 100_001))
    )


@pytest.mark.parametrize(
    "line", ["H9S7CAC2D7 D9D5C6S5DA", "H9 S7 CA C2 D7;D9 D5 C6 S5 DA", "H9S7CAC2D7; D9D5C6S5DA;"]
)
async def test_pasted_lines_that_may_be_one_game_or_two_come_back_in_the_form(club, line):
    other = line.translate(str.maketrans("9752A6", "843KQJ"))
    form = await club.slash(club.alice, "judge", text=f"{line} {other}")
    assert f"{line} {other}" in str(form.modal)
    assert "2 games" in text(await club.alice.submit_modal(form, {"text": f"{line}\n{other}"}))


async def test_wrong_names_in_the_form_lose_nothing(club):
    form = await club.slash(club.alice, "judge", rules="gnau")
    answer = await club.alice.submit_modal(form, {"text": FIRST_WINS, "names": "Ann,Ann"})
    assert "1 game\n-# Rules: gnau" in text(club.posts()[-1])
    assert "different, short name" in text(answer.followups[-1])
    assert club.files(answer.followups[-1]) == {"record.txt": FIRST_WINS.encode()}


@pytest.mark.parametrize(
    ("pattern", "columns"),
    [
        ("1,{},{}", "1"),
        ("1. {};{}", "1"),
        ("1,{};{}", "1"),
        ("Ash\t{}\tChad\t{}", "1, 3"),
        ('"1/2/2026","{}","{}","Ann won"', "1, 4"),
        ("| 1 | {} | {} |", "1, 2"),
    ],
)
async def test_columns_with_no_cards_are_left_out_and_listed(club, pattern, columns):
    record = "Round,Ann,Ben\n" + pattern.format(*SECOND_WINS.split(";")) + "\nH9S7;D9"
    report = text(await club.slash(club.alice, "judge", file=("a.csv", record.encode())))
    assert "**Seat 2** · **1** win" in report
    assert f"Left out for holding no cards: column {columns}" in report


async def test_a_missing_hand_never_moves_the_others_to_other_seats(club):
    record = f"absent;{FIRST_WINS}\nH2H3H4H5H6;{FIRST_WINS}\nH9S7;D9"
    report = text(await club.slash(club.alice, "judge", file=("a.txt", record.encode())))
    assert "1 game" in report
    assert "Line 3: A hand has five cards, not 2" in report
