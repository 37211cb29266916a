import re

import pytest

from bot.base.clock import DAY, HOUR
from tests.messages import everything, labels, text
from tests.solitaire_play import win, win_quickly


async def set_zone(club, zone):
    form = await club.press(club.admin, await club.slash(club.admin, "admin settings"), "Time zone")
    return await club.admin.submit_modal(form, {"zone": zone})


async def enter(club, member):
    return await club.press(member, await club.slash(member, "daily"), "Play")


async def give_up(club, member, board):
    for _ in range(2):
        await club.press(member, board, "Give up")


@pytest.mark.both_engines
async def test_two_players_rank_correctly_across_midnight_in_the_servers_zone(club):
    await set_zone(club, "Shanghai")  # the simulated clock starts at 08:00 there
    await club.configure("Post daily", club.channel)
    alices, bobs = await enter(club, club.alice), await enter(club, club.bob)
    assert club.table(alices).state.position == club.table(bobs).state.position
    first_deal = club.table(alices).options.secret

    for label in ("Draw", "Undo", "Draw", "Restart", "Restart"):
        await club.press(club.alice, alices, label)
    await win(club, club.alice, alices)
    await club.wait(16 * HOUR - 60)
    await win(club, club.bob, bobs)
    assert club.posts() == []
    await club.wait(61)

    [result] = club.posts()
    bob, alice = map(int, re.search(r"🥇 Bob · (\d+) moves.*\n🥈 Alice · (\d+) moves", text(result)).groups())
    assert "2026-01-01" in text(result)
    assert alice == bob + 2
    today = await club.slash(club.alice, "daily")
    assert "2026-01-02" in text(today)
    board = await club.press(club.alice, today, "Play")
    assert club.table(board).options.secret != first_deal
    await win_quickly(club, club.alice, board)
    assert "Alice · **2**" in text(await club.slash(club.bob, "leaderboard", game="daily", by="best streak"))
    assert "Bob" not in text(await club.slash(club.carol, "leaderboard", period="today"))


async def test_a_streak_of_days_does_not_survive_a_missed_day(club):
    for days_until_the_next in (2, 1, 1):
        await win_quickly(club, club.alice, await enter(club, club.alice))
        await club.restart(after=days_until_the_next * DAY)
        await club.wait(1)

    best = await club.slash(club.bob, "leaderboard", game="daily", by="best streak", period="all")
    assert "Alice · **2**" in text(best)


async def test_one_attempt_with_no_solver_and_nothing_gives_the_deal_away_until_it_closes(club):
    board = await enter(club, club.alice)
    stored = club.table(board)
    assert not {"Hint", "Can I still win?"} & set(labels(club.now(board)))
    await club.press_id(club.alice, board, f"advise|{stored.id}|0|hint")
    assert "⚠️" in club.read(board)
    await win(club, club.alice, board)
    shared = await club.press(club.alice, board, "Share")

    standings = await club.slash(club.alice, "daily")
    assert "Play" not in labels(standings)
    for message in (shared, standings):
        assert not re.search("[♠♥♣♦]", everything(message))
        assert stored.options.secret not in everything(message)
    assert "stays secret until" in text(await club.slash(club.bob, "verify", table=stored.id))
    await club.wait(DAY)
    assert "checks out" in text(await club.slash(club.bob, "verify", table=stored.id))


async def test_a_change_of_time_zone_cannot_move_the_deadline_or_repeat_the_day(club):
    code = club.table(await enter(club, club.alice)).id
    await set_zone(club, "Pacific/Honolulu")
    await club.wait(DAY - 60)
    assert club.table(code).is_open
    await club.wait(61)
    assert not club.table(code).is_open
    assert "2026-01-02" in text(await club.slash(club.alice, "daily"))


async def test_last_place_owes_a_penalty_only_if_told_beforehand(club):
    await club.configure("Penalty for last")
    assert "Last place draws a penalty" in text(await club.slash(club.bob, "daily"))
    await win_quickly(club, club.alice, await enter(club, club.alice))
    await enter(club, club.bob)
    await club.restart(after=DAY + HOUR)
    assert club.sql("SELECT user_id FROM debts") == [(club.bob.id,)]
    earlier = await club.press(club.bob, await club.slash(club.bob, "daily"), "Previous race")
    assert "`2` **Bob** · not solved · score 0" in text(earlier)
    assert "**Alice** lets them off" in text(
        await club.press(club.alice, await club.slash(club.alice, "penalties"), "Let off")
    )


async def test_switching_the_penalty_on_mid_race_spares_that_race(club):
    await win_quickly(club, club.alice, await enter(club, club.alice))
    await give_up(club, club.bob, await enter(club, club.bob))
    await club.configure("Penalty for last")
    await club.wait(DAY + 1)
    assert club.sql("SELECT * FROM debts") == []


async def test_being_forgotten_gives_no_second_attempt(club):
    intro = await club.slash(club.alice, "daily")
    await enter(club, club.alice)
    await club.press(club.alice, await club.slash(club.alice, "forgetme"), "Erase")
    assert "had today's attempt" in text(await club.press(club.alice, intro, "Play"))


@pytest.mark.parametrize(("erased", "owing"), [("carol", []), ("alice", ["Carol"])])
async def test_erasing_a_racer_moves_the_penalty_for_last_place_to_nobody(club, erased, owing):
    await club.configure("Penalty for last")
    for member, detours in ((club.alice, 0), (club.bob, 1)):
        board = await enter(club, member)
        for label in ("Draw", "Undo") * detours:
            await club.press(member, board, label)
        await win_quickly(club, member, board)
    await give_up(club, club.carol, await enter(club, club.carol))
    leaver = getattr(club, erased)
    await club.press(leaver, await club.slash(leaver, "forgetme"), "Erase")
    await club.wait(DAY + 1)

    debtors = club.sql("SELECT name FROM debts JOIN members USING (user_id)")
    assert [name for (name,) in debtors] == owing
