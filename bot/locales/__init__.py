"""The catalogs, one for each language but English, and the upkeep that holds them to the code."""

import ast
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

from bot.base.i18n import CATALOGS, COMMAND_HINT

ROOT = CATALOGS.parents[1]
SOURCES = ("bot", "games")
MARKERS = {
    **dict.fromkeys(("t", "self", "N_"), 1),
    **dict.fromkeys(("Refusal", "Full", "IllegalMove", "Unreadable", "Impossible"), 1),
    "plural": 2,
}
"""The calls that hold a message, and how many of their first arguments are its forms."""

Message = str | tuple[str, ...]
"""One with a plural is the pair of its forms."""


def extract() -> dict[Message, list[str]]:
    """Every message in the code, with the files that use it."""
    found: dict[Message, list[str]] = {}
    for file in sorted(file for source in SOURCES for file in (ROOT / source).rglob("*.py")):
        source = file.read_text(encoding="utf-8")
        messages = list(messages_in(source))
        if "app_commands" in source:
            messages += [
                *(name + COMMAND_HINT for name in command_names_in(source)),
                *option_names_in(source),
            ]
        for message in dict.fromkeys(messages):
            found.setdefault(message, []).append(file.relative_to(ROOT).as_posix())
    return found


def messages_in(source: str) -> Iterator[Message]:
    """Babel's own extractor would miss the calls inside f-strings on Python 3.11."""
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        count = MARKERS.get(_name_of(call.func), 0)
        forms = tuple(str(form.value) for form in call.args[:count] if isinstance(form, ast.Constant))
        if forms and len(forms) == count:
            yield forms if count > 1 else forms[0]


def command_names_in(source: str) -> Iterator[str]:
    """Those of slash commands and their groups. A command with no `name` is named after its function."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.AsyncFunctionDef(name=name, decorator_list=decorators):
                calls = (each for each in decorators if isinstance(each, ast.Call))
                yield from (_given_name(call) or name for call in calls if _name_of(call.func) == "command")
            case ast.Call(func=callee) if _name_of(callee) == "Group":
                yield _given_name(node)


def option_names_in(source: str) -> Iterator[str]:
    """An option is named after the parameter that `describe` describes, unless `rename` gives it another name."""
    for function in (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.AsyncFunctionDef)):
        calls = {_name_of(each.func): each for each in function.decorator_list if isinstance(each, ast.Call)}
        if "describe" in calls:
            for parameter in (str(each.arg) for each in calls["describe"].keywords):
                renamed = _given_name(calls["rename"], parameter) if "rename" in calls else ""
                yield renamed or parameter


def _given_name(call: ast.Call, keyword: str = "name") -> str:
    return next((str(ast.literal_eval(each.value)) for each in call.keywords if each.arg == keyword), "")


def _name_of(callee: ast.expr) -> str:
    """`translator(language)` counts as `t`."""
    match callee:
        case ast.Name(id=name) | ast.Attribute(attr=name):
            return name
        case ast.Call(func=ast.Name(id="translator")):
            return "t"
    return ""


def catalog_file(language: str) -> Path:
    return CATALOGS / f"{language.replace('-', '_')}.po"


def read(file: Path) -> Catalog:
    with file.open("rb") as source:
        return read_po(source)


def update(file: Path, messages: dict[Message, list[str]]) -> Catalog:
    """Start or rewrite a catalog. What is translated stays, what is new is empty and what is unused goes."""
    old = read(file) if file.exists() else Catalog(header_comment="# Cardnight")
    new = Catalog(
        locale=file.stem,
        header_comment=old.header_comment,
        project="Cardnight",
        creation_date=old.creation_date,  # so that an update with nothing new changes nothing
        fuzzy=False,
    )
    for message, files in messages.items():
        entry = new.add(message, locations=[(name, 0) for name in files])
        entry.flags.clear()
        if (known := old.get(message)) and known.pluralizable == entry.pluralizable:
            entry.string, entry.user_comments = known.string, known.user_comments
            entry.flags |= known.flags & {"fuzzy"}
    with file.open("wb") as target:
        write_po(target, new, width=0, include_lineno=False)
    return new
