"""The day and time of the scheduled night, as the settings and the change log show it."""

from datetime import date

from bot.base.i18n import N_, Translator
from bot.features.club.house_rules import NightTime

WEEKDAYS = (
    N_("Monday"),
    N_("Tuesday"),
    N_("Wednesday"),
    N_("Thursday"),
    N_("Friday"),
    N_("Saturday"),
    N_("Sunday"),
)
_OFF = "off"


def night_time_label(t: Translator, when: NightTime | None) -> str:
    if when is None:
        return t("Off")
    day = t(WEEKDAYS[when.day]) if isinstance(when.day, int) else when.day
    return f"{day} {when.hour:02}:{when.minute:02}"


def to_log(when: NightTime | None) -> str:
    return " ".join(map(str, when)) if when else _OFF


def from_log(detail: str) -> NightTime | None:
    if detail.startswith(_OFF):
        return None
    day, hour, minute = detail.split()
    return NightTime(int(day) if day.isdecimal() else date.fromisoformat(day), int(hour), int(minute))
