"""Asking for the server's time zone."""

from datetime import UTC, datetime, timedelta, tzinfo
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.base.i18n import Translator
from bot.base.markup import clip, escape, lines, small
from bot.engine.house_rules import HouseRules
from bot.features.admin.house_rules import ZoneRules
from bot.features.admin.zones import near_zones, offset_name, steady_zones, zone_name
from bot.ui.parts import Button, Field, Menu, Modal, Option, Screen, TextInput, action, row, screen

_LONGEST_TYPED = 60


class ZoneControls(NamedTuple):
    """The ids of the controls, which differ with the screen that the admin goes back to."""

    ask: str
    submit: str
    pick_verb: str
    back: str


def zone_label(rules: HouseRules) -> str:
    return ZoneRules.of(rules).typed_offset or zone_name(rules.time_zone)


def zone_modal(t: Translator, rules: HouseRules, controls: ZoneControls) -> Modal:
    field = Field(
        t("Time zone"),
        TextInput("zone", zone_label(rules), longest=_LONGEST_TYPED),
        t("A big city, a country or UTC+8"),
    )
    return Modal(t("Time zone"), controls.submit, (field,))


def zone_choice_screen(t: Translator, typed: str, now: float, controls: ZoneControls) -> Screen:
    """For text that names no single zone: the near matches, and every offset with the time that it is there."""

    def time_in(zone: tzinfo, ahead: timedelta = timedelta()) -> str:
        return f"{datetime.fromtimestamp(now, zone) + ahead:%H:%M}"

    def menu(name: str, prompt: str, times: dict[str, str]) -> Menu | None:
        options = tuple(Option(f"{time} · {zone}", zone) for zone, time in times.items())
        return Menu(action(controls.pick_verb, name), prompt, options) if options else None

    near = {zone: time_in(ZoneInfo(zone)) for zone in near_zones(typed, now)}
    offsets = steady_zones(now)
    west = {offset_name(offset): time_in(UTC, offset) for offset in offsets if offset <= timedelta()}
    east = {offset_name(offset): time_in(UTC, offset) for offset in offsets if offset > timedelta()}
    return screen(
        lines(
            f"### 🕒 {t('Time zone')}",
            t("I cannot tell which time zone “{text}” is.", text=escape(clip(typed, _LONGEST_TYPED))),
        ),
        menu("near", t("Did you mean…"), near),
        lines(
            t("Type your country or its capital, or pick the time that it is there now."),
            small(t("A time picked below does not follow daylight saving.")),
        ),
        menu("west", t("The Americas, and UTC"), west),
        menu("east", t("The rest of the world"), east),
        row(Button(t("Type again"), controls.ask), Button(t("Back"), controls.back)),
    )
