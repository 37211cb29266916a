"""A night's public message and its players' panels: each round's own screens, with the night round them."""

from typing import Any

from bot.base.i18n import Translator, translator
from bot.base.markup import lines, relative_time, signed, small
from bot.engine.subjects import Subject
from bot.engine.table import AnyTable
from bot.features.games.registry import PRESENTERS
from bot.features.night import wording
from bot.features.night.finale import needs_tie_break
from bot.features.night.finale_screen import finale_screen
from bot.features.night.lobby_screen import lobby_screen
from bot.features.night.night import IDLE_SECONDS, Night, Stage
from bot.features.night.rounds import FEWEST_PLAYERS
from bot.features.night.standings import places, tied_for_last
from bot.features.tables.frame import panel_frame, public_frame
from bot.features.tables.screens import link_to, my_hand_button
from bot.ui.parts import Button, Colour, Picture, Row, Screen, Style, action, row, rows, screen
from bot.ui.presenter import Parts

_LEADERS_IN_A_ROUND = 3
_MOST_SCORES = 20
_MOST_DETAIL_LINES = 4
"""A longer account of a finished round is left under More, so that the night's score stays on the screen."""


def _night_of(subject: Subject) -> Night:
    assert isinstance(subject.owner, Night)
    return subject.owner


def public_screen(subject: Subject, anonymous: bool = False) -> Screen:
    night, table = _night_of(subject), next(iter(subject.tables), None)
    t = translator(night.language)
    if not night.is_open:
        return finale_screen(t, night, anonymous)
    if night.stage is Stage.LOBBY:
        return lobby_screen(t, night, anonymous)
    names = wording.player_names(t, night, anonymous=anonymous)
    notes = lines(
        _during_round(t, night, names) if night.is_playing else _between_rounds(t, night, names),
        small(wording.stakes(t, night, anonymous=anonymous)),  # whoever joins late agrees to them too
    )
    roster = [] if night.is_complete else [_deal_me_in(t, night), _sit_out(t, night)]
    if table is None or table.state is None:
        damaged = t("The last round's record was damaged, so it does not count. The score stands.")
        controls = rows([*roster, *_host_buttons(t, night)])
        return screen(f"### 🌙 {t('Game night')}", damaged, row(_onward(t, night)), notes, *controls)

    frame = public_frame(table, anonymous, reserved=len(notes) + 100)
    heading = _heading(t, night, table)
    if table.is_open:
        return screen(
            heading,
            *frame.game,
            *frame.notes,
            notes,
            row(*roster),
            *rows([*frame.footer, _host(t, night)]),
            colour=frame.colour,
        )
    verify = Button(t("Verify"), action("night proof", night.id))
    picture, details = _split_after_picture(frame.game)
    return screen(
        heading,
        *picture,
        *frame.ending[:1],
        row(_onward(t, night)),
        *(details if _height(details) <= _MOST_DETAIL_LINES else ()),
        *frame.ending[1:],
        notes,
        row(*roster),
        *rows(
            [*_host_buttons(t, night), *(each for each in frame.footer if each.label != verify.label), verify]
        ),
        colour=frame.colour,
    )


def panel_screen(
    subject: Subject, user_id: int, t: Translator, calculated: Any, notice: str | None
) -> Screen:
    night, table = _night_of(subject), subject.table_of(user_id)
    if table is None or not night.is_open or PRESENTERS[table.game_name].panel is None:
        return _without_hand(night, t, notice, night.number_of(user_id) if table else None)
    seat = table.seat_of(user_id) or 0
    frame = panel_frame(table, seat, t, calculated, notice)
    onward = () if table.is_open else (_onward(t, night),)
    return frame._replace(heading=_heading(t, night, table), after_game=onward).screen()


def _without_hand(night: Night, t: Translator, notice: str | None, player: int | None) -> Screen:
    """The panel stays, so that the player's next hand can appear in it. After a restart, only a click can do that."""
    link = link_to(night)
    if not night.is_open:
        return screen(t("🌙 The night is over: [see how it ended]({link}).", link=link), colour=None)
    if not night.is_playing:
        news = t("[The table]({link}) has the result. Your next hand will appear here.", link=link)
    elif player is None:
        news = t("You are not in this round. Your next hand will appear here.")
    else:
        news = t("This round is played on [the table]({link}). Your next hand will appear here.", link=link)
    own = next((place for place in places(night) if place.player == player), None)
    return screen(
        lines(
            news,
            own and small(t("Your score: {score} · place {rank}", score=signed(own.score), rank=own.rank)),
            notice and f"⚠️ {notice}",
        ),
        row(None if night.is_playing else _onward(t, night), my_hand_button(t, night)),
        colour=Colour.OVER,
    )


