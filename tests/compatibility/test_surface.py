"""Nothing that a release offered is lost, and the guard notices when something is."""

import ast
import dataclasses
import importlib
import inspect
import json
import shutil
from enum import StrEnum
from pathlib import Path

import click
import discord
import msgspec
import prometheus_client
import pytest
from pydantic.fields import FieldInfo

from bot import cli
from bot.settings import Settings
from games import cards, deal, errors, game, klondike, niuniu, registry, shuffle
from tests.compatibility import lookups, surface

FOLDER = Path(__file__).parent
FIRST_RELEASE = FOLDER / "surface-1.0.0.json"


def losses(kind, snapshot=FIRST_RELEASE):
    return surface.losses(json.loads(snapshot.read_text("utf-8")), kind)


def assert_caught(kind, *expected):
    found = "\n".join(losses(kind))
    assert [loss for loss in expected if loss not in found] == [], found


@pytest.mark.parametrize("kind", surface.KINDS)
@pytest.mark.parametrize("snapshot", sorted(FOLDER.glob("surface-*.json")), ids=lambda path: path.name)
def test_all_that_a_release_offered_is_still_offered(snapshot, kind):
    found = losses(kind, snapshot)
    assert not found, "\n".join(found)


@pytest.mark.parametrize("name", surface.OFFERED_MODULES)
def test_an_offered_module_lists_its_names(name):
    module = importlib.import_module(name)
    assert module.__all__
    assert set(module.__all__) <= vars(module).keys()


@pytest.mark.parametrize("name", surface.PLAIN_MODULES)
def test_a_plain_module_offers_every_public_name_that_it_defines(name):
    module, defined = importlib.import_module(name), set()
    for statement in ast.parse(inspect.getsource(module)).body:
        match statement:
            case ast.FunctionDef(name) | ast.ClassDef(name) | ast.Assign([ast.Name(name)]):
                defined.add(name)
            case ast.AnnAssign(ast.Name(name)):
                defined.add(name)
    assert {name for name in defined if not name.startswith("_")} == set(module.__all__)


def test_a_new_snapshot_holds_every_kind_and_is_never_written_again(tmp_path):
    file = tmp_path / "surface.json"
    surface.write_snapshot(file)
    assert {path.split(" > ")[0] for path in json.loads(file.read_text("utf-8"))} == set(surface.KINDS)
    with pytest.raises(FileExistsError):
        surface.write_snapshot(file)


# The library


def test_a_name_that_is_no_longer_offered_is_caught(monkeypatch):
    monkeypatch.setattr(niuniu, "__all__", [name for name in niuniu.__all__ if name != "score"])
    assert losses("library") == ["library > games.niuniu.score: it is gone"]


@pytest.mark.parametrize(
    ("solve", "loss"),
    [
        (lambda position, effort=80_000: None, "argument budget: it is gone"),
        (lambda position, budget=1: None, "argument budget: “default” was 80000 and is 1"),
        (lambda position, budget: None, "argument budget: it has become required"),
        (lambda position, *, budget=80_000: None, "argument budget: “position” was 1 and is missing"),
        (lambda position, /, budget=80_000: None, "argument position: “by name” was true and is missing"),
        (lambda position, seed=0, budget=80_000: None, "argument budget: “position” was 1 and is 2"),
        (lambda position, budget=80_000, *, seed: None, "argument seed: it is new and required"),
    ],
)
def test_a_changed_argument_is_caught(monkeypatch, solve, loss):
    monkeypatch.setattr(klondike, "solve", solve)
    assert losses("library") == [f"library > games.klondike.solve > {loss}"]


def test_a_lost_field_method_property_base_constant_or_game_is_caught(monkeypatch):
    monkeypatch.setattr(game, "Risk", dataclasses.make_dataclass("Risk", ["seat", "chance"]))
    monkeypatch.delattr(shuffle.Stream, "choice")
    monkeypatch.delattr(klondike.Position, "won")
    monkeypatch.setattr(
        errors, "Impossible", type("Impossible", (ValueError,), {"__init__": lambda self: None})
    )
    monkeypatch.setattr(cards, "SUITS", "SHDC")
    monkeypatch.delitem(registry.GAMES, "deal")
    assert_caught(
        "library",
        "games.game.Risk > attribute won: it is gone",
        "games.shuffle.Stream > method choice: it is gone",
        "games.klondike.Position > attribute won: it is gone",
        "games.errors.Impossible > base Explained: it is gone",
        'games.cards.SUITS: “value” was "SHCD" and is "SHDC"',
        "games.registry.GAMES > value deal: it is gone",
    )


