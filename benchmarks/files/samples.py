"""Ordinary files of any size, and small files that were made to be costly."""

import io
import json
import zipfile
from collections.abc import Callable, Iterable
from random import Random

import msgspec

from games import klondike, transcript
from games.cards import STANDARD_DECK
from games.shuffle import seed_hash

_MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
_RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_PACKAGE = "http://schemas.openxmlformats.org/package/2006/relationships"


def xlsx(rows: str, strings: Iterable[str] = ()) -> bytes:
    """The least that a reader accepts, round the XML of some rows."""
    shared = "".join(f"<si><t>{string}</t></si>" for string in strings)
    members = {
        "_rels/.rels": f'<Relationships xmlns="{_PACKAGE}">'
        f'<Relationship Id="r" Type="{_RELATIONS}/officeDocument" Target="xl/workbook.xml"/></Relationships>',
        "xl/workbook.xml": f'<workbook xmlns="{_MAIN}" xmlns:r="{_RELATIONS}">'
        '<sheets><sheet name="List" sheetId="1" r:id="r"/></sheets></workbook>',
        "xl/_rels/workbook.xml.rels": f'<Relationships xmlns="{_PACKAGE}">'
        f'<Relationship Id="r" Type="{_RELATIONS}/worksheet" Target="worksheets/sheet1.xml"/></Relationships>',
        "xl/sharedStrings.xml": f'<sst xmlns="{_MAIN}">{shared}</sst>',
        "xl/worksheets/sheet1.xml": f'<worksheet xmlns="{_MAIN}"><sheetData>{rows}</sheetData></worksheet>',
    }
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


def _string_rows(indexes: Iterable[int]) -> str:
    return "".join(f'<row r="{n}"><c r="A{n}" t="s"><v>{at}</v></c></row>' for n, at in enumerate(indexes, 1))


def _texts(count: int) -> list[str]:
    return [f"Hop {number} times on one leg" for number in range(count)]


def _lines(top: str, pattern: str, count: int) -> bytes:
    return (top + "\n".join(map(pattern.format, _texts(count)))).encode()


LISTS: dict[str, Callable[[int], bytes]] = {
    "list.md": lambda count: _lines("## Easy\n", "- {}", count),
    "list.csv": lambda count: _lines("text,severity,weight\n", "{},light,2", count),
    "list.xlsx": lambda count: xlsx(_string_rows(range(count)), _texts(count)),
    "list.json": lambda count: json.dumps([{"text": text, "weight": 2} for text in _texts(count)]).encode(),
    "list.yaml": lambda count: _lines("light:\n", "- text: {}", count),
}
"""A list of so many penalties, by the file's name."""

_ALIASES = "a0: &a0 [Hop]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(30))

HOSTILE_LISTS: dict[str, Callable[[], bytes]] = {
    "5,000 cells that share a 1 MB string.xlsx": lambda: xlsx(_string_rows([0] * 5000), ["a" * (1 << 20)]),
    "A cell with no address in the last row.xlsx": lambda: xlsx(
        '<row r="1"><c><v>1</v></c></row><row r="1048576">' + "<c/>" * 12 + "<c><v>1</v></c></row>"
    ),
    "Two cells at opposite corners.xlsx": lambda: xlsx(
        '<row><c r="A1"><v>1</v></c></row><row r="5000"><c r="ZZ5000"><v>1</v></c></row>'
    ),
    "4,998 rows and one of 900,000 commas.csv": lambda: b"Hop,light\n" * 4998 + b"," * 900_000 + b"a",
    "One line with every separator.txt": lambda: '"\t;,|，；'.encode() * 90_000,
    "Aliases nested 30 deep.yaml": _ALIASES.encode,
    "A list of 500,000 items.yaml": lambda: b"[" + b"a," * 500_000 + b"]",
    "200 KB of brackets.yaml": lambda: b"[" * 200_000,
    "200 KB of brackets.json": lambda: b"[" * 200_000,
}


def record(games: int) -> bytes:
    """Of Niu-Niu games between two seats."""
    random = Random(1)
    deals = ("".join(random.sample(STANDARD_DECK, 10)) for _ in range(games))
    return "".join(f"{cards[:10]};{cards[10:]}\n" for cards in deals).encode()


def solitaire(draws: int) -> transcript.Transcript:
    """Of a game in which the player only draws. Its last state leaves out the history."""
    game, options, seed = klondike.GAME, klondike.Options(number=1), "seed"
    state = game.start(options, 1, seed)
    for _ in range(draws % 25):  # 24 cards and the turning over bring the stock back
        state = game.play(state, 0, "D")
    last = {name: msgspec.to_builtins(getattr(state, name)) for name in ("options", "position")}
    chosen, moves = msgspec.to_builtins(options), [(0, "D")] * draws
    return transcript.Transcript(
        "TABLE",
        game.name,
        game.version,
        chosen,
        1,
        seed_hash(seed),
        seed,
        "1",
        moves,
        last | {"moves": draws},
    )
