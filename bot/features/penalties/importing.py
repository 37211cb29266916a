"""Finding the entries among the rows of a file, and saying which parts of that were guesses."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise
from statistics import multimode

from bot.base.i18n import Refusal
from bot.base.spreadsheets import MEGABYTE, Row
from bot.features.penalties.columns import (
    column_named,
    entry_from,
    is_games,
    is_number,
    is_severity,
    severity_named_in,
)
from bot.features.penalties.entries import PLACEHOLDER, Entry
from bot.features.penalties.rows import SAMPLE, read_sheet
from games.errors import Explained, Unreadable

LARGEST_FILE = MEGABYTE
WHOLE_LINES = -1
"""Stands for a column's number when the lines are not cut into columns."""
_TOP = 8
"""Titles and the header lie within so many rows."""
_DEEPEST = 7
"""The depth of a heading that is not Markdown's, whose own go down to 6."""
_BULLET = re.compile(
    r"[-*+–—>]\s+(?:\[[ xX]\]\s+)?|[•·◦▪●‣・]\s*|[(（]?\d{1,4}(?:[)）、．]|[.：](?!\d)|\s?[:-]\s)\s*"
)
_STRAY_PUNCTUATION = re.compile(r'["\[\]{},]+')
_HEADING = re.compile(r"(#+)\s.*|[^{]{1,12}[:：]|\*\*[^*]{1,20}\*\*|[\[【=].{1,20}[\]】=]")
_TITLE = re.compile(
    r".{1,60}[:：]|(\S+\s){0,5}(penalties|forfeits|dares|punishments|(penalty|forfeit|dare) list)\W*(list|\d+)?\W*"
    r"|.{0,12}(惩罚|懲罰)(列表|清单|清單|大全|表)|(exported|generated|last updated)\b.*\d.*",
    re.IGNORECASE,
)
_CONTENTS = {"severity": is_severity, "games": is_games, "weight": is_number}


@dataclass(slots=True)
class Reading:
    column: int
    """Which column the text was taken from, counted from 1, or `WHOLE_LINES`."""
    first_row: int
    other_columns: dict[int, str] = field(default_factory=dict)
    """Each column that might hold the text, with a sample. Empty if there is no doubt."""
    other_first_rows: dict[int, str] = field(default_factory=dict)
    """Likewise, each row that might be the first entry."""
    entries: list[Entry] = field(default_factory=list)
    duplicates: list[tuple[int, str]] = field(default_factory=list)
    faults: list[tuple[int, Explained]] = field(default_factory=list)
    headings: list[tuple[int, str]] = field(default_factory=list)
    role_rows: dict[str, int] = field(default_factory=dict)
    """Where each entry with a role stands, by its likeness, since only the caller can judge a role."""


def read_penalties(
    data: bytes, name: str = "", known: frozenset[str] = frozenset(), column: int = 0, first_row: int = 0
) -> Reading:
    """`known` holds the likenesses of the server's entries. `column` and `first_row` are guessed where they are 0."""
    sheet = read_sheet(data, name)
    is_table = column != WHOLE_LINES if column else sheet.is_table
    rows = (sheet.table if is_table else sheet.lines) or sheet.table or sheet.lines
    if not rows:
        raise Unreadable("That file is empty. Write one penalty on each line.")
    header = sheet.keys or _header(rows[:SAMPLE])
    first_row = first_row or (header.number + 1 if header else _first_entry(rows[:SAMPLE]))
    body = [row for row in rows if row.number >= first_row][:SAMPLE]
    if header is None or header.number >= first_row:  # the nearest row above that has several cells will do
        above = (row for row in reversed(rows) if row.number < first_row)
        header = next((row for row in above if sum(map(bool, row.cells)) > 1), None)
    columns = _columns(header, body, column)

    reading = Reading(columns["text"] + 1 if is_table else WHOLE_LINES, first_row)
    names = [column_named(cell) for cell in header.cells] if header else []
    if names.count("text") != 1:
        samples = _wordy_columns(body if is_table else sheet.table[:SAMPLE])
        whole = {WHOLE_LINES: sheet.lines[-1].cells[0]} if sheet.lines else {}
        choices = whole | {place + 1: sample for place, sample in samples.items()}
        reading.other_columns = choices if len(choices) > 1 else {}
    if not (sheet.keys or any(names) or _is_marked(rows[0])) and len(rows) > 1:
        reading.other_first_rows = {row.number: row.text for row in rows[:_TOP]}
    width = len(header.cells) if header else max(multimode(len(row.cells) for row in body), default=1)
    fields = partial(_fields, columns=columns, width=width, separator=sheet.separator)
    _collect(reading, rows, header, fields, set(known), has_headings=sheet.keys is None)
    return reading


def _collect(
    reading: Reading,
    rows: list[Row],
    header: Row | None,
    fields: Callable[[Row], dict[str, str]],
    seen: set[str],
    has_headings: bool,
) -> None:
    severity, severity_depth = "", 0
    for index, row in enumerate(rows):
        depth = _heading_depth(rows, index) if has_headings and row.number != reading.first_row else 0
        # A heading's severity lasts until the next heading that is not beneath it.
        if depth and ((named := severity_named_in(row.text)) or depth <= severity_depth):
            severity, severity_depth = named, depth
        if depth or row.number < reading.first_row or (header and row.cells == header.cells):
            reading.headings.append((row.number, row.text))
            continue
        try:
            entry = entry_from({"severity": severity} | fields(row))
        except Refusal as fault:
            reading.faults.append((row.number, fault))
            continue
        if entry.likeness in seen:
            reading.duplicates.append((row.number, entry.text))
            continue
        seen.add(entry.likeness)
        reading.entries.append(entry)
        if entry.role_id is not None:
            reading.role_rows[entry.likeness] = row.number