def test_a_changed_enum_value_is_caught(monkeypatch):
    monkeypatch.setattr(game.Verdict.WIN, "_value_", "won")
    assert_caught("library", 'games.game.Verdict > member WIN: “value” was "win" and is "won"')
    assert_caught("stored documents", "table > standings > each item > verdict > value win: it is gone")


def test_the_library_may_grow(monkeypatch):
    parameters = inspect.signature(klondike.solve).parameters.values()
    seed = inspect.Parameter("seed", inspect.Parameter.KEYWORD_ONLY, default=0)
    monkeypatch.setattr(
        klondike.solve, "__signature__", inspect.Signature([*parameters, seed]), raising=False
    )
    monkeypatch.setattr(
        game, "Risk", dataclasses.make_dataclass("Risk", [("new", int, 0)], bases=(game.Risk,), frozen=True)
    )
    monkeypatch.setattr(game, "Level", StrEnum("Level", [*game.Level.__members__, "PERFECT"]))
    monkeypatch.setattr(niuniu, "brand_new", lambda needed: None, raising=False)
    monkeypatch.setattr(niuniu, "__all__", [*niuniu.__all__, "brand_new"])
    assert "library > games.klondike.solve > argument seed" in surface.offered("library")
    assert losses("library") == []


# What is read from the source


@pytest.fixture
def source(tmp_path, monkeypatch):
    """A copy of the project's source and docs, which the guard reads in place of the real ones."""
    skipped = shutil.ignore_patterns("__pycache__", "*.png", "*.po")
    for folder in ("benchmarks", "bot", "docs", "games"):
        shutil.copytree(surface.ROOT / folder, tmp_path / folder, ignore=skipped)
    monkeypatch.setattr(surface, "ROOT", tmp_path)
    return tmp_path


def rewrite(file, old, new):
    file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")


def test_a_lost_module_command_or_flag_is_caught(source):
    (source / "bot/locales/__main__.py").unlink()
    rewrite(source / "benchmarks/crashes.py", '"--kills"', '"--rounds"')
    assert losses("module commands") == [
        "module commands > benchmarks.crashes > --kills: it is gone",
        "module commands > bot.locales: it is gone",
    ]


def test_a_changed_shuffle_label_is_caught(source):
    rewrite(source / "games/niuniu/rules.py", '"deck:0"', '"deck"')
    assert losses("shuffle labels") == ["shuffle labels > niuniu > deck:0: it is gone"]


# The terminal and the host's settings


def flag(command, name):
    return next(each for each in cli.main.commands[command].params if name in each.opts)


def test_a_changed_terminal_is_caught(monkeypatch):
    monkeypatch.delitem(cli.main.commands, "doctor")
    monkeypatch.setattr(flag("judge", "--json"), "opts", ["--as-json"])
    monkeypatch.setattr(flag("judge", "--rules"), "type", click.Choice(["classic"]))
    monkeypatch.setattr(flag("deal", "--players"), "default", 4)
    monkeypatch.setattr(cli.main.commands["demo"], "params", [click.Option(["--name"], required=True)])
    assert_caught(
        "terminal commands",
        "cardnight > doctor: it is gone",
        "judge > --json: it is gone",
        "judge > --rules > value special: it is gone",
        "deal > --players: “default” was 3 and is 4",
        "demo > --name: it is new and required",
    )


def test_the_terminal_may_grow(monkeypatch):
    rules, dealing = flag("judge", "--rules"), cli.main.commands["deal"]
    monkeypatch.setattr(rules, "type", click.Choice([*rules.type.choices, "brand new"]))
    monkeypatch.setattr(dealing, "params", [click.Option(["--brand-new"]), *dealing.params])
    monkeypatch.setitem(cli.main.commands, "new", click.Command("new", params=[click.Argument(["needed"])]))
    assert losses("terminal commands") == []


def test_a_changed_setting_is_caught(monkeypatch):
    fields = Settings.model_fields
    monkeypatch.delitem(fields, "health_host")
    monkeypatch.setattr(fields["tables_per_server"], "default", 50)
    monkeypatch.setattr(fields["shard_count"], "metadata", fields["tables_per_member"].metadata)
    monkeypatch.setitem(fields, "owner", FieldInfo.from_annotation(int))
    assert_caught(
        "settings",
        "health_host: it is gone",
        "tables_per_server: “default” was 100 and is 50",
        "shard_count: the most it takes was unlimited and is 20",
        "owner: it is new and required",
    )


