"""The crown role. Rows say who should wear it; a timer makes Discord agree."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

import discord

from bot.base.clock import HOUR
from bot.engine.pacing import JOBS
from bot.engine.transaction import Transaction
from bot.engine.transactions import Transactions
from bot.features.checkup.roles import set_role
from bot.features.checkup.telling import ask_for_checkup
from bot.features.club.house_rules import ClubRules
from bot.features.leaderboards.seasons import MOST_CHAMPIONS
from bot.transport.guilds import Guilds
from bot.transport.roles import can_give, can_take
from db import crowns
from db.boards import Board, Place, Ranking
from db.crowns import Crown
from db.timers import Timer

log = logging.getLogger(__name__)

TIMER = "crown"
CHOOSING_TIMER = "crown choice"
_MOST_CANDIDATES = 50


def award_for(tx: Transaction, since: float, until: float) -> None:
    """Have the crown go to whoever won most between those times."""
    if ClubRules.of(tx.rules).crown_role:
        tx.start_job(CHOOSING_TIMER, f"{since} {until}")


def follow_season(tx: Transaction, since: float, until: float) -> None:
    if ClubRules.of(tx.rules).monthly_seasons:
        award_for(tx, since, until)


async def choose(transactions: Transactions, guilds: Guilds, timer: Timer) -> None:
    """The best of those who may have it take the crown. With no such winner, it stays where it is."""
    since, until = map(float, timer.subject.split())

    def look(tx: Transaction) -> tuple[list[Place], int | None]:
        places = Ranking(tx.connection, Board(tx.guild_id, since=since, until=until)).places(_MOST_CANDIDATES)
        return [place for place in places if place.value > 0], ClubRules.of(tx.rules).crownless_role

    def finish(tx: Transaction) -> None:
        tx.cancel(CHOOSING_TIMER, timer.subject)
        if champions:
            _set_champions(tx, [place.user_id for place in champions])

    # Every server of a time zone is due at once, so they take turns.
    async with transactions.pacer.turn(JOBS):
        winners, crownless_role = await transactions.read(timer.guild_id, look)
    champions: list[Place] = []
    for place in winners:
        if len(champions) == MOST_CHAMPIONS or (champions and place.rank > champions[0].rank):
            break
        if not await _has_role(guilds, timer.guild_id, place.user_id, crownless_role):
            champions.append(place)
    await transactions.write(timer.guild_id, finish)


async def _has_role(guilds: Guilds, guild_id: int, user_id: int, role_id: int | None) -> bool:
    """The bot keeps no list of members, so it has to ask Discord."""
    if role_id and (guild := guilds.get(guild_id)):
        await guilds.rate_limiter.spend()
        with suppress(discord.NotFound):
            return (await guild.fetch_member(user_id)).get_role(role_id) is not None
    return False


def follow_role(tx: Transaction) -> None:
    """Look at the champions again, after the admins have changed the crown's role or the one that may not have it."""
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

    stored, rules = await transactions.read(
        timer.guild_id, lambda tx: (crowns.of_server(tx.connection, tx.guild_id), tx.rules)
    )
    crownless_role = ClubRules.of(rules).crownless_role
    guild = guilds.get(timer.guild_id)
    is_done = guild is not None and not guild.unavailable
    for crown in stored if is_done else ():
        assert guild is not None
        await guilds.rate_limiter.spend(2)
        try:
            if crown.is_champion and await _has_role(guilds, guild.id, crown.user_id, crownless_role):
                await transactions.write(guild.id, partial(take_from, user_id=crown.user_id))
            elif crown.is_champion:
                is_done &= crown.role_id != rules.manager_role and await _give(transactions, guild, crown)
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
