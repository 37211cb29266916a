"""Finding a table again, and checking a finished one."""

from collections.abc import Iterable, Sequence

from discord.app_commands import autocomplete, command, describe

from bot.base.i18n import N_, Refusal, Translator, out_of_date
from bot.base.markup import lines, relative_time, small
from bot.engine import play, store, subjects
from bot.engine.event import Event
from bot.engine.subjects import Owner
from bot.engine.table import AnyTable, TableEnded
from bot.engine.transaction import Transaction
from bot.engine.transcripts import table_code
from bot.features.games.registry import PRESENTERS, game_title
from bot.features.tables.clicks import read_subject
from bot.features.tables.context import screen_context, seat_names
from bot.features.tables.reference import check_table
from bot.features.tables.screens import link_to
from bot.transport.options import suggesting
from bot.transport.request import Request
from bot.transport.router import Controls, answered
from bot.ui.parts import MENU_OPTIONS, Beside, Button, Link, Menu, Option, Screen, action, screen
from db import tables

LISTED = 12
"""As many as Discord's 40 components to a message allow."""

controls = Controls()


def labels(t: Translator, found: Iterable[Owner]) -> dict[str, str]:
    """A line of plain text for each, by its id, for autocomplete."""

    def players(each: Owner) -> str:
        return "" if isinstance(each, Event) else ", ".join(seat_names(t, each))

    return {
        each.id: " · ".join(filter(None, (each.id, game_title(t, each.kind), players(each))))
        for each in found
    }


@command(description=N_("Bring back a table or a solitaire board"))
@answered(public=True)
async def table(request: Request) -> None:
    t, here = request.t, request.venue.channel_id

    def reachable(tx: Transaction) -> list[Owner]:
        """The member's own first."""
        mine = [subjects.find_owner(tx, each.id) for each in store.tables_of(tx, request.person.id)]
        mine.sort(key=lambda each: -each.opened_at)
        in_channel = (each for each in subjects.open_owners(tx, channel_id=here) if not each.is_private)
        return list({each.id: each for each in (*mine, *in_channel) if each.is_open}.values())

    found = await request.read(reachable)
    if not found:
        raise Refusal("There is no open table of yours, and none in this channel. `/help` lists the games.")
    if len(found) == 1 and (found[0].is_private or found[0].channel_id == here):
        await request.messages.post(request, found[0])
    else:
        await request.tell(_list_screen(t, found[:LISTED], here))


def _list_screen(t: Translator, found: Sequence[Owner], here: int) -> Screen:
    def describe(number: int, each: Owner) -> str:
        if isinstance(each, Event):
            return f"`{number}` **{game_title(t, each.kind)}**"
        presenter = PRESENTERS[each.game_name]
        title = (f"`{number}` {presenter.emoji} **{t(presenter.title)}**", presenter.variant(t, each.options))
        played = t("last played {when}", when=relative_time(each.active_at))
        return lines(" · ".join(filter(None, title)), _progress(t, each), small(played))

    def offer(number: int, each: Owner) -> Beside:
        text = describe(number, each)
        if each.is_private or each.channel_id == here:
            return Beside(text, Button(t("Show"), action("fetch", each.id)))
        return Beside(text, Link(t("Go there"), link_to(each)))

    own = tuple(
        Option(
            f"{number} · {t(PRESENTERS[each.game_name].title)}", each.id, _progress(t, each).replace("*", "")
        )
        for number, each in enumerate(found, 1)
        if not isinstance(each, Event) and each.is_private
    )
    return screen(
        *(offer(number, each) for number, each in enumerate(found, 1)),
        Menu(action("ask close"), t("Close a game of your own"), own) if own else None,
    )


def _progress(t: Translator, table: AnyTable) -> str:
    """How far a private game has come, or who sits at a public table."""
    progress = PRESENTERS[table.game_name].progress
    if progress is not None:
        return progress(screen_context(table, None, t))
    return screen_context(table, None, t).listed(range(len(table.seats)))


@controls.handle("fetch")
async def fetch(request: Request, code: str) -> None:
    wanted = (await read_subject(request, code)).owner
    if not wanted.is_open:
        raise TableEnded
    if not isinstance(wanted, Event) and wanted.is_private:
        play.seat_of(wanted, request.person)
    elif wanted.channel_id != request.venue.channel_id:
        raise out_of_date()
    await request.messages.post(request, wanted)


async def finished_tables(request: Request) -> dict[str, str]:
    def latest(tx: Transaction) -> list[AnyTable]:
        found = map(store.from_row, tables.latest_finished(tx.connection, tx.guild_id, MENU_OPTIONS))
        return [each for each in found if each.seed_is_public(tx.now)]

    return labels(request.t, await request.read(latest))


@command(description=N_("Check that a finished table was dealt fairly"))
@describe(table=N_("The table's code, which its Verify button shows"))
@autocomplete(table=suggesting(finished_tables))
@answered()
async def verify(request: Request, table: str) -> None:
    await check_table(request, table_code(table))
