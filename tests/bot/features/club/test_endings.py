import discord
import pytest

from bot.base.clock import HOUR
from tests.club_calendar import pinged, posts_with, stay_down_until
from tests.highlow_play import play_round
from tests.messages import alt_text, text

RECAP = "The week at the tables"


@pytest.fixture
async def crown(club):
    role = club.guild.create_role("Champion", permissions=discord.Permissions.none())
    await club.configure("No crown", role)
    return role


def wearers(club, role):
    members = (club.alice, club.bob, club.carol)
    return [m for m in members if role.id in club.env.backend.get_member(club.guild.id, m.id).role_ids]


async def beats(club, winner, loser):
    await play_round(club, loser, winner)


@pytest.mark.both_engines
async def test_the_recap_tells_of_the_week_and_the_crown_follows_its_champion(club, crown):
    await club.configure("Weekly recap")
    await beats(club, club.bob, club.alice)
    await stay_down_until(club, "2026-01-05 09:00")
    for _ in range(2):
        await beats(club, club.alice, club.carol)  # these belong to the new week
    await beats(club, club.carol, club.bob)
    await stay_down_until(club, "2026-01-05 10:00")
    [first] = posts_with(club, RECAP)
    assert "Champion: **Bob**, with **1** win" in text(first)
    assert wearers(club, crown) == [club.bob]

    club.sql("DELETE FROM risks")
    [(contest,), _] = club.sql(f"SELECT contest FROM results WHERE user_id = {club.alice.id} AND won = 1")
    for member, chance in ((club.alice, 0.9), (club.carol, 0.2)):
        club.sql(
            f"INSERT INTO risks VALUES ({club.guild.id},{member.id},'{contest}',0,'highlow',{chance},true)"
        )
    await stay_down_until(club, "2026-01-12 08:00")
    await beats(club, club.bob, club.carol)
    await stay_down_until(club, "2026-01-12 10:00")
    second = posts_with(club, RECAP)[1]
    for fact in (
        "2026-01-05 – 2026-01-11",
        "Champion: **Alice**, with **2** wins",
        "**Alice** climbed 1 place",
        "**Alice** won 2 in a row",
        "**Carol** had the best luck",
        "1 penalty is still owed",
    ):
        assert fact in text(second)
    assert alt_text(second) == ["Alice: 2 wins; Carol: 1 win; Bob: 0 wins"]
    assert wearers(club, crown) == [club.alice]
    assert pinged(club) == []


async def test_weeks_that_were_quiet_or_missed_bring_no_recap(club):
    await club.configure("Weekly recap")
    await stay_down_until(club, "2026-01-05 10:00")
    await beats(club, club.bob, club.alice)
    await stay_down_until(club, "2026-01-20 10:00")
    await beats(club, club.bob, club.alice)
    await stay_down_until(club, "2026-01-29 10:00")
    assert posts_with(club, RECAP) == []


async def test_months_of_downtime_end_one_season_and_an_empty_one_goes_on(club, crown):
    await club.configure("Monthly seasons")
    await beats(club, club.bob, club.alice)
    await stay_down_until(club, "2026-01-31 23:00")
    assert wearers(club, crown) == []
    await stay_down_until(club, "2026-04-10 12:00")
    await stay_down_until(club, "2026-05-01 00:00")
    [news] = posts_with(club, "season")
    assert "**Bob**\nChampion of season 1" in text(news)
    assert club.sql("SELECT number FROM seasons") == [(1,)]
    assert wearers(club, crown) == [club.bob]

    await beats(club, club.carol, club.bob)
    await club.press(club.admin, await club.slash(club.admin, "admin season"), "Start a new season")
    await club.wait(1)
    assert wearers(club, crown) == [club.carol]


