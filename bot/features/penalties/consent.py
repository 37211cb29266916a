"""Nobody has to do a penalty: each member can turn them off for themselves."""

from bot.base.export_cells import member_cells
from bot.base.spreadsheets import write_csv
from bot.engine import store
from bot.engine.lobby import note_venue
from bot.engine.table import AnyTable, Seat
from bot.engine.transaction import Transaction
from bot.features.penalties import debt_screens
from bot.features.penalties.notes import IS_EXEMPT
from bot.transport.request import Request
from bot.transport.router import Controls
from bot.ui.parts import row, screen
from db.member_sets import OPTED_OUT

controls = Controls()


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
    OPTED_OUT.set(tx.connection, tx.guild_id, user_id, is_out)
    for table in store.tables_of(tx, user_id):
        if table.state is None and (seat := table.seat_of(user_id)) is not None:
            mark_exempt(tx, table, table.seats[seat])
            store.save(tx, table)


def mark_exempt(tx: Transaction, table: AnyTable, seat: Seat) -> None:
    IS_EXEMPT.put(seat, OPTED_OUT.has(tx.connection, tx.guild_id, seat.user_id or 0))


def export_opt_outs(tx: Transaction) -> dict[str, bytes]:
    """A server in which nobody has turned penalties off gets no file."""
    members = OPTED_OUT.members(tx.connection, tx.guild_id)
    names = tx.names(members)
    rows = [member_cells(names, member) for member in members]
    return {"penalties-off.csv": write_csv(("member", "name"), rows)} if rows else {}
