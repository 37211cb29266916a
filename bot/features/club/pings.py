"""Calling people to a scheduled night whose lobby has opened."""

from itertools import islice

from bot.base.i18n import translator
from bot.base.markup import lines, relative_time
from bot.engine import events
from bot.engine.transaction import Transaction
from bot.engine.transactions import Transactions
from bot.features.club.house_rules import ClubRules
from bot.features.club.routines import SCHEDULED_NIGHT, next_moment
from bot.features.club.signing_up import sign_up_button, stop_button
from bot.features.night.night import Night
from bot.features.tables.screens import link_to
from bot.transport.announcements import Announcement, Post, Posted
from bot.transport.guilds import Guilds
from bot.ui.parts import Screen, row
from db import bars, sign_ups
from db.timers import Timer

TIMER = "scheduled night pings"
PINGS_A_MESSAGE = 75
"""Discord allows 100, but only so many fit in a message's 2,000 characters."""
_SECONDS_FOR_THE_LOBBY = 1
_SECONDS_BETWEEN_LOOKS = 10


def ping_soon(tx: Transaction, night: Night) -> None:
    tx.schedule(TIMER, night.id, tx.now + _SECONDS_FOR_THE_LOBBY)


async def ping_once_shown(transactions: Transactions, guilds: Guilds, timer: Timer) -> None:
    """Nobody is called before the lobby has a message to come to."""

    def work(tx: Transaction) -> None:
        night = events.find(tx, timer.subject)
        if night and night.is_open and night.message_id is None:
            tx.schedule(TIMER, night.id, tx.now + _SECONDS_BETWEEN_LOOKS)
        else:
            tx.cancel(TIMER, timer.subject)
            PINGS.queue(tx, f"{timer.subject} 0")

    await transactions.write(timer.guild_id, work)


def _next_to_ping(tx: Transaction, after: int) -> list[int]:
    signed_up = (each for each in sign_ups.of_server(tx.connection, tx.guild_id) if each > after)
    welcome = (each for each in signed_up if not bars.is_barred(tx.connection, tx.guild_id, each))
    return list(islice(welcome, PINGS_A_MESSAGE))


def _draw(tx: Transaction, about: str) -> Post | None:
    """`about` is the night's id and the last pinged member's. The role goes in the first message."""
    night_id, after = about.split()
    night, t = events.find(tx, night_id), translator(tx.rules.spoken)
    if not (isinstance(night, Night) and night.is_open and night.starts_at):
        return None
    members, role_id = _next_to_ping(tx, int(after)), ClubRules.of(tx.rules).night_role
    roles = [role_id] if role_id and after == "0" else []
    text = lines(
        t(
            "🔔 Game night starts {when}. [Go to it]({link}) and press **Join**.",
            when=relative_time(night.starts_at),
            link=link_to(night),
        ),
        " ".join([*(f"<@&{each}>" for each in roles), *(f"<@{each}>" for each in members)]),
    )
    buttons = row(
        sign_up_button(t("Ping me next week")) if next_moment(tx, SCHEDULED_NIGHT) else None,
        stop_button(t) if members else None,
    )
    return Post(
        Screen((text, buttons) if buttons else (text,), None, tuple(members), tuple(roles)), [night.home_id]
    )


def _go_on(tx: Transaction, posted: Posted) -> None:
    pinged = list(posted.screen.pings)
    sign_ups.spend(tx.connection, tx.guild_id, pinged)
    if pinged and _next_to_ping(tx, pinged[-1]):
        PINGS.queue(tx, f"{posted.about.split()[0]} {pinged[-1]}")


PINGS = Announcement("scheduled night pings post", _draw, _go_on)
