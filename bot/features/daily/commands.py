"""`/daily`."""

from discord.app_commands import command

from bot.base.i18n import N_
from bot.engine import events, lobby
from bot.engine.transaction import Transaction, new_seed
from bot.features.daily import racing as daily
from bot.features.daily.race import Race, race_id
from bot.features.daily.screens import race_screen, result_screen
from bot.features.games.boards import DAILY
from bot.transport.request import Request
from bot.transport.router import Controls, answered
from bot.ui.parts import Screen
from games import klondike

controls = Controls()


@command(name="daily", description=N_("Today's solitaire race: one deal for the whole server"))
@answered()
async def daily_command(request: Request) -> None:
    await show_race(request)


@controls.handle("daily")
async def show_race(request: Request) -> None:
    def look(tx: Transaction) -> Screen | None:
        lobby.require_allowed(tx, DAILY, request.venue)
        race = daily.open_race(tx)
        return None if race is None else _race_screen(request, tx, race)

    def start(tx: Transaction) -> Screen:
        lobby.note_venue(tx, request.venue)
        return _race_screen(request, tx, daily.start_race(tx, secret))

    shown = await request.read(look)
    if shown is None:
        secret = await request.think_briefly(klondike.daily_secret, new_seed())
        shown = await request.write(start)
    await request.tell(shown)


def _race_screen(request: Request, tx: Transaction, race: Race) -> Screen:
    earlier = next((day for day in daily.latest_days(tx, 2) if day != race.day), None)
    attempt = daily.attempt_of(tx, race, request.person.id)
    return race_screen(request.t, daily.standings(tx, race), request.person.id, attempt, earlier)


@controls.handle("race")
async def enter_race(request: Request, day: str) -> None:
    table = await request.write(
        lambda tx: daily.enter(tx, day, request.person, request.venue, request.interaction.id)
    )
    await request.messages.open_panel(request, table)


@controls.handle("raced")
async def show_earlier_race(request: Request, day: str) -> None:
    def look(tx: Transaction) -> Screen:
        race = events.load(tx, race_id(day), Race)
        return result_screen(request.t, daily.standings(tx, race), request.person.id)

    await request.show(await request.read(look))
