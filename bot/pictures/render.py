"""Scenes as PNG files. A move seldom changes every row of cards, so the latest rows are kept ready-made."""

from bisect import bisect
from functools import lru_cache

from msgspec.structs import replace
from PIL import Image

from bot.pictures import painting, png
from bot.pictures.colours import FELT
from bot.pictures.scene import Box, Face, Frame, Item, Label, Line, Polygon, Scene, Tag
from bot.pictures.sprites import (
    PALETTE,
    Placed,
    cards,
    frame_sprite,
    index_of,
    joined,
    line_sprite,
    sprite_of,
)

_FELT = bytes([index_of(FELT)])
_CLOSE = 6
"""Sprites this near share a band, as a hand and the name above it do."""
_THIN = 15
"""So few empty rows cost less as part of the next band than as a band of their own."""


def render(scene: Scene) -> bytes:
    if scene.is_poster:
        return _poster(scene)
    placed = [_place(item) for item in scene.items]
    bands, drawn = [], 0
    for top, bottom, within in _stretches(placed, scene.height):
        if top - drawn > _THIN:
            bands.append(band(scene.width, 0, top - drawn, ()))
            drawn = top
        bands.append(band(scene.width, drawn, bottom, within))
        drawn = bottom
    if drawn < scene.height:
        bands.append(band(scene.width, 0, scene.height - drawn, ()))
    return png.png(scene.width, scene.height, PALETTE, bands)


@lru_cache(maxsize=8)
def _poster(scene: Scene) -> bytes:
    """Kept, because one poster may go to a whole crowd's messages."""
    image = painting.poster(scene).quantize(method=Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
    pixels = image.tobytes()
    rows = b"".join(
        png.NO_FILTER + pixels[at : at + scene.width] for at in range(0, len(pixels), scene.width)
    )
    return png.png(scene.width, scene.height, bytes(image.getpalette() or ()), [png.band(rows)])


def _place(item: Item) -> Placed:
    if isinstance(item, Face):
        return cards()[item.name, item.size], item.x, item.y
    if isinstance(item, Frame):
        return frame_sprite(item.width, item.height, item.colour), item.x, item.y
    if isinstance(item, Line):
        # Counted from its first point, a chart's bar is one sprite wherever it stands.
        x, y = item.points[0]
        sprite, left, top = line_sprite(
            tuple([(a - x, b - y) for a, b in item.points]), item.colour, item.width
        )
        return sprite, x + left, y + top
    if isinstance(item, Polygon):
        return painted(item)
    sprite, left, top = painted(replace(item, x=0, y=0))
    return sprite, item.x + left, item.y + top


@lru_cache(maxsize=512)
def painted(item: Label | Tag | Box | Polygon) -> Placed:
    if not isinstance(item, Label | Tag):
        return _on_felt(painting.coats_of(item))
    signs = [(_painted_sign(sign), x, y) for sign, x, y in painting.signs_of(item)]
    return joined([(sprite, x + left, y + top) for (sprite, left, top), x, y in signs])


@lru_cache(maxsize=2048)
def _painted_sign(sign: painting.Letter | painting.Mark) -> Placed:
    """Names are many, and their letters few."""
    return _on_felt(painting.coats_of_sign(sign, 0, 0))


def _on_felt(coats: list[painting.Coat]) -> Placed:
    image, left, top = painting.on_felt(coats)
    return sprite_of(image, {coat.paint for coat in coats if isinstance(coat.paint, str)}), left, top


def _stretches(placed: list[Placed], height: int) -> list[tuple[int, int, tuple[Placed, ...]]]:
    """Each stretch of rows that no sprite reaches into or out of: its top, its bottom and its sprites, in order."""
    tops: list[int] = []
    bottoms: list[int] = []
    for top, bottom in sorted({(top, top + sprite.height) for sprite, _, top in placed}):
        if not tops or top > bottoms[-1] + _CLOSE:
            tops.append(top)
            bottoms.append(bottom)
        elif bottom > bottoms[-1]:
            bottoms[-1] = bottom
    within: list[list[Placed]] = [[] for _ in tops]
    for each in placed:
        within[bisect(tops, each[2]) - 1].append(each)
    stretches = zip(tops, bottoms, within, strict=True)
    return [(max(top, 0), min(bottom, height), tuple(sprites)) for top, bottom, sprites in stretches]


@lru_cache(maxsize=256)
def band(width: int, top: int, bottom: int, placed: tuple[Placed, ...]) -> png.Band:
    rows = bytearray(png.NO_FILTER + _FELT * width) * (bottom - top)
    # Pillow's core draws straight into the rows: `Image.paste` would copy them, and is slow to start.
    paste = Image.frombuffer("L", (1 + width, bottom - top), rows).im.paste
    for sprite, x, y in placed:
        x, y = x + 1, y - top
        for pixels, left, upper, right, lower, mask in sprite.patches:
            if mask is None:
                paste(pixels, (x + left, y + upper, x + right, y + lower))
            else:
                paste(pixels, (x + left, y + upper, x + right, y + lower), mask)
    rows[:: 1 + width] = png.NO_FILTER * (bottom - top)  # a sprite may hang over the left edge
    return png.band(rows)
