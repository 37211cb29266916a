"""Asking for the day and time of the weekly night."""

from collections.abc import Mapping, Sequence

from bot.base.i18n import N_, Translator, out_of_date
from bot.engine.house_rules import HouseRules
from bot.features.admin.zone_screens import zone_label
from bot.features.club.house_rules import ClubRules, WeeklyTime
from bot.ui.parts import Field, Menu, Modal, Option, action

WEEKDAYS = (
    N_("Monday"),
    N_("Tuesday"),
    N_("Wednesday"),
    N_("Thursday"),
    N_("Friday"),
    N_("Saturday"),
    N_("Sunday"),
)
OFF = "off"
_USUAL = WeeklyTime(4, 20, 0)
_CHOICES = (range(7), range(24), range(0, 60, 15))


def weekly_time_label(t: Translator, when: WeeklyTime | None) -> str:
    return f"{t(WEEKDAYS[when.weekday])} {when.hour:02}:{when.minute:02}" if when else t("Off")


def weekly_time_modal(t: Translator, rules: HouseRules) -> Modal:
    now = ClubRules.of(rules).weekly_night or _USUAL

    def field(name: str, label: str, labels: Mapping[object, str], note: str | None = None) -> Field:
        options = (
            Option(text, str(value), chosen=value == getattr(now, name)) for value, text in labels.items()
        )
        return Field(label, Menu(name, label, tuple(options)), note)

    days, hours, minutes = _CHOICES
    fields = (
        field("weekday", t("Day"), {OFF: t("No weekly night"), **{day: t(WEEKDAYS[day]) for day in days}}),
        field("hour", t("Hour"), {hour: f"{hour:02}" for hour in hours}, zone_label(rules)),
        field("minute", t("Minute"), {minute: f"{minute:02}" for minute in minutes}),
    )
    return Modal(t("Weekly night"), action("set", "weekly_night"), fields)


def read_weekly_time(values: Sequence[str]) -> WeeklyTime | None:
    """From the form's answers, in the order of its fields."""
    if OFF in values:
        return None
    if len(values) != len(_CHOICES) or not all(
        value in map(str, allowed) for value, allowed in zip(values, _CHOICES, strict=True)
    ):
        raise out_of_date()
    return WeeklyTime(*map(int, values))
