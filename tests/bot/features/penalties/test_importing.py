import csv
import io
import json
import zipfile
from contextlib import suppress
from random import Random

import openpyxl
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.features.penalties.columns import export
from bot.features.penalties.entries import GAMES_WITH_PENALTIES, Entry, Severity, checked
from bot.features.penalties.importing import NO_COLUMN, Answers, read_penalties
from games.errors import Explained, Unreadable

TEXTS = ["Sing, loudly", "Bow to {winner}", "Tell a joke; a good one"]
TABLE = [
    ["Sing, loudly", "light", 2],
    ["Bow to {winner}", "heavy", 1],
    ["Tell a joke; a good one", "medium", 3],
]
LIGHT, MEDIUM, HEAVY = Severity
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


def test_a_cover_sheet_and_a_code_fence_are_passed_over():
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Exported from the club's site"])
    sheet = book.create_sheet()
    for row in TABLE:
        sheet.append(row)
    book.save(file)
    assert understood(file.getvalue()) == TABLE
    assert texts('```json\n["Hum", "Bow"]\n```', "list.json") == ["Hum", "Bow"]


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
    reading = read_penalties(as_csv(rows), known={"old": Entry("Old", id="A")})
    assert [entry.text for entry in reading.entries] == ["Sing", "Hop", "Skip"]
    assert reading.duplicates == [(3, "SING!"), (8, "Old")]
    assert [number for number, _ in reading.faults + reading.doubts] == [6, 7]
    assert reading.severities == {"light": LIGHT, "heavy": HEAVY, "spicy": None}


HUM, BOW = "Hum a tune", "Bow twice, slowly"


def texts(content, name="list.txt", **answers):
    reading = read_penalties(content.encode(), name, answers=Answers(**answers))
    assert reading.faults == []
    return [entry.text for entry in reading.entries]


@pytest.mark.parametrize(
    "document",
    [
        [HUM, BOW],
        {"title": "Friday", "description": "Ours", "players": ["Ann"], "penalties": [HUM, BOW]},
        {"songs": [HUM], "manners": [BOW]},
        {"1": HUM, "2": BOW},
        {"a": {"text": HUM}, "b": {"text": BOW}},
        [{"id": 7, "question": HUM, "tags": ["music"]}, {"id": 9, "question": BOW, "tags": []}],
        [{"id": 7, "wording": HUM, "type": "dare"}, {"id": 9, "wording": BOW, "type": "dare"}],
        [HUM, {"Penalty": BOW}],
    ],
)
def test_json_and_yaml_give_their_entries_whatever_their_shape(document):
    assert texts(json.dumps(document, indent=2), "list.json") == [HUM, BOW]
    assert texts(json.dumps(document)) == [HUM, BOW]
    assert texts(yaml.safe_dump(document, sort_keys=False), "list.yaml") == [HUM, BOW]


def test_yaml_leaves_sentences_as_they_were_typed():
    assert texts("# Ours\n- Count down: 3, 2, 1\n- no\n- 1:30", "a.yml") == [
        "Count down: 3, 2, 1",
        "no",
        "1:30",
    ]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", f"Light:\n- {HUM}\nHeavy:\n- {BOW}"),
        ("a.yaml", f"Light:\n- {HUM}\nHeavy:\n- {BOW}"),
        ("a.md", f"# Friday\n\n## Easy\n### Songs\n1. {HUM}\n\n## Hard ones\n1. {BOW}"),
        ("a.md", f"**Easy**\n{HUM}\n**Hard**\n{BOW}"),
        ("a.md", f"| Penalty | Level |\n|---|---|\n| {HUM} | easy |\n| {BOW} | hard |"),
        ("a.txt", f"EASY PENALTIES\n{HUM}\nHARD PENALTIES\n{BOW}"),
        ("a.txt", f"Level 1\n{HUM}\nLevel 3\n{BOW}"),
        ("a.csv", f'Easy,Hard\n{HUM},"{BOW}"'),
        ("a.txt", f"Tier 1\tTier 3\n{HUM}\t\n\t{BOW}"),
        ("a.json", json.dumps({"easy": HUM, "hard": BOW})),
        ("a.txt", f"LIGHT\n{HUM}\n\nHEAVY\n{BOW}"),
        ("a.txt", f"【轻度惩罚】\n{HUM}\n重度：\n{BOW}"),
        ("a.json", json.dumps([{"level": "easy", "items": [HUM]}, {"level": "hard", "items": [BOW]}])),
        ("a.json", json.dumps({HUM: "light", BOW: "heavy"})),
        ("a.json", json.dumps([["text", "level"], [HUM, "light"], [BOW, "heavy"]])),
        ("a.jsonl", f'{{"text": "{HUM}", "severity": 1}}\n{{"text": "{BOW}", "severity": 3}}'),
    ],
)
def test_a_heading_is_no_entry_and_sets_the_severity_that_it_names(name, content):
    assert list(read_penalties(content.encode(), name).entries) == [
        Entry(HUM, Severity.LIGHT),
        Entry(BOW, Severity.HEAVY),
    ]


