"""The message that the demo opens on."""

from bot.base.i18n import Translator
from bot.base.markup import small
from bot.features.games.registry import PRESENTERS
from bot.ui.cards import Spread, card_names, spreads_scene
from bot.ui.parts import Button, Picture, Screen, Style, action, row, rows, screen
from games.cards import parse_cards

_HAND = parse_cards("TS JH QC KD AS")


def welcome_screen(t: Translator, friends: int, moderator: str) -> Screen:
    games = [
        Button(t(presenter.title), presenter.start_action or action("new", name), emoji=presenter.emoji)
        for name, presenter in PRESENTERS.items()
    ]
    return screen(
        "### 🌙 Cardnight",
        Picture(spreads_scene([Spread("", (_HAND,))]), card_names(t, _HAND)),
        t.plural(
            "Start a night, and {count} simulated friend will join you.",
            "Start a night, and {count} simulated friends will join you.",
            friends,
        ),
        row(Button(t("Start a night"), action("night new"), Style.GO, "🌙")),
        t("Or pick a single game:"),
        *rows([*games, Button(t("All help"), action("help", ""))], 2),
        small(
            t(
                "Type / below for every command. You own this server, so `/admin` works too. "
                "To take another member's seat, choose them at the top; {moderator} has a role.",
                moderator=moderator,
            )
        ),
    )
