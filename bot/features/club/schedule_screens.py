"""What an admin sees when scheduling a night."""

from collections.abc import Mapping
from datetime import date, timedelta

from msgspec.structs import replace

from bot.base.clock import MINUTE, local_day
from bot.base.i18n import Translator
from bot.base.markup import lines, small
from bot.engine.transaction import Transaction
from bot.features.admin.night_time import WEEKDAYS, night_time_label
from bot.features.admin.settings_screen import Page
from bot.features.admin.zone_screens import zone_label
from bot.features.club.house_rules import ClubRules, NightTime
from bot.features.club.routines import SCHEDULED_NIGHT, next_moment
from bot.features.club.scheduled_night import draft_night
from bot.features.club.signing_up import tonight, when_line
from bot.features.night import wording
from bot.features.night.lobby_screen import choice_controls
from bot.features.tables.screens import link_to
from bot.ui.parts import (
    Button,
    Field,
    Menu,
    Modal,
    Option,
    Row,
    Screen,
    Source,
    Style,
    TextInput,
    action,
    row,
    screen,
)
from db import sign_ups

HOURS, MINUTES = range(24), range(0, 60, 15)
FEWEST_PLAYERS = (2, 3, 4, 5, 6, 8, 10, 12, 16, 24, 32)
_USUAL = NightTime(4, 20, 0)


def schedule_screen(tx: Transaction, t: Translator, role_id: int | None, notice: str) -> Screen:
    club, moment, night = ClubRules.of(tx.rules), next_moment(tx, SCHEDULED_NIGHT), draft_night(tx)
    when, going_on = club.scheduled_night, tonight(tx)
    if when is None:
        state = t("No night is scheduled.")
    elif moment is None:
        state = t("The scheduled night is paused while nights are switched off.")
    else:
        state = when_line(t, moment)
    count = len(sign_ups.of_server(tx.connection, tx.guild_id))
    fewest = (
        Option(
            t("{label}: {value}", label=t("Players needed"), value=each),
            str(each),
            chosen=each == night.fewest,
        )
        for each in FEWEST_PLAYERS
    )
    role = (Option("", str(role_id)),) if role_id else ()
    return screen(
        lines(
            f"### 🌙 {t('Scheduled night')}",
            notice,
            state,
            small(t("Signed up so far: {count}", count=count)) if when else "",
            t("[Tonight's]({link}) is open. `/admin stop` ends it.", link=link_to(going_on))
            if going_on
            else "",
        ),
        row(
            _time_button(t, t("Every week"), when, weekly=True),
            _time_button(t, t("On one date"), when, weekly=False),
            Button(t("Call it off"), action("schedule ask off")) if when else None,
        ),
        lines(wording.choices(t, night), wording.stakes(t, night)),
        row(Button(t("Change these choices"), action("schedule choices"))),
        Menu(action("schedule fewest"), t("Players needed"), tuple(fewest)),
        small(
            t(
                "{minutes} minutes before, I open the lobby and ping those who signed up, and this role:",
                minutes=SCHEDULED_NIGHT.lead // MINUTE,
            )
        ),
        Menu(action("schedule role"), t("No role"), role, 0, 1, Source.ROLES),
        row(Button(t("Settings"), action("settings page", Page.CLUB))),
    )


def _time_button(t: Translator, label: str, when: NightTime | None, *, weekly: bool) -> Button:
    opens_form = action("schedule ask time", int(weekly))
    if when is None or when.is_weekly != weekly:
        return Button(label, opens_form)
    return Button(t("{label}: {value}", label=label, value=night_time_label(t, when)), opens_form, Style.GO)


def call_off_screen(tx: Transaction, t: Translator) -> Screen:
    question = t(
        "Call the scheduled night off? I will announce it, and drop every sign-up ({count}).",
        count=len(sign_ups.of_server(tx.connection, tx.guild_id)),
    )
    buttons = (
        Button(t("Call it off"), action("schedule off"), Style.DANGER),
        Button(t("Back"), action("schedule")),
    )
    return screen(question, Row(buttons))


def choices_screen(tx: Transaction, t: Translator, notice: str = "") -> Screen:
    """A lobby's own controls, which here change the server's saved choices."""
    night = draft_night(tx)
    night.offer = replace(night.offer, allows_typing=False)

    def saving(control: str) -> str:
        verb, _night_id, *arguments = control.split("|")
        return action(verb.replace("night", "schedule"), *arguments)

    controls = (
        replace(part, action=saving(part.action))
        if isinstance(part, Menu)
        else row(
            *(replace(each, action=saving(each.action)) for each in part.buttons if isinstance(each, Button))
        )
        for part in choice_controls(t, night)
    )
    return screen(
        lines(f"### 🌙 {t('Saved choices')}", notice, small(t("`/night` starts with these too."))),
        *controls,
        row(Button(t("Back"), action("schedule"))),
    )


def time_modal(tx: Transaction, t: Translator, *, weekly: bool) -> Modal:
    now = ClubRules.of(tx.rules).scheduled_night or _USUAL

    def field(
        name: str, label: str, labels: Mapping[int, str], chosen: int, note: str | None = None
    ) -> Field:
        options = (Option(text, str(value), chosen=value == chosen) for value, text in labels.items())
        return Field(label, Menu(name, label, tuple(options)), note)

    if weekly:
        weekday = now.day.weekday() if isinstance(now.day, date) else now.day
        day = field("day", t("Day"), dict(enumerate(map(t, WEEKDAYS))), weekday)
    else:
        offered = (
            now.day if isinstance(now.day, date) else local_day(tx.now, tx.rules.time_zone) + timedelta(7)
        )
        day = Field(t("Date"), TextInput("day", str(offered), longest=20), t("Year, month and day"))
    fields = (
        day,
        field("hour", t("Hour"), {each: f"{each:02}" for each in HOURS}, now.hour, zone_label(tx.rules)),
        field("minute", t("Minute"), {each: f"{each:02}" for each in MINUTES}, now.minute),
    )
    return Modal(
        t("Every week") if weekly else t("On one date"), action("schedule time", int(weekly)), fields
    )
