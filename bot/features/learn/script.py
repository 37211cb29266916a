"""Playing a lesson's script. Nothing is stored: the controls say how far it has come, and each tap replays it."""

from typing import Any, NamedTuple

import msgspec

from bot.base.i18n import Translator
from bot.engine.table import AnyTable, Seat, Status, Table, Turn
from bot.features.games.registry import PRESENTERS
from bot.ui.lesson import Lesson, Step
from games.errors import Explained
from games.game import Level
from games.registry import GAMES

LEARNER = 0


class Bookmark(NamedTuple):
    game: str
    lesson_number: int
    steps_done: int

    @property
    def lesson(self) -> Lesson:
        return PRESENTERS[self.game].lessons[self.lesson_number]

    @property
    def step(self) -> Step | None:
        """None once the lesson is over."""
        return next(iter(self.lesson.steps[self.steps_done :]), None)

    @property
    def next(self) -> "Bookmark":
        return self._replace(steps_done=self.steps_done + 1)


def state_at(bookmark: Bookmark) -> Any:
    game, state = GAMES[bookmark.game], bookmark.lesson.deal
    for step in bookmark.lesson.steps[: bookmark.steps_done]:
        state = game.apply(state, LEARNER, step.move) if step.move else state
        for reply in step.replies:
            state = game.apply(state, min(game.waiting(state).keys() - {LEARNER}), reply)
    while bookmark.step is None and game.computer and game.waiting(state):
        seat = min(game.waiting(state))
        state = game.apply(state, seat, game.computer(game.view(state, seat), Level.EASY, 0))
    return state


def table_at(bookmark: Bookmark, learner: Seat) -> AnyTable:
    """A table to draw, which is never saved."""
    game, lesson, state = GAMES[bookmark.game], bookmark.lesson, state_at(bookmark)
    outcome = game.outcome(state)
    return Table(
        id="",
        guild_id=0,
        channel_id=0,
        language="",
        seed="",
        turn_seconds=0,
        opened_at=0,
        active_at=0,
        game_name=game.name,
        options=msgspec.convert(lesson.options, game.options),
        status=Status.FINISHED if outcome else Status.RUNNING,
        seats=[learner, *(Seat(is_computer=True) for _ in range(1, lesson.seats))],
        state=state,
        turns={seat: Turn(decision, since=0) for seat, decision in game.waiting(state).items()},
        standings=list(outcome.standings) if outcome else [],
    )


def objection(t: Translator, bookmark: Bookmark, step: Step, move: str) -> str:
    """What is wrong with the learner's move, by the rules or else by the lesson. Empty if it is the step's."""
    game, state = GAMES[bookmark.game], state_at(bookmark)
    try:
        game.apply(state, LEARNER, move)
        is_right = game.canonical(state, LEARNER, move) == step.move
    except Explained as refusal:
        return t.explain(refusal)
    return "" if is_right else t("Allowed, but not this time. {why}", why=t(step.why))
