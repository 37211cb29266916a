"""Finding the entries among the rows of a file. Every guess can be answered, and all that is left out is listed."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from statistics import multimode

from bot.base.i18n import Refusal
from bot.base.spreadsheets import MEGABYTE, Row
from bot.features.penalties import layout
from bot.features.penalties.columns import entry_from, guess_severities, is_severity
from bot.features.penalties.entries import Entry, Severity
from bot.features.penalties.rows import SAMPLE, read_sheet
from games.errors import Explained, Unreadable

LARGEST_FILE = MEGABYTE
NO_COLUMN = 0
"""As the text's column, it means that lines are read whole. Real columns are counted from 1."""


@dataclass(frozen=True, slots=True)
class Answers:
    """What the admin has said about a file. Whatever is None or missing is guessed."""

    sheet: str | None = None
    text_columns: tuple[int, ...] | None = None
    severity_column: int | None = None
    headings: tuple[int, ...] | None = None
    severities: dict[str, Severity] = field(default_factory=dict)


@dataclass(slots=True)
class Reading:
    sheet: str = ""
    sheets: list[str] = field(default_factory=list)
    columns: dict[int, str] = field(default_factory=dict)
    """A sample of each column that the admin may choose. Empty if the header leaves no doubt."""
    uses: dict[int, str] = field(default_factory=dict)
    """What each column was read as, by its name in `columns.HEADER`."""
    headings: dict[int, str] = field(default_factory=dict)
    possible_headings: dict[int, str] = field(default_factory=dict)
    severities: dict[str, Severity | None] = field(default_factory=dict)
    """Each severity as the file spells it. None means that it was not understood, so a new entry is medium."""
    entries: dict[Entry, int] = field(default_factory=dict)
    """Each with the number of its row. One that has an id changes that entry of the server's."""
    duplicates: list[tuple[int, str]] = field(default_factory=list)
    faults: list[tuple[int, Explained]] = field(default_factory=list)
    doubts: list[tuple[int, Explained]] = field(default_factory=list)
    """What was not understood in the rows that were kept."""
    unused_columns: dict[int, str] = field(default_factory=dict)
    unused_keys: list[str] = field(default_factory=list)

    @property
    def has_questions(self) -> bool:
        return bool(self.sheets[1:] or self.columns or self.possible_headings or self.severities)


def read_penalties(
    data: bytes, name: str = "", known: Mapping[str, Entry] | None = None, answers: Answers | None = None
) -> Reading:
    """`known` holds the server's entries, by their likenesses."""
    answers = answers or Answers()
    sheet = read_sheet(data, name, answers.sheet)
    is_table = answers.text_columns != (NO_COLUMN,) if answers.text_columns else sheet.is_table
    rows = (sheet.table if is_table else sheet.lines) or sheet.table or sheet.lines
    if not rows:
        raise Unreadable("That file is empty. Write one penalty on each line.")
    reading = Reading(sheet.name, list(sheet.names), unused_keys=list(sheet.unused))
    header = sheet.keys
    if not header:
        header, reading.headings, reading.possible_headings = layout.headings(rows, answers.headings)
    body = [row for row in rows if row.number not in reading.headings]

    uses = layout.uses(header, body[:SAMPLE], answers.text_columns, answers.severity_column)
    reading.uses = uses if rows is sheet.table else {NO_COLUMN: "text"}
    texts = [column for column, use in uses.items() if use == "text"]
    if sheet.separator and rows is sheet.table and len(texts) == 1:
        width = len(header.cells) if header else max(multimode(len(row.cells) for row in body), default=1)
        body = [_rejoined(row, texts[0], width, sheet.separator, reading) for row in body]

    samples = layout.samples(header, body if rows is sheet.table else sheet.table)
    if rows is sheet.table:
        reading.unused_columns = {column: text for column, text in samples.items() if column not in uses}
    if samples.keys() - layout.named(header).keys() or len(texts) > 1 or answers.text_columns:
        choices = ({NO_COLUMN: sheet.lines[-1].text} if sheet.lines else {}) | samples
        reading.columns = choices if len(choices) > 1 else {}

    groups = sheet.groups or layout.groups(rows, reading.headings, sheet.name)
    found = list(_fields(body, uses, header, groups))
    spellings: dict[str, str] = {}
    for _, fields in found:
        if fields["severity"]:
            fields["severity"] = spellings.setdefault(fields["severity"].casefold(), fields["severity"])
    guesses = guess_severities(spellings.values())
    reading.severities = {value: answers.severities.get(value, guess) for value, guess in guesses.items()}
    _collect(reading, found, known or {})
    return reading


def _rejoined(row: Row, text_column: int, width: int, separator: str, reading: Reading) -> Row:
    """A row with too many cells has a separator in its text that nobody quoted."""
    start, end = text_column - 1, text_column + len(row.cells) - width
    if end <= text_column or any(map(is_severity, row.cells[text_column:end])):
        return row
    text = f"{separator} ".join(row.cells[start:end])
    doubt = Refusal("It has too many cells, so I joined some: “{text}”.", text=text[:60])
    reading.doubts.append((row.number, doubt))
    return Row(row.number, [*row.cells[:start], text, *row.cells[end:]])


def _fields(
    body: list[Row], uses: dict[int, str], header: Row | None, groups: Mapping[int, str]
) -> Iterator[tuple[int, dict[str, str]]]:
    """Each penalty's row number and cells. Its severity is its own cell, or its column's heading, or its group."""
    texts = [column for column, use in uses.items() if use == "text"]
    tops = {c: header.cell(c) for c in texts if header and texts[1:] and c not in layout.named(header)}
    for row in layout.without_bullets(body):
        cells = {use: row.cell(column) for column, use in uses.items()}
        for column in [column for column in texts if row.cell(column)] or texts[:1]:
            severity = cells.get("severity") or tops.get(column) or groups.get(row.number, "")
            yield (
                row.number,
                cells | {"text": row.cell(column), "severity": " ".join(severity.split())[:50].strip()},
            )


def _collect(reading: Reading, found: list[tuple[int, dict[str, str]]], known: Mapping[str, Entry]) -> None:
    seen = set()
    for number, fields in found:
        try:
            entry, doubts = entry_from(fields, known)
        except Refusal as fault:
            reading.faults.append((number, fault))
            continue
        entry = replace(entry, severity=reading.severities.get(fields["severity"]) or entry.severity)
        reading.doubts += [(number, doubt) for doubt in doubts]
        if entry.likeness in seen or entry == known.get(entry.likeness):
            reading.duplicates.append((number, entry.text))
        else:
            reading.entries[entry] = number
        seen.add(entry.likeness)
