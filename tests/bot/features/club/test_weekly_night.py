import asyncio
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.base.clock import DAY, MINUTE
from bot.features.club.feature import FEATURE
from bot.features.club.routines import Recurrence
from bot.features.club.weekly_night import MOST_REMINDERS
from db.timers import Timer
from tests.club_calendar import pinged, posts_with, set_weekly_night, set_zone, stay_down_until, wait_until
from tests.highlow_play import play_round
from tests.messages import labels, text
from tests.night_play import night_of

CALL = "It is game night"


@pytest.fixture
async def notice(club):
    """The announcement of a night on Fridays at 20:00."""
    await set_weekly_night(club, hour="19")
    await set_weekly_night(club)
    await club.wait(MINUTE + 1)
    [posted] = posts_with(club, "The next game night")
    return posted


@pytest.mark.both_engines
async def test_those_who_asked_are_pinged_once_and_meet_in_one_lobby(club, notice):
    for member in (club.alice, club.alice, club.bob):
        await club.press(member, notice, "Remind me")
    await club.confirm(club.carol, notice, "Remind me", "Do not remind me")
    await stay_down_until(club, "2026-01-02 19:59")
    assert posts_with(club, CALL) == []

    await wait_until(club, "2026-01-02 20:01")
    await club.restart()
    await club.wait(5 * MINUTE)
    [call] = posts_with(club, CALL)
    assert pinged(club) == [[club.alice.id, club.bob.id]]
    for member in (club.bob, club.alice):
        await club.press(member, call, "Join")
    assert [player.name for player in night_of(club).players] == ["Bob", "Alice"]


async def test_the_call_goes_where_games_are_allowed(club, notice):
    games = club.guild.create_text_channel("games")
    await club.configure("Any channel", games)
    await club.press(club.alice, notice, "Remind me")
    await stay_down_until(club, "2026-01-02 20:00")
    [call] = posts_with(club, CALL, games)
    assert "Players: 1" in text(await club.press(club.alice, call, "Join"))


async def test_the_announced_night_happens_and_after_that_a_quiet_week_is_silent(club, notice):
    for friday in ("01-02", "01-09"):
        await stay_down_until(club, f"2026-{friday} 20:00")
        assert len(posts_with(club, CALL)) == 1
    await play_round(club, club.alice, club.bob)
    await stay_down_until(club, "2026-01-16 19:59:59")
    assert len(posts_with(club, CALL)) == 2
    assert pinged(club) == []


async def test_a_night_that_moves_or_is_switched_off_is_announced_again(club, notice):
    await set_zone(club, "New York")
    await club.wait(MINUTE + 1)
    moved = round(datetime.fromisoformat("2026-01-03 01:00+00:00").timestamp())
    assert f"<t:{moved}:F>" in text(club.posts()[-1])

    await club.configure("Every game is on", "night")
    await club.wait(MINUTE + 1)
    assert "called off" in text(club.posts()[-1])
    assert "Weekly night: Paused" in labels(club.now(await club.settings_page("Club")))
    await club.configure("Turn time", "90")
    await club.wait(MINUTE + 1)
    assert len(club.posts()) == 3


def nonces(club):
    bodies = (call.json for call in club.env.http_requests if CALL in str(call.json))
    return [body["nonce"] for body in bodies if body["enforce_nonce"]]


@pytest.mark.both_engines
async def test_a_refused_invitation_is_tried_again_through_a_restart_under_one_nonce(club, notice):
    await club.press(club.alice, notice, "Remind me")
    club.env.inject_error("POST", "/channels/*/messages", status=503, times=2)
    await stay_down_until(club, "2026-01-02 20:00")
    assert posts_with(club, CALL) == []
    await stay_down_until(club, "2026-01-02 20:40")
    await club.wait(5 * MINUTE)
    assert (len(posts_with(club, CALL)), pinged(club)) == (1, [[club.alice.id]])
    assert nonces(club) == nonces(club)[:1] * 3


async def test_an_invitation_that_is_an_hour_late_is_dropped_and_its_reminders_wait(club, notice):
    await club.press(club.alice, notice, "Remind me")
    club.env.inject_error("POST", "/channels/*/messages", status=503)
    await stay_down_until(club, "2026-01-02 20:30")
    await stay_down_until(club, "2026-01-02 21:01")
    assert posts_with(club, CALL) == []
    await stay_down_until(club, "2026-01-09 20:00")
    assert (len(posts_with(club, CALL)), pinged(club)) == (1, [[club.alice.id]])
    assert len(set(nonces(club))) == 2


async def test_nights_missed_in_downtime_are_skipped_and_the_reminder_waits(club, notice):
    await club.press(club.alice, notice, "Remind me")
    await stay_down_until(club, "2026-01-24 12:00")
    assert posts_with(club, CALL) == []
    await stay_down_until(club, "2026-01-30 20:30")
    assert (len(posts_with(club, CALL)), pinged(club)) == (1, [[club.alice.id]])


