import re

import pytest

from games.highlow import is_redraw
from tests.highlow_play import bank, call, play_round
from tests.messages import alt_text, labels, text


@pytest.mark.both_engines
async def test_three_friends_play_across_a_restart_and_the_loser_owes_a_penalty(club):
    table = await club.lobby("highlow", club.alice, club.bob, club.carol)
    assert "Alice (host), Bob and Carol" in club.read(table)
    assert "Penalties are on" in club.read(table)
    await club.press(club.alice, table, "Start")

    best = await bank(club, table, streak=2)
    await club.restart()
    middling = await bank(club, table)
    loser = await call(club, table, right=False)

    assert f"**{best.name}** wins!" in club.read(table)
    assert f"**{loser.name}** loses." in club.read(table)
    penalty = re.search(rf"😈 (\*\*{loser.name}\*\*: .+)", club.read(table))[1]
    assert penalty in text(await club.slash(middling, "penalties"))
    board = text(await club.slash(best, "leaderboard"))
    assert f"🥇 **{best.name}** · **1** win" in board
    assert f"`2` {loser.name} · **0** wins" in board
    assert f"`2` {middling.name} · **0** wins" in board


async def test_each_call_carries_its_exact_chance_and_the_chance_is_stored(club):
    table = await club.start("highlow", club.alice)
    state = club.table(table).state
    view = club.table(table).view(None)
    more = text(await club.press(club.alice, table, "More"))
    for name in view.odds.calls:
        assert f"{name.capitalize()} {float(view.odds.of(name)):.0%}" in labels(club.now(table))
        assert f"({view.odds.of(name) * 53}/53)" in more
    assert "53 cards left" in more

    await call(club, table, right=False)

    draws = club.table(table).state.draws
    assert draws[0].chance == float(view.odds.of(draws[0].call))
    assert draws[0].on is state.showing
    stored = club.sql("SELECT chance, won FROM risks ORDER BY number")
    assert stored == [(draw.chance, draw.right) for draw in draws]
    assert "→" in alt_text(club.now(table))[0]


async def test_a_seven_or_eight_means_calling_again_and_a_joker_means_calling_a_colour(club):
    table = await club.start("highlow", club.alice)
    seen = set()
    while seen != {"redraw", "joker"}:
        state = club.table(table).state
        if state.may_pass:
            await club.press(club.alice, table, "Keep going")
        elif is_redraw(state.deck[0]) and not state.showing.is_joker:
            await club.press(club.alice, table, "Higher")
            if state.deck[0].is_joker:
                assert [label.split()[0] for label in labels(club.now(table))] == [
                    "Red",
                    "Black",
                    "More",
                    "Leave",
                ]
                seen.add("joker")
            else:
                assert "does not count. **Alice** calls again" in club.read(table)
                seen.add("redraw")
        else:
            await call(club, table, right=True)


async def test_sudden_death_goes_round_until_the_first_wrong_call(club):
    table = await club.start("highlow", club.alice, club.bob, mode="sudden death")
    first = await bank(club, table)
    await bank(club, table)
    assert (await call(club, table, right=False)).id == first.id
    assert f"**{first.name}** loses." in club.read(table)


async def test_alone_one_plays_for_a_streak_and_owes_nothing(club):
    table = await club.start("highlow", club.alice)
    await bank(club, table, streak=3)
    assert "💰 🔴1\xa0Alice **3**" in club.read(table)
    assert "Nothing is owed" in text(await club.slash(club.alice, "penalties"))
    board = await club.slash(club.alice, "leaderboard", game="highlow", by="best streak")
    assert "Nobody is on this board" in text(board)
    assert "**Alice** · **3**" in text(await club.press(club.alice, board, "Solo"))


async def test_a_rematch_seats_those_who_press_it_and_keeps_the_score(club):
    first = await play_round(club, club.alice, club.bob, club.carol)
    second = (await club.press(club.bob, first, "Rematch")).response
    messages = len(club.env.backend.messages[club.channel.id])
    await club.press(club.alice, first, "Rematch")
    assert len(club.env.backend.messages[club.channel.id]) == messages

    assert "Bob (host) and Alice\n" in club.read(second)
    assert "game 2" in club.read(second)
    assert re.search(r"Wins so far\n.+Bob · 1 win\n.+Alice · 0 wins", club.read(second))
    assert club.table(second).seed != club.table(first).seed
    question = await club.press(club.bob, second, "Start")
    assert "**Carol**. Start without them?" in text(question)
    await club.press(club.bob, question, "Start now")
    for _ in range(2):
        await (
            bank(club, second) if club.on_turn(second).id == club.bob.id else call(club, second, right=False)
        )
    assert re.search(r"Wins so far\n.+Bob · 2 wins\n.+Alice · 0 wins", club.read(second))


async def test_a_call_and_a_pass_made_by_the_clock_are_told_as_such(club):
    table = await club.start("highlow", club.alice, club.bob, club.carol)
    assert re.search(r"Time is up <t:\d+:R>", club.read(table))
    first = await call(club, table, right=True)
    await club.wait(61)
    assert f"⏰ Time ran out for **{first.name}**. The streak was banked." in club.read(table)

    second = club.on_turn(table)
    await club.wait(61)
    assert f"⏰ Time ran out for **{second.name}**. A random guess said" in club.read(table)
    assert "called" not in club.read(table)


async def lead_and_go_idle(club):
    table = await club.start("highlow", club.alice, club.bob, mode="sudden death")
    leader = await bank(club, table, streak=3)
    while club.table(table).is_open:
        if club.on_turn(table).id == leader.id:
            await club.wait(61)
        elif club.table(table).seats[club.table(table).seat_of(leader.id)].is_away:
            await call(club, table, right=False)
        else:
            await bank(club, table)
    return table, leader


async def test_a_leader_who_stays_away_is_shown_with_the_points_that_are_stored(club):
    table, leader = await lead_and_go_idle(club)
    while not any(seat.is_away for seat in club.table(table).seats):  # the first missed turn ended the game
        table, leader = await lead_and_go_idle(club)

    assert club.table(table).state.players[club.table(table).seat_of(leader.id)].points >= 3
    stored = club.sql(f"SELECT user_id, points FROM results WHERE contest = '{club.table(table).id}'")
    assert dict(stored)[leader.id] == 0
    assert f"{leader.name} **0**" in club.read(table)
    assert f"Last place for **{leader.name}**" in club.read(table)


async def test_odds_answer_for_any_position(club):
    answer = text(await club.slash(club.alice, "odds highlow", card="♣5"))
    assert "Higher: **57% (30/53)**" in answer
    assert "Lower: **25% (13/53)**" in answer
    assert "66.92%" in answer
    assert "Red: **48% (25/52)**" in text(
        await club.slash(club.alice, "odds highlow", card="大王", seen="AH")
    )
    refused = await club.slash(club.alice, "odds highlow", card="5X")
    assert refused.ephemeral
    assert "Cannot read “5X”" in text(refused)
