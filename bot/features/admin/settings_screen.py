"""The settings, in pages that each fit a phone."""

from collections.abc import Iterable
from enum import StrEnum

from bot.base.i18n import LANGUAGES, N_, Translator, translator
from bot.base.markup import lines, small
from bot.engine.house_rules import TURN_SECONDS, HouseRules
from bot.features.admin.night_time import night_time_label
from bot.features.admin.zone_screens import zone_label
from bot.features.club.house_rules import ClubRules
from bot.features.daily.house_rules import DailyRules
from bot.features.games.boards import DAILY, NIGHT
from bot.features.games.house_rules import GameRules
from bot.features.games.registry import DEFAULTS, PRESENTERS, game_title
from bot.features.night.house_rules import NightRules
from bot.features.penalties.house_rules import PenaltyRules
from bot.ui.parts import (
    Button,
    Divider,
    Menu,
    Option,
    Part,
    Screen,
    Source,
    Style,
    action,
    row,
    rows,
    screen,
)

FOLLOW_DISCORD = "auto"
EXPIRY_DAYS = (1, 3, 7, 14, 30)
ON_OFF_RULES = (
    "penalties",
    "daily_penalty",
    "typed_forfeits",
    "night_threads",
    "weekly_recap",
    "monthly_seasons",
)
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
    "night_threads": N_("A thread for each night"),
    "club_channel": N_("Channel for the club's news"),
    "scheduled_night": N_("Scheduled night"),
    "fewest_players": N_("Players needed"),
    "night_role": N_("Role to ping"),
    "weekly_recap": N_("Weekly recap"),
    "monthly_seasons": N_("Monthly seasons"),
    "crown_role": N_("Crown role"),
    "crownless_role": N_("Role that cannot take the crown"),
}


class Page(StrEnum):
    GENERAL = "general"
    GAMES = "games"
    PENALTIES = "penalties"
    DAILY = "daily"
    CLUB = "club"


_PAGE_NAMES = {
    Page.GENERAL: N_("General"),
    Page.GAMES: N_("Games|a page of the settings"),
    Page.PENALTIES: N_("Penalties"),
    Page.DAILY: N_("Daily race"),
    Page.CLUB: N_("Club"),
}
_SETTINGS_ON = {
    Page.GAMES: ("games_off", "channels", "defaults", "night_threads"),
    Page.PENALTIES: ("penalties", "typed_forfeits", "expiry_days"),
    Page.DAILY: ("daily_penalty", "daily_channel"),
    Page.CLUB: ("club_channel", "weekly_recap", "monthly_seasons", "crown_role", "crownless_role"),
}


def page_of(setting: str) -> Page:
    return next((page for page, settings in _SETTINGS_ON.items() if setting in settings), Page.GENERAL)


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


def settings_screen(
    t: Translator, rules: HouseRules, notice: str | None = None, page: Page = Page.GENERAL
) -> Screen:
    draw = {
        Page.GENERAL: _general,
        Page.GAMES: _games,
        Page.PENALTIES: _penalties,
        Page.DAILY: _daily,
        Page.CLUB: _club,
    }[page]
    tabs = [
        Button(t(name), action("settings page", each), Style.MAIN if each is page else Style.PLAIN)
        for each, name in _PAGE_NAMES.items()
    ]
    tabs.append(Button(t("Change log"), action("changes")))
    return screen(lines(f"### ⚙️ {t('Settings')}", notice), *rows(tabs, 3), Divider(), *draw(t, rules))


def _general(t: Translator, rules: HouseRules) -> Iterable[Part | None]:
    languages = {code: _labelled(t, t("Language"), name) for code, name in language_names(t).items()}
    turn_times = {str(each): t("Turn time: {seconds} seconds", seconds=each) for each in TURN_SECONDS}
    return (
        _menu("language", t("Language"), languages, [rules.language or FOLLOW_DISCORD]),
        _menu("turn_seconds", t("Turn time"), turn_times, [rules.turn_seconds]),
        row(Button(_labelled(t, t("Time zone"), zone_label(rules)), action("zone"), emoji="🕒")),
        f"**{t('Manager role')}**",
        _picker("manager_role", t("Also allowed to use /admin"), Source.ROLES, [rules.manager_role]),
    )


