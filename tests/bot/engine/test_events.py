"""An event of the tests' own, with three tables at once."""

from typing import ClassVar

import pytest

from bot import app
from bot.engine import events, lobby, store
from bot.engine.event import Event
from bot.engine.table import Person
from bot.engine.transaction import EventKind, Handlers, new_code
from bot.features.tables.feature import SCREENS
from bot.features.tables.screens import my_hand_button, panel_screen
from bot.transport.feature import Feature
from bot.transport.router import Controls
from bot.ui.parts import row, screen
from games import niuniu
from games.game import Verdict
from tests.messages import labels

controls = Controls()


class Cup(Event, kw_only=True):
    kind: ClassVar[str] = "cup"
    winners: list[str] = []


@controls.handle("cup")
async def open_cup(request):
    def work(tx):
        people = [Person(club_id, f"P{number}") for number, club_id in enumerate(ENTRANTS)]
        cup = Cup(
            id=new_code(),
            guild_id=tx.guild_id,
            channel_id=request.venue.channel_id,
            language="en",
            opened_at=tx.now,
        )
        for pair in zip(people[::2], people[1::2], strict=True):
            table = lobby.open_in_event(tx, cup, niuniu.GAME, niuniu.Options(), pair)
            lobby.deal(tx, table, request.interaction.id)
            cup.table_ids.append(store.save(tx, table).id)
        return events.save(tx, cup)

    await request.messages.post(request, await request.write(work))


def note_winner(tx, cup, end):
    seats = zip(end.table.seats, end.table.standings, strict=True)
    cup.winners += [seat.name for seat, standing in seats if standing.verdict is Verdict.WIN]
    cup.ended_at = tx.now if len(cup.winners) == len(cup.table_ids) else None


def public(subject, anonymous):
    moves = [table.moves for table in subject.tables]
    return screen(
        f"moves {moves}, winners {len(subject.owner.winners)}", row(my_hand_button(str, subject.owner))
    )


def panel(subject, user_id, t, calculated, notice):
    table = subject.table_of(user_id)
    return panel_screen(table, table.seat_of(user_id), t, calculated, notice)


ENTRANTS = []
FEATURE = Feature(
    controls=controls,
    handlers=Handlers(event_kinds=[EventKind(Cup, lambda tx, cup, back_since: None, note_winner)]),
    screens={Cup.kind: SCREENS._replace(public=public, panel=panel)},
)


@pytest.mark.both_engines
async def test_three_tables_of_one_event_run_together_through_a_restart(club, monkeypatch):
    monkeypatch.setattr(app, "FEATURES", (*app.FEATURES, FEATURE))
    await club.restart()
    members = club.members(*(f"P{number}" for number in range(6)))
    ENTRANTS[:] = [member.id for member in members]
    message = (await club.press_id(members[0], await club.slash(members[0], "help"), "cup")).response
    panels = [(await club.press(member, message, "My hand")).response for member in members]
    [(saves,)] = club.sql("SELECT version FROM events")

    async with club.all_at_once():
        for number in (0, 2, 4):
            await club.press(members[number], panels[number], "Reveal")
    assert club.read(message) == "moves [1, 1, 1], winners 0"
    assert club.sql("SELECT version FROM events") == [(saves,)]

    await club.press(members[1], panels[1], "Reveal")
    assert ["Reveal" in labels(club.now(each)) for each in panels[1::2]] == [False, True, True]

    await club.restart(after=20)
    await club.press(members[3], panels[3], "Reveal")
    assert club.read(message) == "moves [2, 2, 1], winners 2"
    await club.wait(90)
    assert club.read(message) == "moves [2, 2, 2], winners 3"
    assert club.sql("SELECT count(*) FROM results") == [(6,)]
    assert club.sql("SELECT count(*) FROM events WHERE is_open") == [(0,)]
    assert [post.id for post in club.posts()] == [message.id]
