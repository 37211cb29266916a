"""The demo's simulated members, at every game, in simulated time."""

import pytest

from bot.demo.members import Member
from bot.engine.table import Status
from bot.features.games.registry import PRESENTERS

WITH_RIVALS = [each.command for each in PRESENTERS.values() if each.game.has_rivals]


async def let_play(club, actors, until, members=None):
    members = members or [Member(club.env, actor, club.bot.database) for actor in actors]
    for _ in range(300):
        if until():
            return members
        await club.wait(2)
        for member in members:
            await member.act()
    raise AssertionError("The members stopped playing.")


@pytest.mark.parametrize(
    ("command", "options"), [*((command, {}) for command in WITH_RIVALS), ("niuniu", {"mode": "banker"})]
)
async def test_members_join_start_and_finish_a_game_with_no_move_left_to_the_clock(club, command, options):
    table = club.table(await club.lobby(command, club.alice, **options)).id

    await let_play(club, [club.alice, club.bob, club.carol], lambda: not club.table(table).is_open)

    assert club.table(table).status is Status.FINISHED
    assert sorted(seat.name for seat in club.table(table).seats) == ["Alice", "Bob", "Carol"]
    assert "person" in (choosers := {chooser for (chooser,) in club.sql("SELECT chooser FROM moves")})
    assert not choosers & {"clock", "computer"}


async def test_members_leave_starting_to_the_visitor_and_confirm_a_penalty_and_join_the_rematch(club):
    others = [club.bob, club.carol]
    table = await club.lobby("highlow", club.alice)
    opened = club.env.now()
    members = await let_play(club, others, lambda: (club.env.now() - opened).seconds > 30)
    assert (club.table(table).status, len(club.table(table).seats)) == (Status.LOBBY, 3)

    await club.press(club.alice, table, "Start")
    await let_play(club, [club.alice, *others], lambda: not club.table(table).is_open)
    ended = club.table(table)
    loser = club.member_at(ended, ended.penalties[0].seat)
    await club.press(loser, table, "Done")
    await let_play(club, [club.alice, *others], lambda: ("done",) in club.sql("SELECT status FROM debts"))

    await club.press(club.alice, table, "Rematch")
    await let_play(club, others, lambda: len(club.table(club.table(ended.id).rematch).seats) == 3, members)
