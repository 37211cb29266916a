"""Every game's presenter and command."""

from bot.base.i18n import N_, Translator
from bot.features.games import bluff, deal, doudizhu, highlow, klondike, niuniu
from bot.features.games.contests import DAILY, NIGHT
from bot.ui.presenter import AnyPresenter

_MODULES = (highlow, bluff, niuniu, doudizhu, klondike, deal)
"""In the order that menus and help list them. Each has a `PRESENTER` and a `command`."""

PRESENTERS: dict[str, AnyPresenter] = {module.PRESENTER.game.name: module.PRESENTER for module in _MODULES}
COMMANDS = [module.command for module in _MODULES]
TITLES = {name: presenter.title for name, presenter in PRESENTERS.items()} | {
    DAILY: N_("Daily race"),
    NIGHT: N_("Game night"),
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
