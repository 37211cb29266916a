"""Discord refuses, fails, dawdles and hangs up."""

import asyncio
import time
from random import Random

import pytest

from benchmarks.loopback import storage
from benchmarks.loopback.audit import audit
from benchmarks.loopback.limits import GLOBAL, RateLimits
from benchmarks.loopback.process import until
from benchmarks.loopback.reading import Ending, ending_of
from benchmarks.loopback.records import ANSWER_SECONDS
from benchmarks.loopback.sitting import BANKER, DOUDIZHU, HIGHLOW, SHOWDOWN
from bot.engine.table import Status
from bot.transport.failures import ALREADY_ACKNOWLEDGED, BAD_TOKEN
from bot.transport.timeouts import REQUEST_SECONDS
from tests.process.play import all_played, dealt, play_out, stored, take_turn


async def test_a_game_goes_on_through_rate_limits_and_server_errors(discord, bot, database_url):
    sitting = await dealt(discord, BANKER)
    discord.rest.failures["interactions"] += [429]
    discord.rest.failures["webhooks"] += [429, 502, 429]
    assert await take_turn(sitting) is Ending.PLAYED
    discord.rest.failures["interactions"] += [500]
    await play_out(sitting)

    assert [discord.rest.errors[status] for status in (429, 500, 502)] == [3, 1, 1]
    assert all_played(sitting)
    assert stored(database_url, sitting).status is Status.FINISHED
    assert audit(database_url, [sitting]) == []


async def test_a_table_whose_first_answer_is_repeated_is_posted_once(discord, bot, database_url):
    discord.rest.lost_replies = 1
    sitting = await dealt(discord, HIGHLOW)
    await until(lambda: discord.rest.errors[ALREADY_ACKNOWLEDGED] == 1)

    assert await take_turn(sitting) is Ending.PLAYED
    assert list(sitting.channel.messages) == [stored(database_url, sitting).message_id]


async def test_when_its_token_has_expired_the_table_is_edited_through_the_channel(discord, bot):
    sitting = await dealt(discord, DOUDIZHU)
    before, discord.rest.limits = sitting.table.content, RateLimits()
    for interaction in sitting.interactions:
        interaction.sent_at -= discord.world.token_seconds
    discord.rest.failures["channels"] += [429]

    assert await take_turn(sitting) is Ending.PLAYED
    await until(lambda: sitting.table.content.text != before.text)
    assert discord.rest.errors[BAD_TOKEN] > 0
    assert discord.rest.requests["channels"] == 2


async def test_when_requests_overtake_each_other_the_table_ends_on_the_result(discord, start, database_url):
    bot = await start()
    sitting, random = await dealt(discord, SHOWDOWN), Random(1)
    discord.rest.delay = lambda: random.uniform(0, 1)
    reveals = [
        await discord.click(member, sitting.table, control)
        for member in sitting.members
        for control in sitting.table.content.controls
        if control.startswith("move|")
    ]
    await until(lambda: sitting.is_over)
    assert await bot.stop() == 0  # so every edit that was on its way has landed

    assert [ending_of(reveal) for reveal in reveals] == [Ending.PLAYED] * 3
    assert sitting.is_over
    assert "wins!" in sitting.table.content.text


async def test_a_move_whose_answer_comes_too_late_is_kept_and_shown(discord, bot, database_url):
    sitting = await dealt(discord, HIGHLOW)
    before, delays = sitting.table.content, iter([ANSWER_SECONDS])
    discord.rest.delay = lambda: next(delays, 0)

    assert await take_turn(sitting) is Ending.UNANSWERED
    await until(lambda: sitting.table.content.text != before.text)
    assert stored(database_url, sitting).moves == 1


async def test_a_click_made_while_the_gateway_was_down_is_played_on_resuming(discord, bot, database_url):
    sitting = await dealt(discord, HIGHLOW)
    await discord.gateway.drop()
    click = await discord.click(*sitting.next_click())
    discord.gateway.restore()
    await click.wait()

    assert ending_of(click) is Ending.PLAYED
    assert (discord.gateway.identifies, discord.gateway.resumes) == (1, 1)
    assert stored(database_url, sitting).moves == 1


@pytest.mark.parametrize("resumable", [True, False], ids=["resumed", "new session"])
async def test_nobody_runs_out_of_time_while_the_gateway_is_down(discord, bot, database_url, resumable):
    gateway, guild_id, turn_seconds = discord.gateway, discord.new_guild(), 3
    storage.set_turn_seconds(database_url, [guild_id], turn_seconds)
    sitting = await dealt(discord, HIGHLOW, guild_id)
    await gateway.drop(resumable=resumable)
    await asyncio.sleep(turn_seconds + 0.2)
    gateway.restore()
    await until(lambda: gateway.identifies + gateway.resumes == 2)
    await asyncio.sleep(0.2)  # a sweep that was going to time anyone out would do so now

    assert stored(database_url, sitting).moves == 0
    assert await take_turn(sitting) is Ending.PLAYED


@pytest.mark.parametrize("trouble", ["one request hangs", "every request gets 503"])
async def test_no_clock_runs_while_discord_stalls_and_each_runs_in_full_afterwards(
    discord, bot, database_url, trouble
):
    rest, guild_id, turn_seconds = discord.rest, discord.new_guild(), 2
    storage.set_turn_seconds(database_url, [guild_id], turn_seconds)
    sitting = await dealt(discord, HIGHLOW, guild_id)
    frozen = sitting.table.content
    rest.hangs, rest.outage = (1, None) if trouble == "one request hangs" else (0, 503)
    await discord.click(*sitting.next_click())

    await asyncio.sleep(3 * turn_seconds + 1)
    assert sitting.table.content is frozen
    assert stored(database_url, sitting).moves == 1

    rest.outage = None
    await until(lambda: sitting.table.content is not frozen, REQUEST_SECONDS)
    shown_at = time.time()
    await until(lambda: stored(database_url, sitting).moves == 2)
    assert (
        time.time() - shown_at > turn_seconds - 1.1
    )  # a second's delay in showing a decision is not made up for
    assert rest.abandoned == (trouble == "one request hangs")


async def test_many_tables_redrawn_through_their_channels_keep_under_the_global_limit(discord, bot):
    sittings = [await dealt(discord, SHOWDOWN) for _ in range(3 * GLOBAL.requests)]
    for sitting in sittings:
        for interaction in sitting.interactions:
            interaction.sent_at -= discord.world.token_seconds
    before = [sitting.table.content.text for sitting in sittings]
    discord.rest.limits = RateLimits()
    in_flight = asyncio.Semaphore(20)  # all at once, the last would miss its three seconds on a busy machine

    async def play(sitting):
        async with in_flight:
            return await take_turn(sitting)

    assert await asyncio.gather(*map(play, sittings)) == [Ending.PLAYED] * len(sittings)
    await until(lambda: all(s.table.content.text != old for s, old in zip(sittings, before, strict=True)))
    assert discord.rest.requests["channels"] >= len(sittings)
    assert discord.rest.errors[429] < GLOBAL.requests / 2  # a busy machine may bunch a few together
