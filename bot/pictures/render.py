"""Scenes as PNG files. Every click draws one or two, so this is the bot's hottest code."""

import struct
from functools import lru_cache

from isal import isal_zlib
from PIL import Image, ImageDraw

from bot.pictures.colours import FELT
from bot.pictures.scene import Face, Frame, Label, Line, Scene
from bot.pictures.sprites import PALETTE, Sprite, card_sprite, index_of, label_sprite

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_EIGHT_BIT_PALETTE = bytes([8, 3, 0, 0, 0])
_NO_FILTER = 0


def compose(scene: Scene) -> Image.Image:
    """The scene in palette indices."""
    image = Image.new("L", (scene.width, scene.height), index_of(FELT))
    for item in scene.items:
        match item:
            case Face(name, x, y, size):
                _stamp(image, card_sprite(name, size), x, y)
            case Label(text, x, y, height, colour):
                sprite = label_sprite(text, height, colour)
                _stamp(image, sprite, x - sprite.width // 2, y - sprite.height // 2)
            case Frame():
                ImageDraw.Draw(image).rounded_rectangle(item[:4], 14, outline=index_of(item.colour), width=5)
            case Line(points, colour, width):
                ImageDraw.Draw(image).line(points, index_of(colour), width, joint="curve")
    return image


def _stamp(image: Image.Image, sprite: Sprite, x: int, y: int) -> None:
    # Straight to Pillow's core: `Image.paste` spends longer on its checks than on the copy.
    for top, band, mask in sprite.bands:
        box = (x, y + top, x + sprite.width, y + top + band.height)
        if mask is None:
            image.im.paste(band.im, box)
        else:
            image.im.paste(band.im, box, mask.im)


@lru_cache(maxsize=32)
def render(scene: Scene) -> bytes:
    """Written here because ISA-L deflates several times as fast as Pillow's encoder."""
    # A PNG row starts with a byte that names its filter. The picture's first column of felt gives way to it.
    image = compose(scene)
    image.paste(_NO_FILTER, (0, 0, 1, scene.height))
    header = struct.pack(">II", scene.width - 1, scene.height) + _EIGHT_BIT_PALETTE
    chunks = {
        b"IHDR": header,
        b"PLTE": PALETTE,
        b"IDAT": isal_zlib.compress(image.tobytes(), 1),
        b"IEND": b"",
    }
    return _SIGNATURE + b"".join(
        struct.pack(">I", len(data)) + kind + data + struct.pack(">I", isal_zlib.crc32(kind + data))
        for kind, data in chunks.items()
    )
