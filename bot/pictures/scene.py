"""A picture as plain data, cheap to build and to compare."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from bot.base.markup import clip
from bot.pictures.colours import GOLD, PAPER
from bot.pictures.sprites import BACK, Size

MARGIN = 16
FAN_STEP = 33
"""The least overlap step at which a small card's whole index shows."""


class Face(Struct, frozen=True):
    """A sprite by name: a card, the back or an empty slot."""

    name: str
    x: int
    y: int
    size: Size = Size.SMALL


class Label(Struct, frozen=True):
    """Centred on its point."""

    text: str
    x: int
    y: int
    height: int = 32
    colour: str = PAPER


class Frame(Struct, frozen=True):
    """A highlight round a box."""

    x: int
    y: int
    width: int
    height: int
    colour: str = GOLD


class Line(Struct, frozen=True):
    points: tuple[tuple[int, int], ...]
    colour: str
    width: int


Item = Face | Label | Frame | Line


class Scene(Struct, frozen=True):
    width: int
    height: int
    items: tuple[Item, ...]


def fan(cards: Iterable[str | None], x: int, y: int, step: int = FAN_STEP) -> list[Face]:
    """Small cards overlapping to the right. None is face down."""
    return [Face(card or BACK, x + place * step, y) for place, card in enumerate(cards)]


def fan_width(count: int, step: int = FAN_STEP) -> int:
    return (count - 1) * step + Size.SMALL.width if count else 0


def centred_fan(cards: Sequence[str | None], width: int, y: int, widest_step: int = 60) -> list[Face]:
    room = width - 2 * MARGIN - Size.SMALL.width
    step = min(widest_step, room // max(len(cards) - 1, 1))
    return fan(cards, (width - fan_width(len(cards), step)) // 2, y, step)


def around(x: int, y: int, width: int, height: int, colour: str = GOLD) -> Frame:
    return Frame(x - 5, y - 5, width + 10, height + 10, colour)


def drawable(name: str, longest: int) -> str:
    """The picture's font has only ASCII. Any other name is left to the text below the picture."""
    return clip(name, longest).replace("…", ".") if name.isascii() and name.isprintable() else ""
