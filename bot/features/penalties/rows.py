"""A file of penalties as rows of cells, whether it is text, Markdown, CSV, xlsx, JSON or YAML."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, NamedTuple

import msgspec

from bot.base.decoding import decode
from bot.base.spreadsheets import MOST_ROWS, XLSX_START, Row, numbered, read_xlsx, too_many_rows
from bot.features.penalties.columns import column_named, is_severity, severity_named_in
from games.errors import Unreadable

SAMPLE = 50
"""The shape of a file is judged from so many rows."""
_SEPARATORS = "\t;,|，；"
_JSON = msgspec.json.Decoder()
_JSON_START = re.compile(r'[\s\[]*(?:\[\s*"|\{\s*")')
_LINE = re.compile(r'[ \t]*"(?!\n)((?:[^"]|""){0,1000})"[ \t,;]*(?:\n|\Z)|(.*)(?:\n|\Z)')
"""A line, or the quoted cell of a one-column CSV, which may run over several lines."""


class Sheet(NamedTuple):
    """The ways in which a file can be read. At least one of them has rows, unless the file is empty."""

    table: list[Row]
    lines: list[Row]
    """Each line whole, as one cell. Only text has them."""
    is_table: bool = True
    """Whether `table` is a likelier reading of the file than `lines`."""
    separator: str = ","
    keys: Row | None = None
    """The keys of JSON or YAML entries. They are the table's header, and such a table has no titles or headings."""


def read_sheet(data: bytes, name: str) -> Sheet:
    if data.startswith(XLSX_START):
        return Sheet(read_xlsx(data), [])
    text, suffix = decode(data), name.lower().rpartition(".")[2]
    if text.count("\n") > 4 * MOST_ROWS:
        raise too_many_rows()
    text = re.sub(r'\A"?sep=."?|\x1a|^```\w*$', "", text, flags=re.MULTILINE)  # what Excel, DOS and chats add
    if suffix in ("json", "jsonl", "yaml", "yml") or _JSON_START.match(text):
        return _from_document(text, is_yaml=suffix.startswith("y"))

    lines = numbered([quoted.replace('""', '"') or line] for quoted, line in _LINE.findall(text))
    tables = {separator: _split(text, separator) for separator in _SEPARATORS if separator in text}
    scores = {s: _likeness_to_table(rows[:SAMPLE], s == "\t") for s, rows in tables.items()}
    best = max(scores, key=scores.__getitem__, default="")
    if not best or not any(scores[best]):
        return Sheet([], lines, is_table=False)
    # A sentence has a space after each comma, and a program that writes CSV puts none.
    is_csv = suffix == "csv" and best.isascii() and text.count(f"{best} ") < len(lines) / 2
    return Sheet(tables[best], lines, is_csv or any(scores[best][:-1]), best)


def _split(text: str, separator: str) -> list[Row]:
    try:
        return numbered(
            csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
        )
    except csv.Error:  # a stray quote, which must not swallow the lines after it
        cell = re.compile(rf'(?:^|[{separator}]) *(?:"((?:[^"]|"")*)" *(?![^{separator}])|([^{separator}]*))')
        return numbered(
            [a.replace('""', '"') or b for a, b in cell.findall(line)] for line in text.split("\n")
        )


def _likeness_to_table(rows: list[Row], has_tabs: bool) -> tuple[int, bool, bool]:
    """The signs of a table, strongest first: named columns, cells that no sentence has, and rows cut in several."""
    cut = [cells for _, cells in rows if len(cells) > 1]
    names = max((sum(bool(column_named(cell)) for cell in cells) for cells in cut[:10]), default=0)
    telling = sum(has_tabs or not all(cells) or any(map(is_severity, cells)) for cells in cut)
    is_cut = len(cut) * 2 > len(rows)
    return names * (is_cut or names > 1), telling * 2 >= len(rows) > 0, is_cut


def _from_document(text: str, *, is_yaml: bool) -> Sheet:
    """JSON or YAML as a table, with a row for each entry."""
    import yaml

    # YAML with this many items would take seconds to parse.
    if is_yaml and sum(map(text.count, (",", "[", "{", "- "))) > 20 * MOST_ROWS:
        raise too_many_rows()
    try:
        # The base loader builds only text, lists and mappings, so `no` and `1:30` stay as they were typed.
        documents = [*yaml.load_all(text, yaml.CBaseLoader)] if is_yaml else _JSON.decode_lines(text)
        records = list(islice(_records(documents, {}), MOST_ROWS + 1))
    except (yaml.YAMLError, msgspec.DecodeError, RecursionError) as error:
        cause = " ".join(str(error).replace('in "<unicode string>",', "at").split())[:150]
        raise Unreadable("I cannot read that as JSON or YAML: {cause}", cause=cause) from error
    match documents:
        case [[list(first), *_] as grid] if all(isinstance(row, list) for row in grid) and any(
            is_severity(cell) or column_named(cell) for cell in map(_cell, first)
        ):
            return Sheet(numbered(list(map(_cell, row)) for row in grid), [])
        case [dict(pairs)] if len(records) == 1 and "text" not in records[0]:
            records = [{"key": key, "value": value} for key, value in pairs.items()]
    keys = list(dict.fromkeys(key for record in records for key in record))[:SAMPLE]
    table = numbered([_cell(record.get(key)) for key in keys] for record in records)
    return Sheet(table, [], keys=Row(0, keys))


def _records(node: Any, given: dict[str, str]) -> Iterator[dict[str, Any]]:
    """Each entry under the node, by column. `given` holds the severity that the keys above it name."""
    if isinstance(node, list):
        keys = Counter(key for item in node if isinstance(item, dict) for key in item)
        for item in node or [""]:  # even an empty list counts as a row, so that aliases cannot multiply it
            match list(item.items()) if isinstance(item, dict) else None:
                case [(key, str(value))] if keys[key] == 1 and not column_named(key):
                    item = f"{key}: {value}"  # YAML makes a mapping of any sentence with a colon
            yield from _records(item, given)
    elif not isinstance(node, dict):
        yield {"text": node} | given
    else:
        record = {column_named(key) or key: value for key, value in reversed(node.items())}
        groups = {key: value for key, value in node.items() if isinstance(value, list | dict)}
        lists = {key: value for key, value in groups.items() if column_named(key) == "text"}
        if not lists and ("text" in record or not groups):
            yield given | record
            return
        labels = [value for value in node.values() if isinstance(value, str) and len(value) < 30]
        for key, group in (lists or groups).items():
            severity = next(filter(None, map(severity_named_in, [key, *labels])), None)
            yield from _records(group, {"severity": severity} if severity else given)


def _cell(value: object) -> str:
    parts: Iterable[object] = value[:SAMPLE] if isinstance(value, list) else [value]
    return ", ".join(str(part) for part in parts if isinstance(part, str | int | float))
