import asyncio
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.base.clock import DAY, HOUR, MINUTE
from bot.features.club.feature import FEATURE
from bot.features.club.routines import Recurrence
from bot.features.club.signing_up import MOST_SIGN_UPS
from db.timers import Timer
from tests.club_calendar import pinged, posts_with, schedule_night, set_zone, stay_down_until, wait_until
from tests.highlow_play import play_round
from tests.messages import labels, menus, text
from tests.night_play import night_of

CALL = "Game night starts"


@pytest.fixture
async def notice(club):
    """The announcement of a night on Fridays at 20:00."""
    await schedule_night(club, hour=19)
    await schedule_night(club)
    await club.wait(MINUTE + 1)
    [posted] = posts_with(club, "The next game night")
    return posted


def stamp(moment):
    return f"<t:{round(datetime.fromisoformat(f'{moment}+00:00').timestamp())}:F>"


def nights(club):
    return len(club.sql("SELECT id FROM events"))


def server_events(club):
    listed = club.env.backend.get_guild(club.guild.id).scheduled_events
    return {key: event.scheduled_start_time[:16] for key, event in listed.items()}


async def open_lobby(club, channel=None):
    await stay_down_until(club, "2026-01-02 19:50")
    return posts_with(club, "by itself", channel)[-1]


async def choose(club, menu, *values):
    return await club.pick(club.admin, await club.slash(club.admin, "admin schedule"), menu, *values)


async def call_off(club):
    return await club.confirm(club.admin, await club.slash(club.admin, "admin schedule"), "Call it off")


async def test_it_opens_with_no_host_and_starts_by_itself_with_the_saved_choices(club, notice):
    choices = await club.press(club.admin, await club.slash(club.admin, "admin schedule"), "Change these")
    await club.pick(club.admin, choices, "Games", "bigtwo")
    await club.pick(club.admin, choices, "Length", "3")
    await club.press(club.admin, choices, "30 s")
    lobby = await open_lobby(club)
    assert "Big Two · 3 rounds" in text(lobby)
    assert (menus(lobby), night_of(club).plan.clock) == ([], 60)

    await club.press(club.alice, lobby, "Join")
    code = night_of(club).id
    for control in (f"night start|{code}", f"night set|{code}|clock|15", f"night end|{code}"):
        assert "starts by itself" in text(await club.press_id(club.alice, lobby, control))
    await club.press(club.alice, lobby, "Leave")
    panels = [await club.press(member, lobby, "Join") for member in (club.bob, club.carol)]
    await wait_until(club, "2026-01-02 19:59:58")
    assert night_of(club).playing is None
    await club.wait(3)
    assert all("Round 1 of 3" in club.read(each) for each in (lobby, *panels))


async def test_it_waits_for_enough_players_and_starts_when_the_last_comes(club, notice):
    await choose(club, "Players needed", "3")
    lobby = await open_lobby(club)
    for member in (club.alice, club.bob):
        await club.press(member, lobby, "Join")
    await wait_until(club, "2026-01-02 20:05")
    assert "once 3 have joined" in club.read(lobby)
    await club.press(club.carol, lobby, "Join")
    await club.wait(1)
    assert "Round 1" in club.read(lobby)


async def test_it_says_so_when_too_few_came_and_a_barred_member_does_not_count(club, notice):
    lobby = await open_lobby(club)
    for member in (club.alice, club.bob):
        await club.press(member, lobby, "Join")
    await club.slash(club.admin, "admin bar", member=club.bob)
    await wait_until(club, "2026-01-02 20:11")
    assert "Too few came, so this night is off. It needed 2 players, and had 1." in club.read(lobby)


async def test_an_admin_can_stop_it_from_its_empty_lobby_and_the_servers_event_goes(club, notice):
    lobby = await open_lobby(club)
    await club.confirm(club.admin, await club.press(club.admin, lobby, "Host"), "Stop the night")
    assert "stopped" in club.read(lobby)
    await wait_until(club, "2026-01-02 20:01")
    assert server_events(club) == {}


