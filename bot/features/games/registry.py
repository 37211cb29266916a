"""Every game's presenter and commands."""

from bot.base.i18n import N_, Translator
from bot.features.games.bigtwo import presenter as bigtwo
from bot.features.games.bluff import presenter as bluff
from bot.features.games.boards import DAILY, NIGHT, PREDICTIONS
from bot.features.games.deal import presenter as deal
from bot.features.games.doudizhu import presenter as doudizhu
from bot.features.games.highlow import presenter as highlow
from bot.features.games.klondike import presenter as klondike
from bot.features.games.niuniu import presenter as niuniu
from bot.features.games.paodekuai import presenter as paodekuai
from bot.features.games.president import presenter as president
from bot.features.games.puzzle import presenter as puzzle
from bot.ui.presenter import AnyPresenter

_MODULES = (highlow, bluff, niuniu, doudizhu, paodekuai, bigtwo, president, klondike, puzzle, deal)
"""In the order that menus and help list them. Each has a `PRESENTER`, and most a `command`.

It may also have `odds`, which goes under `/odds`, and `controls` of its own.
"""

PRESENTERS: dict[str, AnyPresenter] = {module.PRESENTER.game.name: module.PRESENTER for module in _MODULES}
COMMANDS = [module.command for module in _MODULES if hasattr(module, "command")]
ODDS_COMMANDS = [module.odds for module in _MODULES if hasattr(module, "odds")]
CONTROLS = [control for module in _MODULES for control in getattr(module, "controls", ())]
TITLES = {name: presenter.title for name, presenter in PRESENTERS.items()} | {
    DAILY: N_("Daily race"),
    NIGHT: N_("Game night"),
    PREDICTIONS: N_("Predictions"),
}
"""The daily race and the night are among them, because they have results of their own."""
DEFAULTS = {
    f"{game}.{name}": default
    for game, presenter in PRESENTERS.items()
    for name, default in presenter.defaults.items()
}
"""The options that admins may set, by the names under which a server's choices are stored."""


def game_title(t: Translator, name: str) -> str:
    return t(TITLES[name])
