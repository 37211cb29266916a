"""The demo's simulated members, at every game, in simulated time."""

import pytest

from bot.base.i18n import LANGUAGES
from bot.demo.members import Member, look_round
from bot.demo.names import member_names
from bot.engine.table import Status
from bot.features.games.registry import PRESENTERS
from bot.features.night.roster import MOST_PLAYING
from bot.features.penalties.notes import PENALTIES
from tests.messages import labels

WITH_RIVALS = [each.command for each in PRESENTERS.values() if each.game.has_rivals]


@pytest.fixture
def members(club):
    return [Member(actor) for actor in (club.alice, club.bob, club.carol)]


async def let_play(club, members, until):
    for _ in range(300):
        if until():
            return
        await club.wait(2)
        visitors = {club.alice.id} - {member.id for member in members}
        moment = await look_round(club.env, club.bot.transactions, club.guild.id, visitors)
        for member in members:
            await member.act(moment)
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


async def test_members_join_again_after_the_forfeit_changes_and_carry_the_night_on_by_themselves(
    club, members
):
    night = (await club.slash(club.alice, "night", game="niuniu", rounds=2)).response
    await let_play(club, members[1:], lambda: "Players: 3" in club.read(night))
    await club.pick(club.alice, night, "Who owes", "each")
    assert "Players: 1" in club.read(night)
    await let_play(club, members[1:], lambda: "Players: 3" in club.read(night))

    await let_play(club, members, lambda: "Another night" in labels(club.now(night)))
    assert club.sql("SELECT * FROM moves WHERE chooser IN ('clock', 'computer')") == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_there_is_a_different_name_for_everyone_at_the_largest_night(language):
    assert len(set(member_names(language))) >= MOST_PLAYING
