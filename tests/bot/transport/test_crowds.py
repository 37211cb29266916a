"""Nights of many tables, and many spectators."""

import pytest

from bot.transport.live import following, reminders
from bot.transport.live.panel import PLAYERS_PACE, SPECTATORS_PACE
from bot.transport.live.public import LARGE_PACE
from games import bluff
from tests.night_play import night_of, start_night, tables_of

STOPPED = "this view has stopped"


async def night_for(club, count):
    return await start_night(club, *club.members(*(f"Guest{n}" for n in range(count))), games=("bluff",))


async def move_at(club, table):
    """Raise the claim, so that the turn goes to the next seat."""
    [seat] = table.turns
    member = club.member_at(table, seat)
    claim = next(each for each in table.game.legal_moves(table.state, seat) if each != bluff.CALL)
    move = f"move|{table.id}|{table.turns[seat].decision}|{claim}"
    await club.press_id(member, club.panels[member.id], move)


@pytest.fixture
def six_are_many(monkeypatch):
    monkeypatch.setattr(following, "LARGE", 5)


async def test_a_large_night_keeps_a_pace_that_no_decision_waits_for(club, six_are_many):
    message = await night_for(club, 6)
    assert all("Bluff" in club.read(panel) for panel in club.panels.values())
    await club.wait(LARGE_PACE + 0.1)
    panel = (await club.press(club.alice, message, "Watch")).response
    table = tables_of(club)[0]
    await move_at(club, table)
    [seat] = club.table(table.id).turns
    moved_first = club.panels[table.seats[next(iter(table.turns))].user_id]
    next_up = club.panels[table.seats[(seat + 1) % len(table.seats)].user_id]
    before = {each: club.read(each) for each in (next_up, moved_first, panel)}

    def redrawn():
        return [club.read(each) != text for each, text in before.items()]

    await move_at(club, club.table(table.id))
    assert redrawn() == [True, False, False]
    await club.wait(PLAYERS_PACE + 0.1)
    assert redrawn() == [True, True, False]
    await club.wait(SPECTATORS_PACE - PLAYERS_PACE)
    assert redrawn() == [True, True, True]


async def test_a_large_nights_message_is_edited_once_in_a_while_whoever_presses_it(club, six_are_many):
    message = await night_for(club, 6)
    await club.wait(LARGE_PACE + 0.1)
    await club.press_id(club.member_at(tables_of(club)[0], 0), message, f"night pause|{night_of(club).id}|1")
    assert "will pause" not in club.read(message)
    await club.wait(LARGE_PACE)
    assert "will pause" in club.read(message)


async def test_a_spectator_who_changes_tables_is_not_shown_the_old_one_again(club, six_are_many):
    message = await night_for(club, 6)
    await club.wait(LARGE_PACE + 0.1)
    panel = (await club.press(club.alice, message, "Watch")).response
    await move_at(club, tables_of(club)[0])
    await club.press(club.alice, panel, "Table 2")
    await club.wait(SPECTATORS_PACE + 0.1)
    assert "table 2" in club.read(panel)


async def test_the_oldest_spectator_makes_room_and_can_come_back(club, monkeypatch):
    monkeypatch.setattr(following, "MOST_SPECTATORS", 2)
    message = await night_for(club, 6)
    panels = [
        (await club.press(each, message, "Watch")).response for each in (club.alice, club.bob, club.carol)
    ]
    await move_at(club, tables_of(club)[0])
    assert [STOPPED in club.read(each) for each in panels] == [True, False, False]
    assert not any(STOPPED in club.read(each) for each in club.panels.values())

    await club.press(club.alice, panels[0], "Watch")
    assert [STOPPED in club.read(each) for each in panels] == [False, True, False]


async def test_many_tables_share_one_ping_which_stays_until_all_have_moved(club):
    def pings():
        posted = club.env.backend.messages[club.channel.id].values()
        return [each.content for each in posted if "it is your move" in each.content]

    await night_for(club, 11)
    await club.wait(15 + reminders.GATHERING_SECONDS + 0.1)
    *others, last = tables_of(club)
    [ping] = pings()
    assert ping.count("<@") == len(others) + 1 > reminders.FEW_TABLES

    for table in others:
        await move_at(club, table)
    assert pings() == [ping]
    await move_at(club, last)
    assert pings() == []
