"""Scenes as PNG files. A move seldom changes every row of cards, so the latest rows are kept ready-made."""

from functools import lru_cache
from operator import itemgetter

from msgspec.structs import replace
from PIL import Image

from bot.pictures import painting, png
from bot.pictures.colours import FELT
from bot.pictures.scene import Box, Face, Frame, Item, Label, Line, Polygon, Scene, Tag
from bot.pictures.sprites import PALETTE, Sprite, cards, frame_sprite, index_of, line_sprite, sprite_of

Placed = tuple[Sprite, int, int]
"""With its left and top."""

_FELT = bytes([index_of(FELT)])


def render(scene: Scene) -> bytes:
    if scene.is_poster:
        return _poster(scene)
    placed = [_place(item) for item in scene.items]
    bands, drawn = [], 0
    for top, bottom in _rows_in_use(placed, scene.height):
        if top > drawn:
            bands.append(band(scene.width, 0, top - drawn, ()))
        within = tuple([each for each in placed if each[2] < bottom and each[2] + each[0].height > top])
        bands.append(band(scene.width, top, bottom, within))
        drawn = bottom
    if drawn < scene.height:
        bands.append(band(scene.width, 0, scene.height - drawn, ()))
    return png.png(scene.width, scene.height, PALETTE, bands)


def _poster(scene: Scene) -> bytes:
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
    image, left, top = painting.on_felt(item)
    return sprite_of(image), left, top


def _rows_in_use(placed: list[Placed], height: int) -> list[list[int]]:
    """The top and bottom of each stretch of rows that no sprite reaches into or out of."""
    stretches: list[list[int]] = []
    for sprite, _, top in sorted(placed, key=itemgetter(2)):
        if not stretches or top >= stretches[-1][1]:
            stretches.append([top, top + sprite.height])
        elif top + sprite.height > stretches[-1][1]:
            stretches[-1][1] = top + sprite.height
    return [[max(top, 0), min(bottom, height)] for top, bottom in stretches]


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