@pytest.mark.parametrize("name", ["list.txt", "list.csv"])
@pytest.mark.parametrize(
    ("content", "meant"),
    [
        ("type,text\ndare,Tell a pun\ndare,Wave", ["Tell a pun", "Wave"]),
        ("id,question,min_age\na,Tell a pun,6\nb,Draw a cat,18", ["Tell a pun", "Draw a cat"]),
        ("1：学一声猫叫\n2：唱一句儿歌", ["学一声猫叫", "唱一句儿歌"]),
        ("唱一首歌，要大声\n学猫叫，三声", ["唱一首歌，要大声", "学猫叫，三声"]),
        ('"Wave",\n"\nTell a pun\nDraw a cat', ["Wave", "Tell a pun", "Draw a cat"]),
        ('text,level\n"Wave,medium\n"Bow, low",medium\nHum,medium', ['"Wave', "Bow, low", "Hum"]),
        ("Count down: 3, 2, 1\nDo 10 push-ups, 3", ["Count down: 3, 2, 1", "Do 10 push-ups, 3"]),
        ("Sing for {winner}\n\nBow\nWave", ["Sing for {winner}", "Bow", "Wave"]),
        (
            "Answer this, truthfully\nBow, dare\nWave\nHum",
            ["Answer this, truthfully", "Bow, dare", "Wave", "Hum"],
        ),
        ("Songs:\n- Hum\n\nWith the body\n- Bow\n- Wave", ["Hum", "Bow", "Wave"]),
    ],
)
def test_lists_that_invite_a_wrong_guess(content, meant, name):
    assert list(read_penalties(content.encode(), name).entries) == [Entry(text) for text in meant]


def test_what_is_plain_is_not_asked_and_what_is_guessed_is():
    def asks(content):
        reading = read_penalties(content.encode(), "list.csv")
        return list(reading.columns), list(reading.possible_headings)

    assert asks("text,weight\nHum,2") == asks("- Hum\n- Bow") == ([], [])
    assert asks("Hum\n\nBow\nWave") == ([], [1, 3, 4])
    assert asks("Ann,Hum a tune\nBo,Wave") == ([NO_COLUMN, 1, 2], [1, 2])
    assert 41 in asks("".join(f"Hop {n} times\n" for n in range(40)) + "SPICY\nSing")[1]


def test_an_answer_outranks_the_guess():
    assert texts("Hum\n\nBow\nWave", headings=()) == ["Hum", "Bow", "Wave"]
    assert texts("Who,What\nAnnabel Lee,Hum\nBo,Bow", text_columns=(2,), headings=(1,)) == ["Hum", "Bow"]
    assert texts("Wave,light\nBow,heavy", text_columns=(NO_COLUMN,)) == ["Wave,light", "Bow,heavy"]


