"""Making sense of a file of penalties: a plain list, CSV, TSV or xlsx, with or without headings."""

import csv
import io
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from statistics import multimode

from bot.base.decoding import decode
from bot.base.i18n import Refusal
from bot.base.spreadsheets import MEGABYTE, MOST_ROWS, XLSX_START, read_xlsx, too_many_rows
from bot.features.penalties.columns import SEVERITIES, column_named, entry_from, games_in, number_in, word
from bot.features.penalties.entries import Entry
from games.errors import Explained, Unreadable

LARGEST_FILE = MEGABYTE
_SEPARATORS = "\t;,|，；"
_HEADER_WITHIN = 10
_BULLET = re.compile(
    r"(?:[-*+–—>]\s+(?:\[[ xX]\]\s+)?|[•·◦▪●‣・]\s*|[(（]?\d{1,4}(?:[)）、．]\s*|\.(?!\d)\s*|\s?[:-]\s+))"
)
_RULE = re.compile(r"[-=_*|:+\s]{3,}|```\w*\s*|(?i:total)[\s\d.,]{4,}")
"""Lines that are no entry: blank, ruled, a code fence, or a spreadsheet's sum."""
_TITLE = re.compile(
    r"#+\s.*|.{1,60}[:：]|(\S+\s){0,5}(penalties|forfeits|dares|punishments|(penalty|forfeit|dare) list)"
    r"\W*(list|\d+)?\W*"
    r"|.{0,12}(惩罚|懲罰)(列表|清单|清單|大全|表)|(exported|generated|last updated)\b.*\d.*",
    re.IGNORECASE,
)

Row = tuple[int, list[str]]
"""A row's number as its author sees it, and its cells."""


@dataclass(slots=True)
class Reading:
    entries: list[Entry] = field(default_factory=list)
    duplicates: list[tuple[int, str]] = field(default_factory=list)
    faults: list[tuple[int, Explained]] = field(default_factory=list)
    headings: list[tuple[int, str]] = field(default_factory=list)
    role_rows: dict[str, int] = field(default_factory=dict)
    """Where each entry with a role stands, by its likeness, since only the caller can judge a role."""


def read_penalties(data: bytes, known: frozenset[str] = frozenset()) -> Reading:
    """`known` holds the likenesses of the entries that the server already has."""
    grid, joint = (read_xlsx(data), ", ") if data.startswith(XLSX_START) else _split(decode(data))
    rows = [
        (number, cells)
        for number, cells in enumerate(grid, 1)
        if not _RULE.fullmatch(f"{' '.join(cells)}   ")
    ]
    if not rows:
        raise Unreadable("That file is empty. Write one penalty on each line.")
    if len(rows) > MOST_ROWS:
        raise too_many_rows()

    start, columns, width = _header(rows) or _layout(rows)
    reading, seen = Reading(), set(known)
    reading.headings = [(number, " ".join(filter(None, cells))) for number, cells in rows[:start]]
    for number, cells in _body(rows[start:], columns["text"], width, joint):
        if start and (cells == rows[start - 1][1] or (len(cells) == 1 and cells[0].startswith("# "))):
            reading.headings.append((number, " ".join(cells)))
            continue
        try:
            entry = entry_from({name: cells[place] for name, place in columns.items() if place < len(cells)})
        except Refusal as fault:
            reading.faults.append((number, fault))
            continue
        if entry.likeness in seen:
            reading.duplicates.append((number, entry.text))
            continue
        seen.add(entry.likeness)
        reading.entries.append(entry)
        if entry.role_id is not None:
            reading.role_rows[entry.likeness] = number
    return reading


def _split(text: str) -> tuple[list[list[str]], str]:
    """Cells, if some separator makes a convincing table; else each line whole, commas and all."""
    text = text.rstrip("\x1a")
    if text.count("\n") > 4 * MOST_ROWS:
        raise too_many_rows()
    if declared := re.match(r'"?sep=(.)"?\n', text):
        return _cells("\n" + text[declared.end() :], declared[1]), declared[1]
    tables = {separator: _cells(text, separator) for separator in _SEPARATORS if separator in text}
    best = max(tables, key=lambda separator: _evidence(tables[separator], separator), default=None)
    if best is not None and _evidence(tables[best], best) > 0.5:
        return tables[best], f"{best} "
    # A one-column CSV quotes a cell that holds a comma, a quote or a line break.
    quoted = re.findall(r'[ \t]*"((?:[^"]|"")*)"[ \t]*(?:\n|\Z)|([^\n]*)(?:\n|\Z)', text)
    return [[(cell.replace('""', '"') or line).strip()] for cell, line in quoted], ""


def _cells(text: str, separator: str) -> list[list[str]]:
    try:
        rows = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
        return [[cell.strip() for cell in cells] for cells in rows]
    except csv.Error:
        return []


def _evidence(grid: list[list[str]], separator: str) -> float:
    """Above 1 for a header; else the share of rows with a cell that no sentence would end up in."""
    rows = [cells for cells in grid if any(cells)]
    for cells in rows[:_HEADER_WITHIN]:
        if len(cells) > 1 and _is_header(cells):
            return 1 + len(cells)

    def is_tabular(cells: list[str]) -> bool:
        return separator == "\t" or any(
            not c or _is_severity(c) or _is_number(c) or _is_games(c) for c in cells
        )

    return sum(len(cells) > 1 and is_tabular(cells) for cells in rows) / max(len(rows), 1)