async def test_those_who_joined_before_a_long_outage_are_not_dealt_in_after_it(club, notice):
    lobby = await open_lobby(club)
    await stay_down_until(club, "2026-01-02 19:59")
    for member in (club.alice, club.bob):
        await club.press(member, lobby, "Join")
    await stay_down_until(club, "2026-01-02 20:11")
    assert "ended before any round" in club.read(lobby)


@pytest.mark.both_engines
async def test_a_sign_up_is_for_once_or_for_every_week_and_stops_in_one_tap(club, notice):
    await club.press(club.alice, notice, "Sign up")
    await club.confirm(club.bob, notice, "Sign up", "Every week")
    assert "ping you every week" in text(await club.press(club.bob, notice, "Sign up"))
    await club.confirm(club.carol, notice, "Sign up", "Stop pinging me")
    await stay_down_until(club, "2026-01-02 19:49")
    assert pinged(club) == []

    await wait_until(club, "2026-01-02 19:51")
    await stay_down_until(club, "2026-01-09 19:50")
    assert pinged(club) == [[club.alice.id, club.bob.id], [club.bob.id]]
    call = posts_with(club, CALL)[-1]
    assert str(night_of(club).message_id) in call.content
    assert "will not ping you" in text(await club.press(club.bob, call, "Stop pinging me"))
    assert club.sql("SELECT * FROM sign_ups") == []


async def test_a_barred_member_is_not_pinged_and_cannot_sign_up(club, notice):
    for member in (club.alice, club.bob):
        await club.press(member, notice, "Sign up")
    await club.slash(club.admin, "admin bar", member=club.bob)
    assert "barred" in text(await club.press(club.bob, notice, "Sign up"))
    await open_lobby(club)
    assert pinged(club) == [[club.alice.id]]


async def test_a_role_is_pinged_and_the_checkup_says_if_that_reaches_nobody(club, notice):
    players = club.guild.create_role("Players")
    club.deny(mention_everyone=False)
    assert "reaches nobody" in text(await choose(club, "No role", players))
    shown = await club.slash(club.admin, "admin schedule")
    assert "everyone" in text(await club.press_id(club.admin, shown, "schedule role", [str(club.guild.id)]))
    await open_lobby(club)
    [body] = (call.json for call in club.env.http_requests if CALL in str(call.json))
    assert body["allowed_mentions"]["roles"] == [str(players.id)]
    assert f"<@&{players.id}>" in body["content"]


@pytest.mark.parametrize("typed", ["2026-02-14", " 2026年2月14日"])
async def test_a_night_on_one_date_happens_once(club, typed):
    await schedule_night(club, typed)
    await club.wait(MINUTE + 1)
    [notice] = posts_with(club, stamp("2026-02-14 20:00"))
    assert labels(club.now(await club.press(club.alice, notice, "Sign up"))) == ["Stop pinging me"]
    await stay_down_until(club, "2026-02-14 19:50")
    assert "is open" in text(await club.press(club.bob, notice, "Sign up"))
    await club.configure("Turn time", "90")
    await stay_down_until(club, "2026-02-21 19:50")
    await club.wait(2 * MINUTE)
    assert (nights(club), pinged(club), server_events(club)) == (1, [[club.alice.id]], {})
    assert posts_with(club, "called off") == club.sql("SELECT * FROM timers") == []
    assert "No night is scheduled" in text(await club.slash(club.admin, "admin schedule"))


async def test_a_date_that_cannot_be_is_refused(club):
    for typed, why in {
        "3/4": "not a date",
        "2026-02-30": "not a date",
        "2025-12-31": "past",
        "2028-1-1": "a year",
    }.items():
        assert why in text(await schedule_night(club, typed))
    assert club.sql("SELECT * FROM timers") == []


async def test_a_night_set_at_the_last_minute_opens_at_once_and_only_once(club):
    await stay_down_until(club, "2026-01-02 19:57")
    for _ in range(2):
        await schedule_night(club)
        await club.wait(2)
    assert nights(club) == len(posts_with(club, CALL)) == 1
    assert night_of(club).starts_at - night_of(club).opened_at == 5 * MINUTE


