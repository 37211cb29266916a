"""The sprite sheet and its palette. With one palette, composing is copying bytes, and a PNG is small."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cache, lru_cache
from itertools import chain, groupby
from math import dist
from pathlib import Path
from typing import Any, NamedTuple

from PIL import Image, ImageColor, ImageDraw

from bot.pictures.colours import BLENDS, FELT, MARK_BLENDS
from games.cards import FULL_DECK, SUITS

SHEET = Path(__file__).with_name("deck.png")
BACK = "back"
SLOT = "slot"
NAMES = (*FULL_DECK, BACK, SLOT, *(SLOT + suit for suit in SUITS))
_COLUMNS = 12
_STEPS = 3
_TALL = 32
_UNUSED = (255, 0, 255)


class Size(Enum):
    LARGE = (170, 238)
    SMALL = (90, 126)

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height

    __hash__ = object.__hash__  # an enum's own is written in Python, and every card is looked up by this


class Patch(NamedTuple):
    """A box of a sprite, as Pillow's core images. Without a mask it is solid, and quicker to copy."""

    pixels: Any
    left: int
    top: int
    right: int
    bottom: int
    mask: Any


@dataclass(frozen=True, slots=True, eq=False)
class Sprite:
    height: int
    patches: tuple[Patch, ...]


Placed = tuple[Sprite, int, int]
"""With its left and top."""


def joined(parts: Sequence[Placed]) -> Placed:
    """One sprite that shares the pixels of them all."""
    top = min((y for _, _, y in parts), default=0)
    patches = [
        Patch(pixels, x + left, y - top + upper, x + right, y - top + lower, mask)
        for sprite, x, y in parts
        for pixels, left, upper, right, lower, mask in sprite.patches
    ]
    return Sprite(max((patch.bottom for patch in patches), default=1), tuple(patches)), 0, top


def _blend(ground: str, ink: str, share: float) -> tuple[int, ...]:
    channels = zip(ImageColor.getrgb(ground), ImageColor.getrgb(ink), strict=True)
    return tuple(round(a + (b - a) * share) for a, b in channels)


def _colours(pairs: Iterable[tuple[str, str]]) -> list[tuple[int, ...]]:
    return list(dict.fromkeys(_blend(*pair, step / _STEPS) for pair in pairs for step in range(_STEPS + 1)))


DECK_COLOURS = _colours(BLENDS)
CLEAR = len(DECK_COLOURS)
"""The index of a sprite's see-through corners."""
COLOURS = [*DECK_COLOURS, _UNUSED, *(each for each in _colours(MARK_BLENDS) if each not in DECK_COLOURS)]
PALETTE = bytes(chain.from_iterable(COLOURS))


@cache
def index_of(colour: str) -> int:
    return COLOURS.index(ImageColor.getrgb(colour))


def on_palette(image: Image.Image, colours: Sequence[tuple[int, ...]] = DECK_COLOURS) -> Image.Image:
    swatch = Image.new("P", (1, 1))
    swatch.putpalette(bytes(chain.from_iterable(colours)))
    matched = image.convert("RGB").quantize(palette=swatch, dither=Image.Dither.NONE)
    matched.putpalette(PALETTE)
    return matched


def place_on_sheet(name: str, size: Size) -> tuple[int, int, int, int]:
    row, column = divmod(NAMES.index(name), _COLUMNS)
    left = column * size.width
    top = row * size.height + (len(NAMES) // _COLUMNS * Size.LARGE.height if size is Size.SMALL else 0)
    return left, top, left + size.width, top + size.height


@cache
def cards() -> dict[tuple[str, Size], Sprite]:
    with Image.open(SHEET) as sheet:
        return {
            (name, size): _cut_out(sheet.crop(place_on_sheet(name, size)), CLEAR)
            for name in NAMES
            for size in Size
        }


@lru_cache(maxsize=8)
def card_image(name: str, size: Size) -> tuple[Image.Image, Image.Image]:
    """In full colour, with its mask."""
    with Image.open(SHEET) as sheet:
        card = sheet.crop(place_on_sheet(name, size))
    indices = Image.frombytes("L", card.size, card.tobytes())
    return card.convert("RGB"), indices.point([255 * (index != CLEAR) for index in range(256)])


@cache
def _tones_of(ink: str) -> tuple[int, ...]:
    """The palette's nearest colours to the felt, to a tone between, and to the ink."""
    tones = (_blend(FELT, ink, share) for share in (0, 2 / 3, 1))
    return tuple(min(range(len(COLOURS)), key=lambda index: dist(COLOURS[index], tone)) for tone in tones)


def sprite_of(image: Image.Image, inks: Iterable[str]) -> Sprite:
    """From something painted on the felt, which becomes see-through.

    It gets only its inks and one tone between each and the felt, since further tones add more bytes than smoothness.
    """
    nearest = [index for ink in sorted(inks) for index in _tones_of(ink)]
    matched = on_palette(image, [COLOURS[index] for index in nearest])
    return _cut_out(matched.point([*nearest, *[index_of(FELT)] * (256 - len(nearest))]), index_of(FELT))


@lru_cache(maxsize=64)
def frame_sprite(width: int, height: int, colour: str) -> Sprite:
    image = Image.new("L", (width, height), CLEAR)
    ImageDraw.Draw(image).rounded_rectangle((0, 0, width - 1, height - 1), 14, None, index_of(colour), 5)
    return _cut_out(image, CLEAR)


@lru_cache(maxsize=256)
def line_sprite(points: tuple[tuple[int, int], ...], colour: str, width: int) -> Placed:
    left, top = (min(axis) - width for axis in zip(*points, strict=True))
    right, bottom = (max(axis) + width for axis in zip(*points, strict=True))
    image = Image.new("L", (right - left, bottom - top), CLEAR)
    ImageDraw.Draw(image).line([(x - left, y - top) for x, y in points], index_of(colour), width, "curve")
    return _cut_out(image, CLEAR), left, top


def _cut_out(image: Image.Image, clear: int) -> Sprite:
    """A tall run of rows with one outline becomes solid patches. The other rows need a mask."""
    indices = Image.frombytes("L", image.size, image.tobytes())
    mask = indices.point([255 * (index != clear) for index in range(256)], "1")
    opaque, width = mask.convert("L").tobytes(), image.width
    outlines = [opaque[start : start + width] for start in range(0, len(opaque), width)]
    runs = [(outline, len(list(rows))) for outline, rows in groupby(outlines)]
    solid = [outline if height >= _TALL else None for outline, height in runs for _ in range(height)]
    patches, top = [], 0
    for outline, rows in groupby(solid):
        bottom = top + len(list(rows))
        for left, right in (
            [run.span() for run in re.finditer(b"\xff+", outline)] if outline else [(0, width)]
        ):
            box = (left, top, right, bottom)
            patches.append(Patch(indices.crop(box).im, *box, None if outline else mask.crop(box).im))
        top = bottom
    return Sprite(image.height, tuple(patches))
