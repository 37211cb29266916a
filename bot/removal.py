"""When a channel, a server or a member is gone: closing their tables and erasing their data."""

from contextlib import suppress
from typing import TYPE_CHECKING

from bot.clock import DAY
from bot.penalties.roles import review_role
from bot.tables import lobby, play, store
from bot.tables.settlement import close
from bot.tables.table import AnyTable, Closing, Person, StandIn
from bot.transaction import Transaction
from db import debts, erasure, servers, tables, timers
from db.timers import Timer

if TYPE_CHECKING:
    from bot.app import Cardnight

TIMER = "erase server"
KEPT_DAYS = 30


def erase_member(tx: Transaction, person: Person) -> None:
    """The member leaves every open table; finished ones keep an anonymous seat."""
    for table_id in tables.tables_of(tx.connection, tx.guild_id, person.id, ever=True):
        with suppress(store.OtherRules):  # then the seat's time runs out, under that other version
            _leave(tx, store.load(tx.connection, tx.guild_id, table_id), person)
        store.unname(tx, table_id, person.id)
        if table_id in tx.changed:
            tx.changed[table_id] = store.load(tx.connection, tx.guild_id, table_id)
    for debt in debts.find(tx.connection, tx.guild_id, open_at=tx.now, user_id=person.id):
        review_role(tx, debt)
    erasure.erase_member(tx.connection, tx.guild_id, person.id)


def _leave(tx: Transaction, table: AnyTable, person: Person) -> None:
    seat = table.seat_of(person.id)
    if table.is_open and seat is not None:
        if table.seats[seat].stand_in is not StandIn.LEFT:
            (lobby.leave if table.state is None else play.leave)(tx, table, person)
        store.save(tx, table)


async def channel_deleted(bot: "Cardnight", guild_id: int, channel_id: int) -> None:
    await bot.write(guild_id, lambda tx: _close_tables(tx, channel_id=channel_id))


async def removed_from(bot: "Cardnight", guild_id: int) -> None:
    def start_countdown(tx: Transaction) -> None:
        _close_tables(tx)
        tx.schedule(TIMER, "", tx.now + KEPT_DAYS * DAY)

    await bot.write(guild_id, start_countdown)


async def came_back(bot: "Cardnight", guild_id: int) -> None:
    await bot.write(guild_id, lambda tx: tx.cancel(TIMER))


async def review_servers(bot: "Cardnight") -> None:
    """Catch up on what happened while the bot was offline. A server in an outage is still listed."""
    known, leaving = await bot.database.read(
        lambda connection: (servers.known(connection, bot.own_shards), timers.servers_with(connection, TIMER))
    )
    present = {guild.id for guild in bot.guilds}
    for guild_id in known - present - leaving:
        await bot.write(guild_id, lambda tx: tx.schedule(TIMER, "", tx.now + KEPT_DAYS * DAY))
    for guild_id in present & leaving:
        await came_back(bot, guild_id)


async def erase_if_gone(bot: "Cardnight", timer: Timer) -> None:
    if bot.get_guild(timer.guild_id) is None:
        await bot.write(timer.guild_id, lambda tx: erasure.erase_server(tx.connection, tx.guild_id))
    else:
        await came_back(bot, timer.guild_id)


def _close_tables(tx: Transaction, **where: int) -> None:
    for stored in tables.open_in_server(tx.connection, tx.guild_id, **where):
        table = store.from_row(stored)
        # A private board needs no channel: `/table` opens it anywhere.
        if not (where and table.game.private):
            close(tx, table, Closing.UNREACHABLE)
            table.ended_at = table.opened_at  # there is no message left to wrap up
            store.save(tx, table, redraw=False)
