"""A file of penalties as rows of cells, whether it is text, Markdown, CSV, xlsx, JSON or YAML."""

import csv
import io
import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import islice
from typing import Any, NamedTuple

from bot.base.decoding import decode
from bot.base.spreadsheets import (
    MOST_ROWS,
    XLSX_START,
    Row,
    numbered,
    read_xlsx,
    refuse_documents,
    too_many_rows,
)
from bot.features.penalties.columns import column_named, is_severity, severity_named_in
from games.errors import Unreadable

SAMPLE = 50
"""The shape of a file is judged from so many rows."""
_SEPARATORS = "\t;,|，；"
_JSON_START = re.compile(r'[\s\[]*(?:\[\s*"|\{\s*")')
_COMMENT = re.compile(r"^ *[^\s\"'#][^\"'#\n]* (#.*)", re.MULTILINE)
"""YAML ends `Sing a #1 hit` at the `#`."""
_LINE = re.compile(r'[ \t]*"(?!\n)((?:[^"]|""){0,1000})"[ \t,;]*(?:\n|\Z)|(.*)(?:\n|\Z)')
"""A line, or the quoted cell of a one-column CSV, which may run over several lines."""


class Sheet(NamedTuple):
    """The ways in which a file can be read. At least one of them has rows, unless the file is empty."""

    table: list[Row]
    lines: list[Row]
    """Each line whole, as one cell. Only text has them."""
    is_table: bool = True
    """Whether `table` is a likelier reading of the file than `lines`."""
    separator: str = ""
    keys: Row | None = None
    """The keys of JSON or YAML entries. They are the table's header, and such a table has no titles or headings."""
    groups: Mapping[int, str] = {}
    """The key that each row of JSON or YAML stands under."""
    unused: Sequence[str] = ()
    """The parts of JSON or YAML that are in no row."""
    name: str = ""
    names: Sequence[str] = ()
    """Of all the sheets in a workbook."""


def read_sheet(data: bytes, name: str, wanted_sheet: str | None = None) -> Sheet:
    refuse_documents(data)
    if data.startswith(XLSX_START):
        rows, chosen, names = read_xlsx(data, wanted_sheet)
        return Sheet(rows, [], name=chosen, names=names)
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
    # A header names its columns, or is a scale such as `Easy,Medium,Hard`.
    names = max(
        (sum(bool(column_named(c) or is_severity(cells[0])) for c in cells) for cells in cut[:10]), default=0
    )
    telling = sum(has_tabs or not all(cells) or any(map(is_severity, cells)) for cells in cut)
    is_cut = len(cut) * 2 > len(rows)
    return names * (is_cut or names > 1), telling * 2 >= len(rows) > 0, is_cut


def _from_document(text: str, *, is_yaml: bool) -> Sheet:
    """JSON or YAML as a table, with a row for each entry."""
    unused: list[str] = _COMMENT.findall(text) if is_yaml else []
    try:
        documents = _yaml(text) if is_yaml else list(_json(text))
        found = list(islice(_records(documents, "", unused), MOST_ROWS + 1))
    except RecursionError as error:
        raise Unreadable("That JSON or YAML is nested too deeply.") from error
    match documents:
        case [[list(first), *_] as grid] if all(isinstance(row, list) for row in grid) and any(
            is_severity(cell) or column_named(cell) for cell in map(_cell, first)
        ):
            return Sheet(numbered(list(map(_cell, row)) for row in grid), [])
        case [dict(pairs)] if found == [("", pairs)] and "text" not in map(column_named, pairs):
            is_scale = any(map(is_severity, pairs))
            names = ("severity", "text") if is_scale else ("key", "value")
            found = [("", dict(zip(names, pair, strict=True))) for pair in pairs.items()]
    keys = list(dict.fromkeys(key for _, record in found for key in record))
    table = numbered([_cell(record.get(key)) for key in keys[:SAMPLE]] for _, record in found)
    groups = {number: group for number, (group, _) in enumerate(found, 1)}
    return Sheet(table, [], keys=Row(0, keys[:SAMPLE]), groups=groups, unused=unused + keys[SAMPLE:])


