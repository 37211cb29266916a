from hypothesis import given
from hypothesis import strategies as st

from bot.features.night import pictures
from bot.features.night.night import BoldCall, Night, Plan, Player, Round
from bot.features.night.standings import Award, Honour, awards, course, places
from bot.pictures.render import render


def night_with(*rounds, players=3):
    return Night(
        id="N",
        guild_id=1,
        plan=Plan(),
        language="en",
        opened_at=0,
        host_seen_at=0,
        active_at=0,
        next_seed="",
        players=[Player(number + 1, f"P{number}") for number in range(players)],
        rounds=[Round("T", "niuniu", scores) for scores in rounds],
    )


def test_after_a_tie_for_first_comes_third():
    night = night_with({0: 1, 1: 1, 2: -1})
    assert [place.rank for place in places(night)] == [1, 1, 3]


def test_awards_come_from_what_happened_and_none_is_made_up():
    night = night_with(*[{0: -1, 1: 1}] * 2, *[{0: 1, 2: -1}] * 3)
    assert awards(night) == [Award(Honour.COMEBACK, 0, 3), Award(Honour.STREAK, 0, 3)]
    night.players[2].luck, night.players[1].boldest, night.players[0].boldest = (
        1.5,
        BoldCall(0.1, 2),
        BoldCall(0.3, 3),
    )
    assert awards(night)[:2] == [Award(Honour.LUCKIEST, 2, 1.5), Award(Honour.BOLDEST, 1, 0.1)]
    assert awards(night_with({0: 1, 1: -1})) == []


@given(st.lists(st.dictionaries(st.integers(0, 7), st.integers(-1, 1), min_size=2), min_size=1, max_size=50))
def test_any_night_is_ranked_by_its_score_and_can_be_drawn(rounds):
    night = night_with(*rounds, players=8)
    ranked, names = places(night), ["Alice", "陈", "", "W" * 32] * 2
    assert [place.score for place in ranked] == sorted(
        (course(night, p.player)[-1] for p in ranked), reverse=True
    )
    assert all(place.rank == 1 + sum(other.score > place.score for other in ranked) for place in ranked)
    for scene in (pictures.podium(ranked, names), pictures.chart(night, ranked, names)):
        assert render(scene).startswith(b"\x89PNG")