@pytest.mark.parametrize(
    ("name", "content", "answers"),
    [
        ("a.json", '{"mild": ["Wave"], "hot": ["Bow"], "wild": ["Sing"]}', {}),
        (
            "a.json",
            '[{"name": "mild", "items": ["Wave"]}, {"name": "hot", "items": ["Bow"]}, {"wild": ["Sing"]}]',
            {},
        ),
        ("a.json", '{"description": "Ours", "mild": ["Wave"], "hot": ["Bow"], "wild": ["Sing"]}', {}),
        ("a.yaml", "mild: [Wave]\nhot: [Bow]\nwild: [Sing]", {}),
        ("a.csv", "text,level\nWave,mild\nBow,hot\nSing,wild", {}),
        ("a.csv", "text,spice\nWave,mild\nBow,hot\nSing,wild", {"severity_column": 2}),
        ("a.csv", "mild,hot,wild\nWave,Bow,Sing", {}),
        ("a.md", "# Friday\n## mild\n- Wave\n## hot\n- Bow\n## wild\n- Sing", {}),
        ("a.txt", "mild\nWave\nhot\nBow\nwild\nSing", {"headings": (1, 3, 5)}),
    ],
)
def test_a_scale_of_other_words_is_shown_and_can_be_set(name, content, answers):
    reading = read_penalties(content.encode(), name, answers=Answers(**answers))
    assert reading.severities == {"mild": LIGHT, "hot": None, "wild": None}
    reading = read_penalties(content.encode(), name, answers=Answers(**answers, severities={"wild": HEAVY}))
    assert list(reading.entries) == [Entry("Wave", LIGHT), Entry("Bow", MEDIUM), Entry("Sing", HEAVY)]


@pytest.mark.parametrize(
    ("values", "guesses"),
    [
        ("1 2 3", [LIGHT, MEDIUM, HEAVY]),
        ("0 1 2", [LIGHT, MEDIUM, HEAVY]),
        ("1 2 3 4 5", [LIGHT, LIGHT, MEDIUM, HEAVY, HEAVY]),
        ("2 5 10", [LIGHT, MEDIUM, HEAVY]),
        ("★ ★★", [None, None]),
    ],
)
def test_a_scale_of_numbers_is_spread_over_the_severities(values, guesses):
    rows = [[f"Hop {value} times", value] for value in values.split()]
    assert list(read_penalties(as_csv([["text", "level"], *rows])).severities.values()) == guesses


@pytest.mark.parametrize("name", ["a.txt", "a.csv"])
def test_every_column_is_read_or_listed(name):
    assert texts("Easy,Medium,Hard\nWave,Bow,Sing\nHum,,Hop", name) == ["Wave", "Bow", "Sing", "Hum", "Hop"]
    assert texts("Truth,Dare\nYour age?,Hum", name) == ["Your age?", "Hum"]
    reading = read_penalties(b"Penalty,Description,Added by\nHum,Any tune will do,Ann", name)
    assert list(reading.entries) == [Entry("Hum")]
    assert reading.unused_columns == {2: "Description · Any tune will do", 3: "Added by · Ann"}


def test_other_sheets_and_keys_are_listed():
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Hum"])
    book.create_sheet("Hard").append(["Bow"])
    book.save(file)
    assert read_penalties(file.getvalue()).sheets == ["Sheet", "Hard"]
    assert list(read_penalties(file.getvalue(), answers=Answers("Hard")).entries) == [Entry("Bow", HEAVY)]
    assert read_penalties(b'{"dares": ["Hum"], "wild": ["Bow"]}').unused_keys == ["wild: Bow"]
    assert read_penalties(b"- Sing a #1 hit", "a.yaml").unused_keys == ["#1 hit"]


def test_a_cell_that_is_not_understood_is_listed_and_its_row_is_kept():
    rows = [
        ["text", "chance", "games"],
        ["Hum", "50%"],
        ["Bow", "#DIV/0!"],
        ["Hop", 0.5, "poker"],
        ["#REF!", 2],
    ]
    for data in (as_csv(rows), as_xlsx(rows)):
        reading = read_penalties(data)
        assert list(reading.entries) == [Entry("Hum", weight=50), Entry("Bow"), Entry("Hop")]
        notes = [(number, why.details["text"]) for number, why in reading.doubts + reading.faults]
        assert notes == [(3, "#DIV/0!"), (4, "0.5"), (4, "poker"), (5, "#REF!")]