def _fields(row: Row, columns: dict[str, int], width: int, separator: str) -> dict[str, str]:
    """The row's cells by column, with a bullet taken off, and text that an unquoted separator had cut joined again."""
    cells, at = list(row.cells), columns["text"]
    end = at + 1 + max(0, len(cells) - width)
    cells[at:end] = [f"{separator} ".join(cells[at:end])]
    if len(cells) == 1 and (mark := _BULLET.match(cells[0]) or _STRAY_PUNCTUATION.fullmatch(cells[0])):
        cells[0] = cells[0][mark.end() :]
    return {name: cells[place] for name, place in columns.items() if place < len(cells) and cells[place]}


def _heading_depth(rows: list[Row], index: int) -> int:
    """From 1 for the outermost heading, or 0 if the row is no heading."""
    row, following = rows[index], rows[index + 1 : index + 2]
    if any(row.cells[1:]) or _BULLET.match(row.text) or not following:
        return 0
    if found := _HEADING.fullmatch(row.text):
        return len(found[1]) if found[1] else _DEEPEST
    is_apart = row.text.endswith((":", "：")) or row.number > rows[index - 1].number + 1
    return _DEEPEST if is_severity(row.text) or (is_apart and _BULLET.match(following[0].text)) else 0


def _header(rows: list[Row]) -> Row | None:
    """The row near the top that names the most columns. A word such as `dare` that entries repeat does not count."""

    def names(row: Row) -> int:
        others = [other.cells for other in rows if other.cells != row.cells]
        filled = [(place, cell) for place, cell in enumerate(row.cells) if cell]
        if any(is_severity(cell) or len(cell) > 30 for _, cell in filled) or (len(filled) == 1 < usual):
            return 0
        return sum(
            not any(cells[place : place + 1] == [cell] for cells in others)
            for place, cell in filled
            if column_named(cell) in ("text", "severity", "weight")
        )

    usual = max(multimode(sum(map(bool, row.cells)) for row in rows))
    best = max(rows[: _TOP if usual > 1 else 4], key=names)
    return best if names(best) else None


def _first_entry(rows: list[Row]) -> int:
    """The number of the first row that is neither a title nor a heading, where there is no header to go by."""
    marked = [_is_marked(row) for row in rows if not _HEADING.fullmatch(row.text)]
    most_are_marked = sum(marked) * 2 > len(marked)
    gaps = [index for index, (row, after) in enumerate(pairwise(rows)) if after.number > row.number + 1]
    for index, row in enumerate(rows[: min(_TOP, len(rows) - 1)]):
        is_apart = index == 0 and gaps == [0] and len(rows) > 2  # the only blank line follows it
        is_title = is_apart or (index < 3 and most_are_marked) or _TITLE.fullmatch(row.text[:300])
        if _is_marked(row) or PLACEHOLDER.search(row.text) or not (is_title or _heading_depth(rows, index)):
            return row.number
    return rows[: _TOP + 1][-1].number


def _is_marked(row: Row) -> bool:
    """It has a bullet, or a severity or the like beside its text, as no title has."""
    beside = row.cells if len(row.cells) > 1 else []
    return bool(_BULLET.match(row.text)) or any(test(cell) for cell in beside for test in _CONTENTS.values())


def _columns(header: Row | None, body: list[Row], chosen: int) -> dict[str, int]:
    """The place of each column, by its name or else by what it holds."""
    cells = header.cells if header else []
    columns = {
        name: place for place, cell in reversed(list(enumerate(cells))) if (name := column_named(cell))
    }
    wordy = [place for place in _wordy_columns(body) if place != columns.get("enabled")]
    if not chosen and not wordy and len(columns) > 1 and "text" not in columns:
        raise Unreadable("No column of that file holds the penalties. Add one, with the heading “text”.")
    text = chosen - 1 if chosen > 0 else columns.get("text", next(iter(wordy), 0))
    columns = {name: place for name, place in columns.items() if place != text} | {"text": text}
    for place in range(SAMPLE):
        filled = [cell for row in body for cell in row.cells[place : place + 1] if cell]
        for name, test in _CONTENTS.items():
            # Numbers before the text are a numbering, and those under an unknown name may be anything.
            is_free = place not in columns.values() and (name != "weight" or (place > text and not header))
            if is_free and sum(map(test, filled)) * 2 >= len(filled) > 0:
                columns.setdefault(name, place)
    return columns


def _wordy_columns(rows: list[Row]) -> dict[int, str]:
    """The columns that hold words, each with its last cell as a sample. That with the most to say comes first."""
    texts: dict[int, list[str]] = {}
    for row in rows:
        for place, cell in enumerate(row.cells[:20]):
            if cell and not any(test(cell) for test in _CONTENTS.values()):
                texts.setdefault(place, []).append(cell)
    return {place: texts[place][-1] for place in sorted(texts, key=lambda at: -sum(map(len, set(texts[at]))))}
