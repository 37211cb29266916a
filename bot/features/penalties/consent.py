"""Nobody has to do a penalty: swapping one, declining one, and turning them off for oneself."""

from bot.base.export_cells import member_cells
from bot.base.spreadsheets import write_csv
from bot.engine import store
from bot.engine.lobby import note_venue
from bot.engine.table import Seat
from bot.engine.transaction import Transaction
from bot.features.penalties import debt_screens, settling
from bot.features.penalties.debt_commands import decline_step, own_debt, swap_step
from bot.features.penalties.notes import IS_EXEMPT
from bot.transport.request import Request
from bot.transport.router import Controls
from bot.ui.parts import Screen, row, screen
from db import debts

controls = Controls()


@controls.handle("swap")
async def swap(request: Request, contest: str, debt_id: str) -> None:
    step = await request.write(lambda tx: swap_step(request, tx, own_debt(request, tx, contest, debt_id)))
    await request.post(step.shown)


@controls.handle("decline")
async def decline(request: Request, contest: str, debt_id: str) -> None:
    """Only the member is told. Under a game's result, it ends all that they owe from that game."""

    def work(tx: Transaction) -> Screen:
        debt = own_debt(request, tx, contest, debt_id)
        shown = decline_step(request, tx, debt).shown
        if not debt_id:
            for other in debts.find(
                tx.connection, tx.guild_id, open_at=tx.now, contest=debt.contest, user_id=debt.user_id
            ):
                settling.decline(tx, other, request.person.id)
        return shown

    await request.tell(await request.write(work))


@controls.handle("opt out")
async def opt_out(request: Request, is_out: int) -> None:
    def work(tx: Transaction) -> None:
        store_choice(tx, request.person.id, bool(is_out))
        note_venue(tx, request.venue)

    await request.write(work)
    t = request.t
    if is_out:
        news = t(
            "😇 Penalties are off for you in this server. You can play as usual, and lobbies will say so."
        )
    else:
        news = t("😈 Penalties are on for you again.")
    await request.show(screen(news, row(debt_screens.opt_out_button(t, bool(is_out)))))


def store_choice(tx: Transaction, user_id: int, is_out: bool) -> None:
    """The lobbies that the member sits in are brought up to date too."""
    debts.set_opted_out(tx.connection, tx.guild_id, user_id, is_out)
    for table in store.tables_of(tx, user_id):
        if table.state is None and (seat := table.seat_of(user_id)) is not None:
            mark_exempt(tx, table.seats[seat])
            store.save(tx, table)


def mark_exempt(tx: Transaction, seat: Seat) -> None:
    IS_EXEMPT.put(seat, debts.has_opted_out(tx.connection, tx.guild_id, seat.user_id or 0))


def export_opt_outs(tx: Transaction) -> dict[str, bytes]:
    """A server in which nobody has turned penalties off gets no file."""
    members = debts.opted_out(tx.connection, tx.guild_id)
    names = tx.names(members)
    rows = [member_cells(names, member) for member in members]
    return {"penalties-off.csv": write_csv(("member", "name"), rows)} if rows else {}
