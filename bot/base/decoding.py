"""Reading text as people save it. Every file that Cardnight is given comes through here."""

import codecs
import io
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


def decode(data: bytes) -> str:
    """The whole text, with `\\n` line ends."""
    return io.StringIO("".join(_decoded(io.BytesIO(data))), newline=None).read()


def read_lines(stream: BinaryIO) -> Iterator[str]:
    """The lines, without their ends, in constant memory. One longer than 64 KB is cut there."""
    rest, line_ends = "", io.IncrementalNewlineDecoder(None, translate=True)
    for text in _decoded(stream):
        *whole, rest = (rest + line_ends.decode(text)).split("\n")
        yield from whole
        rest = rest[:_CHUNK]
    if rest:
        yield rest


def _decoded(stream: BinaryIO) -> Iterator[str]:
    """A stream is read only once, so its encoding is chosen where it first holds more than ASCII."""
    chunks = iter(partial(stream.read, _CHUNK), b"")
    for chunk in chunks:
        if chunk.isascii() and b"\0" not in chunk:
            yield chunk.decode()
        else:
            start = chunk + next(chunks, b"")
            yield from codecs.iterdecode(chain([start], chunks), _encoding(start), "replace")


def _encoding(data: bytes) -> str:
    import chardet  # its models take 30 MB, which a bot with an ASCII .env file never needs

    found = chardet.detect(data, include_encodings=_ENCODINGS, prefer_superset=True)
    if found["encoding"] is None:
        raise Unreadable("That is not a text file. Save it as plain text (.txt) and try again.")
    return found["encoding"]
