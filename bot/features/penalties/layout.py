"""Guesses at how a list is laid out: which rows are headings, and what each column holds."""

import re
from collections.abc import Collection, Iterator, Mapping
from statistics import multimode

from bot.base.spreadsheets import Row
from bot.features.penalties.columns import column_named, is_games, is_number, is_severity, severity_named_in
from bot.features.penalties.entries import PLACEHOLDER
from bot.features.penalties.rows import SAMPLE
from games.errors import Unreadable

_MOST_CHOICES = 25
_BULLET = re.compile(
    r"[-*+–—>]\s+(?:\[[ xX]\]\s+)?|[•·◦▪●‣・]\s*|[(（]?\d{1,4}(?:[)）、．]|\.(?!\d))\s*"
    r"|(?P<count>\d{1,4})(?:：(?!\d)|\s?[:-]\s)\s*"
)
_HEADING = re.compile(r"#+\s.*|[^{]{1,12}[:：]|\*\*[^*]{1,20}\*\*|[\[【=].{1,20}[\]】=]")
_TITLE = re.compile(
    r".{1,60}[:：]|(\S+\s){0,5}(penalties|forfeits|dares|punishments|(penalty|forfeit|dare) list)\W*(list|\d+)?\W*"
    r"|.{0,12}(惩罚|懲罰)(列表|清单|清單|大全|表)|(exported|generated|last updated)\b.*\d.*",
    re.IGNORECASE,
)
_LEFTOVER = re.compile(r'total[\s\d.,]+|["\[\]{},]+', re.IGNORECASE)
"""A spreadsheet's sum, or stray punctuation."""
_CONTENTS = {"severity": is_severity, "games": is_games, "weight": is_number}


def headings(
    rows: list[Row], answer: Collection[int] | None
) -> tuple[Row | None, dict[int, str], dict[int, str]]:
    """The header, the rows that are no penalties, and the rows to ask about. `answer` chooses among the last."""
    header = _header(rows[:SAMPLE])
    after_gaps = {row.number for row in rows} - {row.number + 1 for row in rows}
    guessed = set(_guess_headings(rows, header, after_gaps))
    doubtful = [
        row
        for index, row in enumerate(rows)
        if row.number in guessed or (not _is_marked(row) and (row.filled == 1 or (index < 3 and not header)))
    ]
    doubtful.sort(
        key=lambda r: (r.number not in guessed, r.number not in after_gaps, not r.text.isupper(), len(r.text))
    )
    asked = {} if doubtful == [header] else {row.number: row.text for row in sorted(doubtful[:_MOST_CHOICES])}
    chosen = guessed if answer is None else guessed - asked.keys() | set(answer)
    if not header or header.number not in chosen:  # the nearest row above the entries that has several cells
        first = next((row.number for row in rows if row.number not in chosen), 0)
        header = next((row for row in reversed(rows) if row.number < first and row.filled > 1), None)
    return header, {row.number: row.text for row in rows if row.number in chosen}, asked


def _guess_headings(rows: list[Row], header: Row | None, after_gaps: set[int]) -> Iterator[int]:
    marked = [_is_marked(row) for row in rows[:SAMPLE] if not _HEADING.fullmatch(row.text)]
    most_are_marked, is_top = sum(marked) * 2 > len(marked), True
    for index, (row, following) in enumerate(zip(rows, [*rows[1:], None], strict=True)):
        is_apart = is_top or row.number in after_gaps
        if (header and (row.number < header.number or row.cells == header.cells)) or _LEFTOVER.fullmatch(
            row.text
        ):
            is_heading = True
        elif _is_marked(row) or PLACEHOLDER.search(row.text):
            is_heading = False
        elif is_top and not header and following and (index < 3 and most_are_marked):
            is_heading = True
        else:
            is_heading = row.filled == 1 and bool(
                _HEADING.fullmatch(row.text)
                or is_severity(row.text)
                or column_named(row.text) == "text"
                or (is_apart and following and not header and _TITLE.fullmatch(row.text[:300]))
                or (is_apart and following and _BULLET.match(following.text))
                or (index == 0 and len(rows) > 2 and after_gaps == {row.number, rows[1].number})
            )
        is_top = is_top and is_heading
        if is_heading:
            yield row.number