async def test_it_keeps_to_local_time_when_the_clocks_change(club, notice):
    await set_zone(club, "New York")
    for now, expected in (("2026-03-06 12:00", "2026-03-07 01:00"), ("2026-03-07 01:00", "2026-03-14 00:00")):
        await stay_down_until(club, now)
        moment = round(datetime.fromisoformat(f"{expected}+00:00").timestamp())
        assert f"<t:{moment}:F>" in text(await club.press(club.alice, notice, "Remind me"))


async def test_a_change_of_zone_does_not_bring_tonight_round_again(club, notice):
    await play_round(club, club.alice, club.bob)
    await stay_down_until(club, "2026-01-02 20:00")
    await set_zone(club, "New York")
    await stay_down_until(club, "2026-01-03 01:00")
    assert len(posts_with(club, CALL)) == 1


@pytest.mark.both_engines
async def test_two_processes_that_hold_the_same_timer_call_once(club, notice):
    await play_round(club, club.alice, club.bob)
    await wait_until(club, "2026-01-01 01:00")
    club.bot.scheduler.stop()
    club.env.backend.advance_clock(DAY + 19 * 60 * MINUTE + 1)
    timer = Timer(club.guild.id, "weekly night", "2026-01-02", 0)
    with club.env._bot_scope():
        handler = FEATURE.timers[timer.kind]
        await asyncio.gather(*(handler(club.bot.transactions, club.bot._guilds, timer) for _ in range(2)))
    await club.env.settle()
    assert len(posts_with(club, CALL)) == 1


async def test_a_full_list_is_pinged_in_messages_that_fit(club, notice):
    crowd = [2**63 - number for number in range(MOST_REMINDERS, 0, -1)]
    club.sql("INSERT INTO reminders VALUES " + ",".join(f"({club.guild.id},{each})" for each in crowd))
    assert "The list is full" in text(await club.press(club.alice, notice, "Remind me"))
    await stay_down_until(club, "2026-01-02 20:00")
    assert [each for message in pinged(club) for each in message] == crowd
    assert max(len(text(post)) for post in club.posts()) <= 2000


async def test_the_list_is_exported_and_goes_with_forgetme_or_with_the_night(club, notice):
    for member in (club.alice, club.bob):
        await club.press(member, notice, "Remind me")
    await club.press(club.alice, await club.slash(club.alice, "forgetme"), "Erase")
    exported = club.files(await club.slash(club.admin, "admin export"))["club.csv"].decode("utf-8-sig")
    assert exported.split()[1:] == [f"<@{club.bob.id}>,,reminder"]

    settings = await set_weekly_night(club, weekday="off")
    await club.wait(MINUTE + 1)
    assert "called off" in text(club.posts()[-1])
    assert club.sql("SELECT * FROM reminders") == club.sql("SELECT * FROM timers") == []
    assert "no weekly night" in text(await club.press(club.bob, notice, "Remind me"))
    assert "Weekly night: Friday 20:00" in text(await club.press(club.admin, settings, "Change log"))


async def test_a_deleted_channel_is_reported_once_and_the_reminder_is_kept(club, notice):
    mods, news = club.guild.create_text_channel("mods"), club.guild.create_text_channel("news")
    club.env.backend.edit_guild(club.guild.id, {"system_channel_id": mods.id})
    await club.configure("Post these", news)
    await club.press(club.alice, notice, "Remind me")
    club.env.backend.delete_channel(news.id)
    for friday in ("01-02", "01-09"):
        await stay_down_until(club, f"2026-{friday} 20:00")
    [told] = club.posts(mods)
    assert "has no channel" in text(told)
    assert "has no channel" in text(await club.settings_page("Club"))

    await club.configure("Post these", club.channel)
    await stay_down_until(club, "2026-01-16 20:00")
    assert pinged(club) == [[club.alice.id]]


@given(
    st.sampled_from(
        ["America/New_York", "Europe/London", "Australia/Lord_Howe", "America/Santiago", "America/Nuuk"]
    ),
    st.integers(0, 6),
    st.times().map(lambda at: time(at.hour, at.minute)),
)
def test_a_year_has_one_occasion_a_week_at_the_local_time(zone, weekday, at):
    weekly = Recurrence(lambda day: day.weekday() == weekday, at, zone)
    first = day = weekly.next_day(weekly.moment_on(date(2026, 1, 1)))
    shifted = 0
    for week in range(1, 53):
        moment = weekly.moment_on(day)
        shifted += datetime.fromtimestamp(moment, ZoneInfo(zone)).time() != at
        assert weekly.latest_day(moment) == day
        day = weekly.next_day(moment)
        assert day == first + timedelta(weeks=week)
    assert shifted <= 1  # on the day when the clocks skip that time
