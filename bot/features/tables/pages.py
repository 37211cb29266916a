"""Further choices for the player on turn, shown in their panel's place."""

from bot.base.i18n import Refusal, Translator
from bot.engine import play
from bot.engine.table import AnyTable
from bot.features.games.registry import PRESENTERS
from bot.features.tables.clicks import read_table, refuse
from bot.features.tables.context import screen_context
from bot.features.tables.frame import heading
from bot.transport.request import Request
from bot.transport.router import Controls
from bot.ui.parts import Button, Colour, Screen, action, row, screen
from games.errors import Explained

controls = Controls()


def page_screen(table: AnyTable, seat: int, t: Translator, name: str) -> Screen:
    """A move made on it brings the panel back, and so does its Back button."""
    page = PRESENTERS[table.game_name].pages.get(name)
    if page is None:
        raise Refusal("That move is not open to you now.")
    back = Button(t("Back"), action("hand", table.id))
    return screen(heading(t, table), *page(screen_context(table, seat, t)), row(back), colour=Colour.PLAYING)


@controls.handle("hand page")
async def show_page(request: Request, table_id: str, decision: int, name: str) -> None:
    table = await read_table(request, table_id)
    try:
        shown = page_screen(table, play.seat_on_turn(table, request.person, decision), request.t, name)
    except Explained as refusal:
        await refuse(request, table_id, refusal)
    else:
        await request.show(shown)
