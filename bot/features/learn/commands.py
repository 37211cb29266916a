"""`/learn`, and the taps in a lesson."""

from contextlib import suppress

from discord.app_commands import choices as offer
from discord.app_commands import command, describe

from bot.base.i18n import N_, out_of_date
from bot.base.workers import Busy
from bot.engine.table import Seat
from bot.features.games.opening import open_table
from bot.features.games.registry import PRESENTERS
from bot.features.learn.screens import lesson_screen, lessons_screen
from bot.features.learn.script import LEARNER, Bookmark, objection, table_at
from bot.features.tables.reference import note_text_reader
from bot.features.tables.screens import calculation
from bot.transport.options import choices
from bot.transport.request import Request
from bot.transport.router import Controls, answered
from bot.ui.parts import Screen

controls = Controls()


@command(description=N_("Learn a game in two minutes, by playing one prepared hand"))
@describe(game=N_("The game to learn"))
@offer(game=choices({name: each.title for name, each in PRESENTERS.items() if each.lessons}))
@answered()
async def learn(request: Request, game: str = "") -> None:
    await open_lesson(request, game, 0)


@controls.handle("learn")
async def open_lesson(request: Request, game: str, lesson: int) -> None:
    shown = await _draw(request, _bookmark(game, lesson, 0)) if game else lessons_screen(request.t)
    await request.tell(shown, topic="learn")


@controls.handle("lessons")
async def list_lessons(request: Request) -> None:
    await request.show(lessons_screen(request.t))


@controls.handle("learn step")
async def show_step(request: Request, game: str, lesson: int, steps_done: int) -> None:
    await request.show(await _draw(request, _bookmark(game, lesson, steps_done)))


@controls.handle("learn tap")
async def tap(request: Request, game: str, lesson: int, steps_done: int, verb: str, move: str) -> None:
    """`verb` is the one that the control has at a real table."""
    t, bookmark = request.t, _bookmark(game, lesson, steps_done)
    if not (bookmark.step and bookmark.step.move):
        raise out_of_date()
    if verb in ("move", "choose"):
        wrong = objection(t, bookmark, bookmark.step, " ".join(request.values) or move)
    else:
        wrong = f"{t('That button is for real games.')} {t(bookmark.step.why)}"
    await request.show(await _draw(request, bookmark if wrong else bookmark.next, wrong))


@controls.handle("learn play")
async def play_for_real(request: Request, game: str, lesson: int) -> None:
    options = _bookmark(game, lesson, 0).lesson.options
    await open_table(request, PRESENTERS[game], is_recorded=True, **options)


def _bookmark(game: str, lesson: int, steps_done: int) -> Bookmark:
    lessons = PRESENTERS[game].lessons if game in PRESENTERS else ()
    if not (0 <= lesson < len(lessons) and 0 <= steps_done <= len(lessons[lesson].steps)):
        raise out_of_date()
    return Bookmark(game, lesson, steps_done)


async def _draw(request: Request, bookmark: Bookmark, wrong: str = "") -> Screen:
    learner = Seat(request.person.id, request.person.name)
    table, calculated = table_at(bookmark, learner), None
    await request.read(lambda tx: note_text_reader(tx, table, table.seats[LEARNER]))
    if work := calculation(table, LEARNER):
        with suppress(Busy):
            calculated = await request.think_briefly(*work)
    return lesson_screen(request.t, bookmark, table, calculated, wrong)
