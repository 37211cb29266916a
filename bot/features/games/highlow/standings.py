"""Where everyone stands in a game of high-low."""

from bot.base.markup import lines, small, unbroken
from bot.ui.presenter import ScreenContext
from games.game import Verdict
from games.highlow import Mode, Status, View

_MARKS = {Status.WAITING: "▫️", Status.PASSED: "💰", Status.WRONG: "💥", Status.LEFT: "🚪"}
_VERDICT_MARKS = {Verdict.WIN: "🏆", Verdict.LOSS: "💀", Verdict.NEITHER: "▫️"}
_MOST_IN_A_COLUMN = 4
_MOST_IN_A_RESULT = 6


def at_a_glance(context: ScreenContext[View]) -> str:
    """A line each for a few players, and one paragraph for many. A long result keeps its two ends."""
    entries = [_entry(context, seat, context.brief(seat)) for seat in _in_order(context)]
    if len(entries) <= _MOST_IN_A_COLUMN:
        return lines(*entries)
    if context.standings and len(entries) > _MOST_IN_A_RESULT:
        entries[_MOST_IN_A_RESULT // 2 : -_MOST_IN_A_RESULT // 2] = ["…"]
    return small(" ".join(map(unbroken, entries)))


def in_full(context: ScreenContext[View]) -> str:
    return lines(*(_entry(context, seat, context.names[seat]) for seat in _in_order(context)))


def _in_order(context: ScreenContext[View]) -> list[int]:
    """The order of play while turns go round, and otherwise from best to worst."""
    view = context.view
    if context.standings:
        return context.best_first(view.order)
    if view.mode is Mode.TOGETHER:
        return sorted(view.order, key=lambda seat: -view.players[seat].points)
    return list(view.order)


def _entry(context: ScreenContext[View], seat: int, name: str) -> str:
    view, player = context.view, context.view.players[seat]
    if context.standings:
        standing = context.standings[seat]
        is_alone = len(view.players) == 1
        return f"{_MARKS[player.status] if is_alone else _VERDICT_MARKS[standing.verdict]} {name} **{standing.points}**"
    if view.run and player.status is Status.WAITING:
        return f"{'⏳' if seat in view.run.pending else '☑️'} {name} **{player.points}**"
    mark = "▶️" if seat == view.turn else _MARKS[player.status]
    points = f" **{player.points}**" if player.points or view.mode is Mode.TOGETHER else ""
    return f"{mark} {name}{points}" + (f" 🔥{player.streak}" if player.streak else "")
