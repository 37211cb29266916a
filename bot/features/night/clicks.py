"""Carrying out a click on a night, and answering it."""

from collections.abc import Callable

from bot.engine import events
from bot.engine.transaction import Transaction
from bot.features.night import course, planning
from bot.features.night.night import Night
from bot.features.night.roster import Full
from bot.features.tables.clicks import show_refusal
from bot.transport.request import Request
from bot.ui.parts import Button, action, row, screen
from games.errors import Explained

Change = Callable[[Transaction, Night], object]


async def change_night(request: Request, night_id: str, change: Change) -> Night:
    """Change the night in one transaction. Its messages are redrawn once the click has its answer."""

    def work(tx: Transaction) -> Night:
        night = events.load(tx, night_id, Night)
        if night.number_of(request.person.id) == night.host:
            night.host_seen_at = tx.now
        planning.note_offer(tx, night)
        change(tx, night)
        night.active_at = tx.now
        course.set_clock(night, tx.now)
        return events.save(tx, night)

    return await request.write(work)


async def act(request: Request, night_id: str, change: Change, *, opens_panel: bool = False) -> None:
    """For a click on the night's own message or a panel: answer with its new screen, or say why not."""
    try:
        night = await change_night(request, night_id, change)
    except Full as refusal:
        watch = Button(request.t("Watch"), action("watch", night_id, 0), emoji="👀")
        await request.tell(screen(request.t.explain(refusal), row(watch), colour=None))
    except Explained as refusal:
        await show_refusal(request, night_id, refusal)
    else:
        await (request.messages.open_panel if opens_panel else request.messages.answer)(request, night)
