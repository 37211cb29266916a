"""What a review leads to: a second try, and the mistakes in `/stats`."""

from dataclasses import replace

import pytest

from bot.base.clock import DAY
from bot.engine.table import Status
from games.cards import parse_cards
from tests.bot.features.replay.test_replay import take_long_shots
from tests.messages import labels, text


def second_tries(club):
    rows = club.sql("SELECT id FROM tables ORDER BY opened_at")
    return [table for table in (club.table(code) for (code,) in rows) if table.is_practice]


def boards(club):
    return [club.sql(f"SELECT * FROM {name}") for name in ("totals", "careers", "debts")], club.sql(
        "SELECT contest, user_id FROM results"
    )


async def reviewed(club, member, table):
    shown = (await club.press(member, table, "Replay")).response
    await club.press(member, shown, "Review")
    return shown


async def given_up(club, command):
    """Alice and Bob make a few moves, and both leave. Returns the table, and the number of Bob's last move."""
    table = await club.start(command, club.alice, club.bob)
    while not (moves := club.sql("SELECT number FROM moves WHERE seat = 1 AND number > 1")):
        stored = club.table(table)
        seat = min(stored.turns)
        move = stored.game.default_move(stored.state, seat)
        if stored.seats[seat].is_computer:
            await club.wait(3)
        else:
            control = f"move|{stored.id}|{stored.turns[seat].decision}|{move}"
            await club.press_id(club.member_at(stored, seat), table, control)
    for member in (club.alice, club.bob):
        if club.table(table).is_open:
            await club.confirm(member, table, "Leave")
    return table, moves[0][0]


@pytest.mark.parametrize("command", ["doudizhu", "bigtwo", "bluff"])
async def test_a_second_try_is_private_and_starts_where_the_move_was_made(club, command):
    table, number = await given_up(club, command)
    before, posts = boards(club), len(club.posts())

    panel = (await club.press_id(club.carol, table, f"second try|{club.table(table).id}|{number}")).response
    assert panel.ephemeral
    assert "second try" in club.read(panel)
    [again] = second_tries(club)
    assert (again.moves, list(again.turns), again.people) == (number - 1, [1], [1])
    assert "not playing at this table" in text(await club.press_id(club.bob, table, f"fetch|{again.id}"))

    move = again.game.default_move(again.state, 1)
    await club.press_id(club.carol, panel, f"move|{again.id}|{again.turns[1].decision}|{move}")
    await club.wait(5)
    assert club.table(again.id).moves >= number
    await club.press_id(club.carol, panel, f"leave|{again.id}")
    assert "checks out" in text(await club.slash(club.carol, "verify", table=again.id))
    assert (boards(club), len(club.posts())) == (before, posts)


async def test_a_second_try_that_a_computer_wins_counts_nowhere(club):
    table, number = await given_up(club, "president")
    before = boards(club)
    panel = (await club.press_id(club.bob, table, f"second try|{club.table(table).id}|{number}")).response
    [again] = second_tries(club)
    hands = parse_cards("9S"), parse_cards("3S 4S")
    again.turns[1].forced_after = None
    club.amend(
        again.id, state=replace(again.state, hands=hands, to_beat=None, must_include=None), turns=again.turns
    )
    await club.press_id(club.bob, panel, f"move|{again.id}|{again.turns[1].decision}|3")
    await club.wait(5)
    assert "You lose" in club.read(panel)
    assert "counts on no board" in club.read(panel)
    assert "Rematch" not in labels(club.now(panel))
    assert boards(club) == before


async def test_a_member_has_one_second_try_at_a_time_and_a_forgotten_one_ends(club):
    table, _ = await take_long_shots(club, club.alice)
    for _ in range(2):
        await club.press(club.alice, await reviewed(club, club.alice, table), "Try again from here")
    assert sorted(each.status for each in second_tries(club)) == [Status.CLOSED, Status.RUNNING]
    await club.restart()
    assert "second try" in text(await club.slash(club.alice, "table"))
    assert "no open table" in text(await club.slash(club.bob, "table"))
    await club.wait(DAY)
    assert not [each for each in second_tries(club) if each.is_open]


async def test_no_second_try_shows_a_seed_that_is_secret(club):
    running = await club.start("doudizhu", club.alice)
    board = await club.press(club.alice, await club.slash(club.alice, "daily"), "Play")
    await club.confirm(club.alice, board, "Give up")
    for table in (running, board):
        assert "secret" in text(
            await club.press_id(club.alice, running, f"second try|{club.table(table).id}|1")
        )
    assert not second_tries(club)


async def test_stats_show_the_mistakes_of_reviewed_games_until_they_are_voided_or_erased(club):
    async def mistakes():
        return text(await club.press(club.bob, await club.slash(club.alice, "stats"), "Mistakes"))

    tables = [(await take_long_shots(club, club.alice))[0] for _ in range(4)]
    assert "No game has been reviewed" in await mistakes()
    counts = [club.read(await reviewed(club, club.alice, table)).count("🔻") for table in tables]
    await reviewed(club, club.alice, tables[0])
    assert f"`{' '.join(map(str, counts))}`" in await mistakes()
    assert f"{sum(counts[:2]) / 2} a game at first, {sum(counts[2:]) / 2} lately" in await mistakes()

    question = await club.slash(club.admin, "admin void", table=club.table(tables[0]).id)
    await club.press(club.admin, question, "Void it")
    await reviewed(club, club.alice, tables[0])
    assert f"`{' '.join(map(str, counts[1:]))}`" in await mistakes()

    await club.press(club.alice, await club.slash(club.alice, "forgetme"), "Erase")
    await reviewed(club, club.bob, tables[1])
    assert not club.sql("SELECT * FROM results")
