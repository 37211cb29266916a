"""An evening from its lobby to its podium."""

from collections import Counter

import pytest

from bot.base.clock import MINUTE
from bot.features.night.programme import MOST_HANDS
from games.highlow.chances import calls_on, right_call
from games.shuffle import derive, seed_hash
from tests.highlow_play import call
from tests.messages import alt_text, labels, text
from tests.night_play import (
    night_of,
    play_hand,
    play_round,
    play_to_the_end,
    scores,
    seating,
    shown_scores,
    start_night,
    table_of,
    tables_of,
)

BY_PLACES = ("niuniu", "bluff")
"""With several games, places score. These rounds go showdown, Bluff, showdown, and a final is Bluff."""


def member(club, name):
    night = night_of(club)
    user_id = next(player.user_id for player in night.players if player.name == name)
    return next(each for each in club.everyone if each.id == user_id)


@pytest.fixture
def eight(club):
    club.everyone = [club.alice, club.bob, club.carol, *club.members("Dan", "Eve", "Fay", "Gus", "Hal")]
    return club.everyone


async def leave(club, message, *members):
    for each in members:
        table = next(table for table in tables_of(club) if table.seat_of(each.id) is not None)
        await club.press_id(each, message, f"leave|{table.id}")


@pytest.mark.both_engines
async def test_eight_play_to_one_champion_with_no_tap_between_rounds(club, eight):
    message = await start_night(club, *eight, games=BY_PLACES, rounds=2)
    assert "Round 1 of 2" in club.read(message)
    await play_round(club, message)
    assert "**The final** counts ×2" in club.read(message)
    assert "Can still win: " in club.read(message)
    assert "May owe the forfeit: " in club.read(message)
    before = scores(club)

    await club.wait(19)
    assert night_of(club).playing is None
    await club.wait(2)
    top, bottom = ([before[name] for name in names] for names in seating(club))
    assert min(top) >= max(bottom)
    assert "The final ×2 · table 1" in club.read(message)
    await play_to_the_end(club, message)

    first, *_, last = scores(club)
    for shown in (message, *club.panels.values()):
        assert f"{first} wins the night!" in club.read(shown)
        assert alt_text(club.now(shown))[0].startswith(f"The podium: 1. {first} +")
    assert club.sql("SELECT user_id FROM debts") == [(member(club, last).id,)]
    assert club.sql("SELECT user_id FROM results WHERE game = 'night' AND won = 1") == [
        (member(club, first).id,)
    ]
    assert [post.id for post in club.posts()] == [message.id]
    assert [len(club.private_messages(each)) for each in eight[1:]] == [1] * 7

    again = (await club.press(club.bob, message, "Another night")).response
    assert f"Defending champion: **{first}**" in club.read(again)
    assert (night_of(club).plan.games, night_of(club).plan.rounds) == (BY_PLACES, 2)


async def test_every_place_at_every_table_scores_and_the_panel_is_the_table(club, eight):
    message = await start_night(club, *eight, games=("bluff", "doudizhu"), rounds=5)
    while night_of(club).playing.game != "bluff":
        await play_round(club, message)
        await club.wait(21)
    one, two = tables_of(club)
    assert [len(names) for names in seating(club)] == [4, 4]
    assert "▶️ **Table 2**" in club.read(message)
    assert alt_text(club.now(message)) == []
    for table in (one, two):
        on_turn = club.panels[table.seats[min(table.turns)].user_id]
        assert "**You** to make the first claim" in club.read(on_turn)

    done = await play_hand(club, message, one.id)
    assert "✅ **Table 1**" in club.read(message)
    idle = club.member_at(done, 0)
    await club.press(idle, club.panels[idle.id], "Watch")
    assert "table 2" in club.read(club.panels[idle.id])
    assert "face down" in alt_text(club.now(club.panels[idle.id]))[0]
    await play_hand(club, message, two.id)

    night = night_of(club)
    for table in tables_of(club):
        points = [each.points for each in table.standings]
        for seat, own in zip(table.seats, points, strict=True):
            beaten = sum((own > other) - (own < other) for other in points)
            assert night.rounds[-1].scores[night.number_of(seat.user_id)] == round(10 * beaten / 3)
    assert shown_scores(club, message) == shown_scores(club, club.panels[idle.id]) == scores(club)
    await club.wait(21)
    assert "Stop watching" not in labels(club.now(club.panels[idle.id]))


