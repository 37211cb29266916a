"""Lettering and shapes with smooth edges, painted in full colour."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PIL import Image, ImageChops, ImageColor, ImageDraw

from bot.pictures.colours import BLACK, FELT, mark_colour
from bot.pictures.lettering import is_legible, lettering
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
        case Label():
            mask = lettering(item.text, item.height, item.room)
            return [Coat(item.colour, mask, item.x - mask.width * item.align // 2, item.y - mask.height // 2)]
        case Tag():
            return _tag(item)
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


def _tag(tag: Tag) -> list[Coat]:
    name = tag.name if is_legible(tag.name) else ""
    disc = tag.height * 8 // 7 if tag.mark else 0
    indent = disc + disc // 4 if name else disc
    mask = lettering(name, tag.height, tag.room - indent, keeps_end=tag.keeps_end)
    left = tag.x - (indent + mask.width) * tag.align // 2
    coats = [Coat(tag.colour, mask, left + indent, tag.y - mask.height // 2)]
    if tag.mark:
        coats += coats_of(Box(left, tag.y - disc // 2, disc, disc, mark_colour(tag.mark), disc // 2))
        coats += coats_of(
            Label(str(tag.mark), left + disc // 2, tag.y, disc * 3 // 4, BLACK, room=disc * 3 // 4)
        )
    return coats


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