async def test_the_servers_event_is_moved_and_cancelled_with_the_night(club, notice):
    [(key, start)] = server_events(club).items()
    assert start == "2026-01-02T20:00"
    club.env.inject_error("PATCH", "/guilds/*/scheduled-events/*", status=503)
    await schedule_night(club, 5, 18)
    await club.wait(2 * MINUTE)
    assert server_events(club) == {key: "2026-01-03T18:00"}

    await club.confirm(club.alice, notice, "Sign up", "Every week")
    await stay_down_until(club, "2026-01-03 17:50")
    await wait_until(club, "2026-01-03 18:05")
    assert server_events(club) == {key: "2026-01-03T18:00"}
    await wait_until(club, "2026-01-03 18:12")
    assert list(server_events(club).values()) == ["2026-01-10T18:00"]
    await call_off(club)
    await club.wait(6)
    assert server_events(club) == {}


async def test_without_create_events_the_checkup_says_so_and_the_event_follows_the_permission(club):
    club.deny(create_events=False)
    assert "Create Events" in text(await schedule_night(club))
    await club.wait(MINUTE + 1)
    assert len(posts_with(club, "Create Events")) == len(posts_with(club, "The next game night")) == 1
    assert not any("scheduled-events" in call.path for call in club.env.http_requests)
    club.deny(create_events=True)
    await club.wait(HOUR)
    assert len(server_events(club)) == 1


async def test_it_opens_where_games_are_allowed_and_in_a_thread_if_nights_have_one(club, notice):
    games = club.guild.create_text_channel("games")
    await club.configure("Any channel", games)
    await club.configure("A thread for each night")
    await stay_down_until(club, "2026-01-02 19:50")
    [call], night = posts_with(club, CALL, games), night_of(club)
    assert night.parent_id == games.id
    assert f"/{night.channel_id}/{night.message_id}" in text(call)


async def test_the_announced_night_happens_and_after_that_a_quiet_week_is_silent(club, notice):
    for friday in ("01-02", "01-09"):
        await stay_down_until(club, f"2026-{friday} 19:50")
        await wait_until(club, f"2026-{friday} 20:12")
        assert (nights(club), server_events(club)) == (1, {})
    await play_round(club, club.alice, club.bob)
    await stay_down_until(club, "2026-01-16 19:50")
    assert (nights(club), pinged(club)) == (2, [])


async def test_a_night_that_moves_or_is_switched_off_is_announced_again(club, notice):
    await set_zone(club, "New York")
    await club.wait(MINUTE + 1)
    assert stamp("2026-01-03 01:00") in text(club.posts()[-1])
    assert list(server_events(club).values()) == ["2026-01-03T01:00"]

    await club.configure("Every game is on", "night")
    await club.wait(MINUTE + 1)
    assert "called off" in text(club.posts()[-1])
    assert "Scheduled night: Paused" in labels(club.now(await club.settings_page("Club")))
    await club.configure("Turn time", "90")
    await club.wait(MINUTE + 1)
    assert (len(club.posts()), server_events(club)) == (3, {})


async def test_nobody_is_pinged_until_the_lobby_is_up_and_a_refused_ping_is_tried_again(club, notice):
    await club.press(club.alice, notice, "Sign up")
    club.env.inject_error("POST", "/channels/*/messages", status=503, times=2)
    await stay_down_until(club, "2026-01-02 19:50")
    assert night_of(club).message_id is None
    assert pinged(club) == []
    while night_of(club).message_id is None:
        await club.wait(1)
    club.env.inject_error("POST", "/channels/*/messages", status=503)
    await club.wait(11)
    await stay_down_until(club, "2026-01-02 19:55")
    first, second = (call.json for call in club.env.http_requests if CALL in str(call.json))
    assert first["nonce"] == second["nonce"]
    assert len(posts_with(club, CALL)) == 1


