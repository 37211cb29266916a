"""Smooth shapes on a 100 by 140 card. Pillow draws with hard edges, so all is drawn large and shrunk."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import cos, pi, sin

from PIL import Image, ImageDraw, ImageFont

Point = tuple[float, float]
Box = tuple[float, float, float, float]

WIDTH, HEIGHT = 100, 140
SCALE = 8


class Pen:
    """A transparent layer the size of a card."""

    def __init__(self) -> None:
        self.image = Image.new("RGBA", (WIDTH * SCALE, HEIGHT * SCALE))
        self._draw = ImageDraw.Draw(self.image)

    def shape(self, points: Iterable[Point], fill: str, outline: str | None = None) -> None:
        corners = list(points)
        self._draw.polygon(_scaled(corners), fill)
        if outline:
            self.line([*corners, *corners[:2]], outline, 0.9)

    def line(self, points: Iterable[Point], colour: str, width: float) -> None:
        self._draw.line(_scaled(points), colour, round(width * SCALE), joint="curve")

    def dot(self, x: float, y: float, radius: float, fill: str, outline: str | None = None) -> None:
        self.shape(arc(x, y, radius, radius), fill, outline)

    def panel(self, box: Box, radius: float, fill: str | None, outline: str, width: float) -> None:
        corners = [side * SCALE for side in box]
        self._draw.rounded_rectangle(corners, radius * SCALE, fill, outline, round(width * SCALE))

    def letters(self, text: str, x: float, y: float, size: float, colour: str, widest: float) -> None:
        """Bold letters centred on a point, narrowed if they would be wider than `widest`."""
        layer = Image.new("RGBA", self.image.size)
        font, weight = ImageFont.load_default(size * SCALE), round(size * SCALE * 0.032)
        ImageDraw.Draw(layer).text((SCALE * 5, SCALE * 5), text, colour, font, stroke_width=weight)
        self.place(layer.crop(layer.getbbox()), x, y, widest)

    def place(self, piece: Image.Image, x: float, y: float, widest: float) -> None:
        piece = piece.resize((min(piece.width, round(widest * SCALE)), piece.height))
        corner = (round(x * SCALE - piece.width / 2), round(y * SCALE - piece.height / 2))
        self.image.alpha_composite(piece, corner)

    def add(self, other: "Pen", box: Box = (0, 0, WIDTH, HEIGHT)) -> None:
        """Lay another layer over this one, shrunk into `box`."""
        left, top, right, bottom = (round(side * SCALE) for side in box)
        self.image.alpha_composite(other.image.resize((right - left, bottom - top)), (left, top))

    def mirror(self) -> None:
        """Repeat what is drawn, upside down, as on the far end of a real card."""
        self.image.alpha_composite(self.image.rotate(180))


def _scaled(points: Iterable[Point]) -> list[Point]:
    return [(x * SCALE, y * SCALE) for x, y in points]


def arc(x: float, y: float, across: float, down: float, start: float = 0, end: float = 1) -> list[Point]:
    """Part of an ellipse. `start` and `end` are turns, clockwise from the right."""
    angles = (2 * pi * (start + (end - start) * step / 48) for step in range(49))
    return [(x + across * cos(angle), y + down * sin(angle)) for angle in angles]


def curve(*controls: Point) -> list[Point]:
    """A Bézier curve."""

    def at(points: Sequence[Point], share: float) -> Point:
        while len(points) > 1:
            pairs = pairwise(points)
            points = [(ax + (bx - ax) * share, ay + (by - ay) * share) for (ax, ay), (bx, by) in pairs]
        return points[0]

    return [at(controls, step / 24) for step in range(25)]


def symmetric(half: list[Point], axis: float = 0) -> list[Point]:
    return half + [(2 * axis - x, y) for x, y in reversed(half)]
