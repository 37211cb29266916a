"""The settings panel."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from bot.house_rules import EXPIRY_DAYS, TURN_SECONDS, HouseRules
from bot.markup import clip, escape, lines, relative_time, small
from bot.screens import highlow, niuniu
from bot.screens.debts import Names, name_of
from bot.screens.looks import LOOKS, game_title
from bot.screens.parts import (
    Blank,
    Button,
    Field,
    Form,
    Menu,
    Option,
    Screen,
    Source,
    Style,
    action,
    row,
    screen,
)
from bot.screens.table import LEVEL_NAMES
from bot.words import LANGUAGES, N_, Words, words
from db.servers import Change

FOLLOW_DISCORD = "auto"
SWITCHABLE = (*LOOKS, "daily")
DEFAULT_NAMES: dict[str, Mapping[Any, str]] = {
    "highlow.mode": highlow.MODE_NAMES,
    "niuniu.mode": niuniu.MODE_NAMES,
    "niuniu.rules": niuniu.RULES_NAMES,
    "doudizhu.level": LEVEL_NAMES,
}
"""The values of each option in `USUAL_DEFAULTS`, with their names."""

CHANGE_NAMES = {
    "language": N_("Language"),
    "time_zone": N_("Time zone"),
    "turn_seconds": N_("Turn time"),
    "games_off": N_("Games switched off"),
    "channels": N_("Channels for games"),
    "defaults": N_("Default modes"),
    "penalties": N_("Penalties"),
    "expiry_days": N_("Days until penalties expire"),
    "manager_role": N_("Manager role"),
    "daily_channel": N_("Channel for daily results"),
    "daily_penalty": N_("Penalty for last in the daily race"),
    "packs": N_("Built-in packs"),
    "added": N_("Added a penalty"),
    "edited": N_("Edited a penalty"),
    "removed": N_("Removed a penalty"),
    "imported": N_("Imported penalties"),
    "stopped": N_("Stopped a table"),
    "forgave": N_("Forgave penalties"),
    "season": N_("Ended a season"),
}


def settings_screen(t: Words, rules: HouseRules, notice: str | None = None) -> Screen:
    def menu(
        name: str, labels: dict[str, str], chosen: Iterable[object], prompt: str = "", several: bool = False
    ) -> Menu:
        values = set(map(str, chosen))
        options = tuple(Option(label, value, chosen=value in values) for value, label in labels.items())
        return Menu(
            action("set", name),
            prompt or t(CHANGE_NAMES[name]),
            options,
            int(not several),
            len(options) if several else 1,
        )

    def picker(name: str, prompt: str, source: Source, chosen: Iterable[int | None], most: int = 1) -> Menu:
        options = tuple(Option("", str(each)) for each in chosen if each)
        return Menu(action("set", name), prompt, options, 0, most, source)

    def switch(name: str, is_on: bool, label: str) -> Button:
        state = t("On") if is_on else t("Off")
        return Button(
            f"{label}: {state}", action("switch", name, int(not is_on)), Style.GO if is_on else Style.PLAIN
        )

    languages = {FOLLOW_DISCORD: t("as in Discord")} | {
        language: words(language).name for language in LANGUAGES
    }
    defaults = {
        f"{option}={value}": f"{game_title(t, option.partition('.')[0])}: {t(name)}"
        for option, names in DEFAULT_NAMES.items()
        for value, name in names.items()
    }
    current = " · ".join(defaults[f"{option}={rules.default_of(option)}"] for option in DEFAULT_NAMES)
    return screen(
        lines(f"### ⚙️ {t('Settings')}", notice),
        menu(
            "language",
            {code: f"{t('Language')}: {name}" for code, name in languages.items()},
            [rules.language or FOLLOW_DISCORD],
        ),
        menu(
            "turn_seconds",
            {str(s): t("Turn time: {seconds} seconds", seconds=s) for s in TURN_SECONDS},
            [rules.turn_seconds],
        ),
        row(
            Button(f"{t('Time zone')}: {rules.time_zone}", action("zone"), emoji="🕒"),
            switch("penalties", rules.penalties, t("Penalties")),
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
        lines(f"**{t('Default modes')}**", small(current)),
        menu("defaults", defaults, (), t("Change a default")),
        f"**{t('Daily race')}**",
        row(switch("daily_penalty", rules.daily_penalty, t("Penalty for last place"))),
        picker("daily_channel", t("Post daily results in…"), Source.CHANNELS, [rules.daily_channel]),
        f"**{t('Manager role')}**",
        picker("manager_role", t("Also allowed to use /admin"), Source.ROLES, [rules.manager_role]),
        row(Button(t("Penalty list"), action("list", 0)), Button(t("Change log"), action("changes"))),
    )


def zone_form(t: Words, rules: HouseRules) -> Form:
    field = Field(
        t("Time zone"), Blank("zone", rules.time_zone, longest=60), t("A big city, Europe/London or UTC+8")
    )
    return Form(t("Time zone"), action("set", "time_zone"), (field,))


def changes_screen(t: Words, changes: Sequence[Change], names: Names) -> Screen:
    entries = (
        f"{relative_time(change.at)} **{escape(name_of(t, names, change.user_id))}** · "
        f"{t(CHANGE_NAMES.get(change.action, change.action))}: {escape(clip(change.detail, 50)) or '–'}"
        for change in changes
    )
    return screen(
        f"### ⚙️ {t('Change log')}",
        lines(*entries) or t("Nothing has been changed yet."),
        small(t("`/admin export` has the whole log.")),
        row(Button(t("Back"), action("settings"))),
    )
