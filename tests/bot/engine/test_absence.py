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
from tests.highlow_play import bank
from tests.messages import labels, text


def choosers(club, table):
    return club.query(lambda connection: tables.choosers_of(connection, club.table(table).id))


async def test_an_absent_player_costs_two_clocks_and_the_table_says_why_they_are_last(club):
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
    assert club.sql("SELECT user_id FROM results WHERE lost = 1") == [(club.carol.id,)]
    assert "Last place for **Carol**, who stopped playing" in club.read(table)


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
    assert choosers(club, table)[-1] == "absence"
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
    assert "It counts as a loss" in text(question)
    assert "draws a penalty" in text(question)
    assert club.table(table).moves == 0
    await club.press(club.bob, question, "Leave")
    assert labels(club.now(question)) == []
    assert "Left: **Bob**" in club.read(table)

    await club.press(club.bob, table, "I'm back")
    assert "Left:" not in club.read(table)
    assert not club.table(table).seats[1].has_left


async def test_those_who_wait_for_their_turn_win_when_the_first_player_never_comes(club):
    table = await club.start("highlow", club.alice, club.bob, club.carol, mode="sudden death")
    stored, sleeper = club.table(table), club.on_turn(table)
    wrong = next(
        card
        for card in stored.state.deck
        if (dealt := replace(stored.state, deck=(card, *(set(stored.state.deck) - {card}))))
        and stored.game.outcome(
            stored.game.play(dealt, dealt.turn, stored.game.default_move(dealt, dealt.turn))
        )
    )
    club.amend(table, state=replace(stored.state, deck=(wrong, *(set(stored.state.deck) - {wrong}))))
    await club.wait(61)
    assert "Nobody was playing" not in club.read(table)
    assert club.sql("SELECT user_id FROM results WHERE lost = 1") == [(sleeper.id,)]
    assert club.sql("SELECT sum(won) FROM results") == [(2,)]


async def test_a_move_made_for_someone_who_left_is_not_blamed_on_the_clock(club):
    table = await club.start("niuniu", club.alice, club.bob, club.carol)
    await club.confirm(club.carol, table, "Leave")
    assert "not here" in club.read(table).replace("\xa0", " ")
    await club.press(club.bob, table, "Reveal")
    assert "Your move is already in" in text(await club.press(club.bob, table, "Reveal"))


async def test_a_second_account_cannot_hand_over_ranked_wins_by_leaving(club):
    async def ranked_wins_after_a_walkover(moves):
        table = await club.start("bluff", club.alice, club.bob)
        await club.press(club.bob, table, "My hand")
        for _ in range(moves):
            stored = club.table(table)
            [(seat, turn)] = stored.turns.items()
            move = stored.game.legal_moves(stored.state, seat)[1]
            await club.press_id(club.on_turn(table), table, f"move|{stored.id}|{turn.decision}|{move}")
        await club.confirm(club.bob, table, "Leave")
        assert "Alice** wins" in club.read(table)
        return club.sql("SELECT count(*) FROM results WHERE won = 1 AND ranked")[0][0]

    assert [await ranked_wins_after_a_walkover(moves) for moves in (0, 0, 2, 2)] == [0, 0, 0, 0]
    await club.wait(25 * HOUR)
    assert [await ranked_wins_after_a_walkover(moves) for moves in (2, 2)] == [1, 1]
    assert club.sql("SELECT count(*) FROM results WHERE lost = 1 AND ranked") == [(6,)]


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
