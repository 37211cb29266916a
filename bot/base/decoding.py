"""Reading text as people save it. Every file that Cardnight is given comes through here."""

import codecs
import io
from collections.abc import Iterator
from functools import partial
from itertools import chain
from typing import BinaryIO

from games.errors import Unreadable

_CHUNK = 1 << 16
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NOT_TEXT = (b"PK\x03\x04", b"\x89PNG", b"\xff\xd8\xff", b"%PDF", b"\xd0\xcf\x11\xe0", b"\x1f\x8b", b"GIF8")
_LEGACY = ("gb18030", "big5hkscs", "cp1252", "mac-roman", "cp1251", "cp932", "cp949")
_SURE_ENOUGH = 0.15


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
    chunks = iter(partial(stream.read, _CHUNK), b"")
    line_ends = io.IncrementalNewlineDecoder(None, translate=True)
    for number, chunk in enumerate(chunks):
        encoding = _declared(chunk) if number == 0 else None
        # ASCII reads the same in every other candidate, so the choice waits for a byte that tells.
        if encoding is None and chunk.isascii():
            yield line_ends.decode(chunk.decode())
            continue
        sample = chunk + next(chunks, b"")
        texts = codecs.iterdecode(chain([sample], chunks), encoding or _guess(sample), "replace")
        yield from map(line_ends.decode, texts)
    yield line_ends.decode("", final=True)


def _declared(start: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if start.startswith(mark):
            return encoding
    even, odd = start[0::2].count(0), start[1::2].count(0)
    if start.startswith(_NOT_TEXT) or min(even, odd) > max(even, odd) / 2 > 2:
        raise Unreadable("That is not a text file. Save it as plain text (.txt) and try again.")
    if max(even, odd) > len(start) / 50:
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _guess(sample: bytes) -> str:
    text = codecs.getincrementaldecoder("utf-8")("replace").decode(sample, final=len(sample) < _CHUNK)
    damaged = text.count("\ufffd")
    if damaged * 10 <= len(text) - len(text.encode("ascii", "ignore")):
        return "utf-8"

    import chardet  # heavy, and seldom needed

    telling = b"\n".join(line for line in sample.splitlines() if not line.isascii())
    guesses = chardet.detect_all(
        telling, ignore_threshold=True, include_encodings=_LEGACY, prefer_superset=True
    )
    best = codecs.lookup(guesses[0]["encoding"] or "cp1252").name
    # A few words are too few for statistics. Everyday Chinese in just one encoding is better evidence.
    chinese = [encoding for encoding in ("gb18030", "cp950") if _is_everyday_chinese(telling, encoding)]
    if len(chinese) == 1 and (best in ("gb18030", "big5hkscs") or guesses[0]["confidence"] < _SURE_ENOUGH):
        return chinese[0]
    if best == "mac-roman" and guesses[0]["confidence"] < _SURE_ENOUGH * 2:
        return "cp1252"
    return best


def _is_everyday_chinese(data: bytes, encoding: str) -> bool:
    """Whether nearly every character lies in the encoding's punctuation or its first, common level."""
    rows = {"gb18030": (range(0xA1, 0xA4), range(0xB0, 0xD8)), "cp950": (range(0xA1, 0xC7),)}[encoding]
    codes = [
        char.encode(encoding, "replace") for char in data.decode(encoding, "replace") if not char.isascii()
    ]
    common = sum(
        len(code) == 2 and any(code[0] in row for row in rows) and (encoding == "cp950" or code[1] > 0xA0)
        for code in codes
    )
    return common >= 0.9 * len(codes)
