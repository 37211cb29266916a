"""Asking first, before a move that cannot be undone."""

from bot.base.i18n import Translator, out_of_date
from bot.base.markup import lines
from bot.engine import play
from bot.engine.host_role import require_host
from bot.engine.table import AnyTable
from bot.engine.transaction import Transaction
from bot.features.games.registry import PRESENTERS
from bot.features.penalties.notes import HAS_PENALTIES, IS_EXEMPT
from bot.features.tables.clicks import act_from_prompt, read_table, refuse
from bot.features.tables.context import screen_context
from bot.transport.request import Request
from bot.transport.router import Controls
from bot.ui.parts import Button, Colour, Screen, Style, action, row, screen
from bot.ui.presenter import Caution
from games.errors import Explained
from games.game import LEAVE

controls = Controls()


@controls.handle("ask")
async def ask_before_moving(request: Request, table_id: str, decision: int, move: str) -> None:
    def check(tx: Transaction, table: AnyTable) -> int:
        seat = play.seat_on_turn(table, request.person, decision)
        if move in table.game.host_moves:
            require_host(tx, table, request.person)
        return seat

    table = await read_table(request, table_id)
    if move not in PRESENTERS[table.game_name].cautions:
        raise out_of_date()
    try:
        seat = await request.read(lambda tx: check(tx, table))
    except Explained as refusal:
        await refuse(request, table_id, refusal)
        return
    caution = PRESENTERS[table.game_name].cautions[move](screen_context(table, seat, request.t))
    verb = "move" if request.is_on_private_message else "confirm move"
    await _ask(request, table_id, caution, action(verb, table_id, decision, move))


@controls.handle("resign")
async def ask_before_leaving(request: Request, table_id: str) -> None:
    table = await read_table(request, table_id)
    try:
        seat = play.seat_to_leave(table, request.person)
    except Explained as refusal:
        await refuse(request, table_id, refusal)
        return
    confirming = action("leave" if request.is_on_private_message else "confirm leave", table_id)
    await _ask(request, table_id, _before_leaving(request.t, table, seat), confirming)


@controls.handle("ask close")
async def ask_before_closing(request: Request) -> None:
    """From the list in `/table`. Either answer ends the list, and opens no board."""
    t, table = request.t, await read_table(request, request.value)
    caution = _before_leaving(t, table, play.seat_to_leave(table, request.person))
    await request.show(_question(t, caution, action("confirm leave", table.id), action("dismiss")))


async def _ask(request: Request, table_id: str, caution: Caution, confirming: str) -> None:
    """On a panel the question takes the panel's place, and either answer brings the panel back."""
    declining = action("hand", table_id) if request.is_on_private_message else action("dismiss")
    await request.show(_question(request.t, caution, confirming, declining))


def _question(t: Translator, caution: Caution, confirming: str, declining: str) -> Screen:
    buttons = Button(caution.confirm, confirming, Style.DANGER), Button(t("Keep playing"), declining)
    return screen(caution.question, row(*buttons), colour=Colour.OWING)


def _before_leaving(t: Translator, table: AnyTable, seat: int) -> Caution:
    own = PRESENTERS[table.game_name].cautions.get(LEAVE)
    return own(screen_context(table, seat, t)) if own else _cost_of_leaving(t, table, seat)


def _cost_of_leaving(t: Translator, table: AnyTable, seat: int) -> Caution:
    game = table.game
    others_stay = any(other.is_present for number, other in enumerate(table.seats) if number != seat)
    if game.has_rivals and not table.is_practice:
        cost = t("Leave this game? It counts as a loss.")
    else:
        cost = (
            t("Leave this table?") if others_stay else t("Leave this table? You are the last, so it closes.")
        )
    may_owe = HAS_PENALTIES.of(table) and not table.is_alone and not IS_EXEMPT.of(table.seats[seat])
    return Caution(
        lines(
            cost,
            t("😈 A loss draws a penalty.") if may_owe else "",
            t("**I'm back** undoes it while the game lasts.") if others_stay and game.allows_return else "",
        ),
        t("Leave"),
    )


@controls.handle("confirm move")
async def confirm_move(request: Request, table_id: str, decision: int, move: str) -> None:
    await act_from_prompt(
        request,
        table_id,
        lambda tx, table: play.move(tx, table, request.person, decision, move),
        request.t("That is done."),
    )


@controls.handle("confirm leave")
async def confirm_leaving(request: Request, table_id: str) -> None:
    await act_from_prompt(
        request,
        table_id,
        lambda tx, table: play.leave(tx, table, request.person),
        request.t("You have left this game."),
    )


@controls.handle("dismiss")
async def dismiss(request: Request) -> None:
    await request.show(screen(request.t("Nothing was changed."), colour=None))
