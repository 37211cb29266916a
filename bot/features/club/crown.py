"""The crown role. Rows say who should wear it; a timer makes Discord agree."""

import logging
from collections.abc import Sequence
from contextlib import suppress

import discord

from bot.base.clock import HOUR
from bot.engine.transaction import Transaction
from bot.engine.transactions import Transactions
from bot.features.checkup.roles import set_role
from bot.features.checkup.telling import ask_for_checkup
from bot.features.club.house_rules import ClubRules
from bot.transport.guilds import Guilds
from bot.transport.roles import can_give, can_take
from db import crowns
from db.crowns import Crown
from db.timers import Timer

log = logging.getLogger(__name__)

TIMER = "crown"


def pass_to(tx: Transaction, champions: Sequence[int]) -> None:
    """With no new champion, the crown stays where it is."""
    if champions:
        _set_champions(tx, champions)


def follow_season(tx: Transaction, champions: Sequence[int]) -> None:
    if ClubRules.of(tx.rules).monthly_seasons:
        pass_to(tx, champions)


def follow_role(tx: Transaction) -> None:
    """Move the champions to the crown's new role, after the admins have chosen another one, or none."""
    _set_champions(tx, _champions(tx))


def take_from(tx: Transaction, user_id: int) -> None:
    if user_id in (champions := _champions(tx)):
        _set_champions(tx, [each for each in champions if each != user_id])


def _champions(tx: Transaction) -> list[int]:
    return [crown.user_id for crown in crowns.of_server(tx.connection, tx.guild_id) if crown.is_champion]


def _set_champions(tx: Transaction, champions: Sequence[int]) -> None:
    role_id = ClubRules.of(tx.rules).crown_role
    wanted = {(user_id, role_id) for user_id in champions if role_id}
    stored = crowns.of_server(tx.connection, tx.guild_id)
    given = {(crown.user_id, crown.role_id) for crown in stored if crown.is_given}
    for key in wanted | {(crown.user_id, crown.role_id) for crown in stored}:
        crowns.save(tx.connection, Crown(tx.guild_id, *key, key in wanted, key in given))
        tx.schedule(TIMER, "", tx.now)


async def reconcile(transactions: Transactions, guilds: Guilds, timer: Timer) -> None:
    """Each step can be repeated, so a crash between two of them does no harm."""

    def finish(tx: Transaction) -> None:
        if _wearers(crowns.of_server(tx.connection, tx.guild_id)) != _wearers(stored):
            tx.schedule(TIMER, "", tx.now)
        elif is_done:
            tx.cancel(TIMER)
        else:
            tx.schedule(TIMER, "", tx.now + HOUR)
        ask_for_checkup(tx)

    stored, manager_role = await transactions.read(
        timer.guild_id, lambda tx: (crowns.of_server(tx.connection, tx.guild_id), tx.rules.manager_role)
    )
    guild = guilds.get(timer.guild_id)
    is_done = guild is not None and not guild.unavailable
    for crown in stored if is_done else ():
        assert guild is not None
        await guilds.rate_limiter.spend(2)
        try:
            if crown.is_champion:
                is_done &= crown.role_id != manager_role and await _give(transactions, guild, crown)
            else:
                is_done &= await _take(transactions, guild, crown)
        except discord.Forbidden:
            log.warning("Not allowed to change role %s; trying again in an hour", crown.role_id)
            is_done = False
    await transactions.write(timer.guild_id, finish)


def _wearers(stored: Sequence[Crown]) -> set[tuple[int, int]]:
    """Who should wear which role."""
    return {(crown.user_id, crown.role_id) for crown in stored if crown.is_champion}


async def _give(transactions: Transactions, guild: discord.Guild, crown: Crown) -> bool:
    """Returns whether nothing is left to do. A role that the member had already is never marked as given."""
    if not can_give(guild, crown.role_id):
        return guild.get_role(crown.role_id) is None
    with suppress(discord.NotFound):  # the member has left
        member = await guild.fetch_member(crown.user_id)
        # Marked first: a role that was given but not marked would never be taken back.
        if member.get_role(crown.role_id) is None and await transactions.write(
            guild.id, lambda tx: crowns.mark_given(tx.connection, crown)
        ):
            await set_role(transactions, member, crown.role_id, worn=True)
    return True


async def _take(transactions: Transactions, guild: discord.Guild, crown: Crown) -> bool:
    """Returns whether nothing is left to do."""
    if role := guild.get_role(crown.role_id):
        if not can_take(role):
            return False
        with suppress(discord.NotFound):
            await set_role(transactions, await guild.fetch_member(crown.user_id), role.id, worn=False)
    await transactions.write(guild.id, lambda tx: crowns.forget_deposed(tx.connection, crown))
    return True
