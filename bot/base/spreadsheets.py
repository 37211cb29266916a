"""Spreadsheet files: writing CSV that is safe to open, and reading rows within limits."""

import csv
import io
import re
import zipfile
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from games.errors import Unreadable

MEGABYTE = 1 << 20
LARGEST_UNPACKED = 10 * MEGABYTE
MOST_ROWS = 5000
MOST_COLUMNS = 702
"""Up to column ZZ."""
XLSX_START = b"PK\x03\x04"

_COVER_ROWS = 3
_FORMULA = re.compile(r"'*[\s]*[=+\-@＝＋－＠]")
_NO_CONTENT = re.compile(r"[-=_*|:+\s,;]*|```\w*|(?i:total)[\s\d.,]+")
"""A row that is blank, ruled, a code fence, or a spreadsheet's sum."""


class Row(NamedTuple):
    number: int
    """The row's number in the file, counted from 1, as its author sees it."""
    cells: list[str]

    @property
    def text(self) -> str:
        return " ".join(filter(None, self.cells))


def write_csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    """A whole file, with the byte-order mark that Excel needs."""
    return csv_lines([header, *rows]).encode("utf-8-sig")


def csv_lines(rows: Iterable[Sequence[object]]) -> str:
    """Any text that a spreadsheet would run gets an apostrophe before it."""
    file = io.StringIO()
    csv.writer(file).writerows(
        ["'" + c if isinstance(c, str) and _FORMULA.match(c) else c for c in row] for row in rows
    )
    return file.getvalue()


def unguarded(cell: str) -> str:
    """Undo the apostrophe of `write_csv`."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def numbered(grid: Iterable[Sequence[str]]) -> list[Row]:
    """The rows that have content, without the empty cells at their ends. Raises `Unreadable` past a limit."""
    rows, size = [], 0
    for number, untrimmed in enumerate(grid, 1):
        cells = [cell.strip() for cell in untrimmed]
        while cells and not cells[-1]:
            cells.pop()
        size += sum(map(len, cells)) + len(cells)
        if size > LARGEST_UNPACKED:
            raise _too_large()
        if not _NO_CONTENT.fullmatch(" ".join(cells).strip()):
            rows.append(Row(number, cells))
        if len(rows) > MOST_ROWS or len(cells) > MOST_COLUMNS:
            raise too_many_rows()
    return rows


def read_xlsx(data: bytes) -> list[Row]:
    """The first visible sheet with more than a cover's few rows, or else the longest.

    Run it as a file job: a few bytes can stand for gigabytes.
    """
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    longest: list[Row] = []
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > LARGEST_UNPACKED:
                raise _too_large()
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        visible = [sheet.name for sheet in book.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible]
        for sheet in map(book.get_sheet_by_name, visible):
            if sheet.end and (sheet.end[0] >= MOST_ROWS or sheet.end[1] >= MOST_COLUMNS):
                raise too_many_rows()
            if sheet.end:
                grid = sheet.to_python(skip_empty_area=False)
                rows = numbered([] if set(row) == {""} else list(map(_text, row)) for row in grid)
                longest = max(longest, rows, key=len)
            if len(longest) > _COVER_ROWS:
                break
    except (CalamineError, zipfile.BadZipFile, NotImplementedError, UnicodeError) as error:
        if "limit exceeded" in str(error):
            raise too_many_rows() from error
        raise Unreadable(
            "I cannot open that as a spreadsheet. Save it as .xlsx or .csv and try again."
        ) from error
    return longest


def _too_large() -> Unreadable:
    return Unreadable("That file unpacks to more than {limit} MB.", limit=LARGEST_UNPACKED // MEGABYTE)


def too_many_rows() -> Unreadable:
    return Unreadable(
        "That file reaches past row {limit} or column ZZ. Keep only the list in it.", limit=MOST_ROWS
    )


def _text(cell: object) -> str:
    return str(int(cell)) if isinstance(cell, float) and cell.is_integer() else str(cell)
