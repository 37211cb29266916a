"""Carrying out a click on a table, and answering it."""

from collections.abc import Callable

from bot.base import logs
from bot.engine import play, store
from bot.engine.table import AnyTable, Closing
from bot.engine.transaction import Transaction
from bot.transport.request import Request
from bot.ui.parts import screen
from games.errors import Explained

Change = Callable[[Transaction, AnyTable], object]


async def read_table(request: Request, table_id: str) -> AnyTable:
    """In a series this is the latest table, so its id may differ from the one that the control carried."""
    logs.about(table=table_id)
    return await request.read(lambda tx: store.load_latest(tx.connection, tx.guild_id, table_id))


async def change_table(request: Request, table_id: str, change: Change) -> AnyTable:
    """Change the table in one transaction. Its messages are redrawn once the click has its answer."""

    def work(tx: Transaction) -> AnyTable:
        table = store.load(tx.connection, tx.guild_id, table_id)
        change(tx, table)
        return store.save(tx, table)

    logs.about(table=table_id)
    return await request.write(work)


async def act(request: Request, table_id: str, change: Change) -> None:
    """For a click on the table's own message or a panel: change the table, and answer with its new screen."""
    try:
        table = await change_table(request, table_id, change)
    except Explained as refusal:
        await refuse(request, table_id, refusal)
    else:
        await request.table_messages.answer(request, table)


async def act_from_prompt(request: Request, table_id: str, change: Change, done: str) -> None:
    """For a click on a private prompt. Whatever comes of it, the prompt loses its buttons."""
    try:
        await change_table(request, table_id, change)
    except Explained as refusal:
        done = request.t.explain(refusal)
    await request.show(screen(done, colour=None))


async def refuse(request: Request, table_id: str, refusal: Explained) -> None:
    """Say why, and mend the message in case it was the message that was out of date."""
    table, why = await read_table(request, table_id), request.t.explain(refusal)
    seat = table.seat_of(request.person.id)
    if table.closing is Closing.DAMAGED:
        table = await change_table(request, table.id, lambda tx, table: None)
    elif table.is_open and seat is not None and table.seats[seat].is_away:
        # Even a tap out of turn shows that the player is there.
        table = await change_table(request, table.id, lambda tx, now: play.come_back(tx, now, request.person))
        why = request.t("Welcome back. The table waits for you again from now on.")
    if request.is_on_private_message:
        await request.table_messages.answer(request, table, why)
    else:
        request.changed[table.id] = table
        await request.tell(why)
