"""Steps that the stories in this folder share."""

import asyncio
from random import Random

from benchmarks.loopback import storage
from benchmarks.loopback.audit import stored_tables
from benchmarks.loopback.reading import Ending, ending_of
from benchmarks.loopback.sitting import Sitting
from bot.engine import store


async def dealt(discord, kind, guild_id=None):
    """A table where play has begun, and nobody has moved."""
    sitting = Sitting(discord, guild_id or discord.new_guild(), kind, Random(0))
    async with asyncio.timeout(30):
        while not sitting.is_dealt:
            await take_turn(sitting)
    return sitting


async def take_turn(sitting, patience=30):
    async with asyncio.timeout(30):
        await sitting.wait_for_turn(patience)
    await asyncio.sleep(0)  # so that no loop round this can keep its timeout from firing
    interaction = await sitting.step()
    return interaction and ending_of(interaction)


async def play_out(sitting, patience=30):
    async with asyncio.timeout(60):
        while not sitting.is_over:
            await take_turn(sitting, patience)


def all_played(*sittings):
    return {ending_of(each) for sitting in sittings for each in sitting.interactions} == {Ending.PLAYED}


def stored(url, sitting):
    with storage.reading(url) as connection:
        [row] = stored_tables(connection, sitting)
    return store.from_row(row)
