"""A picture as plain data, cheap to build and to compare."""

from collections.abc import Iterable, Sequence
from enum import IntEnum

from msgspec import Struct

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


class Align(IntEnum):
    """Which part of some lettering lies on its point. The value is how many halves of it lie to the left."""

    LEFT = 0
    CENTRE = 1
    RIGHT = 2


class Label(Struct, frozen=True):
    """A line of text, whose middle is at `y`. What the fonts cannot draw is left out."""

    text: str
    x: int
    y: int
    height: int = 32
    colour: str = PAPER
    align: Align = Align.CENTRE
    room: int = 1000
    """Text that is wider is made a little smaller, and then cut short."""


class Tag(Struct, frozen=True):
    """A player's mark and then their name, laid out as a label is. `Player.tag` makes one."""

    name: str
    mark: int | None
    x: int
    y: int
    height: int
    colour: str
    align: Align
    room: int
    keeps_end: bool
    """A name that is too wide loses its middle and not its end."""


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


class Box(Struct, frozen=True):
    """Filled. With a radius of half its side, a square one is a disc."""

    x: int
    y: int
    width: int
    height: int
    colour: str
    radius: int = 0


class Polygon(Struct, frozen=True):
    points: tuple[tuple[int, int], ...]
    colour: str


Item = Face | Label | Tag | Frame | Line | Box | Polygon


class Scene(Struct, frozen=True):
    width: int
    height: int
    items: tuple[Item, ...]
    is_poster: bool = False
    """Painted smoothly and in any colours, `#rrggbbaa` too. That is too slow for a picture made at each move."""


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
