"""A night between two rounds: how the last one ended, the standings, and what comes next."""

from collections.abc import Sequence

from bot.base.i18n import Refusal, Translator
from bot.base.markup import lines, relative_time, signed, small
from bot.engine.subjects import Subject
from bot.engine.table import AnyTable, Closing
from bot.features.night import course, programme, wording
from bot.features.night.finale import tie_to_break
from bot.features.night.night import Forfeits, Night
from bot.features.night.scoring import best_first
from bot.features.night.standings import prospects
from bot.features.night.wording import button
from bot.features.penalties.notes import PENALTIES
from bot.features.tables.context import seat_names
from bot.features.tables.frame import last_look
from bot.features.tables.results import penalty_line, settle_row
from bot.features.tables.screens import my_hand_button
from bot.ui.names import Player
from bot.ui.parts import Button, Colour, Screen, Style, action, row, rows, screen
from bot.ui.presenter import Parts

_MOST_PENALTIES = 4


def break_screen(
    t: Translator,
    subject: Subject,
    night: Night,
    players: Sequence[Player],
    *,
    viewer: int | None = None,
    notice: str = "",
    anonymous: bool = False,
) -> Screen:
    """`viewer` is the id of the member whose panel it is, or None on the public message."""
    number = None if viewer is None else night.number_of(viewer)
    table = subject.table_of(viewer or 0) or (subject.tables[0] if len(subject.tables) == 1 else None)
    is_in = viewer is not None and number in night.ready
    onward = Button(_onward(t, night), action("night next", night.id, night.tables_opened), Style.GO, "▶️")
    pause = button(night, t("Pause"), "pause", 1) if night.next_round_at and not night.is_complete else None
    roster = [
        None if is_in or night.is_complete else button(night, t("Deal me in"), "join"),
        None if (viewer and not is_in) or night.is_complete else button(night, t("Sit out"), "sit out"),
    ]
    for_host = [button(night, t("End night"), "ask end"), button(night, t("Host"), "host")]
    is_decided = night.is_complete and not tie_to_break(night)  # the podium tells how, so nothing here does
    may_host = not night.is_complete and (viewer is None or number == night.host)
    game = None if night.is_complete else programme.next_game(night)
    obstacle = course.obstacle(night)
    others = (
        wording.predict_button(t, night) if game else None,
        my_hand_button(t, night) if viewer is None else None,
        *roster,
        *(for_host if may_host else ()),
        None if is_decided else button(night, t("More"), "standings"),
    )
    return screen(
        *(last_look(table, t, anonymous) if table else ()),
        lines(_news(t, subject, night, number), _coming(t, night, players, game, obstacle), notice),
        row(None if obstacle else onward, pause, wording.how_to_play(t, game) if game else None),
        _at_stake(t, night, players) if game and not obstacle else None,
        wording.first_timers_offer(t, night, number, game),
        None if is_decided else wording.standings(t, night, players, number),
        *(() if anonymous else _penalties(t, [table] if table else subject.tables)),
        wording.notes(viewer is None and wording.stakes(t, night, anonymous=anonymous)),
        *rows([each for each in others if each]),
        colour=Colour.WON,
    )


def _news(t: Translator, subject: Subject, night: Night, viewer: int | None) -> str:
    latest = night.rounds[-1] if night.rounds else None
    if latest is None or latest.groups[0].table_id not in night.table_ids:
        if night.is_complete:
            return f"### 🌙 {t('Game night')}"
        is_damaged = any(table.closing is Closing.DAMAGED for table in subject.tables)
        why = (
            t("Its record was damaged, so the last round does not count.")
            if is_damaged
            else t("The last round had no result.")
        )
        return lines(f"### 🌙 {t('Game night')}", why)
    name = wording.round_name(t, night, latest)
    if viewer in latest.scores:
        group, points = latest.group_of(viewer), signed(latest.scores[viewer or 0])
        merits = best_first(group) if group else {}
        place = 1 + sum(other > merits[viewer or 0] for other in merits.values())
        return lines(
            t("### 🌙 {round}: {points} for you", round=name, points=points),
            small(
                t("Place {place} of {count} at your table", place=place, count=len(merits))
                if group
                else t("You sat out.")
            ),
        )
    return f"### 🌙 {name} · {wording.title(t, latest.game)}"


def _onward(t: Translator, night: Night) -> str:
    if not night.is_complete:
        return t("Next round")
    return t("Play the tie-break") if tie_to_break(night) else t("See the podium")


def _coming(
    t: Translator, night: Night, players: Sequence[Player], game: str | None, obstacle: Refusal | None
) -> str:
    weight = programme.next_weight(night)
    when = relative_time(night.next_round_at) if night.next_round_at else ""
    if night.is_complete:
        tied = wording.listed(t, players, tie_to_break(night))
        return t("⚔️ Tie-break {when}: {names}", when=when, names=tied) if tied else ""
    paused = (
        ""
        if when
        else t(
            "⏸️ Paused. If nobody goes on, the night ends {when}.",
            when=relative_time(night.active_at + course.IDLE_SECONDS),
        )
    )
    if obstacle or game is None:
        return lines(f"⚠️ {t.explain(obstacle)}" if obstacle else "", paused)
    if weight == 1:
        return lines(t("Next: **{game}** {when}", game=wording.title(t, game), when=when), paused)
    title = wording.title(t, game)
    return lines(
        t("🏆 **The final** counts ×{weight}: **{game}** {when}", weight=weight, game=title, when=when),
        paused,
    )


def _at_stake(t: Translator, night: Night, players: Sequence[Player]) -> str:
    """Before the final, what it can still change."""
    if (weight := programme.next_weight(night)) == 1:
        return ""
    can_win, can_lose = (
        t("everyone") if len(some) == len(night.ready) > 2 else wording.listed(t, players, some)
        for some in prospects(night, weight)
    )
    return wording.notes(
        not night.counts_points and t("Can still win: {names}", names=can_win),
        not night.counts_points
        and night.forfeits is Forfeits.FINAL
        and t("May owe the forfeit: {names}", names=can_lose),
        t("Whoever skips the final comes last in it."),
    )


def _penalties(t: Translator, tables: Sequence[AnyTable]) -> Parts:
    """Those of the last hands, where every round's loser draws one."""
    drawn = [penalty_line(t, each, seat_names(t, table)) for table in tables for each in PENALTIES.of(table)]
    more = t("…and {count} more in `/penalties`.", count=len(drawn) - _MOST_PENALTIES)
    return (
        lines(*drawn[:_MOST_PENALTIES], more if len(drawn) > _MOST_PENALTIES else ""),
        settle_row(t, tables[0].id, PENALTIES.of(tables[0])) if len(tables) == 1 else None,
    )
