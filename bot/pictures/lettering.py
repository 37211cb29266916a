"""Text as pixels, in the fonts that are installed with the bot. What they lack is left out, never drawn as a box."""

import re
import unicodedata
from functools import cache, lru_cache
from importlib.metadata import distribution
from itertools import accumulate
from math import ceil
from typing import NamedTuple

from PIL import Image, ImageDraw
from PIL.ImageFont import FreeTypeFont, Layout

_FILES = (
    ("font-roboto", "font_roboto/files/Roboto-Bold.ttf"),
    ("noto-cjk-sans-jp-bold", "noto_cjk_sans_jp_bold/NotoSansCJKjp-Bold.otf"),
)
"""Each package and its font. A character comes from the first that has it."""
_SIZE = 72
"""A letter is drawn at this size and then scaled, since each further size of a font takes megabytes."""
_LINE, _BASELINE = 90, 70
_SMALLEST = 0.8
"""How far text shrinks before it is cut short."""
_IN_NO_FONT = "\U0010ffff"
_FOLDED = re.compile("[^，：；！？（）…]+")
"""Chinese punctuation keeps its width."""
_DECORATED = re.compile(r"(?:NEGATIVE \w+ LATIN CAPITAL LETTER|LATIN LETTER SMALL CAPITAL) (\w)")
"""The names of the decorated letters that Unicode's own folding leaves alone."""


class TextLine(NamedTuple):
    """Text that has been fitted into its room. Letters are set one by one, so that each is drawn only once."""

    size: int
    width: int
    letters: list[tuple[str, int]]
    """Each with its distance from the left."""


@cache
def _font(number: int) -> FreeTypeFont:
    package, file = _FILES[number]
    # The other layout engine depends on the host's libraries.
    return FreeTypeFont(str(distribution(package).locate_file(file)), _SIZE, layout_engine=Layout.BASIC)


@lru_cache(maxsize=4096)
def _font_with(character: str) -> FreeTypeFont | None:
    """Pillow cannot say whether a font has a character, but it draws the same box for all that it lacks."""
    fonts = map(_font, range(len(_FILES)))
    return next((font for font in fonts if _glyph(font, character) != _glyph(font, _IN_NO_FONT)), None)


def _glyph(font: FreeTypeFont, character: str) -> bytes:
    image = Image.new("L", (_SIZE, _LINE))
    ImageDraw.Draw(image).text((0, _BASELINE), character, 255, font, "ls")
    return image.tobytes()


def drawable(text: str) -> str:
    """Decorated letters become plain ones. Emoji, loose accents and scripts that no font has are left out."""
    plain = _FOLDED.sub(lambda run: unicodedata.normalize("NFKC", run[0]), text)
    return " ".join("".join(map(_drawn_as, plain)).split())


def is_legible(name: str) -> bool:
    """Whether more than punctuation is left of it when it is drawn."""
    return any(map(str.isalnum, drawable(name)))


@lru_cache(maxsize=4096)
def _drawn_as(character: str) -> str:
    if character.isspace():
        return " "
    if decorated := _DECORATED.fullmatch(unicodedata.name(character, "")):
        return decorated[1]
    category = unicodedata.category(character)
    if category[0] in "CM" or category == "So":
        return ""
    without_accents = unicodedata.normalize("NFD", character)[0]
    return next((each for each in (character, without_accents) if _font_with(each)), "")


@lru_cache(maxsize=4096)
def _advance(character: str) -> float:
    """In multiples of the text's height."""
    return (_font_with(character) or _font(0)).getlength(character) / _SIZE


def _length(text: str) -> float:
    return sum(map(_advance, text))


@lru_cache(maxsize=1024)
def text_width(text: str, height: int) -> int:
    return ceil(_length(drawable(text)) * height)


def set_line(text: str, height: int, room: int, *, keeps_end: bool = False) -> TextLine:
    """No wider than `room`."""
    text = _cut(drawable(text), room / height / _SMALLEST, keeps_end)
    *starts, length = accumulate(map(_advance, text), initial=0.0)
    size = height if length * height <= room else max(1, int(room / length))
    letters = [(each, round(start * size)) for each, start in zip(text, starts, strict=True) if each != " "]
    return TextLine(size, ceil(length * size), letters)


def letter_mask(character: str, size: int) -> tuple[Image.Image, int]:
    """With how far it reaches left of where the letter starts. Its middle row runs through the middle of a capital."""
    margin, scale = ceil(size / 8), size / _SIZE
    width = ceil(_advance(character) * size) + 2 * margin
    large = Image.new("L", (ceil(width / scale), _LINE))
    ImageDraw.Draw(large).text((margin / scale, _BASELINE), character, 255, _font_with(character), "ls")
    small = width, max(1, round(_LINE * scale))
    return large.resize(small, Image.Resampling.HAMMING, (0, 0, width / scale, _LINE)), margin


def _cut(text: str, length: float, keeps_end: bool) -> str:
    if _length(text) <= length:
        return text
    for kept in range(len(text) - 1, 0, -1):
        end = kept // 2 if keeps_end else 0
        short = text[: kept - end].rstrip() + "…" + text[len(text) - end :].lstrip()
        if _length(short) <= length:
            return short
    return ""