def _is_severity(cell: str) -> bool:
    return word(cell) in SEVERITIES


def _is_number(cell: str) -> bool:
    return number_in(cell.rstrip(".)")) is not None


def _is_games(cell: str) -> bool:
    return bool(word(cell)) and games_in(cell) is not None


def _is_header(cells: list[str]) -> bool:
    names = [column_named(cell) for cell in cells]
    is_terse = all(len(cell) <= 30 and not _is_severity(cell) for cell in cells)
    return is_terse and ("text" in names or "severity" in names or "weight" in names)


def _header(rows: list[Row]) -> tuple[int, dict[str, int], int] | None:
    """Where the entries start, the place of each named column, and how many cells a row has."""
    for index, (_, cells) in reversed(list(enumerate(rows[:_HEADER_WITHIN]))):
        # A lone word is a header only over a single column, and only near the top.
        is_alone = sum(map(bool, cells)) == 1
        if not _is_header(cells) or (is_alone and (index > 3 or any(sum(map(bool, c)) > 1 for _, c in rows))):
            continue
        if any(earlier == cells for _, earlier in rows[:index]):
            continue
        columns = {
            name: place for place, cell in reversed(list(enumerate(cells))) if (name := column_named(cell))
        }
        if "text" not in columns:
            columns["text"] = _wordiest(rows[index + 1 :], taken=list(columns.values()))
        # A column whose heading means nothing to us may still plainly hold severities or games.
        for name, test in (("severity", _is_severity), ("games", _is_games)):
            for place in range(len(cells)):
                if place not in columns.values() and _mostly(test, rows[index + 1 :], place):
                    columns.setdefault(name, place)
        return index + 1, columns, len(cells)
    return None


def _layout(rows: list[Row]) -> tuple[int, dict[str, int], int]:
    """The same where there is no header, from what the cells hold."""
    columns = {"text": _wordiest(rows, taken=())}
    width = max(multimode(len(cells) for _, cells in rows))
    tests: dict[str, Callable[[str], bool]] = {
        "severity": _is_severity,
        "games": _is_games,
        "weight": _is_number,
    }
    for place in range(width):
        for name, test in tests.items():
            is_numbering = name == "weight" and place < columns["text"]
            if place not in columns.values() and not is_numbering and _mostly(test, rows, place):
                columns.setdefault(name, place)

    def is_marked(cells: list[str]) -> bool:
        """It has a bullet, or a severity or the like beside its text."""
        beside = (
            tests[name](cells[at]) for name, at in columns.items() if name != "text" and at < len(cells)
        )
        return any(beside) or bool(_BULLET.match(cells[0])) or (columns["text"] > 0 and _is_number(cells[0]))

    first_marked = next((index for index, (_, cells) in enumerate(rows) if is_marked(cells)), 0)
    if 0 < first_marked <= 3 and all(is_marked(cells) for _, cells in rows[first_marked:]):
        return first_marked, columns, width
    start = 0
    while start < len(rows) - 1 and not is_marked(rows[start][1]) and _is_title(rows, start):
        start += 1
    return start, columns, width


def _mostly(test: Callable[[str], bool], rows: Sequence[Row], place: int) -> bool:
    filled = [cells[place] for _, cells in rows if place < len(cells) and cells[place]]
    return sum(map(test, filled)) * 2 >= len(filled) > 0


def _is_title(rows: list[Row], index: int) -> bool:
    numbers = [number for number, _ in rows[index:]]
    stands_apart = (
        len(numbers) > 2 and numbers[1] > numbers[0] + 1 and numbers[-1] - numbers[1] == len(numbers) - 2
    )
    return (index == 0 and stands_apart) or bool(_TITLE.fullmatch(" ".join(filter(None, rows[index][1]))))


def _wordiest(rows: Sequence[Row], taken: Sequence[int]) -> int:
    def letters(place: int) -> int:
        cells = (cells[place] for _, cells in rows if place < len(cells))
        return sum(
            len(cell) for cell in cells if not (_is_severity(cell) or _is_number(cell) or _is_games(cell))
        )

    places = [
        place for place in range(max((len(cells) for _, cells in rows), default=0)) if place not in taken
    ]
    return max(places, key=letters, default=len(taken))


def _body(rows: list[Row], text_at: int, width: int, joint: str) -> Iterator[Row]:
    """The rows with the bullets off, and text that an unquoted separator had split joined again."""
    for number, cells in rows:
        while len(cells) > width and not cells[-1]:
            cells = cells[:-1]
        if (extra := len(cells) - width) > 0:
            cells = [
                *cells[:text_at],
                joint.join(cells[text_at : text_at + extra + 1]),
                *cells[text_at + extra + 1 :],
            ]
        if not any(cells[1:]) and (bullet := _BULLET.match(cells[0])):
            cells = [cells[0][bullet.end() :], *cells[1:]]
        yield number, cells
