"""The demo's simulated members, at every game, in simulated time."""

import pytest

from bot.demo.members import Member
from bot.engine.table import Status
from bot.features.games.registry import PRESENTERS
from bot.features.penalties.notes import PENALTIES
from tests.messages import buttons

WITH_RIVALS = [each.command for each in PRESENTERS.values() if each.game.has_rivals]


@pytest.fixture
def members(club):
    return [Member(club.env, actor, club.bot.database) for actor in (club.alice, club.bob, club.carol)]


async def let_play(club, members, until):
    for _ in range(300):
        if until():
            return
        await club.wait(2)
        for member in members:
            await member.act()
    raise AssertionError("The members stopped playing.")


@pytest.mark.parametrize(
    ("command", "options"), [*((command, {}) for command in WITH_RIVALS), ("niuniu", {"mode": "banker"})]
)
async def test_members_join_start_and_finish_a_game_with_no_move_left_to_the_clock(
    club, members, command, options
):
    table = club.table(await club.lobby(command, club.alice, **options)).id

    await let_play(club, members, lambda: not club.table(table).is_open)

    assert club.table(table).status is Status.FINISHED
    assert sorted(seat.name for seat in club.table(table).seats) == ["Alice", "Bob", "Carol"]
    assert "person" in (choosers := {chooser for (chooser,) in club.sql("SELECT chooser FROM moves")})
    assert not choosers & {"clock", "computer"}


async def test_members_leave_starting_to_the_visitor_and_confirm_a_penalty_and_join_the_rematch(
    club, members
):
    others = members[1:]
    table = await club.lobby("highlow", club.alice)
    opened = club.env.now()
    await let_play(club, others, lambda: (club.env.now() - opened).seconds > 30)
    assert (club.table(table).status, len(club.table(table).seats)) == (Status.LOBBY, 3)

    await club.press(club.alice, table, "Start")
    await let_play(club, members, lambda: not club.table(table).is_open)
    ended = club.table(table)
    loser = club.member_at(ended, PENALTIES.of(ended)[0].seat)
    await club.press(loser, table, "Done")
    await let_play(club, members, lambda: ("done",) in club.sql("SELECT status FROM debts"))

    await club.press(club.alice, table, "Rematch")
    await let_play(club, others, lambda: len(club.table(club.table(ended.id).rematch).seats) == 3)


async def test_members_play_a_night_and_leave_each_next_round_to_the_visitor(club, members):
    night = (await club.slash(club.alice, "night", rounds=4)).response

    def next_round():
        ids = [each["custom_id"] for each in buttons(club.now(night))]
        return next((id_ for id_ in ids if id_.startswith("night next|")), None)

    for number in range(1, 5):
        await let_play(club, members, next_round)
        for member in members:
            await member.act()
        assert next_round().endswith(f"|{number}")
        await club.press_id(club.alice, night, next_round())

    assert all(name in club.read(night) for name in ("Alice", "Bob", "Carol"))
    assert club.sql("SELECT * FROM moves WHERE chooser IN ('clock', 'computer')") == []
