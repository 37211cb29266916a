"""The settings panel."""

from collections.abc import Iterable

from bot.base.i18n import LANGUAGES, N_, Translator, translator
from bot.base.markup import lines, small
from bot.engine.house_rules import EXPIRY_DAYS, TURN_SECONDS, HouseRules
from bot.features.admin.zone_screens import zone_label
from bot.features.games.contests import DAILY, NIGHT
from bot.features.games.registry import DEFAULTS, PRESENTERS, game_title
from bot.ui.parts import (
    Button,
    Menu,
    Option,
    Screen,
    Source,
    Style,
    action,
    row,
    screen,
)

FOLLOW_DISCORD = "auto"
SWITCHABLE = (*PRESENTERS, DAILY, NIGHT)
SETTING_NAMES = {
    "language": N_("Language"),
    "time_zone": N_("Time zone"),
    "turn_seconds": N_("Turn time"),
    "games_off": N_("Games switched off"),
    "channels": N_("Channels for games"),
    "defaults": N_("Default modes"),
    "penalties": N_("Penalties"),
    "typed_forfeits": N_("Hosts may type a forfeit"),
    "expiry_days": N_("Days until penalties expire"),
    "manager_role": N_("Manager role"),
    "daily_channel": N_("Channel for daily results"),
    "daily_penalty": N_("Penalty for last in the daily race"),
}


def language_names(t: Translator) -> dict[str, str]:
    return {FOLLOW_DISCORD: t("as in Discord")} | {
        language: translator(language).name for language in LANGUAGES
    }


def default_names(t: Translator) -> dict[str, str]:
    """A label for each choice of default, by values such as `highlow.mode=round`."""
    return {
        f"{option}={value}": f"{game_title(t, option.partition('.')[0])} · {t(name)}"
        for option, default in DEFAULTS.items()
        for value, name in default.names.items()
    }


def settings_screen(t: Translator, rules: HouseRules, notice: str | None = None) -> Screen:
    def menu(
        name: str, labels: dict[str, str], chosen: Iterable[object], prompt: str = "", several: bool = False
    ) -> Menu:
        values = set(map(str, chosen))
        options = tuple(Option(label, value, chosen=value in values) for value, label in labels.items())
        return Menu(
            action("set", name),
            prompt or t(SETTING_NAMES[name]),
            options,
            int(not several),
            len(options) if several else 1,
        )

    def picker(name: str, prompt: str, source: Source, chosen: Iterable[int | None], most: int = 1) -> Menu:
        options = tuple(Option("", str(each)) for each in chosen if each)
        return Menu(action("set", name), prompt, options, 0, most, source, offers_forums=name == "channels")

    def switch(name: str, is_on: bool, label: str) -> Button:
        state = t("On") if is_on else t("Off")
        return Button(
            t("{label}: {value}", label=label, value=state),
            action("switch", name, int(not is_on)),
            Style.GO if is_on else Style.PLAIN,
        )

    defaults = default_names(t)
    current = (defaults[f"{name}={rules.defaults.get(name, each.usual)}"] for name, each in DEFAULTS.items())
    return screen(
        lines(f"### ⚙️ {t('Settings')}", notice),
        menu(
            "language",
            {
                code: t("{label}: {value}", label=t("Language"), value=name)
                for code, name in language_names(t).items()
            },
            [rules.language or FOLLOW_DISCORD],
        ),
        menu(
            "turn_seconds",
            {str(s): t("Turn time: {seconds} seconds", seconds=s) for s in TURN_SECONDS},
            [rules.turn_seconds],
        ),
        row(
            Button(
                t("{label}: {value}", label=t("Time zone"), value=zone_label(rules)),
                action("zone"),
                emoji="🕒",
            ),
            switch("penalties", rules.penalties, t("Penalties")),
            switch("typed_forfeits", rules.typed_forfeits, t("Typed forfeits")),
        ),
        menu(
            "expiry_days",
            {
                str(d): t.plural(
                    "Penalties expire after {count} day", "Penalties expire after {count} days", d
                )
                for d in EXPIRY_DAYS
            },
            [rules.expiry_days],
        ),
        f"**{t('Games switched off')}**",
        menu(
            "games_off",
            {game: game_title(t, game) for game in SWITCHABLE},
            rules.games_off,
            t("Every game is on"),
            several=True,
        ),
        f"**{t('Channels for games')}**",
        picker("channels", t("Any channel"), Source.CHANNELS, rules.channels, 25),
        lines(f"**{t('Default modes')}**", *map(small, current)),
        menu("defaults", defaults, (), t("Change a default")),
        f"**{t('Daily race')}**",
        row(switch("daily_penalty", rules.daily_penalty, t("Penalty for last place"))),
        picker("daily_channel", t("Post daily results in…"), Source.CHANNELS, [rules.daily_channel]),
        f"**{t('Manager role')}**",
        picker("manager_role", t("Also allowed to use /admin"), Source.ROLES, [rules.manager_role]),
        row(Button(t("Penalty list"), action("list", 0)), Button(t("Change log"), action("changes"))),
    )
