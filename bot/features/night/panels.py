"""A player's private message, which is their table all night."""

from collections.abc import Sequence
from typing import Any

from bot.base.i18n import Translator
from bot.base.markup import lines, relative_time, signed, small
from bot.engine.subjects import Subject
from bot.engine.table import AnyTable
from bot.features.night import programme, wording
from bot.features.night.break_screen import break_screen
from bot.features.night.finale_screen import own_finale_screen
from bot.features.night.night import Group, Night, Stage
from bot.features.night.scoring import best_first, points_at
from bot.features.night.screens import heading, is_played_in_public, night_of
from bot.features.night.wording import button
from bot.features.tables import screens as tables
from bot.features.tables.frame import last_look, panel_frame, watch_button
from bot.ui.names import BRIEF, Player
from bot.ui.parts import Colour, Screen, row, screen
from bot.ui.presenter import Parts

_MOST_LINES = 8


def panel_screen(
    subject: Subject, user_id: int, t: Translator, calculated: Any, notice: str | None
) -> Screen:
    night, table, warning = night_of(subject), subject.table_of(user_id), f"⚠️ {notice}" if notice else ""
    number, played = night.number_of(user_id), night.playing
    group = played.group_of(number) if played else None
    if night.is_open and played and group and table and table.is_open and number not in group.gone:
        seat = table.seat_of(user_id) or 0
        frame = panel_frame(table, seat, t, calculated, notice, follows_play=not is_played_in_public(played))
        return frame._replace(heading=heading(t, night, played, group)).screen()

    players = wording.players_of(t, night)
    if not night.is_open:
        return own_finale_screen(t, night, players, number)
    if night.stage is Stage.LOBBY:
        return _in_lobby(t, night, number, warning)
    if played is None:
        return break_screen(t, subject, night, players, viewer=user_id, notice=warning)
    join = None if number in night.ready else button(night, t("Deal me in"), "join")
    watch = watch_button(t, night, next((at for at, each in enumerate(subject.tables) if each.is_open), 0))
    if group is None or table is None or number in group.gone:
        news = t("You are in from the next round.") if join is None else t("You are sitting out.")
        return screen(
            heading(t, night, played),
            lines("" if played.is_tie_break else news, warning),
            row(join, watch, wording.predict_button(t, night)),
            wording.standings(t, night, players, number),
            colour=Colour.OVER,
        )
    return screen(
        heading(t, night, played, group),
        *_after_hand(t, table, group, players, number),
        warning,
        row(join, watch if group.is_done else None),
        colour=Colour.WON,
    )


def watch_screen(subject: Subject, user_id: int, watched: int, t: Translator) -> Screen:
    night = night_of(subject)
    if not night.is_open or night.playing is None:
        return panel_screen(subject, user_id, t, None, None)
    group = night.playing.group_at(subject.tables[watched].id)
    return tables.watch_screen(subject, user_id, watched, t, title=heading(t, night, night.playing, group))


def _in_lobby(t: Translator, night: Night, number: int | None, warning: str) -> Screen:
    if number in night.ready:
        news, join = t("🌙 You are in. Keep this message: it will be your table all night."), None
    else:
        news, join = t("You are sitting out."), button(night, t("Join"), "join")
        news = lines(
            t("⚠️ The forfeit has changed. Press **Join** again if you agree.")
            if night.stakes_changed
            else news,
            wording.stakes(t, night),
        )
    start = button(night, t("Start"), "start") if night.has_host and number == night.host else None
    game = programme.next_game(night)
    first = game and t("First: **{game}**", game=wording.title(t, game))
    return screen(
        lines(news, wording.self_start(t, night), first, warning),
        row(join, start, wording.how_to_play(t, game or night.kind)),
        wording.first_timers_offer(t, night, number, game),
    )


def _after_hand(
    t: Translator, table: AnyTable, group: Group, players: Sequence[Player], viewer: int | None
) -> Parts:
    """How the hand ended, and the table's points in this round."""
    points, order, shown = points_at(group), list(best_first(group)), []
    latest = next((hand.points for hand in group.hands[1:] if hand.table_id == table.id), {})
    for position, each in enumerate(order):
        if position < _MOST_LINES or each == viewer:
            name = players[each].text(BRIEF, marked=True) if each >= 0 else f"🤖 {t('Computer')}"
            gain = f" ({signed(latest[each])})" if latest.get(each) else ""
            shown.append(f"{f'**{name}**' if each == viewer else name} · **{signed(points[each])}**{gain}")
    shown += ["⋯"] * (len(shown) < len(order))
    if group.next_hand_at is None:
        coming = t("Your table has finished. The round ends when the others have.")
    else:
        coming = t("The next hand is dealt {when}.", when=relative_time(group.next_hand_at))
    return *last_look(table, t), lines(small(t("Points at this table, this round")), *shown), coming
