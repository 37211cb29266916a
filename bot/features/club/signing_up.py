"""Signing up for the scheduled night, for once or for every week."""

import discord

from bot.base.clock import MINUTE
from bot.base.i18n import Refusal, Translator
from bot.base.markup import Markup, lines, relative_time, small
from bot.engine import events
from bot.engine.transaction import Transaction
from bot.features.club.house_rules import ClubRules
from bot.features.club.routines import SCHEDULED_NIGHT, next_moment
from bot.features.night.night import Night
from bot.features.tables.screens import link_to
from bot.transport.request import Request
from bot.transport.router import Controls
from bot.ui.parts import Button, Link, Screen, Style, action, row, screen
from db import sign_ups

MOST_SIGN_UPS = 750

controls = Controls()


def sign_up_button(label: str) -> Button:
    return Button(label, action("remind me"), emoji="🔔")  # pinned Play panels hold this verb


def stop_button(t: Translator) -> Button:
    return Button(t("Stop pinging me"), action("stop pings"), emoji="🔕")


def when_line(t: Translator, moment: float) -> str:
    """Each reader's client shows the time in their own zone."""
    return t(
        "🌙 The next game night is {date}, {when}.", date=f"<t:{round(moment)}:F>", when=relative_time(moment)
    )


def tonight(tx: Transaction) -> Night | None:
    """The scheduled night whose lobby is open, or which is being played."""
    return next((night for night in events.newest(tx, Night, is_open=True) if night.starts_at), None)


@controls.handle("remind me")
async def sign_up(request: Request) -> None:
    """Whoever has signed up for every week stays so."""
    await request.show(await request.write(lambda tx: _sign_up(tx, request, None)))


@controls.handle("sign up")
async def change_sign_up(request: Request, weekly: int) -> None:
    await request.show(await request.write(lambda tx: _sign_up(tx, request, bool(weekly))))


def _sign_up(tx: Transaction, request: Request, weekly: bool | None) -> Screen:
    t, user_id, going_on = request.t, request.person.id, tonight(tx)
    when, moment = ClubRules.of(tx.rules).scheduled_night, next_moment(tx, SCHEDULED_NIGHT)
    tx.require_welcome(user_id)
    if when is None or moment is None:
        if going_on:
            raise Refusal(
                "[The night]({link}) is open. Press **Join** there.", link=Markup(link_to(going_on))
            )
        raise Refusal("No night is scheduled now. `/night` starts one at any time.")
    signed_up = sign_ups.of_server(tx.connection, tx.guild_id)
    if len(signed_up) >= MOST_SIGN_UPS and user_id not in signed_up:
        raise Refusal(
            "The list for pings is full, with {count} people. You can still come and press **Join**.",
            count=MOST_SIGN_UPS,
        )
    is_weekly = signed_up.get(user_id, False) if weekly is None else weekly
    sign_ups.save(tx.connection, tx.guild_id, user_id, is_weekly=is_weekly)

    minutes = SCHEDULED_NIGHT.lead // MINUTE
    if is_weekly:
        promise = t("🔔 I will ping you every week, {minutes} minutes before.", minutes=minutes)
        other = Button(t("Only once"), action("sign up", 0))
    else:
        promise = t("🔔 I will ping you once, {minutes} minutes before.", minutes=minutes)
        other = Button(t("Every week"), action("sign up", 1), Style.MAIN)
    return screen(
        lines(when_line(t, moment), promise),
        row(other if when.is_weekly else None, stop_button(t)),
        small(t("Signed up so far: {count}", count=len({*signed_up, user_id}))),
        row(Link(t("Tonight's is open now"), link_to(going_on)) if going_on else None),
    )


@controls.handle("stop pings")
async def stop_pings(request: Request) -> None:
    def work(tx: Transaction) -> tuple[int | None, float | None]:
        sign_ups.remove(tx.connection, tx.guild_id, request.person.id)
        return ClubRules.of(tx.rules).night_role, next_moment(tx, SCHEDULED_NIGHT)

    t, (role_id, moment), member = request.t, await request.write(work), request.interaction.user
    news = t("🔕 I will not ping you.")
    if role_id and isinstance(member, discord.Member) and member.get_role(role_id):
        news = t("🔕 You are not signed up, but I still ping {role}, which you have.", role=f"<@&{role_id}>")
    await request.show(screen(news, row(sign_up_button(t("Sign up")) if moment else None)))
