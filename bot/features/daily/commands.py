"""`/daily` and `/puzzle`."""

from datetime import date

from discord.app_commands import Range, command, describe

from bot.base.i18n import N_, out_of_date
from bot.engine import events, lobby
from bot.engine.transaction import Transaction, new_seed
from bot.features.daily import racing as daily
from bot.features.daily.race import PuzzleRace, Race
from bot.features.daily.screens import race_screen, result_screen, shared_screen
from bot.features.games.puzzle.presenter import practise
from bot.features.tables.controls import mark_shared
from bot.transport.request import Request
from bot.transport.router import Controls, answered
from bot.ui.parts import Screen

controls = Controls()


@command(name="daily", description=N_("Today's solitaire race: one deal for the whole server"))
@answered()
async def daily_command(request: Request) -> None:
    await show_race(request)


@command(name="puzzle", description=N_("Today's Dou Dizhu ending: find the one play that wins"))
@describe(practice=N_("Practise at this level instead, from 1 to 7"))
@answered()
async def puzzle_command(request: Request, practice: Range[int, 1, 7] | None = None) -> None:
    await (show_puzzle(request) if practice is None else practise(request, practice))


@controls.handle(Race.kind)
async def show_race(request: Request) -> None:
    await _show_today(request, Race)


@controls.handle(PuzzleRace.kind)
async def show_puzzle(request: Request) -> None:
    await _show_today(request, PuzzleRace)


async def _show_today(request: Request, kind: type[Race]) -> None:
    """The first to ask on a day waits for its cards, and for the next day's if midnight comes meanwhile."""

    def look(tx: Transaction) -> Screen | date:
        lobby.require_allowed(tx, kind.kind, request.venue)
        race = daily.open_race(tx, kind)
        return daily.next_day(tx, kind) if race is None else _race_screen(request, tx, race)

    def start(tx: Transaction) -> Screen | date:
        lobby.note_venue(tx, request.venue)
        if look(tx) == found:
            daily.start_race(tx, kind, prepared)
        return look(tx)

    found = await request.read(look)
    while isinstance(found, date):
        prepared = await request.think(kind.prepare, new_seed(), found)
        found = await request.write(start)
    await request.tell(found)


def _race_screen(request: Request, tx: Transaction, race: Race) -> Screen:
    viewer = request.person.id
    earlier = next((each for each in daily.latest_ids(tx, type(race), 2) if each != race.id), None)
    attempt, streak = daily.attempt_of(tx, race, viewer), daily.streak_of(tx, race, viewer)
    return race_screen(request.t, daily.standings(tx, race), viewer, attempt, earlier, streak)


@controls.handle("race")
async def enter_race(request: Request, race_id: str) -> None:
    table = await request.write(
        lambda tx: daily.enter(tx, race_id, request.person, request.venue, request.interaction.id)
    )
    await request.messages.open_panel(request, table)


@controls.handle("raced")
async def show_earlier_race(request: Request, race_id: str) -> None:
    def look(tx: Transaction) -> Screen:
        return result_screen(
            request.t, daily.standings(tx, events.load(tx, race_id, Race)), request.person.id
        )

    await request.show(await request.read(look))


@controls.handle("share day")
async def share_result(request: Request, table_id: str) -> None:
    def once(tx: Transaction) -> Screen:
        race = events.load(tx, mark_shared(tx, table_id, request.person).contest, Race)
        standings = daily.standings(tx, race)
        attempt = next((each for _, each in standings.places if each.table_id == table_id), None)
        if attempt is None:  # an admin has voided it
            raise out_of_date()
        streak = daily.streak_of(tx, race, request.person.id)
        return shared_screen(request.server_translator(tx), race, request.person.name, attempt, streak)

    await request.post(await request.write(once))
