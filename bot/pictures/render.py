"""Scenes as PNG files. A move seldom changes every row of cards, so the latest rows are kept ready-made."""

from functools import lru_cache
from operator import itemgetter

from PIL import Image

from bot.pictures import png
from bot.pictures.colours import FELT
from bot.pictures.scene import Face, Frame, Item, Label, Scene
from bot.pictures.sprites import PALETTE, Sprite, cards, frame_sprite, index_of, label_sprite, line_sprite

Placed = tuple[Sprite, int, int]
"""With its left and top."""

_FELT = bytes([index_of(FELT)])


def render(scene: Scene) -> bytes:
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


def _place(item: Item) -> Placed:
    if isinstance(item, Face):
        return cards()[item.name, item.size], item.x, item.y
    if isinstance(item, Label):
        sprite = label_sprite(item.text, item.height, item.colour)
        return sprite, item.x - sprite.width // 2, item.y - sprite.height // 2
    if isinstance(item, Frame):
        return frame_sprite(item.width, item.height, item.colour), item.x, item.y
    # Counted from its first point, a chart's bar is one sprite wherever it stands.
    x, y = item.points[0]
    sprite, left, top = line_sprite(tuple([(a - x, b - y) for a, b in item.points]), item.colour, item.width)
    return sprite, x + left, y + top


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