def _heading(t: Translator, night: Night, table: AnyTable) -> str:
    presenter = PRESENTERS[table.game_name]
    if night.stage is Stage.TIE_BREAK:
        where = t("Tie-break for last place")
    else:
        is_scored = bool(night.rounds) and night.rounds[-1].table_id == table.id
        where = wording.progress(t, night, len(night.rounds) + (not is_scored))
    detail = " · ".join(filter(None, (f"🌙 {where}", presenter.variant(t, table.options))))
    return lines(f"### {presenter.emoji} {t(presenter.title)}", small(detail))


def _split_after_picture(parts: Parts) -> tuple[Parts, Parts]:
    after = next((at + 1 for at, part in enumerate(parts) if isinstance(part, Picture)), 0)
    return parts[:after], [part for part in parts[after:] if not isinstance(part, Row)]


def _height(parts: Parts) -> int:
    return sum(len(part.splitlines()) for part in parts if isinstance(part, str))


def _during_round(t: Translator, night: Night, names: list[str]) -> str:
    leaders = places(night)[:_LEADERS_IN_A_ROUND]
    playing = set(night.seated) - set(night.returning)
    waiting = [player for player in night.ready if player not in playing and not night.is_complete]
    going = [player for player in night.seated if player not in night.ready and not night.is_complete]
    facts = (
        leaders and t("Leading: {scores}", scores=wording.score_line(leaders, names)),
        waiting and t("In from the next round: {names}", names=wording.listed(t, names, waiting)),
        going and t("Sitting out after this round: {names}", names=wording.listed(t, names, going)),
    )
    return lines(*(small(fact) for fact in facts if fact))


def _between_rounds(t: Translator, night: Night, names: list[str]) -> str:
    ranked = places(night)
    out = [place.player for place in ranked if not night.players[place.player].is_in][:_MOST_SCORES]
    new = [player for player in night.ready if player not in {place.player for place in ranked}]
    is_tied = night.is_complete and needs_tie_break(night)
    facts = (
        out and t("Sitting out: {names}", names=wording.listed(t, names, out)),
        new and t("In from the next round: {names}", names=wording.listed(t, names, new)),
        t("If nobody goes on, the night ends {when}.", when=relative_time(night.active_at + IDLE_SECONDS)),
    )
    return lines(
        t("**🌙 The night so far**") if ranked else "",
        wording.score_line(ranked[:_MOST_SCORES], names),
        t("⚔️ Tied for last: {names}", names=wording.listed(t, names, tied_for_last(night)[:_MOST_SCORES]))
        if is_tied
        else "",
        t("⚠️ A round needs two players. Press **Deal me in** to go on.")
        if len(night.ready) < FEWEST_PLAYERS and not night.is_complete
        else "",
        *(small(fact) for fact in facts if fact),
    )


def _onward(t: Translator, night: Night) -> Button:
    if not night.is_complete:
        label, emoji = t("Next round"), "▶️"
    elif needs_tie_break(night):
        label, emoji = t("Play the tie-break"), "⚔️"
    else:
        label, emoji = t("See the podium"), "🏆"
    return Button(label, action("night next", night.id, night.tables_opened), Style.GO, emoji)


def _deal_me_in(t: Translator, night: Night) -> Button:
    return Button(t("Deal me in"), action("night join", night.id))


def _sit_out(t: Translator, night: Night) -> Button:
    return Button(t("Sit out"), action("night sit out", night.id))


def _host_buttons(t: Translator, night: Night) -> list[Button]:
    if night.is_complete:
        return []
    return [
        Button(t("End night"), action("night ask end", night.id)),
        _host(t, night),
    ]


def _host(t: Translator, night: Night) -> Button:
    return Button(t("Host"), action("night host", night.id))
