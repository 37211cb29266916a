"""Servers as people really set them up."""

import time

from sqlalchemy import select

from benchmarks.loopback import storage
from benchmarks.loopback.process import until
from benchmarks.loopback.sitting import DOUDIZHU, HIGHLOW
from bot.base.clock import DAY
from bot.engine.table import Status
from bot.features.privacy.removal import TIMER
from db import schema
from tests.process.play import all_played, dealt, play_out, stored, take_turn


async def test_a_server_without_the_bot_plays_on_after_a_restart_and_is_not_erased(
    discord, start, database_url
):
    def days_until_erased():
        with storage.reading(database_url) as connection:
            due = connection.execute(select(schema.timers.c.due_at).filter_by(kind=TIMER)).scalar_one()
        return round((due - time.time()) / DAY)

    first, guild_id = await start(), discord.new_guild(has_bot=False)
    sitting = await dealt(discord, DOUDIZHU, guild_id)
    assert await first.stop() == 0
    second = await start()

    old_table = sitting.table
    await take_turn(sitting)
    await until(lambda: sitting.table is not old_table and sitting.table.content.upload_bytes)
    assert stored(database_url, sitting).status is Status.RUNNING
    assert all_played(sitting)
    assert days_until_erased() == 365
    assert discord.rest.requests["channels"] == 0
    assert not second.errors, second.output


async def test_servers_with_limited_uploads_or_no_language_of_their_own(discord, bot):
    sitting = await dealt(discord, HIGHLOW, discord.new_guild(takes_uploads=False))
    await play_out(sitting)
    assert all_played(sitting)
    assert discord.rest.errors[400001] > 0

    for community_locale, word in ((None, "房主"), ("en-US", "host")):
        channel = discord.new_channel(discord.new_guild(community_locale=community_locale))
        lobby = await discord.command(discord.new_member("zh-CN"), channel, "highlow")
        await lobby.wait()
        assert word in lobby.shown.text
