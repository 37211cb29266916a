"""`/admin void`."""

from collections.abc import Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from discord.app_commands import autocomplete, command, describe

from bot.base.i18n import N_, Refusal, Translator
from bot.base.markup import bold, lines, relative_time, signed, small
from bot.engine.transaction import Transaction
from bot.engine.transcripts import table_code
from bot.features.games.registry import game_title
from bot.features.leaderboards.voiding import Found, find_results, void_tables
from bot.transport.authority import log_change, read_as_admin, write_as_admin
from bot.transport.options import suggesting
from bot.transport.request import Request
from bot.transport.router import Controls, answered
from bot.ui.names import name_of
from bot.ui.parts import MENU_OPTIONS, Button, Colour, Screen, Style, action, row, screen
from db import results, tables
from db.results import Result

PLAYERS_LISTED = 10
NIGHTS_OFFERED = 5
RESULTS_SEARCHED = 2000

controls = Controls()


def _find(tx: Transaction, code: str) -> Found:
    found = find_results(tx, code)
    if found.voided.table is not None and found.voided.table.is_open:
        raise Refusal("That table is still open. `/admin stop` ends it with no result.")
    if not found.results:
        raise Refusal("No result in this server has that code. It may be void already.")
    return found


async def _lately_finished(request: Request) -> dict[str, str]:
    """A night shows its code nowhere, so the latest few come first. Then come the latest tables."""

    def look(tx: Transaction) -> dict[str, str]:
        nights = results.latest_nights(tx.connection, tx.guild_id, RESULTS_SEARCHED)[:NIGHTS_OFFERED]
        codes = [
            *nights,
            *(row.id for row in tables.latest_finished(tx.connection, tx.guild_id, MENU_OPTIONS)),
        ]
        found = {code: find_results(tx, code).results for code in codes}
        return {code: _label(tx, request.t, code, theirs) for code, theirs in found.items() if theirs}

    return await read_as_admin(request, look)


def _label(tx: Transaction, t: Translator, code: str, found: Sequence[Result]) -> str:
    """The time is the server's. The winners come first, so that a label that is cut short still has them."""
    names = tx.names(result.user_id for result in found)
    players = ("🏆 " * each.won + name_of(t, names, each.user_id) for each in _best_first(found))
    time = datetime.fromtimestamp(found[0].at, ZoneInfo(tx.rules.time_zone))
    return f"{code} · {time:%m-%d %H:%M} · {game_title(t, found[0].game)} · {', '.join(players)}"


def _best_first(found: Sequence[Result]) -> list[Result]:
    return sorted(found, key=lambda result: (result.lost - result.won, -result.points))


@command(description=N_("Take a finished game off the leaderboards, and cancel its penalties"))
@describe(table=N_("The table's code, which its Verify button shows"))
@autocomplete(table=suggesting(_lately_finished))
@answered()
async def void(request: Request, table: str) -> None:
    await request.tell(await read_as_admin(request, lambda tx: _question(tx, request.t, table_code(table))))


def _question(tx: Transaction, t: Translator, code: str) -> Screen:
    found = _best_first(_find(tx, code).results)
    names = tx.names(result.user_id for result in found)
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
        None if found[0].overall else t("Every round of it goes too."),
        row(Button(t("Void it"), action("void", code), Style.DANGER), Button(t("Cancel"), action("dismiss"))),
        colour=Colour.OWING,
    )


@controls.handle("void")
async def confirm_void(request: Request, code: str) -> None:
    def work(tx: Transaction) -> str:
        try:
            _find(tx, code)
        except Refusal as refusal:  # shown in the question's place, so that its buttons go
            return request.t.explain(refusal)
        void_tables(tx, [code])
        log_change(request, tx, "voided", code)
        return request.t("The result of `{table}` is void.", table=code)

    await request.show(screen(await write_as_admin(request, work), colour=None))
