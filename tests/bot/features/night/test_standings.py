"""Scores, seating and the programme, on nights that are made up."""

from itertools import combinations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.features.night import programme
from bot.features.night.night import Group, Hand, Night, Offer, Plan, Player, Round
from bot.features.night.scoring import round_scores
from bot.features.night.standings import Award, Honour, awards, places, prospects


def night_with(*rounds, players=3, secret=""):
    return Night(
        id="N",
        guild_id=1,
        plan=Plan(),
        offer=Offer(list(programme.AS_ROUNDS)),
        language="en",
        opened_at=0,
        host_seen_at=0,
        active_at=0,
        secret=secret,
        players=[Player(number + 1, f"P{number}") for number in range(players)],
        rounds=[
            Round("niuniu", [Group(list(each), hands=[Hand("T", each)])], scores=each) for each in rounds
        ],
    )


def scored(points, **group):
    played = Round(
        "niuniu", [Group(list(range(len(points))), hands=[Hand("T", dict(enumerate(points)))], **group)]
    )
    return [score for _, score in sorted(round_scores(night_with(), played).items())]


def test_places_score_evenly_from_ten_down_and_ties_share():
    assert scored([9, 4, 2, -5]) == [10, 3, -3, -10]
    assert scored([5, 5, 0]) == [5, 5, -10]
    assert scored([1, 1]) == [0, 0]
    assert scored([9, 4, 2], gone=[0]) == [-10, 10, 0]


@given(st.lists(st.integers(-50, 50), min_size=2, max_size=20))
def test_more_points_never_score_less_and_a_table_adds_up_to_about_nothing(points):
    pairs = sorted(zip(points, scored(points), strict=True))
    assert [score for _, score in pairs] == sorted(score for _, score in pairs)
    assert abs(sum(scored(points))) <= len(points) / 2


def test_a_tie_goes_by_the_final():
    night = night_with({0: 10, 1: -10, 2: -30}, {0: 0, 1: 20, 2: -20})
    assert [place.rank for place in places(night)] == [1, 1, 3]
    night.rounds[-1].weight = 2
    assert [(place.rank, place.player) for place in places(night)] == [(1, 1), (2, 0), (3, 2)]


def test_who_can_still_win_and_who_may_come_last():
    night = night_with({0: 45, 1: 5, 2: 4, 3: -54}, players=4)
    assert prospects(night, 2) == ([0, 1], [3])


def test_awards_come_from_what_happened_and_none_is_made_up():
    night = night_with(*[{0: -10, 1: 10, 2: 0}] * 2, *[{0: 10, 1: -10, 2: 0}] * 3)
    night.rounds[0].hands[0].boldest, night.rounds[1].hands[0].boldest = (0.3, 0), (0.1, 2)
    assert awards(night) == [
        Award(Honour.COMEBACK, 0, 3),
        Award(Honour.MOST_WINS, 0, 3),
        Award(Honour.BOLDEST, 2, 0.1),
    ]
    assert awards(night_with({0: 10, 1: -10})) == []


@pytest.mark.parametrize("players", [2, 3, 4, 5, 7, 8, 12, 21, 64])
def test_a_mix_seats_everyone_with_no_computer_alternates_and_ends_on_a_final_of_skill(players):
    night, random = night_with(players=players, secret=str(players)), Random(players)
    while not night.is_complete:
        played = programme.next_round(night, programme.next_game(night))
        game = programme.PRESENTERS[played.game].game
        assert sorted(each for group in played.groups for each in group.players) == night.ready
        assert all(len(group.players) in game.seats(game.options()) for group in played.groups)
        played.scores = {each: random.randint(-10, 10) for each in night.ready}
        night.rounds.append(played)
        night.tables_opened += 1
        night.seconds_played += programme.ROUND_SECONDS + programme.BREAK_SECONDS

    *before, final = [programme.AS_ROUNDS[each.game].is_for_all for each in night.rounds]
    assert before == [number % 2 == 0 for number in range(len(before))]
    assert not final
    assert night.rounds[0].game == "highlow"
    assert abs(night.seconds_played / 60 - 40) < 3


@pytest.mark.full_rounds
def test_a_mix_leaves_out_a_long_game_and_puts_off_one_that_seats_a_pair():
    night, games = night_with({0: 0}, players=8), []
    for _ in range(8):
        games.append(programme.next_game(night))
        night.rounds.append(Round(games[-1], []))
    assert set(games[0:4:2]) == {"bigtwo", "bluff"}
    assert "president" not in games


def test_seats_change_and_neighbours_in_the_standings_meet():
    night = night_with(*[{each: 12 - each for each in range(12)}] * 2, players=12)
    night.rounds[-1].groups = [Group([0, 1, 2]), Group([3, 4, 5]), Group([6, 7, 8]), Group([9, 10, 11])]
    tables = [group.players for group in programme.next_round(night, "doudizhu").groups]
    pairs = [pair for table in tables for pair in combinations(table, 2)]
    assert sum(one // 3 == other // 3 for one, other in pairs) <= 4
    assert sum(other - one for one, other in pairs) / len(pairs) < 3.7  # 4.3 by chance
