"""Every game's look, by the game's name."""

from typing import Any

from bot.screens import deal, doudizhu, highlow, klondike, niuniu
from bot.screens.sight import Look
from bot.words import N_, Words

LOOKS: dict[str, Look[Any, Any]] = {
    "highlow": highlow.LOOK,
    "niuniu": niuniu.LOOK,
    "doudizhu": doudizhu.LOOK,
    "klondike": klondike.LOOK,
    "deal": deal.LOOK,
}
TITLES = {name: look.title for name, look in LOOKS.items()} | {"daily": N_("Daily race")}
"""Also of the daily race, which has results of its own."""


def game_title(t: Words, name: str) -> str:
    return t(TITLES[name])
