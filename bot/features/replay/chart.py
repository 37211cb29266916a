"""The chart of a seat's chance to win."""

from collections.abc import Iterator
from itertools import groupby

from bot.pictures.colours import GOLD, MIST, PAPER, RED, SHADE
from bot.pictures.scene import Item, Label, Line, Scene
from games.review import Review

_WIDTH, _HEIGHT = 600, 270
_LEFT, _RIGHT, _TOP, _BOTTOM = 100, 566, 48, 224
_DIGIT_WIDTH = 17


def chance_chart(review: Review) -> Scene:
    """The line breaks where the chance is unknown. A red upright marks each mistake, under its move's number."""
    last = len(review.chances) - 1

    def across(number: int) -> int:
        return _LEFT + round((_RIGHT - _LEFT) * number / max(last, 1))

    def height(chance: float) -> int:
        return _BOTTOM - round((_BOTTOM - _TOP) * chance)

    def items() -> Iterator[Item]:
        for chance in (0, 0.5, 1):
            yield Line(((_LEFT, height(chance)), (_RIGHT, height(chance))), SHADE, 4)
            yield Label(f"{chance:.0%}", _LEFT // 2, height(chance), 26, MIST)
        yield from (Label(str(number), across(number), _BOTTOM + 26, 24, MIST) for number in (0, last))
        label_at, pitch = 0, _DIGIT_WIDTH * (len(str(last)) + 1)
        for place, number in enumerate(review.mistakes, 1):
            furthest = _WIDTH - pitch // 2 - pitch * (len(review.mistakes) - place)
            label_at = min(max(across(number), label_at + pitch), furthest)
            yield Line(((across(number), _TOP), (across(number), _BOTTOM)), RED, 4)
            yield Label(str(number), label_at, _TOP - 24, 28, PAPER)
        for _, stretch in groupby(enumerate(review.chances), key=lambda point: point[1] is None):
            points = tuple(
                (across(number), height(chance)) for number, chance in stretch if chance is not None
            )
            if points:
                x, y = points[0]
                yield Line(points if len(points) > 1 else ((x - 3, y), (x + 3, y)), GOLD, 5)

    return Scene(_WIDTH, _HEIGHT, tuple(items()))