def _header(rows: list[Row]) -> Row | None:
    """The row near the top that names the most columns. A word such as `dare` that entries repeat does not count."""

    def names(row: Row) -> int:
        others = [other for other in rows if other.cells != row.cells]
        filled = [(column, cell) for column, cell in enumerate(row.cells, 1) if cell]
        if any(len(cell) > 30 for _, cell in filled) or len(filled) == 1 < usual:
            return 0
        if levels := [column for column, cell in filled if is_severity(cell)]:  # a column for each severity?
            is_scale = others and filled[1:] and (levels[1:] or levels[0] == filled[0][0])
            return len(levels) if is_scale and not any(is_severity(o.cell(levels[0])) for o in others) else 0
        return sum(
            all(other.cell(column) != cell for other in others)
            for column, cell in filled
            if column_named(cell) in ("text", "description", "severity", "weight")
        )

    usual = max(multimode(row.filled for row in rows))
    best = max(rows[: 8 if usual > 1 else 4], key=names)
    return best if names(best) else None


def _is_marked(row: Row) -> bool:
    """It has a bullet, or a severity or the like beside its text, as no title has."""
    beside = row.cells if row.filled > 1 else []
    return bool(_BULLET.match(row.text)) or any(test(cell) for cell in beside for test in _CONTENTS.values())


def groups(rows: list[Row], headings: Mapping[int, str], sheet_name: str) -> dict[int, str]:
    """The heading that gives each row its severity: the nearest above it, unless a wider one names a severity."""
    above, found = {0: sheet_name} if severity_named_in(sheet_name) else {}, {}
    for row in rows:
        if row.number not in headings:
            nearest = [*reversed(above.values()), ""]
            found[row.number] = next(filter(severity_named_in, nearest), nearest[0])
        elif row.filled == 1 and not column_named(row.text) and not _LEFTOVER.fullmatch(row.text):
            depth = len(row.text) - len(row.text.lstrip("#")) or 7  # Markdown's go down to 6
            above = {d: text for d, text in above.items() if d < depth} | {
                depth: row.text.strip("#*=[]【】:： ")
            }
    names = set(found.values())
    return (
        found if len(names) > 1 or any(map(severity_named_in, names)) or any(map(is_severity, names)) else {}
    )


def without_bullets(rows: list[Row]) -> Iterator[Row]:
    """`30 - second wall sit` keeps its number, unless most rows are numbered so and one has 29 or 31."""
    marks = [_BULLET.match(row.text) if row.filled == 1 else None for row in rows]
    counts = [int(mark["count"]) for mark in marks if mark and mark["count"]]
    numbering = {count + step for count in counts for step in (-1, 1) if len(counts) * 2 > len(rows)}
    for row, mark in zip(rows, marks, strict=True):
        if mark and (not mark["count"] or int(mark["count"]) in numbering):
            row = Row(row.number, [cell[mark.end() :] for cell in row.cells])
        yield row


def named(header: Row | None) -> dict[int, str]:
    """The columns that the header explains. Only text can have several."""
    found: dict[int, str] = {}
    for column, use in enumerate(map(column_named, header.cells if header else []), 1):
        if use and use != "description" and (use == "text" or use not in found.values()):
            found[column] = use
    return found


def uses(
    header: Row | None, body: list[Row], texts: Collection[int] | None, severity: int | None
) -> dict[int, str]:
    """What each column holds: by the admin's answers, or by its name, or else by its cells."""
    found = named(header)
    cells = {column: [row.cell(column) for row in body if row.cell(column)] for column in range(1, SAMPLE)}
    words = {
        c: {cell for cell in cells[c] if not any(test(cell) for test in _CONTENTS.values())} for c in cells
    }
    wordy = [column for column in cells if words[column] and column not in found and column != severity]
    if not texts and not wordy and len(found) > 1 and "text" not in found.values():
        raise Unreadable("No column of that file holds the penalties. Add one, with the heading “text”.")
    if not texts and not (header and any(map(is_severity, header.cells))):
        wordy = sorted(wordy, key=lambda column: -sum(map(len, words[column])))[:1]
    texts = [c for c in texts or () if c] or [c for c in found if found[c] == "text"] or wordy or [1]
    answered = {"text"} if severity is None else {"text", "severity"}
    found = {column: use for column, use in found.items() if use not in answered}
    found |= ({severity: "severity"} if severity else {}) | dict.fromkeys(texts, "text")
    for column, filled in cells.items():
        for use, test in _CONTENTS.items():
            # Numbers before the text are a numbering, and those under an unknown name may be anything.
            is_free = use not in {*found.values(), *answered} and (
                use != "weight" or (column > texts[0] and not header)
            )
            if is_free and sum(map(test, filled)) * 2 >= len(filled) > 0:
                found.setdefault(column, use)
    return found


def samples(header: Row | None, body: list[Row]) -> dict[int, str]:
    """The heading and the last cell of each column that holds anything."""
    last = {column: cell for row in body for column, cell in enumerate(row.cells, 1) if cell}
    return {c: " · ".join(filter(None, [header and header.cell(c), last[c]])) for c in sorted(last)}
