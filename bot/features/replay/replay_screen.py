"""One step of a replay. Its buttons carry all that the next step needs, so nothing about a replay is stored."""

from enum import StrEnum
from typing import Any, NamedTuple

from msgspec.structs import replace

from bot.base.i18n import Translator
from bot.base.markup import lines, small
from bot.engine.table import AnyTable, Chooser
from bot.features.leaderboards.fairness import puzzle_of
from bot.features.replay.face_up import face_up
from bot.features.replay.steps import Move, Step
from bot.features.replay.wording import move_name
from bot.features.tables.context import screen_context
from bot.features.tables.frame import heading
from bot.ui.choosers import chooser_note
from bot.ui.parts import Button, Screen, Style, action, row, screen
from bot.ui.presenter import ScreenContext

NOT_REVIEWED = "?"


class Way(StrEnum):
    START = "start"
    BACK = "back"
    NEXT = "next"
    TURNING_POINT = "turn"
    END = "end"


class Bookmark(NamedTuple):
    """A viewer's place in a replay."""

    table_id: str
    seat: int
    """Whose turning points the viewer follows."""
    number: int = 0
    turning_points: tuple[int, ...] | None = None
    """None until the seat's game has been reviewed."""

    def action(self, way: Way) -> str:
        points = NOT_REVIEWED if self.turning_points is None else ".".join(map(str, self.turning_points))
        return action("replay step", self.table_id, self.seat, self.number, points, way)

    @property
    def next_turning_point(self) -> int | None:
        return next((point for point in self.turning_points or () if point > self.number), None)

    def moved(self, way: Way, last: int) -> "Bookmark":
        number = {
            Way.START: 0,
            Way.BACK: self.number - 1,
            Way.NEXT: self.number + 1,
            Way.TURNING_POINT: self.next_turning_point or self.number,
            Way.END: last,
        }[way]
        return self._replace(number=min(max(number, 0), last))


def read_turning_points(text: str) -> tuple[int, ...] | None:
    """As `Bookmark.action` writes them. Raises `ValueError` for anything else."""
    return None if text == NOT_REVIEWED else tuple(int(point) for point in text.split(".") if point)


def replay_screen(t: Translator, table: AnyTable, step: Step, bookmark: Bookmark) -> Screen:
    """The buttons come last, because a chat keeps its last message's bottom edge still."""
    context, can_review = _context_at(t, table, step), table.game.replay.reviewer is not None
    picture, text = face_up(context, table.game, step)
    is_first, is_last = step.last_move is None, step.next_move is None

    def go(
        label: str, way: Way, disabled: bool, style: Style = Style.PLAIN, emoji: str | None = None
    ) -> Button:
        return Button(label, bookmark.action(way), style, emoji, disabled)

    place = t("Move {number} of {count}", number=step.number, count=table.moves)
    has_none_left = bookmark.turning_points is not None and bookmark.next_turning_point is None
    return screen(
        heading(t, table),
        small(t("👀 You have now seen this deal face up, so winning it will not count on the leaderboards."))
        if is_first and puzzle_of(table)
        else None,
        text,
        picture,
        lines(
            small(place),
            _told(context, table, step.last_move) if step.last_move else t("The cards are dealt."),
            step.next_move and small(t("Up next: {move}", move=_told(context, table, step.next_move))),
            _turning_point_note(context, bookmark, has_none_left and not is_last),
        ),
        row(
            go("⏮", Way.START, is_first),
            go(t("Back|in a replay"), Way.BACK, is_first),
            go(t("Next|in a replay"), Way.NEXT, is_last, Style.MAIN),
            go("⏭", Way.END, is_last),
        ),
        row(
            go(t("Turning point"), Way.TURNING_POINT, is_last or has_none_left, emoji="⚡"),
            Button(t("Review"), action("review", table.id, bookmark.seat), Style.GO),
        )
        if can_review
        else None,
    )


def _turning_point_note(context: ScreenContext[Any], bookmark: Bookmark, has_none_left: bool) -> str:
    t = context.t
    if bookmark.number in (bookmark.turning_points or ()):
        return t("⚡ A turning point for {name}.", name=context.brief(bookmark.seat))
    return small(t("No turning point lies ahead.")) if has_none_left else ""


def _context_at(t: Translator, table: AnyTable, step: Step) -> ScreenContext[Any]:
    """What the table's own screen was given at that step. A private board has no spectators, so it is the player's."""
    game, seats = table.game, range(len(table.seats))
    outcome = game.outcome(step.state)
    context = screen_context(replace(table, state=step.state, turns={}), 0 if game.private else None, t)
    return replace(
        context,
        is_open=outcome is None,
        moves=step.number,
        deadline=None,
        standings=(table.standings or outcome.standings) if outcome else (),
        stand_ins=[None for _ in seats],
        choosers=[step.choosers.get(seat) for seat in seats],
        made_for=[step.made_for.get(seat, {}) for seat in seats],
        withheld=context.withheld if outcome else [None for _ in seats],
        shows_odds=True,
    )


def _told(context: ScreenContext[Any], table: AnyTable, move: Move) -> str:
    t = context.t
    name = move_name(t, table.game, move.made_in, move.seat, move.text)
    stood_in = move.chooser is Chooser.COMPUTER and not table.seats[move.seat].is_computer
    note = t("🤖 auto-play") if stood_in else chooser_note(t, move.chooser)
    return " · ".join(filter(None, (context.brief(move.seat), f"**{name}**", note)))
