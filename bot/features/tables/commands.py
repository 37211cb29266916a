"""Finding a table again, and checking a finished one."""

from collections.abc import Iterable, Sequence

from discord.app_commands import autocomplete, command, describe

from bot.base.i18n import N_, Refusal, Translator
from bot.base.markup import lines, relative_time, small
from bot.engine import play, store
from bot.engine.table import AnyTable
from bot.engine.transaction import Transaction
from bot.engine.transcripts import table_code
from bot.features.games.registry import PRESENTERS, game_title
from bot.features.tables.clicks import read_table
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


def labels(t: Translator, found: Iterable[AnyTable]) -> dict[str, str]:
    """A line of plain text for each table, by its id, for autocomplete."""
    return {each.id: f"{each.id} · {_title(t, each)} · {', '.join(seat_names(t, each))}" for each in found}


def _title(t: Translator, table: AnyTable) -> str:
    """A table that has its series' message goes by the series' name."""
    return game_title(t, table.series.kind if table.series and table.is_live else table.game_name)


@command(description=N_("Bring back a table or a solitaire board"))
@answered(public=True)
async def table(request: Request) -> None:
    t, here = request.t, request.venue.channel_id

    def reachable(tx: Transaction) -> list[AnyTable]:
        mine = store.tables_of(tx, request.person.id)
        in_channel = store.open_tables(tx, channel_id=here)
        found = {each.id: each for each in (*mine, *(each for each in in_channel if not each.game.private))}
        return sorted(
            (each for each in found.values() if each.is_live),
            key=lambda each: (each.seat_of(request.person.id) is None, -each.opened_at),
        )

    found = await request.read(reachable)
    if not found:
        raise Refusal("There is no open table of yours, and none in this channel. `/help` lists the games.")
    if len(found) == 1 and (found[0].game.private or found[0].channel_id == here):
        await request.table_messages.post(request, found[0])
    else:
        await request.tell(_list_screen(t, found[:LISTED], here))


def _list_screen(t: Translator, found: Sequence[AnyTable], here: int) -> Screen:
    def offer(number: int, each: AnyTable) -> Beside:
        presenter = PRESENTERS[each.game_name]
        title = (f"`{number}` {presenter.emoji} **{_title(t, each)}**", presenter.variant(t, each.options))
        played = t("last played {when}", when=relative_time(each.active_at))
        text = lines(" · ".join(filter(None, title)), _progress(t, each), small(played))
        if each.game.private or each.channel_id == here:
            return Beside(text, Button(t("Show"), action("fetch", each.id)))
        return Beside(text, Link(t("Go there"), link_to(each)))

    own = tuple(
        Option(
            f"{number} · {t(PRESENTERS[each.game_name].title)}", each.id, _progress(t, each).replace("*", "")
        )
        for number, each in enumerate(found, 1)
        if each.game.private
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
async def fetch(request: Request, table_id: str) -> None:
    wanted = await read_table(request, table_id)
    play.require_live(wanted)
    if wanted.game.private:
        play.seat_of(wanted, request.person)
    elif wanted.channel_id != request.venue.channel_id:
        raise Refusal("That control is out of date. Run the command again.")
    await request.table_messages.post(request, wanted)


async def finished_tables(request: Request) -> dict[str, str]:
    def latest(tx: Transaction) -> list[AnyTable]:
        found = store.playable(tables.latest_finished(tx.connection, tx.guild_id, MENU_OPTIONS))
        return [each for each in found if each.seed_is_public(tx.now)]

    return labels(request.t, await request.read(latest))


@command(description=N_("Check that a finished table was dealt fairly"))
@describe(table=N_("The table's code, which its Verify button shows"))
@autocomplete(table=suggesting(finished_tables))
@answered()
async def verify(request: Request, table: str) -> None:
    await check_table(request, table_code(table))
