"""`/admin void`."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from discord.app_commands import autocomplete, command, describe

from bot.base.i18n import N_, Refusal, Translator
from bot.base.markup import bold, lines, relative_time, signed, small
from bot.engine import store
from bot.engine.transaction import Transaction, Voided
from bot.engine.transcripts import table_code
from bot.features.games.registry import game_title
from bot.features.tables.commands import labels
from bot.transport.authority import log_change, read_as_admin, write_as_admin
from bot.transport.options import suggesting
from bot.transport.request import Request
from bot.transport.router import Controls, answered
from bot.ui.names import name_of
from bot.ui.parts import MENU_OPTIONS, Button, Colour, Screen, Style, action, row, screen
from db import results, servers, tables
from db.results import Result

PLAYERS_LISTED = 10
SERIES_OFFERED = 5
RESULTS_SEARCHED = 2000

controls = Controls()


class Found(NamedTuple):
    voided: Voided
    results: Sequence[Result]


def _find(tx: Transaction, code: str) -> Found:
    """The results of a table, or of a series, which has a code but no table of its own."""
    stored = tables.load(tx.connection, tx.guild_id, code)
    table = store.from_row(stored) if stored else None
    if table is not None and table.is_open:
        raise Refusal("That table is still open. `/admin stop` ends it with no result.")
    contest = table.contest if table else code
    found = results.of_contest(tx.connection, tx.guild_id, contest)
    if table is not None and table.shared_contest:  # other tables' results are filed with this one's
        found = [result for result in found if table.seat_of(result.user_id) is not None]
    if not found:
        raise Refusal("No result in this server has that code. It may be void already.")
    return Found(Voided(contest, {result.user_id for result in found}, table), found)


async def _lately_finished(request: Request) -> dict[str, str]:
    """A series shows its code nowhere, so the latest few come first. Then come the latest tables."""

    def look(tx: Transaction) -> dict[str, str]:
        t, players = request.t, defaultdict[tuple[str, str], list[int]](list)
        for result in results.latest_series(tx.connection, tx.guild_id, RESULTS_SEARCHED):
            players[result.contest, result.game].append(result.user_id)
        series = {}
        for (code, kind), user_ids in islice(players.items(), SERIES_OFFERED):
            names = servers.names(tx.connection, tx.guild_id, user_ids).values()
            series[code] = f"{code} · {game_title(t, kind)} · {', '.join(names)}"
        finished = store.playable(tables.latest_finished(tx.connection, tx.guild_id, MENU_OPTIONS))
        return series | labels(t, (table for table in finished if table.standings))

    return await read_as_admin(request, look)


@command(description=N_("Take a finished game off the boards, and cancel its penalties"))
@describe(table=N_("The table's code, which its Verify button shows"))
@autocomplete(table=suggesting(_lately_finished))
@answered()
async def void(request: Request, table: str) -> None:
    await request.tell(await read_as_admin(request, lambda tx: _question(tx, request.t, table_code(table))))


def _question(tx: Transaction, t: Translator, code: str) -> Screen:
    found = sorted(_find(tx, code).results, key=lambda result: (result.lost - result.won, -result.points))
    names = servers.names(tx.connection, tx.guild_id, (result.user_id for result in found))
    players = (
        f"{'🏆' if result.won else '💀' if result.lost else '▫️'} "
        f"{bold(name_of(t, names, result.user_id))} · {signed(result.points)}"
        for result in found[:PLAYERS_LISTED]
    )
    return screen(
        lines(
            t("### Void this result?"),
            small(f"{game_title(t, found[0].game)} · `{code}` · {relative_time(found[0].at)}"),
        ),
        lines(*players, "⋯" if len(found) > PLAYERS_LISTED else ""),
        t(
            "It leaves the boards and streaks, ratings are given back, and what is still owed from it is forgiven. "
            "This cannot be undone."
        ),
        row(Button(t("Void it"), action("void", code), Style.DANGER), Button(t("Cancel"), action("dismiss"))),
        colour=Colour.OWING,
    )


@controls.handle("void")
async def confirm_void(request: Request, code: str) -> None:
    def work(tx: Transaction) -> str:
        try:
            voided = _find(tx, code).voided
        except Refusal as refusal:  # shown in the question's place, so that its buttons go
            return request.t.explain(refusal)
        for handler in tx.handlers.on_void:
            handler(tx, voided)
        log_change(request, tx, "voided", code)
        return request.t("The result of `{table}` is void.", table=code)

    await request.show(screen(await write_as_admin(request, work), colour=None))
