"""Nobody waits for a player who has gone, or for a move that needs no choice."""

from dataclasses import replace

import msgspec

from bot.base.clock import HOUR, MINUTE
from bot.base.i18n import translator
from bot.engine.table import Turn
from bot.engine.timing import FORCED_PAUSE_SECONDS, forced_pause
from bot.features.tables.context import screen_context
from db import tables
from games import doudizhu
from games.cards import parse_cards
from tests.highlow_play import bank, call
from tests.messages import labels, text


def choosers(club, table):
    return club.query(lambda connection: tables.choosers_of(connection, club.table(table).id))


async def test_an_absent_player_costs_two_clocks_and_the_table_says_why_they_cannot_win(club):
    table = await club.start("niuniu", club.alice, club.bob, club.carol, mode="banker")
    code, clocks = club.table(table).id, 0
    while (stored := club.table(code)).is_open:
        if present := [seat for seat in stored.turns if seat != 2]:
            move = stored.game.legal_moves(stored.state, present[0])[-1]
            decision = stored.turns[present[0]].decision
            await club.press_id(club.member_at(stored, present[0]), table, f"move|{code}|{decision}|{move}")
        else:
            clocks += 1
            await club.wait(61)
    assert clocks == 2
    assert stored.seats[2].missed == 3
    assert club.sql(f"SELECT won FROM results WHERE user_id = {club.carol.id}") == [(0,)]
    gained = stored.game.outcome(stored.state).standings[2].points > 0
    assert ("**Carol**, who missed two decisions" in club.read(table)) == gained


async def away_in_sudden_death(club):
    """A game in which the clock has made a right call and a pass for the first player."""
    while True:
        table = await club.start("highlow", club.alice, club.bob, mode="sudden death")
        sleeper = club.on_turn(table)
        await club.wait(2 * 61)
        if club.table(table).is_open and club.on_turn(table).id != sleeper.id:
            return table, sleeper
        await club.slash(club.admin, "admin stop")


async def test_an_away_seat_moves_at_once_with_no_ping(club):
    table, sleeper = await away_in_sudden_death(club)
    assert f"Away, so not waited for: **{sleeper.name}**" in club.read(table)
    await bank(club, table)
    assert choosers(club, table)[-1] == "clock"
    assert not club.table(table).is_open or club.on_turn(table).id != sleeper.id


async def test_any_tap_brings_an_away_player_back_even_out_of_turn(club):
    for label in ("I'm back", "Higher"):
        table, sleeper = await away_in_sudden_death(club)
        await club.press(
            sleeper, table, label if label in labels(club.now(table)) else labels(club.now(table))[0]
        )
        assert "Away" not in club.read(table)
        await bank(club, table)
        assert club.on_turn(table).id == sleeper.id
        await club.slash(club.admin, "admin stop")


async def test_looking_at_a_hand_is_being_there(club):
    table = await club.start("niuniu", club.alice, club.bob)
    for player in (club.alice, club.bob):
        await club.press(player, table, "My hand")
    await club.wait(61)
    assert club.sql("SELECT sum(won), sum(lost) FROM results") == [(1, 1)]


async def test_leaving_asks_first_and_coming_back_undoes_it(club):
    table = await club.start("doudizhu", club.alice, club.bob, level="easy")
    question = await club.press(club.bob, table, "Leave")
    assert "You can still lose, but not win" in text(question)
    assert "draws a penalty" in text(question)
    assert club.table(table).moves == 0
    await club.press(club.bob, question, "Leave")
    assert labels(club.now(question)) == []
    assert "Left: **Bob**" in club.read(table)

    await club.press(club.bob, table, "I'm back")
    assert "Left:" not in club.read(table)
    assert club.table(table).leavers == []


async def test_a_finished_turn_stands_when_its_player_leaves(club):
    table = await club.start("highlow", club.alice, club.bob)
    leader = await bank(club, table, streak=2)
    question = await club.press(leader, table, "Leave")
    assert "your result stands" in text(question)
    await club.press(leader, question, "Leave")
    await call(club, table, right=False)
    assert club.sql(f"SELECT won, points FROM results WHERE user_id = {leader.id}") == [(1, 2)]


async def test_alone_there_is_no_clock_and_a_game_left_for_hours_is_played_out_and_counts(club):
    table = await club.lobby("niuniu", club.alice, mode="banker")
    for label in ("Add computer", "Start"):
        await club.press(club.alice, table, label)
    assert "<t:" not in club.read(table)
    await club.wait(3 * HOUR)
    await club.restart(after=MINUTE)
    await club.wait(2 * HOUR)
    assert 0 in club.table(table).turns
    assert len(club.posts()) == 1

    await club.wait(HOUR + 6 * MINUTE)  # after a restart, the table is shown again first
    stored = club.table(club.posts()[0])
    earned = stored.game.outcome(stored.state).standings[0]
    assert club.sql("SELECT won + lost, points FROM results") == [(1, earned.points)]


async def test_walking_away_from_computers_dodges_no_result(club):
    await club.start("doudizhu", club.alice, level="easy")
    club.bot.workers.jobs = 1000  # so that the stand-in does not think hard
    await club.wait(6 * HOUR + 5 * MINUTE)
    assert club.sql("SELECT won + lost FROM results") == [(1,)]


async def test_a_pass_that_is_the_only_move_needs_no_tap_and_looks_like_any_other(club):
    players = club.alice, club.bob, club.carol
    table = await club.start("doudizhu", *players)
    stored = club.table(table)
    hands = tuple(parse_cards(hand) for hand in ("3S 4S AS", "5S 6S", "7S 2S"))
    stored.state = replace(stored.state, hands=hands, landlord=0, turn=0, bids=(3, None, None))
    decision = doudizhu.GAME.waiting(stored.state)[0]
    stored.turns = {0: Turn(decision, stored.active_at)}
    document = msgspec.json.encode(stored).decode()
    club.sql(f"UPDATE tables SET document = '{document}'")

    await club.press_id(club.alice, table, f"move|{stored.id}|{decision}|A")
    full_clock = f"<t:{round(club.table(table).turns[1].since + 60)}:R>"
    assert full_clock in club.read(table)
    await club.wait(FORCED_PAUSE_SECONDS[0] - 0.1)
    assert choosers(club, table) == ["person"]
    await club.wait(FORCED_PAUSE_SECONDS[1])
    assert choosers(club, table) == ["person", "forced"]
    assert club.table(table).seats[1].missed == 0
    assert screen_context(club.table(table), None, translator("en")).choosers[1] == "person"

    await club.wait(30)
    assert list(club.table(table).turns) == [2]  # Carol could beat it, so the choice is hers
    pauses = {forced_pause(stored, 1, number) for number in range(50)}
    assert len(pauses) > 40
