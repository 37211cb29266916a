"""Carrying out a click on a night, and answering it."""

from collections.abc import Callable

from bot.engine import store as tables
from bot.engine.table import AnyTable
from bot.engine.transaction import Transaction
from bot.features.night import planning, store
from bot.features.night.night import Night
from bot.transport.request import Request
from games.errors import Explained

Change = Callable[[Transaction, Night, AnyTable], AnyTable | None]
"""Changes the night in place. One that deals a new table saves the night itself, and returns that table."""


async def change_night(request: Request, night_id: str, change: Change) -> AnyTable:
    """Change the night in one transaction, and return the table that has its message."""

    def work(tx: Transaction) -> AnyTable:
        night = store.load(tx, night_id)
        table = store.table_of(tx, night)
        night.active_at = tx.now
        if night.number_of(request.person.id) == night.host:
            night.host_seen_at = tx.now
        planning.note_offer(tx, night)
        dealt = change(tx, night, table)
        return store.save(tx, night, table) if dealt is None else tables.save(tx, dealt)

    return await request.write(work)


async def act(request: Request, night_id: str, change: Change) -> None:
    """For a click on the night's own message or a panel: answer with its new screen, or say why not."""
    try:
        table = await change_night(request, night_id, change)
    except Explained as refusal:
        why = request.t.explain(refusal)
        table = await request.read(lambda tx: store.table_of(tx, store.load(tx, night_id)))
        if request.is_on_private_message:
            await request.table_messages.answer(request, table, why)
        else:
            await request.tell(why)
    else:
        await request.table_messages.answer(request, table)
