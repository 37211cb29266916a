"""The engine with games whose traits none of the real ones combine."""

from dataclasses import replace

import pytest

from bot.engine import store
from bot.engine.table import Status
from bot.features.games.registry import PRESENTERS
from bot.ui.presenter import Default
from db import tables
from games.game import Automation, Level, Verdict
from games.registry import GAMES
from tests.bot.engine import first_press


@pytest.fixture
def open_lobby(club, monkeypatch):
    async def open_with(presenter, host, *others):
        monkeypatch.setitem(GAMES, presenter.game.name, presenter.game)
        monkeypatch.setitem(PRESENTERS, presenter.game.name, presenter)
        anywhere = await club.slash(host, "help")
        table = (await club.press_id(host, anywhere, f"new|{presenter.game.name}")).response
        for member in others:
            await club.press(member, table, "Join")
        return table

    yield open_with
    store._decoder.cache_clear()


def choosers(club, table):
    return club.query(lambda connection: tables.choosers_of(connection, club.table(table).id))


async def test_a_default_move_that_ends_the_wait_for_everyone_is_the_last(club, open_lobby):
    table = await open_lobby(first_press.presenter(presses=2), club.alice, club.bob, club.carol)
    await club.press(club.alice, table, "Start")
    await club.press(club.carol, table, "Press")
    await club.wait(61)
    assert club.table(table).state.pressed == (2, 0)
    assert "**Alice** loses" in club.read(table)
    assert choosers(club, table) == ["person", "clock"]


async def test_a_timeout_is_saved_although_a_slow_computer_is_due_with_it(club, open_lobby):
    presenter = first_press.presenter(
        presses=3, computer=first_press.computer, automation=Automation(pace=60)
    )
    presenter = replace(presenter, defaults={"level": Default(Level.HARD, {})})
    table = await open_lobby(presenter, club.alice, club.bob)
    await club.press(club.alice, table, "Add computer")
    await club.press(club.alice, table, "Start")
    await club.press(club.alice, table, "Press")
    await club.wait(61)
    assert club.table(table).status is Status.FINISHED
    assert choosers(club, table) == ["person", "clock", "computer"]


@pytest.mark.parametrize("verdict", [Verdict.WIN, Verdict.LOSS])
async def test_ratings_stand_when_everyone_fares_alike(club, open_lobby, verdict):
    presenter = first_press.presenter(presses=1, verdicts=(verdict, verdict), rated=True)
    table = await open_lobby(presenter, club.alice, club.bob)
    await club.press(club.alice, table, "Start")
    await club.press(club.alice, table, "Press")
    assert club.sql("SELECT rating FROM careers WHERE game = 'first press'") == [(1000,), (1000,)]
