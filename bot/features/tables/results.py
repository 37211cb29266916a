"""How a table ended, in words. Everything here is read from the stored standings, never from the cards."""

from collections.abc import Sequence
from typing import Any

from bot.base.i18n import N_, Translator
from bot.base.markup import bold, fit, lines, signed, small
from bot.engine.table import AnyTable, Closing, Withheld
from bot.features.penalties.debt_screens import penalty_text, settle_buttons
from bot.features.penalties.notes import PENALTIES, Penalty
from bot.features.tables.context import seat_names
from bot.ui.names import BRIEF, Player
from bot.ui.parts import Row
from bot.ui.presenter import Parts, ScreenContext
from games.game import Verdict

_MOST_LEADERS = 4
_CLOSINGS = {
    Closing.EXPIRED: N_("Nobody started this game, so the lobby closed."),
    Closing.ABANDONED: N_("Nobody was playing any more, so the table closed with no result."),
    Closing.IDLE: N_("Nobody touched this table for a long time, so it closed."),
    Closing.STOPPED: N_("An admin stopped this table. There is no result and no penalty."),
    Closing.UNREACHABLE: N_("I could not show this table any more, so it closed with no penalty."),
    Closing.DAMAGED: N_("This table's record was damaged, so it closed with no penalty. Sorry."),
}
_WITHHELD = {
    Withheld.LEFT: N_("🚪 Last place for {names}, who left."),
    Withheld.AWAY: N_("💤 Last place for {names}, who stopped playing."),
    Withheld.REMOVED: N_("🚫 No result for {names}, whom the host removed."),
    Withheld.REMOVED_A_RIVAL: N_("🚫 No win and **0** points for {names}, who removed a rival."),
    Withheld.ASSISTED: N_("💡 No win and **0** points on the boards for {names}, who had help."),
    **dict.fromkeys(
        (Withheld.REPEATED, Withheld.STUDIED),
        N_("👀 No win and **0** points on the boards for {names}, who has seen this deal before."),
    ),
}
_OWN_VERDICTS = {
    Verdict.WIN: N_("## 🏆 You win!"),
    Verdict.LOSS: N_("## 💀 You lose."),
    Verdict.NEITHER: N_("### The game is over."),
}


def public_ending(context: ScreenContext[Any], table: AnyTable, room: int, *, anonymous: bool) -> Parts:
    """Who won and lost, and as many of the penalties as fit in `room` characters."""
    t = context.t
    winners, losers = (
        [seat for seat, standing in enumerate(table.standings) if standing.verdict is verdict]
        for verdict in (Verdict.WIN, Verdict.LOSS)
    )
    verdicts = lines(
        _closing(t, table),
        t.plural("## 🏆 {names} wins!", "## 🏆 {names} win!", len(winners), names=_named(context, winners))
        if winners
        else "",
        t.plural("💀 {names} loses.", "💀 {names} lose.", len(losers), names=_named(context, losers))
        if losers
        else "",
        *_withholdings(context, range(len(table.seats))),
    )
    score = lines(_unranked_note(t, table), running_score(t, table, context.players))
    owed = [
        penalty_line(t, penalty, seat_names(t, table))
        for penalty in (() if anonymous else PENALTIES.of(table))
    ]
    return (
        verdicts,
        score,
        fit(
            owed,
            room - len(verdicts) - len(score),
            lambda count: t("…and {count} more in `/penalties`.", count=count),
        ),
        settle_row(t, table.id, PENALTIES.of(table)),
    )


def own_ending(context: ScreenContext[Any], table: AnyTable, seat: int) -> Parts:
    """One player's result and penalty, for their panel. A game without rivals ends in its own words."""
    if table.is_open:
        return ()
    t, closing = context.t, _closing(context.t, table)
    if not (table.standings and table.game.has_rivals):
        return (lines(closing, *_withholdings(context, [seat])),)
    standing = table.standings[seat]
    points = t.plural(
        "**{points}** point", "**{points}** points", abs(standing.points), points=signed(standing.points)
    )
    if table.is_practice:
        points = lines(points, small(t("A second try counts on no board.")))
    own = [penalty for penalty in PENALTIES.of(table) if penalty.seat == seat]
    return (
        lines(closing, t(_OWN_VERDICTS[standing.verdict]), points, *_withholdings(context, [seat])),
        lines(*(penalty_line(t, penalty, seat_names(t, table)) for penalty in own)),
        settle_row(t, table.id, own, for_loser=True),
    )


def every_result(context: ScreenContext[Any], table: AnyTable) -> str:
    """A line for each seat, from best to worst."""
    standings = table.standings if table.game.has_rivals else []
    rows = [context.result(seat) for seat in context.best_first(range(len(standings)))]
    return lines(small(context.t("As recorded")), *rows) if rows else ""


def running_score(t: Translator, table: AnyTable, players: Sequence[Player]) -> str:
    """The leaders over a run of rematches."""
    if table.round == 1 or len(players) < 2 or not table.game.has_rivals:
        return ""
    leaders = sorted(zip(table.seats, players, strict=True), key=lambda pair: -pair[0].wins)[:_MOST_LEADERS]
    rows = (
        f"{player.text(BRIEF, marked=True)} · {t.plural('{count} win', '{count} wins', seat.wins)}"
        for seat, player in leaders
    )
    return lines(small(t("Wins so far")), *rows)


def _closing(t: Translator, table: AnyTable) -> str:
    if table.closing is Closing.ABANDONED and table.standings:
        return t("Nobody was playing any more, so the table closed. Leaving counts as a loss.")
    return t(_CLOSINGS[table.closing]) if table.closing else ""


def _named(context: ScreenContext[Any], seats: Sequence[int]) -> str:
    """A sole winner or loser has their name in full."""
    return context.bold(seats[0]) if len(seats) == 1 else context.listed(seats)


def _unranked_note(t: Translator, table: AnyTable) -> str:
    """A game between people is expected to be ranked, so the table says when it is not."""
    if table.is_walkover and not table.closing and len(table.people) == len(table.seats):
        return small(t("No rival really played, so this win is not ranked. It counts with the solo games."))
    return ""


def _withholdings(context: ScreenContext[Any], among: Sequence[int]) -> list[str]:
    seats = {why: [seat for seat in among if context.withheld[seat] is why] for why in Withheld}
    return [context.t(_WITHHELD[why], names=context.listed(seats[why])) for why in Withheld if seats[why]]


def penalty_line(t: Translator, penalty: Penalty, names: Sequence[str]) -> str:
    """`names` are plain text. One that was done reads like one that was declined."""
    winner = None if penalty.winner is None else names[penalty.winner]
    text = penalty_text(t, penalty.text, names[penalty.seat], winner, penalty.role_id, penalty.until)
    line = t("{label}: {value}", label=bold(names[penalty.seat]), value=text)
    return f"▫️ {line} · {t('settled')}" if penalty.is_settled else f"😈 {line}"


def settle_row(
    t: Translator, contest: str, drawn: Sequence[Penalty], *, for_loser: bool = False
) -> Row | None:
    owed = [penalty for penalty in drawn if not penalty.is_settled]
    can_swap = any(penalty.can_swap for penalty in owed)
    return settle_buttons(t, contest, can_swap=can_swap, for_loser=for_loser) if owed else None
