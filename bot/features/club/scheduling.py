"""`/admin schedule`."""

import re
from collections.abc import Callable, Container, Sequence
from contextlib import suppress
from datetime import date

from discord.app_commands import command

from bot.base.i18n import N_, Refusal, out_of_date
from bot.base.markup import bold, lines
from bot.engine.transaction import Transaction
from bot.features.admin.night_time import night_time_label, to_log
from bot.features.admin.saving import save_setting
from bot.features.admin.settings import ensure_club_channel
from bot.features.checkup.troubles import advice, find_troubles
from bot.features.club.house_rules import ClubRules, NightTime
from bot.features.club.routines import recurrence_of
from bot.features.club.schedule_screens import (
    FEWEST_PLAYERS,
    HOURS,
    MINUTES,
    call_off_screen,
    choices_screen,
    schedule_screen,
    time_modal,
)
from bot.features.club.scheduled_night import draft_night
from bot.features.night import planning
from bot.transport.authority import read_as_admin, write_as_admin
from bot.transport.request import Request
from bot.transport.router import Controls, answered
from bot.ui.parts import Screen

controls = Controls()


@command(name="schedule", description=N_("Schedule a game night, once or every week"))
@answered()
async def schedule_command(request: Request) -> None:
    await show_schedule(request)


@controls.handle("schedule")
async def show_schedule(request: Request) -> None:
    await _show(request)


async def _show(request: Request, notice: str = "") -> None:
    t, guild, rules = request.t, request.guild, await read_as_admin(request, lambda tx: tx.rules)
    if guild is not None:
        warnings = advice(t, find_troubles(guild, rules), guild, rules, request.guilds.application_id)
        notice = lines(notice, *warnings)
    role_id = ClubRules.of(rules).night_role
    role = guild and guild.get_role(role_id or 0)  # a menu cannot show what has been deleted as chosen
    await request.show(
        await request.read(lambda tx: schedule_screen(tx, t, role.id if role else None, notice))
    )


async def _save(request: Request, save: Callable[[Transaction], object]) -> None:
    await write_as_admin(request, save)
    await _show(request, request.t("✅ Saved."))


@controls.handle("schedule ask time")
async def ask_for_time(request: Request, weekly: int) -> None:
    await request.ask(await read_as_admin(request, lambda tx: time_modal(tx, request.t, weekly=bool(weekly))))


@controls.handle("schedule time")
async def set_time(request: Request, weekly: int) -> None:
    def save(tx: Transaction) -> None:
        day, hour, minute = (request.fields[name] for name in ("day", "hour", "minute"))
        when = NightTime(
            _chosen(day, range(7)) if weekly else _read_date("".join(day)),
            _chosen(hour, HOURS),
            _chosen(minute, MINUTES),
        )
        if recurrence_of(when, tx.rules).next_day(tx.now) is None:
            raise Refusal(
                "{time} is past, or over a year away. Choose another time.",
                time=night_time_label(request.t, when),
            )
        save_setting(request, tx, "scheduled_night", when, to_log(when))
        ensure_club_channel(request, tx)

    await _save(request, save)


def _chosen(values: Sequence[str], allowed: Container[int]) -> int:
    if len(values) != 1 or not values[0].isdecimal() or int(values[0]) not in allowed:
        raise out_of_date()
    return int(values[0])


def _read_date(typed: str) -> date:
    """The year comes first, since 3/4 is March to some and April to others. Anything may stand between the numbers."""
    with suppress(ValueError):
        if found := re.fullmatch(r"\D*(\d{4})\D+(\d\d?)\D+(\d\d?)\D*", typed):
            return date(*map(int, found.groups()))
    raise Refusal("{text} is not a date. Write the year, month and day, like 2026-01-31.", text=bold(typed))


@controls.handle("schedule ask off")
async def ask_before_calling_off(request: Request) -> None:
    await request.show(await read_as_admin(request, lambda tx: call_off_screen(tx, request.t)))


@controls.handle("schedule off")
async def call_off(request: Request) -> None:
    await _save(request, lambda tx: save_setting(request, tx, "scheduled_night", None, to_log(None)))


@controls.handle("schedule fewest")
async def set_fewest(request: Request) -> None:
    def save(tx: Transaction) -> None:
        save_setting(request, tx, "fewest_players", _chosen(request.values, FEWEST_PLAYERS), request.value)

    await _save(request, save)


@controls.handle("schedule role")
async def set_role(request: Request) -> None:
    def save(tx: Transaction) -> None:
        role_id = int(request.value) if request.values and request.value.isdecimal() else None
        role = request.guild and request.guild.get_role(role_id or 0)
        if role_id == request.guild_id:
            raise Refusal("I do not ping everyone. Choose a role for those who want to play.")
        if role_id and not ((role and role.mentionable) or request.interaction.permissions.mention_everyone):
            raise Refusal("You may not ping that role yourself, so I will not ping it for you.")
        save_setting(request, tx, "night_role", role_id, str(role_id or ""))

    await _save(request, save)


@controls.handle("schedule choices")
async def show_choices(request: Request) -> None:
    await request.show(await read_as_admin(request, lambda tx: choices_screen(tx, request.t)))


@controls.handle("schedule choose")
async def choose_from_menu(request: Request, name: str) -> None:
    await _choose(request, name, request.values)


@controls.handle("schedule set")
async def choose(request: Request, name: str, value: str) -> None:
    await _choose(request, name, [value])


async def _choose(request: Request, name: str, values: Sequence[str]) -> None:
    def work(tx: Transaction) -> Screen:
        night = draft_night(tx)
        night.plan = planning.servers_plan(tx.rules)  # a draft leaves out whatever is switched off for now
        planning.choose(tx, night, name, values)
        save_setting(request, tx, "night_plan", planning.to_save(night.plan), " ".join([name, *values]))
        return choices_screen(tx, request.t, request.t("✅ Saved."))

    await request.show(await write_as_admin(request, work))
