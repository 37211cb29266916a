"""Spreadsheet files: writing CSV that is safe to open, and reading xlsx that is safe to unpack."""

import csv
import io
import re
import zipfile
import zlib
from collections.abc import Iterable, Sequence

from games.errors import Unreadable

MEGABYTE = 1 << 20
LARGEST_UNPACKED = 10 * MEGABYTE
MOST_ROWS = 5000
XLSX_START = b"PK\x03\x04"

_FORMULA = re.compile(r"'*[\s]*[=+\-@＝＋－＠]")
_FILLED_CELL = re.compile(rb"<(?:\w+:)?c\s[^>]*?\br=[\"']([A-Za-z]+)(\d+)[\"'][^>]*(?<!/)>")


def write_csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    """With the byte-order mark that Excel needs, and an apostrophe before any text that it would run."""
    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow(header)
    writer.writerows(
        ["'" + c if isinstance(c, str) and _FORMULA.match(c) else c for c in row] for row in rows
    )
    return file.getvalue().encode("utf-8-sig")


def unguarded(cell: str) -> str:
    """Undo the apostrophe of `write_csv`."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def read_xlsx(data: bytes) -> list[list[str]]:
    """The rows of the first visible sheet that has any."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    try:
        _require_modest(data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        visible = [sheet.name for sheet in book.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible]
        sheets = (book.get_sheet_by_name(name).to_python(skip_empty_area=False) for name in visible)
        return [[_text(cell) for cell in row] for row in next(filter(None, sheets), [])]
    except (CalamineError, zipfile.BadZipFile, zlib.error, KeyError, EOFError, RuntimeError) as error:
        raise Unreadable(
            "I cannot open that as a spreadsheet. Save it as .xlsx or .csv and try again."
        ) from error


def _require_modest(data: bytes) -> None:
    """Sizes are counted while unpacking, as a zip can lie; and one far-off cell would fill the memory."""
    room = LARGEST_UNPACKED
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        archive.getinfo("xl/workbook.xml")
        for member in archive.infolist():
            with archive.open(member) as file:
                content = file.read(room + 1)
            room -= len(content)
            if room < 0:
                raise Unreadable(
                    "That spreadsheet unpacks to more than {limit} MB.", limit=LARGEST_UNPACKED // MEGABYTE
                )
            if any(
                len(column) > 2 or len(row) > 7 or int(row) > MOST_ROWS
                for column, row in _FILLED_CELL.findall(content)
            ):
                raise too_many_rows()


def too_many_rows() -> Unreadable:
    return Unreadable(
        "That file reaches past row {limit} or column ZZ. Keep only the list in it.", limit=MOST_ROWS
    )


def _text(cell: object) -> str:
    return str(int(cell)) if isinstance(cell, float) and cell.is_integer() else str(cell)
