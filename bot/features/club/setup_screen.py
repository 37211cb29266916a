"""The card that sets a server up. Its choices are buttons where they can be, since a menu costs two taps."""

from bot.base.i18n import LANGUAGES, Translator, translator
from bot.base.markup import lines, small
from bot.engine.house_rules import HouseRules
from bot.features.admin.zone_screens import zone_label
from bot.features.penalties.house_rules import PenaltyRules
from bot.features.penalties.packs import PACKS
from bot.ui.parts import Button, Menu, Option, Screen, Source, Style, action, row, rows, screen


def setup_screen(t: Translator, rules: HouseRules) -> Screen:
    def choice(label: str, control: str, is_chosen: bool) -> Button:
        return Button(f"✓ {label}" if is_chosen else label, control, Style.MAIN if is_chosen else Style.PLAIN)

    languages = [
        choice(translator(code).name, action("setup language", code), code == rules.language)
        for code in LANGUAGES
    ]
    are_on = PenaltyRules.of(rules).packs
    packs = [
        choice(t(pack.name), action("setup pack", name, int(name not in are_on)), name in are_on)
        for name, pack in PACKS.items()
    ]
    channels = tuple(Option("", str(channel)) for channel in rules.channels)
    most = 25 if len(channels) > 1 else 1
    return screen(
        lines(
            f"### 🌙 {t('Set up Cardnight')}",
            small(
                t("I deal cards, and losers owe a penalty. An admin can change any of this, or just start.")
            ),
        ),
        *rows(languages),
        Menu(action("setup channel"), t("Games in any channel"), channels, 0, most, Source.CHANNELS),
        row(
            Button(
                t("{label}: {value}", label=t("Time zone"), value=zone_label(rules)),
                action("setup ask zone"),
                emoji="🕒",
            )
        ),
        f"**{t('Penalties')}**",
        *rows(packs),
        row(Button(t("Start a first game"), action("setup game"), Style.GO, "🃏")),
        row(
            Button(t("Post a Play panel"), action("play panel"), emoji="📌"),
            Button(t("Settings"), action("settings")),
            Button(t("Help"), action("help", "")),
        ),
    )
