"""More than the bot can take."""

import asyncio
from collections import Counter

from benchmarks.load.pressure import draw, hammer
from benchmarks.loopback import storage
from benchmarks.loopback.audit import audit
from benchmarks.loopback.crowd import Arrivals, meanwhile
from benchmarks.loopback.process import until
from benchmarks.loopback.reading import Ending, ending_of
from benchmarks.loopback.sitting import HIGHLOW, NUMBERED_SOLITAIRE, SHOWDOWN
from tests.process.play import all_played, dealt, play_out, stored, take_turn


async def endings_of(interactions):
    await asyncio.gather(*(each.wait(patience=30) for each in interactions))
    return Counter(map(ending_of, interactions))


async def test_a_crowd_that_the_bot_cannot_keep_up_with_hears_busy_rather_than_nothing(
    discord, bot, database_url
):
    commands, arrivals = [], Arrivals(100)
    with storage.writing(database_url):  # nothing can be finished while this lock is held
        while len(commands) < 600 and not any(ending_of(each) is Ending.BUSY for each in commands):
            async with arrivals:
                channel = discord.new_channel(discord.new_guild())
                commands.append(await discord.command(discord.new_member(), channel, "highlow"))

    endings = await endings_of(commands)
    assert set(endings) == {Ending.PLAYED, Ending.BUSY}
    with storage.reading(database_url) as connection:
        assert connection.exec_driver_sql("SELECT count(*) FROM tables").scalar() == endings[Ending.PLAYED]
    assert await take_turn(await dealt(discord, HIGHLOW)) is Ending.PLAYED


async def test_one_members_taps_cannot_fill_the_queue(discord, bot, database_url):
    pest, others = await dealt(discord, NUMBERED_SOLITAIRE), await dealt(discord, HIGHLOW)
    with storage.writing(database_url):
        taps = [await draw(discord, pest) for _ in range(100)]
        click = await discord.click(*others.next_click())
        await until(lambda: sum(tap.shown is not None for tap in taps) >= 80)

    assert await endings_of([click]) == {Ending.PLAYED: 1}
    endings = await endings_of(taps)
    assert endings[Ending.UNANSWERED] == 0
    assert 0 < stored(database_url, pest).moves <= 20


async def test_others_finish_their_game_beside_someone_who_hammers_heavy_commands(discord, bot, database_url):
    pest = await dealt(discord, NUMBERED_SOLITAIRE)
    async with meanwhile([hammer(discord, pest, per_second=50)]):
        await asyncio.sleep(0.5)
        others = await dealt(discord, SHOWDOWN, pest.channel.guild_id)
        await play_out(others)

    assert all_played(others)
    assert audit(database_url, [others]) == []
    assert Ending.UNANSWERED not in await endings_of(list(discord.world.interactions.values()))
