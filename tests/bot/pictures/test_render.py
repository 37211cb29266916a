import io
import struct
import zlib

from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from bot.pictures import png
from bot.pictures.colours import FELT
from bot.pictures.render import render
from bot.pictures.scene import Face, Scene
from bot.pictures.sprites import CLEAR, NAMES, SHEET, Size, index_of, place_on_sheet

DECK = Image.open(SHEET).copy()
faces = st.builds(
    Face, st.sampled_from(NAMES), st.integers(-40, 280), st.integers(-40, 580), st.sampled_from(Size)
)


def drawn_plainly(scene):
    image = Image.new("L", (scene.width, scene.height), index_of(FELT))
    for face in scene.items:
        box = place_on_sheet(face.name, face.size)
        card = Image.frombytes("L", face.size.value, DECK.crop(box).tobytes())
        image.paste(card, (face.x, face.y), card.point(lambda index: 255 * (index != CLEAR)))
    return image.tobytes()


def pixel_stream(file):
    """Stricter than Pillow, which forgives a wrong checksum."""
    at, stream = 8, b""
    while at < len(file):
        [length] = struct.unpack_from(">I", file, at)
        named, at = file[at + 4 : at + 8 + length], at + 12 + length
        assert zlib.crc32(named).to_bytes(4) == file[at - 4 : at]
        stream += named[4:] if named.startswith(b"IDAT") else b""
    return zlib.decompress(stream)


@given(st.lists(faces, max_size=6))
def test_a_picture_made_of_bands_is_the_one_that_pillow_would_draw(items):
    scene = Scene(300, 600, tuple(items))
    file = render(scene)
    assert Image.open(io.BytesIO(file)).tobytes() == drawn_plainly(scene)
    assert len(pixel_stream(file)) == 301 * 600


@given(st.lists(st.binary(min_size=1).map(lambda data: data * 500), max_size=5))
def test_bands_join_into_one_valid_stream(pieces):
    assert pixel_stream(png.png(1, 1, b"abc", [png.band(rows) for rows in pieces])) == b"".join(pieces)
