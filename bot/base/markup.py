"""Discord's markup: making it, and keeping users' text out of it."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from fractions import Fraction

MESSAGE_SIZE = 4000
"""The characters of text that Discord allows a message."""
_MESSAGE_BYTES = 9690
"""Discord is reported to answer with a server error past 10,170 bytes, counting 12 for each of up to 40 texts."""
_SPECIAL = re.compile(r"[\\*_~`|<>\[\]]|^[#+-]|(?<=^\d)\.|(?<=^\d\d)\.|:(?=//)")
_MASS_PING = re.compile("@(?=everyone|here)")
_CONTROL = "\x00-\x1f\x7f\u2028-\u202e\u2066-\u2069"
_CONTROLS = re.compile(f"[{_CONTROL}]+")
_ISOLATE_OR_CONTROLS = re.compile(f"(\u2068[^{_CONTROL}]*\u2069)|[{_CONTROL}]+")
_RIGHT_TO_LEFT = frozenset({"R", "AL", "AN"})
_EMOJI = re.compile(r"<a?(:\w+:)\d+>", re.ASCII)
_ESCAPED_TAG = re.compile(r"\\<(?:a?:(?:\w|\\_)+:|#)\d+\\>", re.ASCII)
_TAG_START = re.compile(r"<(?=a?:|#)")


class Markup(str):
    """Text that is ready to be shown, and must not be escaped again."""


def escape(text: str) -> Markup:
    """The text as typed, on one line, with no ping, link or formatting, and no effect on the text round it."""
    if isinstance(text, Markup):
        return text
    if text.isascii() and text.replace(" ", "").isalnum():  # most names
        return Markup(text.strip())
    line = _ISOLATE_OR_CONTROLS.sub(lambda found: found[1] or " ", text)  # a closed isolate does no harm
    plain = _SPECIAL.sub(r"\\\g<0>", line.strip())
    return Markup(isolated(_MASS_PING.sub("@\u200b", plain)))


def one_line(text: str) -> str:
    """Without line ends, and without the controls that set the direction of what follows."""
    return _CONTROLS.sub(" ", text).strip()


def isolated(text: str) -> str:
    """Right-to-left text is fenced in, or it would reorder the numbers and names beside it."""
    if text.isascii() or _RIGHT_TO_LEFT.isdisjoint(map(unicodedata.bidirectional, text)):
        return text
    return f"\N{FIRST STRONG ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}"


def escape_but_for_tags(text: str) -> Markup:
    """Like `escape`, but custom emoji and links to channels show. Neither can ping. It is for an admin's text."""
    return Markup(_ESCAPED_TAG.sub(lambda tag: tag[0].replace("\\", ""), escape(text)))


def without_tags(text: str) -> str:
    """For a member's name that goes inside an admin's text: it looks the same, and disturbs nothing round it."""
    return isolated(_TAG_START.sub("<\u200b", one_line(text)))


def emoji_as_names(text: str) -> str:
    """For a menu's option, where Discord would show a custom emoji's whole code."""
    return _EMOJI.sub(r"\1", text)


def bold(text: str) -> Markup:
    return Markup(f"**{escape(text)}**")


def small(text: str) -> str:
    return f"-# {text}"


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the rest as it is."""
    return text[:1].upper() + text[1:]


def unbroken(text: str) -> str:
    return text.replace(" ", "\N{NO-BREAK SPACE}")


def relative_time(moment: float) -> Markup:
    """Counts down in each reader's client, with no edits."""
    return Markup(f"<t:{round(moment)}:R>")


def clip(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def lines(*parts: str | None) -> str:
    return "\n".join(part for part in parts if part)


def size(text: str) -> int:
    """How much of a message's `MESSAGE_SIZE` the text takes: its characters, or more if they need many bytes."""
    return max(len(text), -(-len(text.encode()) * MESSAGE_SIZE // _MESSAGE_BYTES))


def fit(rows: Sequence[str], room: int, more: Callable[[int], str]) -> str:
    """As many rows as have room, then a line on how many did not. `room` is counted as `size` counts."""
    for shown, row in enumerate(rows):
        room -= size(row) + 1
        if room < 0:
            return lines(*rows[:shown], more(len(rows) - shown))
    return lines(*rows)


def exactly(chance: Fraction) -> str:
    return f"{float(chance):.2%} ({chance})"


def percent(share: float, digits: int = 0) -> str:
    """A chance as a percentage. It shows 0% or 100% only when that is exact."""
    step = 10**-digits
    if 0 < share * 100 < step:
        return f"<{step:.{digits}f}%"
    if 100 - step < share * 100 < 100:
        return f">{100 - step:.{digits}f}%"
    return f"{share * 100:.{digits if 0 < share < 1 else 0}f}%"


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"
