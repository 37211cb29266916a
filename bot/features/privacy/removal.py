"""When a channel or a server is gone: closing its tables, and in time erasing the server's data."""

import discord

from bot.base.clock import DAY
from bot.engine import subjects
from bot.engine.jobs import Job
from bot.engine.table import Closing
from bot.engine.transaction import Transaction
from bot.engine.transactions import Transactions
from bot.transport.guilds import Guilds
from db import erasure, servers, timers, totals
from db.timers import Timer

TIMER = "erase server"
KEPT_DAYS = 30
KEPT_UNUSED_DAYS = 365
"""For a server that has only the commands, where a pause in play cannot be told from a removal."""


async def channel_deleted(transactions: Transactions, guild_id: int, channel_id: int) -> None:
    await transactions.write(guild_id, lambda tx: _close_tables(tx, channel_id=channel_id))


async def removed_from(transactions: Transactions, guild_id: int) -> None:
    def start_countdown(tx: Transaction) -> None:
        _close_tables(tx)
        tx.schedule(TIMER, "", tx.now + KEPT_DAYS * DAY)

    await transactions.write(guild_id, start_countdown)


async def came_back(transactions: Transactions, guilds: Guilds, guild: discord.Guild) -> None:
    await cancel_erasure(transactions, guild.id)


async def used_without_bot(transactions: Transactions, guild_id: int) -> None:
    await transactions.write(guild_id, lambda tx: tx.schedule(TIMER, "", tx.now + KEPT_UNUSED_DAYS * DAY))


async def cancel_erasure(transactions: Transactions, guild_id: int) -> None:
    await transactions.write(guild_id, lambda tx: tx.cancel(TIMER))


async def review_servers(transactions: Transactions, guilds: Guilds) -> None:
    """Catch up on what happened while the bot was offline. A server in an outage is still listed.

    A server that installed only the commands is never listed, but has had its own countdown since its last use.
    """
    known, leaving = await transactions.database.read(
        lambda connection: (servers.known(connection, guilds.shards), timers.servers_with(connection, TIMER))
    )
    present = guilds.ids
    for guild_id in known - present - leaving:
        await transactions.write(guild_id, lambda tx: tx.schedule(TIMER, "", tx.now + KEPT_DAYS * DAY))
    for guild_id in present & leaving:
        await cancel_erasure(transactions, guild_id)


async def erase_if_gone(transactions: Transactions, guilds: Guilds, timer: Timer) -> None:
    if guilds.get(timer.guild_id) is None:
        await Job(transactions, timer).run(_erase_some)
    else:
        await cancel_erasure(transactions, timer.guild_id)


def _erase_some(tx: Transaction, subject: str) -> bool:
    """The running totals go first. Then, if the server comes back halfway, its boards agree with what is left."""
    return totals.tend(tx.connection, tx.guild_id, wanted=()) or erasure.erase_server(
        tx.connection, tx.guild_id
    )


def _close_tables(tx: Transaction, **where: int) -> None:
    for owner in subjects.open_owners(tx, **where):
        # A private board needs no channel: `/table` opens it anywhere.
        if not where or not owner.is_private:
            subjects.stop(tx, owner, Closing.UNREACHABLE)
            owner.ended_at = owner.opened_at  # there is no message left to wrap up
            subjects.save(tx, owner, redraw=False)
    tx.changed.clear()
