"""Where everyone stands in a game of high-low."""

from bot.base.markup import lines, small
from bot.ui.presenter import ScreenContext
from games.game import Verdict
from games.highlow import Mode, Status, View

_MARKS = {Status.WAITING: "▫️", Status.PASSED: "💰", Status.WRONG: "💥", Status.LEFT: "🚪"}
_VERDICT_MARKS = {Verdict.WIN: "🏆", Verdict.LOSS: "💀", Verdict.NEITHER: "▫️"}
_MOST_LINES = 8


def at_a_glance(context: ScreenContext[View]) -> str:
    """A line each. A long list keeps its top, its last line, and the viewer or else whoever is on turn."""
    view, order = context.view, _in_order(context)
    if len(order) <= _MOST_LINES:
        return in_full(context)
    kept = (order[-1], view.turn if view.seat is None else view.seat)
    shown = sorted(order, key=lambda seat: seat not in kept)[: _MOST_LINES - 1]
    rest = context.t("…and {count} others, under More", count=len(order) - len(shown))
    return lines(*(_entry(context, seat) for seat in order if seat in shown), small(rest))


def in_full(context: ScreenContext[View]) -> str:
    return lines(*(_entry(context, seat) for seat in _in_order(context)))


def _in_order(context: ScreenContext[View]) -> list[int]:
    """The order of play while turns go round, and otherwise from best to worst."""
    view = context.view
    if context.standings:
        return context.best_first(view.order)
    if view.mode is Mode.TOGETHER:
        return sorted(view.order, key=lambda seat: -view.players[seat].points)
    return list(view.order)


def _entry(context: ScreenContext[View], seat: int) -> str:
    view, player, name = context.view, context.view.players[seat], context.marked(seat)
    if context.standings:
        standing = context.standings[seat]
        is_alone = len(view.players) == 1
        return f"{_MARKS[player.status] if is_alone else _VERDICT_MARKS[standing.verdict]} {name} **{standing.points}**"
    if view.run and player.status is Status.WAITING and context.follows_play:
        return f"{'⏳' if seat in view.run.pending else '☑️'} {name} **{player.points}**"
    mark = "▶️" if seat == view.turn else _MARKS[player.status]
    points = f" **{player.points}**" if player.points or view.mode is Mode.TOGETHER else ""
    return f"{mark} {name}{points}" + (f" 🔥{player.streak}" if player.streak else "")
