"""The log of what admins changed."""

from collections.abc import Sequence

from bot.base.i18n import N_, Translator
from bot.base.markup import clip, emoji_as_names, escape, lines, relative_time, small
from bot.features.admin.night_time import from_log, night_time_label
from bot.features.admin.settings_screen import ON_OFF_RULES, SETTING_NAMES, default_names, language_names
from bot.features.admin.zones import zone_name
from bot.features.games.registry import game_title
from bot.features.penalties.channel_packs import pack_names
from bot.features.penalties.packs import PACKS
from bot.ui.names import Names, name_of
from bot.ui.parts import Button, Screen, action, row, screen
from db.servers import Change

ACTION_NAMES = SETTING_NAMES | {
    "packs": N_("Built-in packs"),
    "added": N_("Added a penalty"),
    "edited": N_("Edited a penalty"),
    "removed": N_("Removed a penalty"),
    "imported": N_("Imported penalties"),
    "stopped": N_("Stopped a table"),
    "voided": N_("Voided a result"),
    "barred": N_("Barred a member"),
    "unbarred": N_("Lifted a bar"),
    "channel packs": N_("Packs by channel"),
    "forgave": N_("Forgave penalties"),
    "night_plan": N_("Saved a night's choices"),
    "season": N_("Ended a season"),
}
_MOST_CHANNELS = 5


def changes_screen(t: Translator, changes: Sequence[Change], names: Names) -> Screen:
    entries = (
        lines(
            t(
                "{label}: {value}",
                label=t(ACTION_NAMES[change.action]),
                value=_detail(t, change) or t("none"),
            )
            if change.action != "night_plan"
            else t(ACTION_NAMES[change.action]),
            small(f"{escape(name_of(t, names, change.user_id))} · {relative_time(change.at)}"),
        )
        for change in changes
        if change.action in ACTION_NAMES
    )
    return screen(
        f"### ⚙️ {t('Change log')}",
        lines(*entries) or t("Nothing has been changed yet."),
        small(t("`/admin export` has the whole log.")),
        row(Button(t("Back"), action("settings"))),
    )


def _detail(t: Translator, change: Change) -> str:
    """The stored value in the words of the control that set it."""
    text, values = change.detail, change.detail.split()
    match change.action:
        case "language":
            return language_names(t).get(text, text)
        case "defaults":
            return default_names(t).get(text, text)
        case "turn_seconds":
            return t("{seconds} seconds", seconds=text)
        case name if name in ON_OFF_RULES:
            return t("On") if text == "1" else t("Off")
        case "games_off":
            return t.join(game_title(t, game) for game in values)
        case "packs":
            return t.join(t(PACKS[pack].name) for pack in values)
        case "channels" | "daily_channel" | "club_channel":
            return " ".join(f"<#{each}>" for each in values[:_MOST_CHANNELS]) + " …" * (
                len(values) > _MOST_CHANNELS
            )
        case "scheduled_night":
            return night_time_label(t, from_log(text))
        case "manager_role" | "crown_role" | "crownless_role" | "night_role":
            return text and f"<@&{text}>"
        case "time_zone":
            return escape(zone_name(text))
        case "barred" | "unbarred":
            return text or t("Someone")
        case "channel packs":
            return f"<#{values[0]}> · {pack_names(t, tuple(values[1:]))}"
        case "forgave":
            return str(len(values))
    return escape(clip(emoji_as_names(text), 50))
