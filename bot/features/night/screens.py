"""A night's public message."""

from collections.abc import Sequence

from bot.base.i18n import Translator, translator
from bot.base.markup import lines, small
from bot.engine.subjects import Subject
from bot.features.games.registry import PRESENTERS
from bot.features.night import wording
from bot.features.night.break_screen import break_screen
from bot.features.night.finale_screen import finale_screen
from bot.features.night.lobby_screen import lobby_screen
from bot.features.night.night import Group, Night, Round, Stage
from bot.features.night.programme import AS_ROUNDS
from bot.features.night.wording import button
from bot.features.tables.frame import last_look, leave_button, public_frame, watch_button
from bot.features.tables.screens import my_hand_button
from bot.ui.names import Player
from bot.ui.parts import Colour, Screen, row, screen

_MOST_TABLE_LINES = 4
_LEADERS = 6


def night_of(subject: Subject) -> Night:
    assert isinstance(subject.owner, Night)
    return subject.owner


def is_played_in_public(played: Round) -> bool:
    """The public message is the table where the whole group chooses at once. Any other is played on panels."""
    return len(played.groups) == 1 and AS_ROUNDS[played.game].is_for_all


def public_screen(subject: Subject, anonymous: bool = False) -> Screen:
    night = night_of(subject)
    t = translator(night.language)
    players, played = wording.players_of(t, night, anonymous=anonymous), night.playing
    if not night.is_open:
        return finale_screen(t, night, players, anonymous)
    if night.stage is Stage.LOBBY:
        return lobby_screen(t, night, players, anonymous)
    if played is None:
        return break_screen(t, subject, night, players, anonymous=anonymous)

    waiting = [
        number for number in night.ready if played.group_of(number) is None and not played.is_tie_break
    ]
    is_pausing = night.is_paused or night.is_held
    facts = lines(
        wording.standings(t, night, players, most=_LEADERS),
        wording.notes(
            waiting and t("In from the next round: {names}", names=wording.listed(t, players, waiting)),
            is_pausing and t("⏸️ The night will pause after this round."),
            night.is_ending
            and not (played.is_final or played.is_tie_break)
            and t("The next round is the final."),
            wording.stakes(t, night, anonymous=anonymous),  # whoever joins late agrees to them too
        ),
    )
    pause = button(night, t("Do not pause") if is_pausing else t("Pause"), "pause", int(not is_pausing))
    roster = (button(night, t("Deal me in"), "join"), button(night, t("Sit out"), "sit out"), pause)
    others = (
        button(night, t("End night"), "ask end"),
        button(night, t("Host"), "host"),
        button(night, t("More"), "standings"),
    )
    table = subject.tables[0]  # the only one, or a final's top table
    if not is_played_in_public(played):
        return screen(
            heading(t, night, played, played.group_at(table.id) if played.is_final else None),
            *(last_look(table, t, anonymous) if played.is_final else ()),
            row(my_hand_button(t, night), watch_button(t, night)),
            _table_lines(t, played, players),
            facts,
            row(*roster),
            row(*others),
            colour=Colour.PLAYING,
        )

    frame = public_frame(table, anonymous, reserved=len(facts) + 100)
    leave = leave_button(t, table) if table.is_open else None
    has_my_hand = leave and PRESENTERS[table.game_name].panel is not None
    return screen(
        heading(t, night, played, played.group_at(table.id)),
        *frame.game,
        *frame.notes,
        facts,
        row(None if has_my_hand else my_hand_button(t, night), *roster),
        row(leave, *others),
        colour=Colour.PLAYING,
    )


def heading(t: Translator, night: Night, played: Round, group: Group | None = None) -> str:
    details = [f"🌙 {wording.round_name(t, night, played)}"]
    if group is not None and len(played.groups) > 1:
        details.append(t("table {number}", number=played.groups.index(group) + 1))
    if group is not None and group.planned > 1:
        details.append(t("hand {number} of {count}", number=group.dealt, count=group.planned))
    return lines(f"### {wording.title(t, played.game)}", small(" · ".join(details)))


def _table_lines(t: Translator, played: Round, players: Sequence[Player]) -> str:
    if len(played.groups) > _MOST_TABLE_LINES:
        done = sum(group.is_done for group in played.groups)
        return t("{done} of {count} tables have finished.", done=done, count=len(played.groups))
    return lines(
        *(
            f"{'✅' if group.is_done else '▶️'} **{t('Table {number}', number=number)}** · "
            + wording.listed(t, players, group.players)
            for number, group in enumerate(played.groups, 1)
        )
    )