def _json(text: str) -> Iterator[Any]:
    """Each document, since JSON Lines has many."""
    decoder, rest = json.JSONDecoder(object_pairs_hook=_mapping, parse_int=str), len(text.lstrip())
    try:
        while rest:
            document, end = decoder.raw_decode(text, len(text) - rest)
            rest = len(text[end:].lstrip())
            yield document
    except json.JSONDecodeError as error:
        raise _malformed(error.lineno) from error


def _yaml(text: str) -> list[Any]:
    """Only text, lists and mappings are built, so `no` and `1:30` stay as they were typed."""
    import yaml

    @cache  # an alias is built once
    def plain(node: yaml.Node) -> Any:
        if isinstance(node, yaml.MappingNode):
            return _mapping((plain(key), plain(value)) for key, value in node.value)
        return list(map(plain, node.value)) if isinstance(node, yaml.SequenceNode) else node.value

    if sum(map(text.count, (",", "[", "{", "- "))) > 20 * MOST_ROWS:  # it would take seconds to parse
        raise too_many_rows()
    try:
        return list(map(plain, yaml.compose_all(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))))
    except yaml.MarkedYAMLError as error:
        raise _malformed(error.problem_mark.line + 1 if error.problem_mark else 1) from error
    except yaml.reader.ReaderError as error:
        raise _malformed(text.count("\n", 0, error.position) + 1) from error


def _malformed(line: int) -> Unreadable:
    return Unreadable(
        "That JSON or YAML breaks at line {number}. Check the commas, quotes and indents there and just above.",
        number=line,
    )


def _mapping(pairs: Iterable[tuple[Any, Any]]) -> dict[str, Any]:
    mapping = {}
    for key, value in pairs:
        if _cell(key) in mapping:
            raise Unreadable(
                "The key “{text}” appears twice. Join the two, or rename one.", text=_cell(key)[:60]
            )
        mapping[_cell(key)] = value
    return mapping


def _records(node: Any, group: str, unused: list[str]) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each entry under the node, with the name of its group. What lies beside the entries is added to `unused`."""
    if isinstance(node, list):
        keys = Counter(key for item in node if isinstance(item, dict) for key in item)
        for item in node or [""]:  # even an empty list counts as a row, so that aliases cannot multiply it
            match list(item.items()) if isinstance(item, dict) else None:
                case [(key, str(value))] if keys[key] == 1 and not column_named(key):
                    item = f"{key}: {value}"  # YAML makes a mapping of any sentence with a colon
            yield from _records(item, group, unused)
    elif not isinstance(node, dict):
        yield group, {"text": node}
    else:
        inner = [key for key, value in node.items() if isinstance(value, list | dict)]
        lists = [key for key in inner if column_named(key) == "text"]
        has_text = {"text", "description"} & set(map(column_named, node))
        if not lists and (not inner or (has_text and not any(map(is_severity, inner)))):
            yield group, node
            return
        labels = [_cell(value) for key, value in node.items() if key not in inner]
        used = set()
        for key in lists or inner:
            names = [*([] if column_named(key) else [key]), *labels, group]
            used.add(name := next(filter(severity_named_in, names), names[0]))
            yield from _records(node[key], name, unused)
        unused += [
            f"{k}: {_cell(node[k])}" for k in node if k not in (lists or inner) and _cell(node[k]) not in used
        ]


def _cell(value: object) -> str:
    """What is nested deeper than one list or mapping shows as an ellipsis."""
    parts = [*value.values()] if isinstance(value, dict) else value if isinstance(value, list) else [value]
    texts = (
        "…" if isinstance(part, list | dict) else str(part) for part in parts[:SAMPLE] if part is not None
    )
    return ", ".join(texts).encode(errors="surrogatepass").decode(errors="replace")
