"""Write down all that this version offers: `python -m tests.compatibility.surface FILE.json`.

Add a snapshot for each release, and never write an existing one again.

A snapshot maps a path, such as `slash commands > /help > option topic`, to the facts about the thing at that
path. A later version must have every path, with the same facts. It may add paths and facts, so long as it
requires nothing new of something that was released.
"""

import ast
import dataclasses
import dis
import importlib
import inspect
import json
import os
import re
import sys
from enum import Enum
from pathlib import Path

import click
import msgspec
from msgspec import inspect as schema
from pydantic import SecretStr

from bot import cli
from bot.settings import Settings
from games.registry import GAMES
from tests.compatibility import lookups

ROOT = Path(__file__).parents[2]
SEPARATOR = " > "

PLAIN_MODULES = [
    f"games.{name}" for name in ("cards", "deal", "errors", "game", "registry", "shuffle", "transcript")
]
OFFERED_MODULES = [
    *PLAIN_MODULES,
    "games.review",
    *(f"games.{name}" for name in ("highlow", "bluff", "niuniu", "doudizhu", "klondike", "klondike.solver")),
    *(f"bot.{name}" for name in ("app", "cli", "settings")),
]
"""Each offers the names in its `__all__`."""

CHANGING_VALUES = {
    "games.cards.CARD_PATTERNS",
    "games.review.LONGEST_GAME",
    "games.transcript.FORMAT",
    "games.transcript.Transcript > argument format",
}
"""These names are kept, but their values follow new spellings of cards, limits and formats of transcripts."""


def join(*steps):
    return SEPARATOR.join(steps)


def plain(value):
    """A value as JSON. A record shows only the fields that are not at their defaults, as it may gain more."""
    if isinstance(value, Enum):
        return plain(value.value)
    if dataclasses.is_dataclass(value) or isinstance(value, msgspec.Struct):
        fields = schema.type_info(type(value)).fields
        found = ((field, getattr(value, field.name)) for field in fields)
        return {field.encode_name: plain(held) for field, held in found if held != _default(field)}
    if isinstance(value, dict):
        return {str(key): plain(item) for key, item in value.items()}
    if isinstance(value, set | frozenset):
        return sorted(map(plain, value))
    if isinstance(value, list | tuple | range):
        return [plain(item) for item in value]
    if isinstance(value, SecretStr):
        return value.get_secret_value()
    return "a function" if callable(value) else msgspec.to_builtins(value)


def _default(field):
    return field.default if field.default_factory is msgspec.NODEFAULT else field.default_factory()


def _values(path, values):
    for value in values:
        yield join(path, f"value {plain(value)}"), {}


def _limits(least, most):
    return {name: limit for name, limit in (("least", least), ("most", most)) if limit is not None}


# The library


def library():
    for module in map(importlib.import_module, OFFERED_MODULES):
        for name in module.__all__:
            for path, facts in _library_name(f"{module.__name__}.{name}", getattr(module, name)):
                yield path, _without_value(facts) if path in CHANGING_VALUES else facts
    yield from _values("games.registry.GAMES", GAMES)


def _without_value(facts):
    return {name: fact for name, fact in facts.items() if name not in ("value", "default")}


def _library_name(path, thing):
    if thing is Settings or isinstance(thing, click.Command):
        yield path, {"callable": True}  # What they accept is listed under settings and terminal commands.
    elif inspect.isclass(thing):
        yield from _class(path, thing)
    elif inspect.isroutine(thing):
        yield path, {"callable": True}
        yield from _arguments(path, thing)
    elif isinstance(thing, str | int | float | tuple | range):
        yield path, {"value": plain(thing)}
    else:
        yield path, {}


def _is_ours(cls):
    return cls.__module__.partition(".")[0] in ("bot", "db", "games")


def _class(path, cls):
    yield path, {"callable": True}
    for base in cls.__mro__[1:-1]:
        if _is_ours(base) or base.__module__ == "builtins":
            yield join(path, f"base {base.__name__}"), {}
    if issubclass(cls, Enum):
        for name, member in cls.__members__.items():
            yield join(path, f"member {name}"), {"value": plain(member)}
    else:
        yield from _arguments(path, cls)
    for name in sorted(_attribute_names(cls)):
        method = getattr(cls, name, None)
        if name not in getattr(cls, "__dataclass_fields__", ()) and (
            inspect.isfunction(method) or inspect.ismethod(method)
        ):
            yield join(path, f"method {name}"), {}
            yield from _arguments(join(path, f"method {name}"), method)
        else:
            yield join(path, f"attribute {name}"), {}


def _attribute_names(cls):
    """The public fields, properties and methods, and whatever `__init__` assigns."""
    names = set(getattr(cls, "__dataclass_fields__", ()))
    for owner in filter(_is_ours, cls.__mro__):
        names |= vars(owner).keys()
        if inspect.isfunction(init := vars(owner).get("__init__")):
            names |= {step.argval for step in dis.get_instructions(init) if step.opname == "STORE_ATTR"}
    return {name for name in names if not name.startswith("_")} - set(getattr(cls, "__members__", ()))


