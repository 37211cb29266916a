"""A server that was given the `applications.commands` scope alone: commands work, and the bot is not in it."""

import pytest

from bot.base.clock import DAY, MINUTE
from tests.highlow_play import play_round
from tests.messages import alt_text, text


@pytest.fixture
async def restart(club):
    """Restart the bot, to which Discord then does not list the server."""

    async def restart(after=0):
        await club.env.settle()
        guild = club.env.backend.guilds.pop(club.guild.id)
        await club.restart(after=after)
        club.env.backend.guilds[guild.id] = guild
        assert club.bot.get_guild(guild.id) is None

    await restart()
    yield restart
    assert not [call for call in club.env.http_requests if call.path.startswith(("/channels", "/guilds"))]


@pytest.mark.both_engines
async def test_the_data_outlasts_a_long_pause_and_goes_a_year_after_the_last_use(club, restart):
    await play_round(club, club.alice, club.bob)
    for _ in range(2):
        await restart(after=364 * DAY)
        await club.wait(1)
        assert "Alice" in text(await club.slash(club.bob, "leaderboard", period="all"))

    await restart(after=365 * DAY)
    await club.wait(1)
    assert club.sql("SELECT * FROM members") == []


async def test_a_game_played_in_private_panels_outlives_the_token_of_its_table(club, restart):
    table = await club.start("deal", club.alice, club.bob)
    await club.wait(20 * MINUTE)
    await club.confirm(club.bob, await club.press(club.bob, table, "My hand"), "Show my hand")

    again = club.posts()[-1]
    assert club.table(again).is_open
    assert "Bob · face down" not in alt_text(again)[0]
    assert alt_text(again)


async def test_computers_that_move_just_after_a_restart_do_not_close_the_table(club, restart):
    table = await club.start("doudizhu", club.alice, level="easy")
    while club.table(table).seat_of(club.alice.id) not in club.table(table).turns:
        await club.wait(3)
    await club.press(club.alice, await club.press(club.alice, table, "My hand"), "Pass")
    moves = club.table(table).moves
    await restart()
    await club.wait(10)

    assert club.table(table).moves > moves
    assert club.table(table).is_open


async def test_a_penalty_role_is_refused_with_the_reason(club, restart):
    role = club.guild.create_role("Dunce")
    answer = await club.slash(club.admin, "admin penalty add", text="Wear it", role=role, minutes=5)
    assert "not a member of this server" in text(answer)
