"""The sprite sheet and its palette. With one palette, composing is copying bytes, and a PNG is small."""

from enum import Enum
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageColor, ImageDraw, ImageFont

from bot.pictures.colours import BLENDS, FELT
from games.cards import FULL_DECK, SUITS

SHEET = Path(__file__).with_name("deck.png")
BACK = "back"
SLOT = "slot"
NAMES = (*FULL_DECK, BACK, SLOT, *(SLOT + suit for suit in SUITS))
_COLUMNS = 12
_STEPS = 5


class Size(Enum):
    LARGE = (170, 238)
    SMALL = (90, 126)

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height


class Sprite(NamedTuple):
    width: int
    height: int
    bands: tuple[tuple[int, Image.Image, Image.Image | None], ...]
    """Each run of rows: its top, its pixels, and a mask unless it is solid and can be copied whole."""


def _colours() -> list[tuple[int, ...]]:
    blends = (
        tuple(round(a + (b - a) * step / _STEPS) for a, b in zip(*map(ImageColor.getrgb, pair), strict=True))
        for pair in BLENDS
        for step in range(_STEPS + 1)
    )
    return list(dict.fromkeys(blends))


COLOURS = _colours()
CLEAR = len(COLOURS)
"""The index of a sprite's see-through corners."""
PALETTE = bytes(channel for colour in (*COLOURS, ImageColor.getrgb(FELT)) for channel in colour)


@cache
def index_of(colour: str) -> int:
    return COLOURS.index(ImageColor.getrgb(colour))


def on_palette(image: Image.Image) -> Image.Image:
    swatch = Image.new("P", (1, 1))
    swatch.putpalette(PALETTE[: 3 * CLEAR])
    matched = image.convert("RGB").quantize(palette=swatch, dither=Image.Dither.NONE)
    matched.putpalette(PALETTE)
    return matched


def place_on_sheet(name: str, size: Size) -> tuple[int, int, int, int]:
    row, column = divmod(NAMES.index(name), _COLUMNS)
    left = column * size.width
    top = row * size.height + (len(NAMES) // _COLUMNS * Size.LARGE.height if size is Size.SMALL else 0)
    return left, top, left + size.width, top + size.height


@cache
def _sheet() -> Image.Image:
    with Image.open(SHEET) as sheet:
        return sheet.copy()


@cache
def card_sprite(name: str, size: Size) -> Sprite:
    return _cut_out(_sheet().crop(place_on_sheet(name, size)), CLEAR)


@lru_cache(maxsize=256)
def label_sprite(text: str, height: int, colour: str) -> Sprite:
    """Digits and signs on the felt. Words belong in the message, where they can be translated."""
    font, weight = ImageFont.load_default(height * 2), height // 16
    image = Image.new("RGB", (round(font.getlength(text) / 2) * 2 + 12, height * 2 + 8), FELT)
    middle = (image.width / 2, image.height / 2)
    ImageDraw.Draw(image).text(middle, text, colour, font, anchor="mm", stroke_width=weight)
    return _cut_out(on_palette(image.reduce(2)), index_of(FELT))


def _cut_out(image: Image.Image, clear: int) -> Sprite:
    indices = Image.frombytes("L", image.size, image.tobytes())
    mask = indices.point([255 * (index != clear) for index in range(256)], "1")
    width, pixels, bands = image.width, image.tobytes(), []
    for is_solid, rows in groupby(
        range(image.height), lambda y: clear not in pixels[y * width : (y + 1) * width]
    ):
        top, *below = rows
        box = (0, top, width, top + len(below) + 1)
        bands.append((top, indices.crop(box), None if is_solid else mask.crop(box)))
    return Sprite(width, image.height, tuple(bands))