def _games(t: Translator, rules: HouseRules) -> Iterable[Part | None]:
    games, defaults = {game: game_title(t, game) for game in SWITCHABLE}, default_names(t)
    current = {
        f"{name}={GameRules.of(rules).defaults.get(name, each.usual)}" for name, each in DEFAULTS.items()
    }
    others = {value: label for value, label in defaults.items() if value not in current}
    return (
        f"**{t('Games switched off')}**",
        _menu("games_off", t("Every game is on"), games, rules.games_off, several=True),
        f"**{t('Channels for games')}**",
        _picker("channels", t("Any channel"), Source.CHANNELS, rules.channels, 25),
        lines(
            f"**{t('Default modes')}**",
            small(t.join(label for value, label in defaults.items() if value in current)),
        ),
        _menu("defaults", t("Change a default"), others, ()),
        row(_switch(t, "night_threads", NightRules.of(rules).night_threads, t("A thread for each night"))),
    )


def _penalties(t: Translator, rules: HouseRules) -> Iterable[Part | None]:
    chosen = PenaltyRules.of(rules)
    expiries = {
        str(days): t.plural("Penalties expire after {count} day", "Penalties expire after {count} days", days)
        for days in EXPIRY_DAYS
    }
    return (
        row(
            _switch(t, "penalties", chosen.penalties, t("Penalties")),
            _switch(t, "typed_forfeits", NightRules.of(rules).typed_forfeits, t("Typed forfeits")),
        ),
        _menu("expiry_days", t("Days until penalties expire"), expiries, [chosen.expiry_days]),
        row(Button(t("Penalty list"), action("list", 0))),
    )


def _daily(t: Translator, rules: HouseRules) -> Iterable[Part | None]:
    daily = DailyRules.of(rules)
    return (
        row(_switch(t, "daily_penalty", daily.daily_penalty, t("Penalty for last place"))),
        f"**{t('Channel for daily results')}**",
        _picker("daily_channel", t("Post daily results in…"), Source.CHANNELS, [daily.daily_channel]),
    )


def _club(t: Translator, rules: HouseRules) -> Iterable[Part | None]:
    club = ClubRules.of(rules)
    is_paused = club.scheduled_night and NIGHT in rules.games_off
    night = _labelled(
        t, t("Scheduled night"), t("Paused") if is_paused else night_time_label(t, club.scheduled_night)
    )
    crown = (
        t("Crown role for each season's champion")
        if club.monthly_seasons
        else t("Crown role for each week's champion")
    )
    return (
        row(
            Button(
                night,
                action("schedule"),
                Style.GO if club.scheduled_night and not is_paused else Style.PLAIN,
            ),
            _switch(t, "weekly_recap", club.weekly_recap, t("Weekly recap")),
            _switch(t, "monthly_seasons", club.monthly_seasons, t("Monthly seasons")),
        ),
        small(t("The scheduled night is paused while nights are switched off.")) if is_paused else None,
        small(t("The recap comes on Mondays at 10:00. After a week with no games, I keep quiet.")),
        _picker("club_channel", t("Post these in…"), Source.CHANNELS, [club.club_channel]),
        f"**{crown}**",
        _picker("crown_role", t("No crown"), Source.ROLES, [club.crown_role]),
        small(t("Members with this role, such as moderators, are passed over:")) if club.crown_role else None,
        _picker("crownless_role", t("Anyone can take the crown"), Source.ROLES, [club.crownless_role])
        if club.crown_role
        else None,
    )


def _menu(
    name: str, prompt: str, labels: dict[str, str], chosen: Iterable[object], several: bool = False
) -> Menu:
    values = set(map(str, chosen))
    options = tuple(Option(label, value, chosen=value in values) for value, label in labels.items())
    return Menu(action("set", name), prompt, options, int(not several), len(options) if several else 1)


def _picker(name: str, prompt: str, source: Source, chosen: Iterable[int | None], most: int = 1) -> Menu:
    options = tuple(Option("", str(each)) for each in chosen if each)
    return Menu(action("set", name), prompt, options, 0, most, source, offers_forums=name == "channels")


def _switch(t: Translator, name: str, is_on: bool, label: str) -> Button:
    return Button(
        _labelled(t, label, t("On") if is_on else t("Off")),
        action("switch", name, int(not is_on)),
        Style.GO if is_on else Style.PLAIN,
    )


def _labelled(t: Translator, label: str, value: str) -> str:
    return t("{label}: {value}", label=label, value=value)