def _arguments(path, function):
    fields = getattr(function, "__dataclass_fields__", {})
    for position, (name, argument) in enumerate(inspect.signature(function).parameters.items()):
        if argument.kind in (argument.VAR_POSITIONAL, argument.VAR_KEYWORD):
            yield join(path, f"{argument.kind.description} arguments"), {}
            continue
        facts = {}
        if argument.kind is not argument.KEYWORD_ONLY:
            facts["position"] = position
        if argument.kind is not argument.POSITIONAL_ONLY:
            facts["by name"] = True
        if argument.default is argument.empty:
            facts["required"] = True
        elif name in fields and fields[name].default_factory is not dataclasses.MISSING:
            facts["default"] = plain(fields[name].default_factory())
        else:
            facts["default"] = plain(argument.default)
        yield join(path, f"argument {name}"), facts


# The terminal and the host's settings


def module_commands():
    """The `python -m` commands in the docs. They are read and not imported, as some need optional packages."""
    pages = [*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")]
    text = "\n".join(page.read_text("utf-8") for page in pages)
    for module in sorted(set(re.findall(r"python -m ((?:bot|db|games|benchmarks)(?:\.\w+)*)", text))):
        place = ROOT.joinpath(*module.split("."))
        file = place / "__main__.py" if place.is_dir() else place.with_suffix(".py")
        source = file.read_text("utf-8") if file.is_file() else ""
        if '__name__ == "__main__"' in source or (source and place.is_dir()):
            yield module, {}
            for flag in re.findall(r'(?:add_argument|option)\(\s*"(--[\w-]+)', source):
                yield join(module, flag), {}


def terminal_commands():
    with click.Context(cli.main, **cli.main.context_settings) as context:
        return list(_terminal_command("cardnight", cli.main.to_info_dict(context)))


def _terminal_command(path, command):
    yield path, {}
    arguments = [each for each in command["params"] if each["param_type_name"] == "argument"]
    for each in command["params"]:
        is_flag, accepted = each.get("is_flag", False), each["type"]
        facts = {
            "type": "flag" if is_flag else accepted["param_type"].removesuffix("Range"),
            "count": each["nargs"],
            **_limits(accepted.get("min"), accepted.get("max")),
        }
        if each["required"]:
            facts["required"] = True
        else:
            facts["default"] = bool(each["default"]) if is_flag else plain(each["default"])
        names = [f"argument {arguments.index(each) + 1}"] if each in arguments else each["opts"]
        for name in (*names, *each["secondary_opts"]):
            yield join(path, name), facts
            yield from _values(join(path, name), accepted.get("choices", ()))
    for name, subcommand in command.get("commands", {}).items():
        yield from _terminal_command(join(path, name), subcommand)


def settings():
    yield "Settings", {"prefix": Settings.model_config["env_prefix"]}
    for name, field in Settings.model_fields.items():
        limits = {key: getattr(rule, key) for rule in field.metadata for key in dir(rule) if key[0] != "_"}
        facts = _limits(limits.get("ge"), limits.get("le", limits.get("max_length")))
        if field.is_required():
            facts["required"] = True
        else:
            facts["default"] = plain(field.get_default(call_default_factory=True))
        if name == "workers" and facts.get("default") == min(4, os.cpu_count() or 1):
            facts["default"] = "one for each processor, up to 4"
        path = join("Settings", name)
        yield path, facts
        choices = getattr(field.annotation, "__args__", ())
        yield from _values(path, (choice for choice in choices if isinstance(choice, str)))


def metrics():
    for metric in lookups.metrics():
        if metric.name.startswith("cardnight"):  # The others are the library's, and vary with the system.
            yield metric.name, {"type": metric.type}


# Discord


def slash_commands():
    for command in lookups.slash_commands():
        yield from _slash_command(f"/{command['name']}", command)


def _slash_command(path, command):
    subcommand, group = 1, 2  # Discord lists both among a command's options, under these types.
    options = command.get("options", ())
    yield path, {"is a group": any(option["type"] in (subcommand, group) for option in options)}
    for option in options:
        if option["type"] in (subcommand, group):
            yield from _slash_command(join(path, option["name"]), option)
            continue
        choices = [choice["value"] for choice in option.get("choices", ())]
        facts = {"type": option["type"]} | _limits(
            option.get("min_value", option.get("min_length")),
            option.get("max_value", option.get("max_length")),
        )
        if option.get("required"):
            facts["required"] = True
        if not choices:
            facts["takes any value"] = True
        yield join(path, f"option {option['name']}"), facts
        yield from _values(join(path, f"option {option['name']}"), choices)


def controls():
    """A posted message keeps its controls' ids for ever, so a verb keeps exactly its arguments."""
    for verb, converters in sorted(lookups.controls().items()):
        yield verb, {}
        for number, converter in enumerate(converters, 1):
            path = join(verb, f"argument {number}")
            is_enum = inspect.isclass(converter) and issubclass(converter, Enum)
            yield path, {"type": "choice" if is_enum else converter.__name__, "required": True}
            yield from _values(path, converter if is_enum else ())


# What is stored


def timer_kinds():
    return [(kind, {}) for kind in sorted(lookups.timer_kinds())]


def stored_documents():
    """Fields go by their encoded names from the document's root, so classes and attributes may be renamed."""
    documents = lookups.stored_documents()
    for name, game in GAMES.items():
        documents |= {f"{name} options": game.options, f"{name} state": game.state}
    for name, document in documents.items():
        yield name, {}
        yield from _stored(name, schema.type_info(document))


def _stored(path, kind, within=()):
    """All that may be stored at a path. `within` holds the enclosing records, in case one contains itself."""
    if isinstance(kind, schema.UnionType):
        for alternative in kind.types:
            yield from _stored(path, alternative, within)
    elif isinstance(kind, schema.EnumType):
        yield from _values(path, kind.cls)
    elif isinstance(kind, schema.LiteralType):
        yield from _values(path, kind.values)
    elif hasattr(kind, "fields"):
        if kind.cls not in within:
            yield from _stored_record(path, kind, (*within, kind.cls))
    elif parts := _stored_parts(kind):
        for name, part in parts.items():
            yield join(path, name), {}
            yield from _stored(join(path, name), part, within)
    else:
        yield join(path, f"type {type(kind).__name__.removesuffix('Type').lower()}"), {}


def _stored_parts(kind):
    if isinstance(kind, schema.CollectionType):
        return {"each item": kind.item_type}
    if isinstance(kind, schema.DictType):
        return {"each key": kind.key_type, "each value": kind.value_type}
    if isinstance(kind, schema.TupleType):
        return {f"item {n} of {len(kind.item_types)}": item for n, item in enumerate(kind.item_types, 1)}
    return {}


def _stored_record(path, record, within):
    is_array = isinstance(record, schema.NamedTupleType) or getattr(record, "array_like", False)
    for number, field in enumerate(record.fields, 1):
        place = join(path, f"item {number}" if is_array else field.encode_name)
        yield place, {"required": True} if field.required else {"default": plain(_default(field))}
        yield from _stored(place, field.type, within)


def shuffle_labels():
    """The labels written into calls of `Stream` and `derive`, with `{}` for the parts that vary."""
    for file in sorted([*ROOT.glob("games/**/*.py"), *ROOT.glob("bot/**/*.py")]):
        steps = file.relative_to(ROOT).with_suffix("").parts
        source = file.read_text("utf-8")
        if "games.shuffle" not in source or "solver" in steps:  # How the solver searches is free to change.
            continue
        owner = steps[1] if steps[0] == "games" else "bot"
        for node in ast.walk(ast.parse(source)):
            match node:
                case ast.Call(ast.Name("Stream" | "derive"), [_, ast.Constant(label)]):
                    yield join(owner, label), {}
                case ast.Call(ast.Name("Stream" | "derive"), [_, ast.JoinedStr(pieces)]):
                    texts = (piece.value if isinstance(piece, ast.Constant) else "{}" for piece in pieces)
                    yield join(owner, "".join(texts)), {}


KINDS = {
    kind.__name__.replace("_", " "): kind
    for kind in (
        library,
        module_commands,
        terminal_commands,
        settings,
        metrics,
        slash_commands,
        controls,
        timer_kinds,
        stored_documents,
        shuffle_labels,
    )
}


def offered(kind):
    """The paths and facts of one kind that the code offers now."""
    return {join(kind, path): facts for path, facts in KINDS[kind]()}


def losses(snapshot, kind):
    """A sentence for each thing of this kind that the snapshot offers and the code no longer does."""
    then = {path: facts for path, facts in snapshot.items() if path.startswith(kind + SEPARATOR)}
    now, found = offered(kind), []
    gone = then.keys() - now.keys()
    for path, facts in then.items():
        if path not in gone:
            found += [f"{path}: {change}" for change in _changes(facts, now[path])]
        elif _parent(path) not in gone:
            found.append(f"{path}: it is gone")
    for path, facts in now.items():
        if facts.get("required") and path not in then and _parent(path) in then:
            found.append(f"{path}: it is new and required")
    return found


def _parent(path):
    return path.rpartition(SEPARATOR)[0]


def _changes(then, now):
    if now.get("required") and not then.get("required"):
        yield "it has become required"
        return
    for name, sign in (("least", 1), ("most", -1)):
        if name in now and (name not in then or sign * now[name] > sign * then[name]):
            yield f"the {name} it takes was {then.get(name, 'unlimited')} and is {now[name]}"
    for name in sorted(then.keys() - {"required", "least", "most"}):
        # They are compared as JSON because Python holds that 1 equals True.
        was, has = json.dumps(then[name]), json.dumps(now[name]) if name in now else "missing"
        if was != has:
            yield f"“{name}” was {was} and is {has}"


def write_snapshot(file):
    """Writes one path to a line. Raises `FileExistsError` rather than write a snapshot again."""
    lines = [
        f"{json.dumps(path, ensure_ascii=False)}: {json.dumps(facts, ensure_ascii=False)}"
        for kind in KINDS
        for path, facts in offered(kind).items()
    ]
    with file.open("x", encoding="utf-8") as target:
        target.write("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    write_snapshot(Path(sys.argv[1]))
