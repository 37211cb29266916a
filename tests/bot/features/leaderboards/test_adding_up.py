"""The boards agree with each other, and a period holds only what happened in it."""

import re

import pytest

from bot.base.clock import DAY
from tests import night_play
from tests.club_calendar import posts_with, stay_down_until
from tests.highlow_play import play_round
from tests.messages import text


async def board(club, **options):
    shown = text(await club.slash(club.admin, "leaderboard", **options))
    return {name: int(figure) for name, figure in re.findall(r"(\w+) · \*\*(\d+)\*\*", shown)}


@pytest.mark.both_engines
async def test_a_nights_forfeit_counts_among_all_games(club):
    message = await night_play.start_night(club, club.alice, club.bob, rounds=1)
    await night_play.play_round(club, message)
    await club.press(club.bob, message, "See the podium")
    forfeits = await board(club, game="night", by="penalties")
    assert sorted(forfeits.values()) == [0, 1]
    assert await board(club, by="penalties") == await board(club, by="penalties", period="today") == forfeits
    assert await board(club) == await board(club, game="niuniu")


@pytest.mark.both_engines
async def test_a_streak_starts_again_with_the_period(club):
    await club.configure("Weekly recap")
    for _ in range(3):
        await play_round(club, club.bob, club.alice)
    await stay_down_until(club, "2026-01-05 11:00")
    await club.press(club.admin, await club.slash(club.admin, "admin season"), "Start a new season")
    for _ in range(2):
        await play_round(club, club.bob, club.alice)
    streaks = [
        (await board(club, by="best streak", period=each))["Alice"] for each in ("season", "week", "month")
    ]
    assert streaks == [2, 2, 5]
    assert await board(club, by="penalties", period="season") == {"Bob": 2, "Alice": 0}
    await stay_down_until(club, "2026-01-12 11:00")
    assert "won 2 in a row" in text(posts_with(club, "The week at the tables")[-1])


async def test_a_second_penalty_counts_on_the_day_that_it_is_drawn(club):
    while True:
        table = await play_round(club, club.alice, club.bob)
        await club.wait(DAY)
        offer = await club.press(club.alice, table, "Double or nothing")
        await club.press(club.alice, offer, "Red")
        if "Wrong colour" in club.read(offer):
            break
    assert await board(club, by="penalties", period="today") == {"Alice": 1}
    assert await board(club, by="win rate", period="today") == await board(club, period="today") == {}


@pytest.mark.parametrize(
    ("game", "command"), [("klondike", "solitaire"), ("daily", "daily"), ("night", "night")]
)
async def test_an_empty_board_names_its_own_game(club, game, command):
    shown = text(await club.slash(club.alice, "leaderboard", game=game))
    assert f"`/{command}`" in shown
    assert ("bring a friend" in shown) is (game == "night")
