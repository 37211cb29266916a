"""Penalty roles. The debts say who should wear what; a timer makes Discord agree."""

import logging

import discord

from bot.base.clock import HOUR
from bot.base.i18n import Refusal
from bot.engine.transaction import Transaction
from bot.engine.transactions import Transactions
from bot.features.checkup.roles import set_role
from bot.transport.guilds import Guilds
from bot.transport.roles import can_give, require_harmless
from db import debts
from db.debts import Debt
from db.timers import Timer

log = logging.getLogger(__name__)

TIMER = "role"


def require_assignable(role: discord.Role, admin: discord.Member, manager_role: int | None) -> None:
    """The bot must be no way to hand out a role that the admin could not hand out directly."""
    require_harmless(role)
    if role.id == manager_role:
        raise Refusal("That role carries moderation powers, so I will not hand it out.")
    if admin.id != role.guild.owner_id and not (
        admin.guild_permissions.manage_roles and role < admin.top_role
    ):
        raise Refusal("You need Manage Roles, and a role above that one, to have me hand it out.")


def review_role(tx: Transaction, debt: Debt) -> None:
    """Call whenever a debt is drawn, settled or erased."""
    if debt.role_id is not None:
        tx.schedule(TIMER, f"{debt.user_id} {debt.role_id}", tx.now)


async def reconcile(transactions: Transactions, guilds: Guilds, timer: Timer) -> None:
    """Give or take the role. Each step can be repeated, so a crash between two of them does no harm."""
    user_id, role_id = map(int, timer.subject.split())
    guild = guilds.get(timer.guild_id)

    def wanted_until(tx: Transaction) -> float | None:
        owed = debts.find(tx.connection, tx.guild_id, open_at=tx.now, user_id=user_id, role_id=role_id)
        return max((debt.expires_at for debt in owed), default=None)

    def mark(tx: Transaction, given: bool) -> None:
        debts.mark_given(tx.connection, tx.guild_id, user_id, role_id, given)

    def put_off(tx: Transaction) -> None:
        tx.schedule(TIMER, timer.subject, tx.now + HOUR)

    def finish(tx: Transaction) -> None:
        if until is None:
            mark(tx, False)
        if wanted_until(tx) != until:
            tx.schedule(TIMER, timer.subject, tx.now)
        elif until is None:
            tx.cancel(TIMER, timer.subject)
        else:
            tx.schedule(TIMER, timer.subject, until)

    until, given = await transactions.read(
        timer.guild_id,
        lambda tx: (wanted_until(tx), debts.was_given(tx.connection, tx.guild_id, user_id, role_id)),
    )
    if guild is None or guild.unavailable:
        await transactions.write(timer.guild_id, put_off)
        return
    try:
        await guilds.rate_limiter.spend(2)
        if until is None and given:
            await set_role(transactions, await guild.fetch_member(user_id), role_id, worn=False)
        elif until is not None and can_give(guild, role_id):
            member = await guild.fetch_member(user_id)
            if member.get_role(role_id) is None:
                # Marked first: a role that was given but not marked would never be taken back.
                await transactions.write(timer.guild_id, lambda tx: mark(tx, True))
                await set_role(transactions, member, role_id, worn=True)
    except discord.NotFound:
        log.info("The member or the role of a penalty is gone")
    except discord.Forbidden:
        log.warning("Not allowed to change role %s; trying again in an hour", role_id)
        await transactions.write(timer.guild_id, put_off)
        return
    await transactions.write(timer.guild_id, finish)