async def test_a_night_missed_in_downtime_gives_way_to_the_next_and_the_sign_up_waits(club, notice):
    await club.press(club.alice, notice, "Sign up")
    await stay_down_until(club, "2026-01-24 12:00")
    await club.wait(MINUTE)
    assert nights(club) == 0
    assert stamp("2026-01-30 20:00") in text(club.posts()[-1])
    await stay_down_until(club, "2026-01-30 20:30")
    assert (nights(club), pinged(club)) == (1, [[club.alice.id]])


async def test_it_keeps_to_local_time_when_the_clocks_change(club, notice):
    await set_zone(club, "New York")
    for now, expected in (("2026-03-06 12:00", "2026-03-07 01:00"), ("2026-03-07 01:00", "2026-03-14 00:00")):
        await stay_down_until(club, now)
        assert stamp(expected) in text(await club.press(club.alice, notice, "Sign up"))


async def test_a_change_of_zone_does_not_bring_tonight_round_again(club, notice):
    await club.confirm(club.alice, notice, "Sign up", "Every week")
    await open_lobby(club)
    await set_zone(club, "New York")
    await stay_down_until(club, "2026-01-03 01:00")
    assert nights(club) == 1


@pytest.mark.both_engines
async def test_two_processes_that_hold_the_same_timer_open_one_night(club, notice):
    await wait_until(club, "2026-01-01 01:00")
    club.bot.scheduler.stop()
    club.env.backend.advance_clock(DAY + 19 * HOUR)
    timer = Timer(club.guild.id, "scheduled night", "2026-01-02", 0)
    with club.env._bot_scope():
        handler = FEATURE.timers[timer.kind]
        await asyncio.gather(*(handler(club.bot.transactions, club.bot._guilds, timer) for _ in range(2)))
    await club.env.settle()
    assert nights(club) == 1


async def test_a_full_list_is_pinged_in_messages_that_fit(club, notice):
    crowd = [2**63 - number for number in range(MOST_SIGN_UPS, 0, -1)]
    rows = (f"({club.guild.id},{each},{bool(each % 2)})" for each in crowd)
    club.sql("INSERT INTO sign_ups VALUES " + ",".join(rows))
    assert "is full" in text(await club.press(club.alice, notice, "Sign up"))
    await open_lobby(club)
    assert [each for message in pinged(club) for each in message] == crowd
    assert max(len(text(post)) for post in club.posts()) <= 2000
    assert len(club.sql("SELECT * FROM sign_ups")) == MOST_SIGN_UPS / 2


async def test_the_list_is_exported_and_goes_with_forgetme_or_with_the_night(club, notice):
    for member in (club.alice, club.bob):
        await club.confirm(member, notice, "Sign up", "Every week")
    await club.press(club.alice, await club.slash(club.alice, "forgetme"), "Erase")
    exported = club.files(await club.slash(club.admin, "admin export"))["club.csv"].decode("utf-8-sig")
    assert exported.splitlines()[1:] == [f"<@{club.bob.id}>,,weekly sign-up"]

    await call_off(club)
    await club.wait(MINUTE + 1)
    assert "called off" in text(club.posts()[-1])
    assert club.sql("SELECT * FROM sign_ups") == club.sql("SELECT * FROM timers") == []
    assert "No night is scheduled" in text(await club.press(club.bob, notice, "Sign up"))
    assert "Scheduled night: Friday 20:00" in text(await club.configure("Change log"))


async def test_a_deleted_channel_is_reported_once_and_the_sign_up_is_kept(club, notice):
    mods, news = club.guild.create_text_channel("mods"), club.guild.create_text_channel("news")
    club.env.backend.edit_guild(club.guild.id, {"system_channel_id": mods.id})
    await club.configure("Post these", news)
    await club.press(club.alice, notice, "Sign up")
    club.env.backend.delete_channel(news.id)
    for friday in ("01-02", "01-09"):
        await stay_down_until(club, f"2026-{friday} 19:50")
    [told] = club.posts(mods)
    assert "has no channel" in text(told)
    assert "has no channel" in text(await club.settings_page("Club"))

    await club.configure("Post these", club.channel)
    await club.wait(2)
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
