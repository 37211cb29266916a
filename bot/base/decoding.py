"""Reading text as people save it. Every file that Cardnight is given comes through here."""

import codecs
import io
import re
from collections.abc import Iterator
from functools import partial
from itertools import chain
from typing import BinaryIO

from games.errors import Unreadable

_CHUNK = 1 << 16
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("gb18030", "big5hkscs", "cp1252", "mac-roman", "cp1251", "cp932", "cp949"),
)
_ASCII_LINE = re.compile(rb"^[^\0\n\x80-\xff]*(?:\n|\Z)", re.MULTILINE)


def decode(data: bytes) -> str:
    """The whole text, with `\\n` line ends."""
    return "".join(_decoded(io.BytesIO(data)))


def read_lines(stream: BinaryIO) -> Iterator[str]:
    """The lines, without their ends, in constant memory. One longer than 64 KB is cut there."""
    rest = ""
    for text in _decoded(stream):
        *whole, rest = (rest + text).split("\n")
        yield from whole
        rest = rest[:_CHUNK]
    if rest:
        yield rest


def _decoded(stream: BinaryIO) -> Iterator[str]:
    """ASCII lines say nothing of the encoding, so the choice waits for other lines, however late they come."""
    chunks = iter(partial(stream.read, _CHUNK), b"")
    line_ends = io.IncrementalNewlineDecoder(None, translate=True)
    for chunk in chunks:
        if not _ASCII_LINE.sub(b"", chunk):
            yield line_ends.decode(chunk.decode())
            continue
        start = chunk + next(chunks, b"")
        encoding = _encoding(_ASCII_LINE.sub(b"", start))
        yield from map(line_ends.decode, codecs.iterdecode(chain([start], chunks), encoding, "replace"))
    yield line_ends.decode("", final=True)


def _encoding(sample: bytes) -> str:
    import chardet  # its models take 25 MB, which a bot with an ASCII .env file never needs

    encoding = chardet.detect(sample, include_encodings=_ENCODINGS, prefer_superset=True)["encoding"]
    if encoding is None:
        raise Unreadable("That is not a text file. Save it as plain text (.txt) and try again.")
    return encoding
