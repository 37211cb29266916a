"""Bars, removals, erasure, tie-breaks and voids in a night."""

import pytest

from tests.bot.features.night.test_lobby import type_forfeit
from tests.bot.features.night.test_night import BY_PLACES, leave, tie_bob_and_carol_for_last
from tests.bot.features.privacy.test_removal import everything_stored
from tests.messages import text
from tests.night_play import night_of, open_night, play_round, play_to_the_end, scores, start_night, table_of


async def forget(club, member):
    await club.press(member, await club.slash(member, "forgetme"), "Erase")


async def remove(club, message, number):
    prompt = await club.press(club.alice, message, "Host")
    await club.pick(club.alice, prompt, "Remove a player", str(number))
    await club.press(club.alice, prompt, "Remove")


async def test_a_barred_host_has_no_powers_and_the_role_passes_on(club):
    message = await start_night(club, club.alice, club.bob, club.carol)
    await play_round(club, message)
    await club.slash(club.admin, "admin bar", member=club.alice)
    for control in ("night host", "night end"):
        assert "barred" in text(await club.press_id(club.alice, message, f"{control}|{night_of(club).id}"))
    assert "You are the host" in text(await club.press(club.bob, message, "Host"))
    await club.press(club.bob, message, "Next round")
    assert [seat.name for seat in table_of(club).seats] == ["Bob", "Carol"]


async def test_a_barred_member_is_not_dealt_into_a_tie_break(club):
    await tie_bob_and_carol_for_last(club)
    await club.slash(club.admin, "admin bar", member=club.carol)
    await club.wait(9)
    assert club.sql("SELECT user_id FROM debts") == [(club.carol.id,)]


async def test_whoever_leaves_a_tie_break_owes(club):
    message = await tie_bob_and_carol_for_last(club)
    await club.wait(9)
    await leave(club, message, club.carol)
    await play_to_the_end(club, message)
    assert club.sql("SELECT user_id FROM debts") == [(club.carol.id,)]


async def test_only_the_nights_host_has_powers_at_its_tables(club):
    message = await start_night(club, club.bob, club.alice, club.carol)
    await club.pick(club.bob, await club.press(club.bob, message, "Host"), "Choose a new host", "2")
    table = table_of(club)
    for control in (f"skip|{table.id}", f"expel|{table.id}|{club.alice.id}"):
        assert "Only the host, **Carol**" in text(await club.press_id(club.bob, message, control))


async def test_erasing_sheds_neither_a_removal_nor_a_score(club):
    message = await start_night(club, club.alice, club.bob, club.carol)
    await play_round(club, message)
    before = scores(club)
    await remove(club, message, 2)
    for member in (club.bob, club.carol):
        await forget(club, member)
    assert "removed you" in text(await club.press(club.carol, message, "Deal me in"))
    await club.press(club.bob, message, "Deal me in")
    assert scores(club)["Bob"] == before["Bob"]
    assert len(night_of(club).players) == 3


async def test_removing_the_only_rival_leaves_their_round_and_gives_them_no_forfeit(club):
    message = await start_night(club, club.alice, club.bob)
    await remove(club, message, 1)
    await play_round(club, message)
    await club.confirm(club.alice, message, "End night")
    assert "wins the night" in club.read(message)
    assert club.sql("SELECT user_id FROM debts") == [(club.alice.id,)] * (scores(club)["Alice"] < 0)


@pytest.mark.parametrize("who_owes", ["final", "each"])
async def test_a_typed_forfeit_is_erased_with_its_author(club, who_owes):
    message = await open_night(club, club.alice, rounds=1, forfeits=who_owes)
    await type_forfeit(club, message, "Serenade {winner}")
    assert "Serenade the winner" in club.read(message)
    await club.press(club.bob, message, "Join")
    await club.press(club.alice, message, "Start")
    await club.confirm(club.bob, message, "Leave")
    await play_round(club, message)
    await club.press(club.alice, message, "See the podium")
    assert "Serenade" in everything_stored(club)
    await forget(club, club.alice)
    assert "Serenade" not in everything_stored(club)


async def test_a_declined_forfeit_has_no_tick_and_a_voided_night_takes_its_rounds_along(club):
    message = await start_night(club, club.alice, club.bob, rounds=1)
    await play_round(club, message)
    await club.press(club.alice, message, "See the podium")
    loser = getattr(club, min(scores(club), key=scores(club).get).lower())
    await club.press(loser, message, "Decline")
    assert "settled" in club.read(message)
    assert "✅" not in club.read(message)

    await club.press(
        club.admin, await club.slash(club.admin, "admin void", table=night_of(club).id), "Void it"
    )
    assert club.sql("SELECT * FROM results") == []


async def test_a_round_that_nobody_plays_does_not_count(club):
    message = await start_night(club, club.alice, club.bob)
    await club.wait(40)
    assert night_of(club).rounds == []
    assert "The last round had no result" in club.read(message)


async def test_being_removed_costs_no_points(club):
    message = await start_night(club, club.alice, club.bob, club.carol, games=BY_PLACES, rounds=3)
    await remove(club, message, 2)
    await play_round(club, message)
    before = scores(club)["Carol"]
    await play_to_the_end(club, message)
    assert scores(club)["Carol"] == before


async def test_a_voided_hand_leaves_an_open_nights_score(club):
    message = await start_night(club, club.alice, club.bob, games=BY_PLACES, rounds=5)
    await play_round(club, message)
    before = scores(club)
    await club.press(club.alice, message, "Next round")
    table = await play_round(club, message)
    await club.press(club.admin, await club.slash(club.admin, "admin void", table=table.id), "Void it")
    assert scores(club) == before
