"""PNG files put together from bands of rows, so that a band is compressed once and used in many pictures.

Deflate blocks that end on a byte and refer to nothing before them can follow one another in any order.
Pillow's encoder cannot do this, and is several times slower than ISA-L.
"""

import struct
from collections.abc import Sequence
from typing import NamedTuple

from isal import isal_zlib

NO_FILTER = b"\0"
"""The byte that starts each row."""

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_EIGHT_BIT_PALETTE = bytes([8, 3, 0, 0, 0])
_ZLIB_HEADER = b"\x78\x01"
_LAST_BLOCK = b"\x03\x00"
_ADLER_MODULUS = 65521


class Band(NamedTuple):
    chunk: bytes
    length: int
    """Of the rows before they were compressed, as is `adler`."""
    adler: int


def band(rows: bytes | bytearray) -> Band:
    deflate = isal_zlib.compressobj(1, wbits=-15)
    blocks = deflate.compress(rows) + deflate.flush(isal_zlib.Z_SYNC_FLUSH)
    return Band(_chunk(b"IDAT", blocks), len(rows), isal_zlib.adler32(rows))


def png(width: int, height: int, palette: bytes, bands: Sequence[Band]) -> bytes:
    return b"".join(
        (
            _SIGNATURE,
            _chunk(b"IHDR", struct.pack(">II", width, height) + _EIGHT_BIT_PALETTE),
            _chunk(b"PLTE", palette),
            _OPENING,
            *[each.chunk for each in bands],
            _chunk(b"IDAT", _LAST_BLOCK + _checksum(bands)),
            _END,
        )
    )


def _checksum(bands: Sequence[Band]) -> bytes:
    """Adler-32 is the sum of the bytes plus one, and the sum of those running sums."""
    total, running = 1, 0
    for _, length, adler in bands:
        running += (adler >> 16) + length * (total - 1)
        total += (adler & 0xFFFF) - 1
    return struct.pack(">HH", running % _ADLER_MODULUS, total % _ADLER_MODULUS)


def _chunk(kind: bytes, data: bytes) -> bytes:
    named = kind + data
    return len(data).to_bytes(4) + named + isal_zlib.crc32(named).to_bytes(4)


_OPENING = _chunk(b"IDAT", _ZLIB_HEADER)
_END = _chunk(b"IEND", b"")