def test_a_number_is_taken_off_only_where_it_numbers_the_list():
    assert texts("30 - second wall sit\nHum\n5: a high five") == [
        "30 - second wall sit",
        "Hum",
        "5: a high five",
    ]
    assert texts("1 - minute plank\n2 - minute hush\nHum\nBow")[0] == "1 - minute plank"
    assert texts("1 - Hum\n2 - 30 - second wall sit") == ["Hum", "30 - second wall sit"]


def test_a_sum_is_listed():
    assert read_penalties(b"text,weight\nHum,2\nTotal,2").headings == {1: "text weight", 3: "Total 2"}


def test_yaml_needs_no_libyaml(monkeypatch):
    monkeypatch.delattr(yaml, "CBaseLoader", raising=False)
    assert texts("- Hum\n- no", "a.yaml") == ["Hum", "no"]


def word_document():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("word/document.xml", "<w:document/>")
    return file.getvalue()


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
        (lambda: as_xlsx(TABLE, B6000="far"), "past row 5000"),
        (lambda: b"severity,weight,enabled\nlight,2,yes\nheavy,1,no\n", "No column"),
        (lambda: b"a\n" * 6000, "past row 5000"),
        (lambda: b"a," * 703, "column ZZ"),
        (lambda: b'["Hum a tune", ', "JSON or YAML"),
        (lambda: b"[" * 200_000 + b'"', "JSON or YAML"),
        (lambda: b'[\n"Hum",\n"Bow",]', "line 3"),
        (lambda: b'{"easy": ["Hum"], "easy": ["Bow"]}', "“easy” appears twice"),
        (lambda: rb"{\rtf1\ansi Hum\par}", "RTF"),
        (lambda: b"<!DOCTYPE html><p>Hum", "web"),
        (word_document, "Word"),
        (lambda: b"- a\n b: [c", "YAML"),
    ],
)
def test_a_file_that_cannot_be_a_list_is_refused_with_its_cause(make, reason):
    with pytest.raises(Unreadable, match=reason):
        read_penalties(make(), "list.yml" if reason == "YAML" else "")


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
    assert list(read_penalties(data).entries) == own
    cells = [cell for row in csv.reader(io.StringIO(data.decode("utf-8-sig"))) for cell in row]
    assert data.startswith(b"\xef\xbb\xbf")
    assert not [cell for cell in cells if cell.startswith(tuple("=+-@"))]


PIECES = [*'ab1.,;"\t\n\n\n -#:[]{}|猫', "text", "light", "- ", "&a ", "*a", '"text":', "Easy:", "PK\3\4"]
documents = st.recursive(
    st.none() | st.integers() | st.sampled_from(PIECES),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(PIECES), inner),
    max_leaves=8,
)


numbers = st.none() | st.sets(st.integers(0, 4)).map(sorted).map(tuple)


@settings(max_examples=300)
@given(
    st.binary(max_size=80)
    | st.lists(st.sampled_from(PIECES), max_size=40).map("".join).map(str.encode)
    | documents.map(json.dumps).map(str.encode),
    st.sampled_from(["a.txt", "a.csv", "a.json", "a.yaml"]),
    st.builds(Answers, st.none(), numbers, st.none() | st.integers(0, 4), numbers),
)
def test_any_file_gives_valid_entries_or_a_clear_error(data, name, answers):
    with suppress(Explained):
        reading = read_penalties(data, name, answers=answers)
        assert all(checked(entry) == entry for entry in reading.entries)


@given(
    st.lists(
        st.lists(st.sampled_from(["", "Hum", "Bow low", "easy", "hot", "2", "Level 2", "Dare"]), max_size=3)
    )
)
def test_every_row_is_imported_or_listed(rows):
    with suppress(Explained):
        reading = read_penalties(as_csv(rows), "a.csv")
        notes = dict(reading.duplicates + reading.faults)
        assert {*reading.entries.values(), *notes, *reading.headings} == {
            n for n, row in enumerate(rows, 1) if any(row)
        }


def test_a_damaged_spreadsheet_gives_entries_or_a_clear_error():
    random, whole = Random(1), as_xlsx(TABLE)
    for _ in range(200):
        at = random.randrange(4, len(whole))
        with suppress(Explained):
            assert read_penalties(whole[:at] + random.randbytes(2) + whole[at + 2 :]).entries
