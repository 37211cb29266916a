"""The host's private controls: Skip, Remove and handing the role on."""

from bot.base.i18n import Refusal, Translator, out_of_date
from bot.base.markup import bold, escape, lines
from bot.engine import host_powers, play
from bot.engine.host_role import make_host, require_host
from bot.engine.table import AnyTable, Status
from bot.engine.timing import has_turn_clock
from bot.engine.transaction import Transaction
from bot.features.penalties.notes import HAS_PENALTIES
from bot.features.tables.clicks import Change, act, act_from_prompt, change_table, read_table
from bot.transport.request import Request
from bot.transport.router import Controls
from bot.ui.parts import Button, Colour, Menu, Option, Screen, Style, action, row, screen
from games.errors import Explained

controls = Controls()


def _host_screen(t: Translator, table: AnyTable, news: str = "") -> Screen:
    if not table.is_open:
        return screen(lines(news, t("That table has ended.")), colour=None)
    others = tuple(
        Option(table.seats[seat].name or "?", str(table.seats[seat].user_id))
        for seat in host_powers.removable(table)
    )
    skip = Button(t("Skip"), action("skip", table.id), Style.MAIN, "⏭️")
    return screen(
        t("### You are the host"),
        news,
        t("**Skip** stops waiting for someone whose time ran out on their last move.")
        if has_turn_clock(table)
        else "",
        row(skip) if has_turn_clock(table) else None,
        Menu(action("ask expel", table.id), t("Remove a player"), others) if others else None,
        Menu(action("handover", table.id), t("Choose a new host"), others) if others else None,
    )


def _as_host(request: Request, change: Change) -> Change:
    def checked(tx: Transaction, table: AnyTable) -> None:
        play.require_open(table)
        require_host(tx, table, request.person)
        change(tx, table)

    return checked


def _chosen_member(request: Request) -> int:
    if not request.value.isdecimal():
        raise out_of_date()
    return int(request.value)


def _name_of(table: AnyTable, user_id: int) -> str:
    seat = table.seat_of(user_id)
    if seat is None or table.seats[seat].is_removed:
        raise Refusal("That player is no longer at this table.")
    return table.seats[seat].name


@controls.handle("host")
async def show_host_controls(request: Request, table_id: str) -> None:
    table = await change_table(request, table_id, _as_host(request, lambda tx, table: None))
    await request.show(_host_screen(request.t, table))


@controls.handle("skip")
async def skip(request: Request, table_id: str) -> None:
    """The controls stay, because the table may soon be waiting for the same player again."""
    t, skipped = request.t, list[int]()
    try:
        table = await change_table(
            request,
            table_id,
            _as_host(request, lambda tx, table: skipped.extend(host_powers.skip(tx, table))),
        )
    except Explained as refusal:
        table, news = await read_table(request, table_id), f"⚠️ {t.explain(refusal)}"
    else:
        news = t("⏭️ Skipped {names}.", names=t.join(escape(table.seats[seat].name) for seat in skipped))
    is_host = table.seat_of(request.person.id) == table.host
    await request.show(_host_screen(t, table, news) if is_host else screen(news, colour=None))


@controls.handle("ask expel")
async def ask_before_removing(request: Request, table_id: str) -> None:
    t, table, user_id = request.t, await read_table(request, table_id), _chosen_member(request)
    play.require_open(table)
    name = bold(_name_of(table, user_id))
    if table.status is Status.LOBBY:
        question = t("Remove {name}? They cannot come back to this table.", name=name)
    else:
        question = t(
            "Remove {name}? They finish this game and keep its result, but cannot join the next.", name=name
        )
    buttons = (
        Button(t("Remove|a player"), action("expel", table_id, user_id), Style.DANGER),
        Button(t("Cancel"), action("host", table_id)),
    )
    await request.show(screen(question, row(*buttons), colour=Colour.OWING))


@controls.handle("expel")
async def remove(request: Request, table_id: str, user_id: int) -> None:
    change = _as_host(request, lambda tx, table: host_powers.remove(tx, table, user_id))
    await act_from_prompt(request, table_id, change, request.t("🚫 The player has been removed."))


@controls.handle("handover")
async def hand_over(request: Request, table_id: str) -> None:
    user_id = _chosen_member(request)

    def change(tx: Transaction, table: AnyTable) -> None:
        name, seat = _name_of(table, user_id), table.seat_of(user_id) or 0
        if not table.seats[seat].is_present:
            raise Refusal("{name} is away. Choose someone who is here.", name=bold(name))
        make_host(table, seat)
        table.active_at = tx.now

    await act_from_prompt(
        request, table_id, _as_host(request, change), request.t("You have handed the host role on.")
    )


@controls.handle("no penalties")
async def drop_penalties(request: Request, table_id: str) -> None:
    """There is no way back at that table, because others may have joined for this very reason."""

    def change(tx: Transaction, table: AnyTable) -> None:
        if table.status is not Status.LOBBY:
            raise Refusal("That game has already started. Watch it, or start another.")
        HAS_PENALTIES.put(table, False)

    await act(request, table_id, _as_host(request, change))
