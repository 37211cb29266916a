"""Lettering and shapes with smooth edges, painted in full colour."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PIL import Image, ImageChops, ImageColor, ImageDraw

from bot.pictures.colours import BLACK, FELT, mark_colour
from bot.pictures.lettering import TextLine, is_legible, letter_mask, set_line
from bot.pictures.scene import Box, Face, Frame, Item, Label, Line, Polygon, Scene, Tag
from bot.pictures.sprites import card_image

_FINE = 2
"""A shape is drawn this many times too large, and reduced."""

Points = list[tuple[int, int]]


class Coat(NamedTuple):
    """One colour, or an image, laid on through a mask."""

    paint: str | Image.Image
    mask: Image.Image
    left: int
    top: int


class Letter(NamedTuple):
    character: str
    size: int
    colour: str


class Mark(NamedTuple):
    """A player's number on a disc."""

    number: int
    size: int


Sign = tuple[Letter | Mark, int, int]
"""One piece of a label or a tag, with its left and its middle."""


def poster(scene: Scene) -> Image.Image:
    image = Image.new("RGB", (scene.width, scene.height), FELT)
    for item in scene.items:
        _apply(image, coats_of(item), 0, 0)
    return image


def on_felt(coats: Sequence[Coat]) -> tuple[Image.Image, int, int]:
    """An image just large enough for them, with its left and top."""
    left, top = min(coat.left for coat in coats), min(coat.top for coat in coats)
    right = max(coat.left + coat.mask.width for coat in coats)
    bottom = max(coat.top + coat.mask.height for coat in coats)
    image = Image.new("RGB", (right - left, bottom - top), FELT)
    _apply(image, coats, left, top)
    inked = ImageChops.difference(image, Image.new("RGB", image.size, FELT)).getbbox() or (0, 0, 1, 1)
    return image.crop(inked), left + inked[0], top + inked[1]


def _apply(image: Image.Image, coats: Sequence[Coat], left: int, top: int) -> None:
    for paint, mask, x, y in coats:
        if isinstance(paint, str) and len(rgba := ImageColor.getrgb(paint)) == 4:
            mask = mask.point([level * rgba[-1] // 255 for level in range(256)])
        image.paste(paint, (x - left, y - top, x - left + mask.width, y - top + mask.height), mask)


def coats_of(item: Item) -> list[Coat]:
    match item:
        case Face():
            return [Coat(*card_image(item.name, item.size), item.x, item.y)]
        case Label() | Tag():
            return [coat for sign in signs_of(item) for coat in coats_of_sign(*sign)]
        case Box():
            return [_box(item, lambda draw, ends: draw.rounded_rectangle(ends, item.radius * _FINE, 255))]
        case Frame():
            return [
                _box(item, lambda draw, ends: draw.rounded_rectangle(ends, 14 * _FINE, 0, 255, 5 * _FINE))
            ]
        case Line():
            pen = item.width * _FINE
            return [_shape(item, item.width, lambda draw, points: draw.line(points, 255, pen, "curve"))]
        case Polygon():
            return [_shape(item, 1, lambda draw, points: draw.polygon(points, 255))]


def signs_of(item: Label | Tag) -> list[Sign]:
    if isinstance(item, Label):
        line = set_line(item.text, item.height, item.room)
        return _letters(line, item.colour, item.x - line.width * item.align // 2, item.y)
    name = item.name if is_legible(item.name) else ""
    disc = item.height * 8 // 7 if item.mark else 0
    indent = disc + disc // 4 if name else disc
    line = set_line(name, item.height, item.room - indent, keeps_end=item.keeps_end)
    left = item.x - (indent + line.width) * item.align // 2
    letters = _letters(line, item.colour, left + indent, item.y)
    return [*letters, (Mark(item.mark, disc), left, item.y)] if item.mark else letters


def _letters(line: TextLine, colour: str, x: int, y: int) -> list[Sign]:
    return [(Letter(character, line.size, colour), x + start, y) for character, start in line.letters]


def coats_of_sign(sign: Letter | Mark, x: int, y: int) -> list[Coat]:
    if isinstance(sign, Letter):
        mask, margin = letter_mask(sign.character, sign.size)
        return [Coat(sign.colour, mask, x - margin, y - mask.height // 2)]
    number, size = sign
    disc = Box(x, y - size // 2, size, size, mark_colour(number), size // 2)
    digits = Label(str(number), x + size // 2, y, size * 3 // 4, BLACK, room=size * 3 // 4)
    return coats_of(disc) + coats_of(digits)


def _box(box: Box | Frame, trace: Callable[[ImageDraw.ImageDraw, Points], None]) -> Coat:
    mask = Image.new("L", (box.width * _FINE, box.height * _FINE))
    trace(ImageDraw.Draw(mask), [(0, 0), (mask.width - 1, mask.height - 1)])
    return Coat(box.colour, mask.reduce(_FINE), box.x, box.y)


def _shape(shape: Line | Polygon, margin: int, trace: Callable[[ImageDraw.ImageDraw, Points], None]) -> Coat:
    left, top = (min(axis) - margin for axis in zip(*shape.points, strict=True))
    right, bottom = (max(axis) + margin for axis in zip(*shape.points, strict=True))
    mask = Image.new("L", ((right - left) * _FINE, (bottom - top) * _FINE))
    trace(ImageDraw.Draw(mask), [((x - left) * _FINE, (y - top) * _FINE) for x, y in shape.points])
    return Coat(shape.colour, mask.reduce(_FINE), left, top)
