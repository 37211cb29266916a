"""The charts of a member's latest games."""

from collections.abc import Sequence
from itertools import accumulate
from math import ceil, floor, sqrt

from bot.base.markup import signed
from bot.pictures.colours import GOLD, MIST, PAPER, SHADE
from bot.pictures.scene import MARGIN, Align, Item, Label, Line, Scene
from bot.ui.names import Player
from db.results import Played

_WIDTH, _HEIGHT = 600, 190
_LEFT, _RIGHT, _TOP, _BOTTOM = 84, 576, 24, 166


def results_chart(player: Player, caption: str, history: Sequence[Played]) -> Scene:
    """Wins less losses, game by game, and under them the member's name and a caption."""
    chart = _chart(list(accumulate((game.net for game in history), initial=0)), GOLD)
    room = _WIDTH - 2 * MARGIN
    name = player.tag(_WIDTH // 2, _HEIGHT + 16, room, 34, GOLD, Align.CENTRE)
    return Scene(
        _WIDTH, _HEIGHT + 84, (*chart.items, name, Label(caption, _WIDTH // 2, _HEIGHT + 56, 26, room=room))
    )


def luck_chart(history: Sequence[Played]) -> Scene:
    """Chances that came off less those expected, between lines one standard deviation to either side."""
    risky = [game for game in history if game.luck is not None]
    spread = [sqrt(total) for total in accumulate((game.variance or 0 for game in risky), initial=0.0)]
    luck = list(accumulate((game.luck or 0 for game in risky), initial=0.0))
    return _chart(luck, PAPER, guides=(spread, [-each for each in spread]))


def _chart(values: Sequence[float], colour: str, guides: Sequence[Sequence[float]] = ()) -> Scene:
    everything = [value for series in (values, *guides) for value in series]
    top, bottom = ceil(max(*everything, 1)), floor(min(*everything, -1))

    def height(value: float) -> int:
        return _TOP + round((_BOTTOM - _TOP) * (top - value) / (top - bottom))

    def line(series: Sequence[float], ink: str, width: int) -> Line:
        step = (_RIGHT - _LEFT) / (len(series) - 1)
        return Line(
            tuple((_LEFT + round(step * n), height(value)) for n, value in enumerate(series)), ink, width
        )

    zero = [Label("0", 42, height(0), 24, MIST)] if _TOP + 30 < height(0) < _BOTTOM - 30 else []
    items: tuple[Item, ...] = (
        line((0, 0), SHADE, 4),
        *(line(guide, MIST, 2) for guide in guides),
        line(values, colour, 4),
        *(Label(signed(value), 42, height(value), 26, PAPER) for value in (top, bottom)),
        *zero,
    )
    return Scene(_WIDTH, _HEIGHT, items)
