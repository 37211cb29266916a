"""A lesson is the game's own panel, with a rule above its buttons and every control led back to the lesson."""

from typing import Any

from msgspec.structs import replace

from bot.base.i18n import Translator
from bot.base.markup import capitalised, lines, small
from bot.engine.table import AnyTable
from bot.features.games.registry import PRESENTERS
from bot.features.learn.script import LEARNER, Bookmark
from bot.features.tables.frame import Frame, panel_frame
from bot.ui.parts import Button, Menu, Part, Picture, Row, Screen, Style, action, row, rows, screen
from bot.ui.presenter import Parts


def lessons_screen(t: Translator) -> Screen:
    games = [
        Button(t(presenter.title), action("learn step", name, 0, 0), emoji=presenter.emoji)
        for name, presenter in PRESENTERS.items()
        if presenter.lessons
    ]
    promise = t("Play one prepared hand, a rule at a time. It takes under two minutes, and only you see it.")
    return screen(lines(f"### 🎓 {t('Learn')}", promise), *rows(games, 2))


def lesson_screen(
    t: Translator, bookmark: Bookmark, table: AnyTable, calculated: Any = None, objection: str = ""
) -> Screen:
    """An `objection` takes the rule's place, because a phone has no room for both."""
    presenter, step = PRESENTERS[bookmark.game], bookmark.step
    frame = panel_frame(table, LEARNER, t, calculated, follows_play=True)
    title = f"### 🎓 {t(presenter.title)}"
    if step is None:
        return _ending(t, bookmark, frame._replace(heading=title)).screen()
    words = f"🎓 {t(step.rule)}"
    if objection:
        wanted = capitalised(presenter.move_name(t, table.view(LEARNER), step.move))
        words = f"⚠️ {objection} {t('Try **{move}**.', move=wanted)}"
    body = [_led_back(part, bookmark) for part in frame.game] if step.move else _to_look_at(frame.game)
    onward = Button(t("Next|in a replay"), action("learn step", *bookmark.next), Style.GO)
    return Frame(
        f"{title} · {bookmark.steps_done + 1}/{len(bookmark.lesson.steps)}",
        body,
        notes=(f">>> {words}", None if step.move else row(onward)),
        colour=frame.colour,
    ).screen()


def _ending(t: Translator, bookmark: Bookmark, frame: Frame) -> Frame:
    presenter, (game, number, _) = PRESENTERS[bookmark.game], bookmark
    more = action("learn step", game, number + 1, 0) if presenter.lessons[number + 1 :] else action("lessons")
    way_in = t("At a real table, **My hand** opens this screen.")
    way_back = t("If a table is waiting for you, dismiss this message and go back.")
    return frame._replace(
        notes=(f">>> 🎓 {t(bookmark.lesson.closing)}",),
        after_game=(
            Button(t("Play for real"), action("learn play", game, number), Style.GO),
            Button(t("Rules"), action("help", game)),
            Button(t("Another lesson"), more),
        ),
        ending=(frame.ending[0], lines(small(way_in) if presenter.panel else "", small(way_back))),
        footer=(),
    )


def _led_back(part: Part | None, bookmark: Bookmark) -> Part | None:
    """Of a table's control, the lesson keeps the verb and the last argument, which for a move is the move."""

    def tap(control: Button | Menu) -> str:
        verb, *_, last = control.action.split("|")
        return action("learn tap", *bookmark, verb, last)

    if isinstance(part, Row):
        return row(*(replace(each, action=tap(each)) for each in part.buttons if isinstance(each, Button)))
    return replace(part, action=tap(part)) if isinstance(part, Menu) else part


def _to_look_at(panel: Parts) -> Parts:
    """The first picture alone, since the panel's words ask for a move. A reader of text has only the words."""
    pictures = [part for part in panel if isinstance(part, Picture)]
    return pictures[:1] or [part for part in panel if isinstance(part, str)]
