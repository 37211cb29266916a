"""Every game's look, by the game's name."""

from typing import Any

from bot.house_rules import HouseRules
from bot.screens import deal, doudizhu, highlow, klondike, niuniu
from bot.screens.sight import Look
from bot.tables.table import DAILY
from bot.words import N_, Words

LOOKS: dict[str, Look[Any, Any]] = {
    "highlow": highlow.LOOK,
    "niuniu": niuniu.LOOK,
    "doudizhu": doudizhu.LOOK,
    "klondike": klondike.LOOK,
    "deal": deal.LOOK,
}
TITLES = {name: look.title for name, look in LOOKS.items()} | {DAILY: N_("Daily race")}
"""Also of the daily race, which has results of its own."""
DEFAULTS = {f"{game}.{name}": each for game, look in LOOKS.items() for name, each in look.defaults.items()}
"""By the names under which a server's choices are stored."""


def server_defaults(rules: HouseRules, game: str) -> dict[str, str]:
    return {
        name: rules.defaults.get(f"{game}.{name}", each.usual) for name, each in LOOKS[game].defaults.items()
    }


def game_title(t: Words, name: str) -> str:
    return t(TITLES[name])
