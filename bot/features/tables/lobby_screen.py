"""A table before its game starts."""

from collections.abc import Sequence

import msgspec

from bot.base.i18n import Translator
from bot.base.markup import bold, lines, relative_time, small
from bot.engine.lobby import may_add_computers
from bot.engine.table import AnyTable
from bot.engine.timing import idle_deadline
from bot.features.games.registry import PRESENTERS
from bot.features.penalties.notes import HAS_PENALTIES, IS_EXEMPT
from bot.features.tables.newcomers import lesson_offer
from bot.features.tables.notes import IS_NEWCOMER
from bot.features.tables.results import running_score
from bot.ui.names import BRIEF, Player
from bot.ui.parts import Button, Screen, Style, action, row, screen
from bot.ui.presenter import Parts

_MOST_NAMED = 3


def lobby_parts(t: Translator, table: AnyTable, players: Sequence[Player]) -> Parts:
    names = [player.text(BRIEF) for player in players]
    most = table.game.seats(table.options)[-1]
    seated = [t("{name} (host)", name=names[0]), *names[1:]]
    exempt = [name for name, seat in zip(names, table.seats, strict=True) if IS_EXEMPT.of(seat)]
    without_penalties = Button(t("No penalties"), action("no penalties", table.id), emoji="😇")
    has_newcomer = any(IS_NEWCOMER.of(seat) for seat in table.seats)
    return (
        PRESENTERS[table.game_name].pitch(t, table.options),
        lines(stakes(t, table), exemptions(t, exempt) if HAS_PENALTIES.of(table) else ""),
        row(
            Button(t("Join"), action("join", table.id), Style.MAIN),
            Button(t("Start"), action("start", table.id), Style.GO),
            Button(t("Leave"), action("unjoin", table.id)),
        ),
        lines(
            t("**Players {count}/{most}**", count=len(names), most=most),
            t.join(seated),
            running_score(t, table, players),
            small(t("Closes {when} unless started.", when=relative_time(idle_deadline(table)))),
        ),
        lesson_offer(t, table.game_name, msgspec.to_builtins(table.options)) if has_newcomer else None,
        row(
            *_computer_buttons(t, table, is_full=len(names) >= most),
            without_penalties if HAS_PENALTIES.of(table) else None,
        ),
    )


def _computer_buttons(t: Translator, table: AnyTable, *, is_full: bool) -> list[Button]:
    if not may_add_computers(table):
        return []
    computers = len(table.seats) - len(table.people)
    add = Button(t("Add computer"), action("computer", table.id, computers + 1), emoji="🤖", disabled=is_full)
    remove = Button(t("Remove computer"), action("computer", table.id, computers - 1))
    return [add, remove] if computers else [add]


def missing_screen(t: Translator, table_id: str, names: Sequence[str]) -> Screen:
    return screen(
        t("Not here yet from the last game: {names}. Start without them?", names=t.join(map(bold, names))),
        row(
            Button(t("Start now"), action("start now", table_id), Style.GO),
            Button(t("Wait"), action("dismiss")),
        ),
    )


def stakes(t: Translator, table: AnyTable) -> str:
    if HAS_PENALTIES.of(table):
        return t("😈 Penalties are on: whoever loses draws one, and may swap or decline it.")
    return t("😇 Penalties are off.") if table.game.has_rivals else ""


def exemptions(t: Translator, names: Sequence[str]) -> str:
    """Who has turned penalties off for themselves. The names are already escaped."""
    who = t.join(names) if len(names) <= _MOST_NAMED else t("{count} players", count=len(names))
    return small(t("😇 Playing without penalties: {names}", names=who)) if names else ""
