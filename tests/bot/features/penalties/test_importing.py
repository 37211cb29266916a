import csv
import io
import zipfile

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.features.penalties.columns import export
from bot.features.penalties.entries import GAMES_WITH_PENALTIES, Entry, Severity, checked
from bot.features.penalties.importing import read_penalties
from games.errors import Explained, Unreadable

TEXTS = ["Sing, loudly", "Bow to {winner}", "Tell a joke; a good one"]
TABLE = [
    ["Sing, loudly", "light", 2],
    ["Bow to {winner}", "heavy", 1],
    ["Tell a joke; a good one", "medium", 3],
]
HEADER = ["Penalty", "Severity", "Weight"]


def as_csv(rows, separator=",", encoding="utf-8"):
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows(rows)
    return file.getvalue().encode(encoding)


def as_xlsx(rows, **cells):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    for place, value in cells.items():
        book.active[place] = value
    book.save(file)
    return file.getvalue()


def understood(data):
    reading = read_penalties(data)
    assert reading.faults == []
    return [[entry.text, entry.severity.name.lower(), entry.weight] for entry in reading.entries]


@pytest.mark.parametrize(
    "data",
    [
        *("\n".join(f"{mark}{text}" for text in TEXTS) for mark in ("", "- ", "* ", "• ", "- [ ] ")),
        *("\r\n".join(f"{n}{mark}{text}" for n, text in enumerate(TEXTS, 1)) for mark in (". ", ") ", "、")),
        "```text\n" + "\n".join(TEXTS) + "\n```",
        "Our penalties\n" + "\n\n".join(TEXTS),
        "Friday night\n\n" + "\n".join(TEXTS),
        "Friday night\n============\n" + "\n".join(f"- {text}" for text in TEXTS),
        as_csv([["Penalty"], *([text] for text in TEXTS)]).decode(),
    ],
)
def test_a_plain_list_keeps_its_commas_and_loses_its_bullets_and_title(data):
    assert [row[0] for row in understood(data.encode())] == TEXTS


@pytest.mark.parametrize(
    "top",
    [
        [],
        [HEADER],
        [["Friday night"], [], HEADER],
        [["Friday night", "", ""]],
        [["What", "How bad", "How often"]],
    ],
)
@pytest.mark.parametrize(
    "save",
    [as_csv, as_xlsx, lambda rows: as_csv(rows, ";", "utf-8-sig"), lambda rows: as_csv(rows, "\t", "utf-16")],
)
def test_a_table_reads_the_same_however_it_was_saved(top, save):
    assert understood(save(top + TABLE)) == TABLE


def test_columns_may_come_in_any_order_among_others():
    rows = [[n, weight, "Ann", text, level.upper()] for n, (text, level, weight) in enumerate(TABLE, 1)]
    assert understood(as_csv([["#", "weight", "added by", "text", "level"], *rows])) == TABLE
    assert (
        understood(as_csv([[n, level, text, weight] for n, (text, level, weight) in enumerate(TABLE, 1)]))
        == TABLE
    )


def test_a_column_of_severities_is_known_by_its_cells_whatever_it_is_called():
    assert understood(as_xlsx([["Penalty", "How bad", "Weight"], *TABLE])) == TABLE


def test_a_comma_that_nobody_quoted_stays_in_the_text():
    assert understood(b"text,severity\nSing, loudly,light\n") == [["Sing, loudly", "light", 1]]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("惩罚,程度\n唱一首歌,轻\n学猫叫三声,重", "gbk"),
        ("懲罰,程度\n唱一首歌,輕\n學貓叫三聲,重", "big5"),
        ("text;level\nDon’t stop – sing;light\nCafé für alle;heavy", "cp1252"),
        ("text,level\nСпой весёлую песню,light\nРасскажи анекдот,heavy", "cp1251"),
    ],
)
def test_legacy_encodings(text, encoding):
    assert understood(text.encode(encoding)) == understood(text.encode())
    assert [row[1] for row in understood(text.encode())] == ["light", "heavy"]


def test_duplicates_and_bad_rows_are_reported_by_their_numbers():
    rows = [
        HEADER,
        ["Sing", "light"],
        ["SING!", "heavy"],
        ["Hop", "spicy"],
        [],
        ["x" * 201],
        ["Skip", "", 0],
        ["Old"],
    ]
    reading = read_penalties(as_csv(rows), frozenset({"old"}))
    assert [entry.text for entry in reading.entries] == ["Sing"]
    assert reading.duplicates == [(3, "SING!"), (8, "Old")]
    assert [number for number, _ in reading.faults] == [4, 6, 7]
    assert "not “spicy”" in str(reading.faults[0][1])


def zip_bomb():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", b" " * (11 << 20))
    return file.getvalue()


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: b" \n\n", "empty"),
        (lambda: b"\x89PNG\r\n\x1a\n\0\0", "not a text file"),
        (lambda: as_xlsx(TABLE)[:-200], "cannot open"),
        (zip_bomb, "more than 10 MB"),
        (lambda: as_xlsx(TABLE, XFD1048576="far"), "past row 5000"),
        (lambda: b"a\n" * 6000, "past row 5000"),
    ],
)
def test_a_file_that_cannot_be_a_list_is_refused_with_its_cause(make, reason):
    with pytest.raises(Unreadable, match=reason):
        read_penalties(make())


entries = st.builds(
    Entry,
    st.text(st.sampled_from("ab =+-@'\",;\t#1.猫"), min_size=1, max_size=12).filter(str.strip),
    st.sampled_from(Severity),
    st.integers(1, 100),
    st.lists(st.sampled_from(GAMES_WITH_PENALTIES)).map(tuple),
    st.booleans(),
).map(checked)


@given(st.lists(entries, min_size=1, max_size=6, unique_by=lambda entry: entry.likeness))
def test_an_export_round_trips_and_no_cell_is_a_formula(own):
    own.append(Entry("Wear the hat", role_id=1234567890123456789, minutes=30))
    data = export(own)
    assert read_penalties(data).entries == own
    cells = [cell for row in csv.reader(io.StringIO(data.decode("utf-8-sig"))) for cell in row]
    assert data.startswith(b"\xef\xbb\xbf")
    assert not [cell for cell in cells if cell.startswith(tuple("=+-@"))]


@given(
    st.one_of(st.binary(max_size=80), st.text(st.sampled_from('ab1.,;"\t\n -'), max_size=40).map(str.encode))
)
def test_any_file_gives_valid_entries_or_a_clear_error(data):
    try:
        reading = read_penalties(data)
    except Explained:
        return
    assert all(checked(entry) == entry for entry in reading.entries)
