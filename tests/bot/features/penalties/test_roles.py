import discord
import pytest

from bot.base.clock import MINUTE
from tests.highlow_play import play_round
from tests.messages import button, text


@pytest.fixture
async def jester(club):
    """A role that is the only penalty on the list."""
    role = club.guild.create_role("Jester", permissions=discord.Permissions.none())
    await club.pick(club.admin, await club.slash(club.admin, "admin penalty pack"), "No pack")
    await club.slash(club.admin, "admin penalty add", text="Wear the hat", role=role, minutes=30)
    return role


def wears(club, member, role):
    return role.id in club.env.backend.get_member(club.guild.id, member.id).role_ids


@pytest.mark.both_engines
async def test_a_role_is_given_and_taken_back_across_a_restart(club, jester):
    table = await play_round(club, club.alice, club.bob)
    await club.wait(1)
    assert f"Wear the hat (wears <@&{jester.id}>" in club.read(table)
    assert wears(club, club.alice, jester)
    await club.restart(after=31 * MINUTE)
    await club.wait(1)
    assert not wears(club, club.alice, jester)
    assert club.sql("SELECT * FROM timers") == club.sql("SELECT * FROM given_roles") == []


async def test_overlapping_penalties_keep_the_role_until_the_last_ends(club, jester):
    await play_round(club, club.alice, club.bob)
    await club.wait(20 * MINUTE)
    await play_round(club, club.alice, club.bob)
    await club.wait(20 * MINUTE)
    assert wears(club, club.alice, jester)
    await club.wait(11 * MINUTE)
    assert not wears(club, club.alice, jester)


async def test_a_role_that_the_member_already_had_is_never_taken(club, jester):
    club.env.backend.add_member_role(club.guild.id, club.alice.id, jester.id)
    await play_round(club, club.alice, club.bob)
    await club.wait(31 * MINUTE)
    assert wears(club, club.alice, jester)


@pytest.mark.parametrize("way_out", ["let off", "declined", "forgotten"])
async def test_the_role_comes_off_early_with_the_debt(club, jester, way_out):
    table = await play_round(club, club.alice, club.bob)
    await club.wait(1)
    assert wears(club, club.alice, jester)
    if way_out == "let off":
        await club.press(club.bob, table, "Let off")
    elif way_out == "declined":
        await club.press(club.alice, table, "Decline")
    else:
        await club.press(club.alice, await club.slash(club.alice, "forgetme"), "Erase")
    await club.wait(1)
    assert not wears(club, club.alice, jester)


async def test_a_failure_to_take_the_role_back_is_tried_again(club, jester):
    await play_round(club, club.alice, club.bob)
    club.env.inject_error("DELETE", "/guilds/*/members/*/roles/*", status=503)
    await club.wait(30 * MINUTE + 5)
    assert wears(club, club.alice, jester)
    await club.wait(2 * MINUTE)
    assert not wears(club, club.alice, jester)


async def test_without_manage_roles_the_link_is_offered_and_text_is_drawn(club, jester):
    club.deny(manage_roles=False)
    added = await club.slash(club.admin, "admin penalty add", text="Wear it again", role=jester)
    assert f"permissions={274877959168 | 1 << 44 | 1 << 28}" in button(added, "Give me")["url"]
    await play_round(club, club.alice, club.bob)
    assert club.sql("SELECT role_id FROM debts") == [(None,)]


async def test_a_role_that_gained_powers_is_not_given(club, jester):
    club.env.backend.edit_role(
        club.guild.id, jester.id, {"permissions": discord.Permissions(kick_members=True).value}
    )
    await play_round(club, club.alice, club.bob)
    await club.wait(1)
    assert not wears(club, club.alice, jester)


async def test_dangerous_and_unassignable_roles_are_refused(club, jester):
    async def refusal(member, role):
        return text(await club.slash(member, "admin penalty add", text="Wear this", role=role))

    moderator = club.guild.create_role("Mod", permissions=discord.Permissions(manage_messages=True))
    warden = club.guild.create_role("Warden", permissions=discord.Permissions.none())
    club.guild.create_text_channel(
        "yard", overwrites={warden: discord.PermissionOverwrite(manage_messages=True)}
    )
    manager = club.guild.create_role("Managers", permissions=discord.Permissions(manage_guild=True))
    club.env.backend.add_member_role(club.guild.id, club.bob.id, manager.id)

    assert "moderation powers" in await refusal(club.admin, moderator)
    assert "moderation powers" in await refusal(club.admin, warden)
    assert "nobody can give it" in await refusal(club.admin, club.guild.default_role)
    assert "You need Manage Roles" in await refusal(club.bob, jester)
    club.env.backend.edit_role(club.guild.id, jester.id, {"position": 99})
    assert "drag my role above it" in await refusal(club.admin, jester)


async def test_a_server_that_requires_two_factor_authentication_is_told_why_it_gets_no_role(club, jester):
    await club.configure("Any channel", club.channel)
    club.env.inject_error("PUT", "/guilds/*/members/*/roles/*", status=403, code=60003, times=2)
    for _ in range(2):
        await play_round(club, club.alice, club.bob)
        await club.wait(1)
    assert len([post for post in club.posts() if "two-factor authentication" in text(post)]) == 1
    assert "two-factor" in text(await club.slash(club.admin, "admin settings"))

    await play_round(club, club.alice, club.bob)
    await club.wait(1)
    assert wears(club, club.alice, jester)
    assert "two-factor" not in text(await club.slash(club.admin, "admin settings"))
