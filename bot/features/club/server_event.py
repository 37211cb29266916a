"""Keeping the next scheduled night among the server's own events, in Discord's list of them.

No id is stored. Each run reads that list and corrects the events that the bot made, so a crash leaves no second one.
Discord itself starts and ends such an event at its times.
"""

import logging
from datetime import UTC, datetime
from typing import NamedTuple

import discord

from bot.base.clock import HOUR, MINUTE
from bot.base.i18n import translator
from bot.engine.house_rules import HouseRules
from bot.engine.transaction import Transaction
from bot.engine.transactions import Transactions
from bot.features.club.routines import SCHEDULED_NIGHT, next_moment
from bot.features.club.scheduled_night import channel_for_night, is_expected
from bot.features.club.signing_up import tonight
from bot.features.night.planning import servers_plan
from bot.transport.failures import UNDELIVERED, is_refusal
from bot.transport.guilds import Guilds
from db.timers import Timer

log = logging.getLogger(__name__)

TIMER = "server event"
_USUAL_MINUTES = 60
"""The length that is shown for a night that is not set in minutes."""
_SECONDS_TO_SETTLE = 5
"""Changes that an admin makes in quick succession go to Discord as one."""


class Wish(NamedTuple):
    """What the server's list should hold."""

    rules: HouseRules
    moment: float | None
    is_tonight: bool
    """A scheduled night is open, and its event stays as it is until that is over."""


def keep_in_step(tx: Transaction) -> None:
    tx.schedule(TIMER, "", tx.now + _SECONDS_TO_SETTLE)


def _wish(tx: Transaction) -> Wish:
    moment = next_moment(tx, SCHEDULED_NIGHT)
    is_listed = moment is not None and moment > tx.now and is_expected(tx, moment)
    return Wish(tx.rules, moment if is_listed else None, tonight(tx) is not None)


async def reconcile(transactions: Transactions, guilds: Guilds, timer: Timer) -> None:
    wish, now = await transactions.read(timer.guild_id, lambda tx: (_wish(tx), tx.now))
    guild, is_done, again_in = guilds.get(timer.guild_id), False, HOUR
    if wish.is_tonight or (guild and guild.unavailable):
        again_in = MINUTE
    elif guild is None or not guild.me.guild_permissions.create_events:
        is_done = wish.moment is None
    else:
        try:
            await _correct(guilds, guild, wish, now)
            is_done = True
        except UNDELIVERED as error:
            log.warning("Could not bring the server's event up to date: %s", error)
            again_in = HOUR if is_refusal(error) else MINUTE

    def finish(tx: Transaction) -> None:
        if _wish(tx) != wish:
            keep_in_step(tx)
        elif not is_done:
            tx.schedule(TIMER, "", tx.now + again_in)
        elif moment := next_moment(tx, SCHEDULED_NIGHT):
            if wish.moment:
                tx.amend(announced_night=wish.moment)
            tx.schedule(TIMER, "", max(moment, tx.now + MINUTE))  # the next look is for the week after
        else:
            tx.cancel(TIMER)

    await transactions.write(timer.guild_id, finish)


async def _correct(guilds: Guilds, guild: discord.Guild, wish: Wish, now: float) -> None:
    """An event that is still to come is moved, so that those who are interested in it stay so."""
    await guilds.rate_limiter.spend(2)
    ours = [
        each
        for each in await guild.fetch_scheduled_events(with_counts=False)
        if each.creator_id == guild.me.id
    ]
    to_come = (
        each
        for each in ours
        if each.status is discord.EventStatus.scheduled and each.start_time.timestamp() > now
    )
    kept = next(to_come, None) if wish.moment else None
    for event in ours:
        if event is not kept:
            await event.delete()
    if wish.moment is None:
        return

    t, channel = (
        translator(wish.rules.spoken),
        guild.get_channel(channel_for_night(guilds, guild.id, wish.rules) or 0),
    )
    minutes = servers_plan(wish.rules).minutes or _USUAL_MINUTES
    start, end = (datetime.fromtimestamp(each, UTC) for each in (wish.moment, wish.moment + minutes * MINUTE))
    name, place = f"🌙 {t('Game night')}", (f"#{channel.name}" if channel else guild.name)[:100]
    about = t(
        "An evening of card games. The lobby opens {minutes} minutes before: press Join there to play.",
        minutes=SCHEDULED_NIGHT.lead // MINUTE,
    )
    if kept is None:
        await guild.create_scheduled_event(
            name=name,
            description=about,
            start_time=start,
            end_time=end,
            location=place,
            entity_type=discord.EntityType.external,
            privacy_level=discord.PrivacyLevel.guild_only,
        )
    elif (kept.name, kept.start_time, kept.end_time, kept.location) != (name, start, end, place):
        await kept.edit(name=name, description=about, start_time=start, end_time=end, location=place)