async def test_eight_at_dou_dizhu_need_one_computer_and_nobody_is_benched(club, eight):
    await start_night(club, *eight, games=("doudizhu",))
    assert [[seat.is_computer for seat in table.seats].count(False) for table in tables_of(club)] == [3, 3, 2]


@pytest.mark.full_rounds
async def test_a_quick_game_deals_several_hands_and_its_own_points_are_the_score(club):
    message = await start_night(club, club.alice, club.bob, club.carol)
    promised, points = (
        text(await club.press_id(club.bob, message, f"night proof|{night_of(club).id}")),
        Counter(),
    )
    await play_hand(club, message, table_of(club).id)
    assert "hand 1 of" in club.read(club.panels[club.bob.id])
    assert "The next hand is dealt" in club.read(club.panels[club.bob.id])
    await play_round(club, message)

    night = night_of(club)
    assert seed_hash(night.secret) in promised
    assert night.secret not in promised
    assert len(night.table_codes) == MOST_HANDS
    for number, table in enumerate(map(club.table, night.table_codes)):
        assert table.seed == derive(night.secret, f"table:{number}")
        points.update(
            {seat.name: each.points for seat, each in zip(table.seats, table.standings, strict=True)}
        )
    assert shown_scores(club, message) == dict(points)
    assert "checks out" in text(await club.slash(club.admin, "verify", table=night.table_codes[0]))


async def test_sitting_out_costs_three_and_coming_late_nothing(club):
    message = await start_night(club, club.alice, club.bob, club.carol, games=BY_PLACES, rounds=5)
    await club.press(club.carol, message, "Sit out")
    await play_round(club, message)
    before = scores(club)
    await club.press(club.bob, message, "Next round")
    late = (await club.press(club.admin, message, "Deal me in")).response
    assert "in from the next round" in club.read(late)
    await play_round(club, message)
    assert scores(club)["Carol"] == before["Carol"] - 3
    assert "Admin" not in scores(club)

    await club.wait(21)
    assert seating(club) == [["Alice", "Bob", "Admin"]]
    assert "Reveal" in labels(club.now(late))


async def test_whoever_skips_the_final_comes_last_in_it_even_if_that_leaves_one_player(club):
    message = await start_night(club, club.alice, club.bob, games=BY_PLACES, rounds=2)
    await leave(club, message, club.alice)
    await play_round(club, message)
    await club.press(club.alice, message, "Deal me in")
    await club.press(club.bob, message, "Sit out")
    assert scores(club) == {"Bob": 10, "Alice": -10}
    await club.wait(21)
    assert "needs two players" in club.read(message)
    await club.confirm(club.alice, message, "End night")
    assert scores(club) == {"Alice": 20, "Bob": -20}
    assert club.sql("SELECT user_id FROM debts") == [(club.bob.id,)]


async def test_a_player_who_walks_away_holds_up_only_their_own_table_and_only_once(club, eight):
    message = await start_night(club, *eight, games=("bluff",), rounds=5)
    slow, other = tables_of(club)
    away = club.member_at(slow, min(slow.turns))
    assert (await play_hand(club, message, other.id)).ended_at - other.opened_at < 30
    await play_round(club, message, absent=[away])
    night = night_of(club)
    assert night.rounds[0].scores[night.number_of(away.id)] == min(night.rounds[0].scores.values())
    await club.wait(21)
    assert sum(map(len, seating(club))) == 7


async def test_pause_waits_for_the_round_to_end_and_an_idle_night_ends_with_its_score(club):
    message = await start_night(club, club.alice, club.bob)
    assert "Deal me in" in text(await club.press(club.carol, message, "Pause"))
    await club.press(club.bob, message, "Pause")
    await play_round(club, message)
    await club.wait(29 * MINUTE)
    assert "Paused" in club.read(message)
    await club.wait(MINUTE + 1)
    assert "wins the night" in club.read(message)
    assert "gives no title" in club.read(message)
    assert club.sql("SELECT * FROM results WHERE game = 'night' AND won = 1") == []


async def test_end_night_makes_the_next_round_a_final_that_counts_for_the_rounds_it_replaces(club):
    message = await start_night(club, club.alice, club.bob, club.carol, games=BY_PLACES, rounds=10)
    asked = await club.press(club.alice, message, "End night")
    assert "gives no title" in text(asked)
    await club.press(club.alice, asked, "End night")
    await play_round(club, message)
    assert "**The final** counts ×3" in club.read(message)
    await play_to_the_end(club, message)
    assert [each.weight for each in night_of(club).rounds] == [1, 3]