async def test_the_crown_passes_over_a_role_that_the_admins_name(club, crown):
    mods = club.guild.create_role("Mods")
    club.env.backend.add_member_role(club.guild.id, club.bob.id, mods.id)
    await beats(club, club.bob, club.alice)
    await stay_down_until(club, "2026-01-05 10:00")
    assert wearers(club, crown) == [club.bob]
    assert "nobody could wear" in text(await club.configure("Anyone can take", crown))
    await club.configure("Anyone can take", mods)
    await club.wait(1)
    assert wearers(club, crown) == []

    for winner in (club.bob, club.bob, club.carol):
        await beats(club, winner, club.alice)
    await stay_down_until(club, "2026-01-12 10:00")
    assert wearers(club, crown) == [club.carol]
    await beats(club, club.bob, club.carol)
    await stay_down_until(club, "2026-01-19 10:00")
    assert wearers(club, crown) == [club.carol]


async def test_the_crown_changes_with_the_setting_and_comes_off_with_forgetme(club, crown):
    club.env.backend.add_member_role(club.guild.id, club.carol.id, crown.id)
    await beats(club, club.bob, club.alice)
    await beats(club, club.carol, club.alice)
    await stay_down_until(club, "2026-01-05 10:00")
    assert (wearers(club, crown), posts_with(club, RECAP)) == ([club.bob, club.carol], [])

    laurel = club.guild.create_role("Laurel", permissions=discord.Permissions.none())
    await club.configure("No crown", laurel)
    await club.wait(1)
    assert wearers(club, crown) == [club.carol]  # she had it before
    await club.press(club.bob, await club.slash(club.bob, "forgetme"), "Erase")
    await club.wait(1)
    assert wearers(club, laurel) == [club.carol]
    assert club.sql("SELECT user_id FROM crowns") == [(club.carol.id,)]


async def test_a_missing_permission_is_told_once_with_its_link_and_holds_up_only_the_crown(club, crown):
    await club.configure("Weekly recap")
    club.deny(manage_roles=False)
    await beats(club, club.bob, club.alice)
    await stay_down_until(club, "2026-01-05 10:00")
    await club.wait(2 * HOUR)
    [told] = posts_with(club, "For admins")
    assert "until I have Manage Roles. [Grant it](https://discord.com/oauth2/" in text(told)
    assert (len(posts_with(club, RECAP)), wearers(club, crown)) == (1, [])

    club.deny(manage_roles=True)
    await club.wait(HOUR + 5)
    assert wearers(club, crown) == [club.bob]


async def test_a_deleted_crown_is_reported_and_a_powerful_one_refused(club, crown):
    await beats(club, club.bob, club.alice)
    club.env.backend.edit_guild(club.guild.id, {"system_channel_id": club.channel.id})
    club.env.backend.delete_role(club.guild.id, crown.id)
    await stay_down_until(club, "2026-01-05 10:00")
    assert len(posts_with(club, "The crown role was deleted")) == 1
    mods = club.guild.create_role("Mods", permissions=discord.Permissions(ban_members=True))
    assert "moderation powers" in text(await club.configure("No crown", mods))


async def test_a_crown_refused_for_want_of_two_factor_authentication_is_explained_and_given_later(
    club, crown
):
    await club.configure("Weekly recap")
    await beats(club, club.bob, club.alice)
    await stay_down_until(club, "2026-01-05 09:00")
    club.env.inject_error("PUT", "/guilds/*/members/*/roles/*", status=403, code=60003)
    await club.wait(3700)
    assert (wearers(club, crown), len(posts_with(club, "two-factor authentication"))) == ([], 1)
    await club.wait(3600)
    assert wearers(club, crown) == [club.bob]


@pytest.mark.parametrize(
    ("setting", "moment", "words"),
    [
        ("Weekly recap", "2026-01-05 10:00", "The week at the tables"),
        ("Monthly", "2026-02-01 00:00", "Champion of season 1"),
    ],
)
async def test_a_refused_post_is_tried_again(club, setting, moment, words):
    await club.configure(setting)
    await play_round(club, club.alice, club.bob)
    club.env.inject_error("POST", "/channels/*/messages", status=503)
    await stay_down_until(club, moment)
    assert posts_with(club, words) == []
    await play_round(club, club.bob, club.alice)
    await club.wait(300)
    [post] = posts_with(club, words)
    assert "**Bob**" in text(post)
    assert "**Alice**" not in text(post)
