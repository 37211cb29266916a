"""What is kept one tap away from a night: everyone's place, and how to check its shuffles."""

from bot.base.i18n import Translator
from bot.base.markup import fit, lines, small
from bot.features.games.registry import game_title
from bot.features.night import wording
from bot.features.night.night import Night
from bot.features.night.roster import MOST_PLAYERS
from bot.ui.parts import Button, Screen, action, row, screen
from games.shuffle import seed_hash

_ROOM = 3000


def more_screen(t: Translator, night: Night, viewer: int | None) -> Screen:
    players = wording.players_of(t, night)
    everyone = wording.standings(t, night, players, viewer, most=MOST_PLAYERS).splitlines()
    return screen(
        f"### 🌙 {t('Game night')}",
        fit(everyone, _ROOM, lambda count: t("…and {count} more.", count=count)),
        wording.notes(wording.scoring(t, night), wording.stakes(t, night)),
        row(
            Button(t("Rules"), action("help", night.kind)),
            wording.predict_button(t, night),
            wording.button(night, t("Verify"), "proof"),
        ),
    )


def record_screen(t: Translator, night: Night) -> Screen:
    played = [
        f"`{number}` {game_title(t, each.game)} " + " ".join(f"`{hand.table_id}`" for hand in each.hands)
        for number, each in enumerate(night.rounds, 1)
    ]
    return screen(
        f"### 🔒 {t('Game night')}",
        fit(played[::-1], _ROOM, lambda count: t("…and {count} before those.", count=count)),
        lines(
            t("Every hand is an ordinary table. `/verify` and `/replay` take its code."),
            small(
                t(
                    "All tonight's shuffles follow from one secret. Its hash: `{hash}`",
                    hash=seed_hash(night.secret),
                )
            ),
            "" if night.is_open else small(t("The secret: `{secret}`", secret=night.secret)),
        ),
    )