async def tie_bob_and_carol_for_last(club):
    """Both leave a night's only round, and come back."""
    message = await start_night(club, club.alice, club.bob, club.carol, games=BY_PLACES, rounds=1)
    await leave(club, message, club.bob, club.carol)
    for each in (club.bob, club.carol):
        await club.press_id(each, message, f"night join|{night_of(club).id}")
    return message


async def test_a_tie_that_the_final_leaves_goes_to_sudden_death(club):
    message = await tie_bob_and_carol_for_last(club)
    assert "Tie-break" in club.read(message)
    await club.wait(9)
    assert seating(club) == [["Bob", "Carol"]]
    unlucky = await call(club, message, right=False, table_id=table_of(club).id)
    await club.wait(9)
    assert club.sql("SELECT user_id FROM debts") == [(unlucky.id,)]
    assert club.sql("SELECT * FROM results WHERE game = 'highlow'") == []


async def test_a_crowd_that_ties_for_first_is_ranked_by_one_game(club):
    async def play(*, right):
        """Only that seat ever calls right."""
        while (table := table_of(club)).is_open:
            seat, state = min(table.turns), table.state
            proved = right_call(state.showing, state.deck[0])
            move = next(
                c for c in calls_on(state.showing) if proved is None or (c is proved) == (seat == right)
            )
            await club.wait(0.5)
            control = f"move|{table.id}|{table.turns[seat].decision}|{move}"
            await club.press_id(club.member_at(table, seat), message, control)
        await club.wait(9)
        return table

    crowd = club.members(*(f"Guest {number}" for number in range(6)))
    message = await start_night(club, *crowd, games=("highlow",), rounds=1, forfeits="none")
    while not night_of(club).rounds:
        await play(right=None)
    await play(right=None)
    assert table_of(club).options.mode == "sudden death"  # since the last game parted nobody
    await call(club, message, right=False, table_id=table_of(club).id)
    await club.wait(9)
    tie_break = await play(right=4)
    assert not night_of(club).is_open
    assert "The top scores were level" in club.read(message)
    assert f"{tie_break.seats[4].name} wins the night" in club.read(message).replace("*", "")


async def test_a_tie_that_nobody_stays_to_play_is_settled_by_lot(club):
    message = await tie_bob_and_carol_for_last(club)
    for each in (club.bob, club.carol):
        await club.press_id(each, message, f"night sit out|{night_of(club).id}")
    await club.wait(9)
    assert "settled by lot" in club.read(message)
    assert len(club.sql("SELECT * FROM debts")) == 1


@pytest.mark.parametrize(("forfeits", "every"), [("each", 1), ("strikes", 3), ("none", 99)])
async def test_who_owes(club, forfeits, every):
    message = await start_night(club, club.alice, club.bob, rounds=6, forfeits=forfeits)
    await play_to_the_end(club, message)
    lost = Counter(
        user for (user,) in club.sql("SELECT user_id FROM results WHERE game = 'niuniu' AND lost = 1")
    )
    owed = Counter(user_id for (user_id,) in club.sql("SELECT user_id FROM debts"))
    assert lost.total() == 6
    assert owed == +Counter({user_id: count // every for user_id, count in lost.items()})


async def test_a_game_that_is_switched_off_leaves_the_score_standing(club):
    message = await start_night(club, club.alice, club.bob)
    await play_round(club, message)
    before = scores(club)
    await club.press_id(club.admin, await club.slash(club.admin, "help"), "set|games_off", ["niuniu"])
    await club.wait(21)
    assert "switched this night's games off" in club.read(message)
    await club.confirm(club.alice, message, "End night")
    await club.wait(21)
    assert not night_of(club).is_open
    assert scores(club) == before


async def test_a_night_that_lacked_players_goes_on_by_itself_once_they_are_back(club):
    message = await start_night(club, club.alice, club.bob)
    await club.press(club.bob, message, "Sit out")
    await play_round(club, message)
    await club.wait(60)
    assert "Next round" not in labels(club.now(message))
    await club.press(club.bob, message, "Deal me in")
    await club.wait(21)
    assert seating(club) == [["Alice", "Bob"]]
    assert "Round 2" in club.read(message)