def test_a_renamed_metric_is_caught(monkeypatch):
    make = prometheus_client.Gauge.__init__

    def make_renamed(self, name, *arguments, **options):
        make(self, name.replace("servers", "guilds"), *arguments, **options)

    monkeypatch.setattr(prometheus_client.Gauge, "__init__", make_renamed)
    assert losses("metrics") == ["metrics > cardnight_servers: it is gone"]


# Discord


@pytest.fixture
def client(monkeypatch):
    """The one client that the guard looks at during a test."""
    client = lookups.new_client()
    monkeypatch.setattr(lookups, "new_client", lambda: client)
    return client


def option(client, command, name):
    return client.tree.get_command(command)._params[name]


def test_a_changed_slash_command_is_caught(client, monkeypatch):
    client.tree.remove_command("daily")
    monkeypatch.setattr(option(client, "highlow", "mode").choices[0], "value", "one round")
    monkeypatch.setattr(option(client, "deal", "players"), "type", discord.AppCommandOptionType.string)
    monkeypatch.setattr(option(client, "deal", "cards"), "required", True)
    monkeypatch.setattr(option(client, "solitaire", "deal"), "max_value", 1000)
    monkeypatch.delitem(client.tree.get_command("niuniu")._params, "rules")
    assert_caught(
        "slash commands",
        "/daily: it is gone",
        "/highlow > option mode > value round: it is gone",
        "/deal > option players: “type” was 4 and is 3",
        "/deal > option cards: it has become required",
        "/solitaire > option deal: the most it takes was 999999999 and is 1000",
        "/niuniu > option rules: it is gone",
    )


def test_slash_commands_may_grow(client, monkeypatch):
    @client.tree.command()
    async def brand_new(interaction: discord.Interaction, needed: int):
        """A command that no release has."""

    mode = option(client, "highlow", "mode")
    monkeypatch.setattr(
        mode, "choices", [discord.app_commands.Choice(name="New", value="new"), *mode.choices]
    )
    monkeypatch.setattr(option(client, "solitaire", "deal"), "max_value", None)
    assert losses("slash commands") == []


def test_a_changed_control_is_caught(client):
    controls = client.router.controls
    del controls["rematch"]
    controls["move"] = controls["move"]._replace(converters=[str, str, str])
    controls["join"] = controls["join"]._replace(converters=[str, int])
    controls["judge"] = controls["judge"]._replace(converters=[StrEnum("Rules", ["CLASSIC"])])
    assert_caught(
        "controls",
        "rematch: it is gone",
        'move > argument 2: “type” was "int" and is "str"',
        "join > argument 2: it is new and required",
        "judge > argument 1 > value special: it is gone",
    )


# What is stored


def test_a_lost_timer_kind_is_caught(client, monkeypatch):
    monkeypatch.delitem(client.scheduler._timer_handlers, "race")
    assert losses("timer kinds") == ["timer kinds > race: it is gone"]


def change_house_rules(monkeypatch, fields, **options):
    changed = msgspec.defstruct("Changed", fields, bases=(lookups.HouseRules,), kw_only=True, **options)
    monkeypatch.setattr(lookups, "HouseRules", changed)


@pytest.mark.parametrize(
    ("field", "rename", "loss"),
    [
        (("turn_seconds", int, 30), None, "turn_seconds: “default” was 60 and is 30"),
        (("time_zone", str, "UTC"), {"time_zone": "zone"}, "time_zone: it is gone"),
        (("language", str, None), None, "language > type none: it is gone"),
        (("owner", int), None, "owner: it is new and required"),
    ],
)
def test_a_changed_stored_field_is_caught(monkeypatch, field, rename, loss):
    change_house_rules(monkeypatch, [field], rename=rename)
    assert losses("stored documents") == [f"stored documents > house rules > {loss}"]


def test_a_changed_default_of_a_game_is_caught(monkeypatch):
    options = dataclasses.make_dataclass("Options", [("cards", int, 13)], bases=(deal.Options,), frozen=True)
    monkeypatch.setitem(registry.GAMES, "deal", dataclasses.replace(deal.GAME, options=options))
    assert losses("stored documents") == [
        "stored documents > deal options > cards: “default” was 17 and is 13"
    ]


def test_a_stored_document_may_grow_and_its_class_be_renamed(monkeypatch):
    change_house_rules(monkeypatch, [("brand_new", int, 0), ("turn_seconds", int | None, 60)])
    assert losses("stored documents") == []
