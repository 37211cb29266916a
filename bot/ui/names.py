"""People as screens show them. This is the one way for a name into text, and the one way into a picture."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from bot.base.i18n import Translator
from bot.base.markup import Markup, escape, isolated, one_line
from bot.engine.notes import Note
from bot.pictures.colours import PAPER, mark_emoji
from bot.pictures.lettering import is_legible
from bot.pictures.scene import Align, Tag

Names = Mapping[int, str]
"""Members' last known names."""

MARK = Note("mark", int, 0)
"""On a seat, the mark that its player keeps for a whole event. Without it, a seat's mark is its number."""
FULL = 32
BRIEF = 14
"""Widths of a name in columns, of which a Chinese character or an emoji takes two."""
_MOST_STACKED = 3
"""Accents on one letter. No language needs more, and a tall pile covers the lines above."""
_JOINER = "\N{ZERO WIDTH JOINER}"


class Player(NamedTuple):
    name: str
    """As its owner typed it."""
    mark: int | None = None
    """From 1. It is shown as that number on a colour. Someone who is at no table and in no event has none."""
    has_namesake: bool = False
    """Someone else here has the same brief name, so the mark and the end of the name are always shown."""

    @property
    def badge(self) -> str:
        """The mark as text."""
        return f"{mark_emoji(self.mark)}{self.mark}" if self.mark else ""

    @property
    def needs_mark(self) -> bool:
        """Whether the name alone would not say who this is in a picture."""
        return self.has_namesake or not is_legible(self.name)

    def text(self, width: int = FULL, *, marked: bool = False) -> Markup:
        """For a message. A line of a list is `marked`; a sentence has the mark only where it is needed."""
        return Markup(self._badged(escape(_clip(self.name, width, self.has_namesake)), marked))

    def plain(self, width: int = FULL, *, marked: bool = False) -> str:
        """For where Discord reads no markup: a button, a menu or a picture's alt text."""
        return self._badged(isolated(_clip(self.name, width, self.has_namesake)), marked)

    def tag(
        self, x: int, y: int, room: int, height: int = 28, colour: str = PAPER, align: Align = Align.LEFT
    ) -> Tag:
        """For a picture: the mark, and as much of the name as can be drawn in `room` pixels."""
        return Tag(self.name, self.mark, x, y, height, colour, align, room, self.has_namesake)

    def _badged(self, name: str, marked: bool) -> str:
        return (
            f"{self.badge}\N{NO-BREAK SPACE}{name}" if self.mark and (marked or self.has_namesake) else name
        )


def roster(names: Sequence[str], marks: Iterable[int | None] | None = None) -> list[Player]:
    """People who are shown together. Unless marks are given, they are numbered from 1."""
    looks = [_clip(name, BRIEF, False).casefold() for name in names]
    counts = Counter(looks)
    numbers = range(1, len(names) + 1) if marks is None else marks
    return [
        Player(name, mark, counts[look] > 1) for name, mark, look in zip(names, numbers, looks, strict=True)
    ]


def name_of(t: Translator, names: Names, user_id: int | None) -> str:
    return names.get(user_id or 0) or t("Someone")


def listed_names(t: Translator, names: Names, members: Sequence[int | None], viewer: int) -> list[str]:
    """For standings in which nobody has a mark: each name short enough for one line, and the viewer's in bold."""
    players = roster([name_of(t, names, member) for member in members], [None] * len(members))
    texts = [player.text(BRIEF) for player in players]
    return [f"**{text}**" if member == viewer else text for member, text in zip(members, texts, strict=True)]


@lru_cache(maxsize=4096)
def _clip(name: str, width: int, keeps_end: bool) -> str:
    letters = _letters(one_line(name))
    widths = [1 + (unicodedata.east_asian_width(letter[0]) in "WF") for letter in letters]
    if sum(widths) <= width:
        return "".join(letters)
    for_end = width // 2 - 1 if keeps_end else 0
    start = sum(used < width - for_end for used in accumulate(widths))
    end = sum(used <= for_end for used in accumulate(reversed(widths)))
    return "".join(letters[:start]).rstrip() + "…" + "".join(letters[len(letters) - end :]).lstrip()


def _letters(name: str) -> list[str]:
    """What a reader takes for one character stays together: a letter and its accents, or joined emoji."""
    letters: list[str] = []
    for character in name:
        is_accent = unicodedata.category(character) in ("Mn", "Me")
        if not letters or not (is_accent or _JOINER in (character, letters[-1][-1])):
            letters.append(character)
        elif not is_accent or character == "\N{VARIATION SELECTOR-16}" or len(letters[-1]) <= _MOST_STACKED:
            letters[-1] += character
    return letters
