"""Carrying out a click on a table, and answering it."""

from collections.abc import Callable

from bot.base import logs
from bot.base.i18n import Refusal
from bot.engine import play, store, subjects
from bot.engine.subjects import Subject
from bot.engine.table import AnyTable, Closing, TableEnded
from bot.engine.transaction import Transaction
from bot.transport.request import Request
from bot.ui.parts import screen
from games.errors import Explained

Change = Callable[[Transaction, AnyTable], object]


async def read_table(request: Request, table_id: str) -> AnyTable:
    logs.about(table=table_id)
    return await request.read(lambda tx: store.load(tx.connection, tx.guild_id, table_id))


async def read_subject(request: Request, code: str) -> Subject:
    """For a control that may outlive its table: an event's subject has the tables of the present round."""
    logs.about(table=code)
    return await request.read(lambda tx: subjects.load(tx, code))


async def change_table(request: Request, table_id: str, change: Change, *, redraw: bool = True) -> AnyTable:
    """Change the table in one transaction, and let computers answer. It is redrawn once the click has its answer.

    Pass `redraw=False` for a change that no screen shows.
    """

    def work(tx: Transaction) -> tuple[AnyTable, bool]:
        table = store.load(tx.connection, tx.guild_id, table_id)
        before = table.status, table.moves
        change(tx, table)
        has_moved_on = (table.status, table.moves) != before
        return store.save(tx, table, redraw=redraw or has_moved_on), has_moved_on

    logs.about(table=table_id)
    table, has_moved_on = await request.write(work)
    return await request.with_replies(table) if has_moved_on else table


async def act(request: Request, table_id: str, change: Change) -> None:
    """For a click on the table's own message or a panel: change the table, and answer with its new screen."""
    try:
        table = await change_table(request, table_id, change)
    except Explained as refusal:
        await refuse(request, table_id, refusal)
    else:
        await request.messages.answer(request, table)


async def act_from_prompt(request: Request, table_id: str, change: Change, done: str) -> None:
    """For a click on a private prompt. Whatever comes of it, the prompt loses its buttons."""
    try:
        await change_table(request, table_id, change)
    except Explained as refusal:
        done = request.t.explain(refusal)
    await request.show(screen(done, colour=None))


async def refuse(request: Request, table_id: str, refusal: Explained) -> None:
    """Say why, and mend the message in case it was the message that was out of date."""
    table = await read_table(request, table_id)
    seat = table.seat_of(request.person.id)
    if table.is_open and seat is not None and table.seats[seat].is_away:
        # Even a tap out of turn shows that the player is there.
        table = await change_table(request, table.id, lambda tx, now: play.come_back(tx, now, request.person))
        refusal = Refusal("Welcome back. The table waits for you again from now on.")
    await show_refusal(request, table.id, refusal)


async def show_refusal(request: Request, code: str, refusal: Explained) -> None:
    """A panel shows the reason in itself. `code` is the id of the table or event that was clicked."""
    subject, why = await read_subject(request, code), request.t.explain(refusal)
    request.changed[subject.owner.id] = subject
    if subject.owner.closing is Closing.DAMAGED:  # saving sets it aside
        await request.write(lambda tx: subjects.save(tx, subjects.find_owner(tx, code)))
    if request.is_on_private_message:
        is_plain_to_see = isinstance(refusal, TableEnded)  # the panel now shows how it ended
        await request.messages.answer(request, subject.owner, None if is_plain_to_see else why)
    else:
        await request.tell(why)
