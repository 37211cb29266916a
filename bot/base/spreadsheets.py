"""Spreadsheet files: writing CSV that is safe to open, and reading rows within limits."""

import csv
import io
import re
import zipfile
import zlib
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
_NO_CONTENT = re.compile(r"[-=_*|:+\s,;]*|```\w*")
"""A row that is blank, ruled or a code fence."""
_DOCUMENT = re.compile(
    rb"(?:\xef\xbb\xbf)?\s*(?:\{\\rtf|%PDF|<!doctype|<html|<\?xml)|\xd0\xcf\x11\xe0"
    rb"|PK\x03\x04.*(?:word/document|ppt/slides|opendocument\.text|Index/Document\.iwa)",
    re.IGNORECASE | re.DOTALL,
)


class Row(NamedTuple):
    number: int
    """The row's number in the file, counted from 1, as its author sees it."""
    cells: list[str]

    @property
    def text(self) -> str:
        return " ".join(filter(None, self.cells))

    @property
    def filled(self) -> int:
        return len(self.cells) - self.cells.count("")

    def cell(self, column: int) -> str:
        """Columns are counted from 1. Past the row's end, cells are empty."""
        return self.cells[column - 1] if column <= len(self.cells) else ""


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


def refuse_documents(data: bytes) -> None:
    """Without this, a document's markup would be read as its text."""
    if _DOCUMENT.match(data):
        raise Unreadable(
            "I cannot read Word, RTF, PDF, web or old Office documents. Save it as plain text (.txt) or .csv."
        )


def read_xlsx(data: bytes, wanted: str | None = None) -> tuple[list[Row], str, list[str]]:
    """One sheet's rows and name, and the names of all that have content.

    Unless one is `wanted`, it is the first visible sheet with more than a cover's few rows, or else the longest.
    Run it as a file job: a few bytes can stand for gigabytes.
    """
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    longest: list[Row] = []
    chosen, names = "", []
    try:
        book = CalamineWorkbook.from_filelike(_with_errors_as_text(data))
        for about in book.sheets_metadata:
            sheet = book.get_sheet_by_name(about.name)
            if not sheet.end:
                continue
            names.append(about.name)
            is_candidate = about.visible == SheetVisibleEnum.Visible and len(longest) <= _COVER_ROWS
            if about.name == wanted if wanted else is_candidate:
                if sheet.end[0] >= MOST_ROWS or sheet.end[1] >= MOST_COLUMNS:
                    raise too_many_rows()
                grid = sheet.to_python(skip_empty_area=False)
                rows = numbered([] if set(row) == {""} else list(map(_text, row)) for row in grid)
                if len(rows) > len(longest):
                    longest, chosen = rows, about.name
    except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, UnicodeError) as error:
        if "limit exceeded" in str(error):
            raise too_many_rows() from error
        raise Unreadable(
            "I cannot open that as a spreadsheet. Save it as .xlsx or .csv and try again."
        ) from error
    return longest, chosen, names


def _with_errors_as_text(data: bytes) -> io.BytesIO:
    """Calamine gives a cell such as `#DIV/0!` as empty. In this copy of the workbook, such a cell is text."""
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(copy, "w") as target:
        if sum(member.file_size for member in source.infolist()) > LARGEST_UNPACKED:
            raise _too_large()
        for name in dict.fromkeys(source.namelist()):
            with source.open(name) as member:
                content = member.read(LARGEST_UNPACKED)
            target.writestr(name, re.sub(rb'(<(?:\w+:)?c [^<>]*\bt=)"e"', rb'\1"str"', content))
    copy.seek(0)
    return copy


def _too_large() -> Unreadable:
    return Unreadable("That file unpacks to more than {limit} MB.", limit=LARGEST_UNPACKED // MEGABYTE)


def too_many_rows() -> Unreadable:
    return Unreadable(
        "That file reaches past row {limit} or column ZZ. Keep only the list in it.", limit=MOST_ROWS
    )


def _text(cell: object) -> str:
    return str(int(cell)) if isinstance(cell, float) and cell.is_integer() else str(cell)
