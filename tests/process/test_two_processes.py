"""Two processes on one PostgreSQL database."""

import asyncio
from collections import Counter

from benchmarks.loopback import storage
from benchmarks.loopback.audit import answered_moves, audit, stored_tables
from benchmarks.loopback.process import until
from benchmarks.loopback.sitting import BANKER, DEAL, HIGHLOW, NUMBERED_SOLITAIRE, SHOWDOWN
from bot.engine import store
from bot.engine.table import MISSES_TO_FORFEIT, Status
from db import tables
from db.migrate import REVISIONS, stored_revision
from tests.process.play import all_played, dealt, play_out, stored

TURN_SECONDS = 1


async def left_to_the_clock(discord, url, guild_id):
    storage.set_turn_seconds(url, [guild_id], TURN_SECONDS)
    return await dealt(discord, HIGHLOW, guild_id)


async def assert_each_deadline_fires_once(url, sitting):
    """One that fired twice would cut the next turn short. A player who is away is no longer waited for."""
    await until(lambda: stored(url, sitting).moves >= 3 or sitting.is_over)
    with storage.reading(url) as connection:
        [table] = map(store.from_row, stored_tables(connection, sitting))
        moves_by_seat = Counter(seat for seat, _ in tables.moves_of(connection, table.id))
    deadlines = sum(min(moves, MISSES_TO_FORFEIT) for moves in moves_by_seat.values())
    last_move_at = table.ended_at or max(turn.since for turn in table.turns.values())
    assert table.moves > 0
    assert last_move_at - table.active_at >= deadlines * TURN_SECONDS


async def test_they_migrate_at_the_same_moment_and_each_looks_after_its_own_shard(
    discord, launch, postgres_url
):
    guild_ids = [discord.new_guild() for _ in range(2)]
    bots = [launch(database_url=postgres_url, shard_count=2, shard_ids=shard) for shard in range(2)]
    await asyncio.gather(*(bot.ready() for bot in bots))
    with storage.reading(postgres_url) as connection:
        assert stored_revision(connection) == REVISIONS[-1]

    played = await asyncio.gather(*(dealt(discord, SHOWDOWN, guild_id) for guild_id in guild_ids))
    await asyncio.gather(*map(play_out, played))
    assert all_played(*played)

    first, second = [await left_to_the_clock(discord, postgres_url, guild_id) for guild_id in guild_ids]
    await asyncio.gather(*(assert_each_deadline_fires_once(postgres_url, each) for each in (first, second)))

    tended, orphaned = [await left_to_the_clock(discord, postgres_url, guild_id) for guild_id in guild_ids]
    assert await bots[1].stop() == 0
    version = stored(postgres_url, orphaned).version
    await assert_each_deadline_fires_once(postgres_url, tended)
    await asyncio.sleep(TURN_SECONDS)
    assert stored(postgres_url, orphaned).version == version

    assert audit(postgres_url, [*played, first, second, tended, orphaned]) == []
    assert not any(bot.errors for bot in bots), [bot.output for bot in bots]


async def test_overlapping_on_one_shard_they_act_once_on_each_interaction(discord, start, postgres_url):
    old, new = await asyncio.gather(start(database_url=postgres_url), start(database_url=postgres_url))
    kinds = (HIGHLOW, SHOWDOWN, BANKER, DEAL, NUMBERED_SOLITAIRE)
    sittings = await asyncio.gather(*(dealt(discord, kind) for kind in kinds))
    timed = await left_to_the_clock(discord, postgres_url, discord.new_guild())
    # A panel is kept fresh only by the process that answered it, so its owner may have to ask again.
    await asyncio.gather(*(play_out(sitting, patience=0.5) for sitting in sittings))
    await assert_each_deadline_fires_once(postgres_url, timed)

    for sitting in sittings:
        table, gave_up = stored(postgres_url, sitting), sitting.kind is NUMBERED_SOLITAIRE
        assert table.status is Status.FINISHED
        # A tap on a stale panel, once the game is over, is answered with the result.
        in_time = [each for each in answered_moves(sitting) if each.sent_at < table.ended_at]
        assert table.moves == len(in_time) + gave_up

    assert await old.stop() == 0
    await play_out(afterwards := await dealt(discord, HIGHLOW))
    assert audit(postgres_url, [*sittings, timed, afterwards]) == []
    assert not old.errors + new.errors, old.output + new.output
