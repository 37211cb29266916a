"""What a screen is made of. A plain string is a block of text. `bot.transport.layout` turns these into a message."""

from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum

from msgspec import Struct

from bot.pictures.scene import Scene

BUTTONS_IN_A_ROW = 5
MENU_OPTIONS = 25


class Colour(IntEnum):
    INFORMING = 0x5865F2
    PLAYING = 0x2E9E6B
    WON = 0xF0B93C
    OWING = 0xD0222F
    OVER = 0x80848E


class Style(IntEnum):
    MAIN = 1
    PLAIN = 2
    GO = 3
    DANGER = 4


class Button(Struct, frozen=True):
    label: str
    action: str
    style: Style = Style.PLAIN
    emoji: str | None = None
    disabled: bool = False


class Link(Struct, frozen=True):
    label: str
    url: str


class Row(Struct, frozen=True):
    buttons: tuple[Button | Link, ...]


class Option(Struct, frozen=True):
    label: str
    value: str
    note: str | None = None
    chosen: bool = False


class Source(IntEnum):
    """Where a menu's options come from."""

    LISTED = 3
    ROLES = 6
    CHANNELS = 8


class Menu(Struct, frozen=True):
    action: str
    prompt: str
    options: tuple[Option, ...] = ()
    """For roles and channels, those now chosen, with their ids as values."""
    fewest: int = 1
    most: int = 1
    source: Source = Source.LISTED
    offers_forums: bool = False
    """For channels. A forum holds threads in which people play, but takes no message of its own."""


class Beside(Struct, frozen=True):
    """Text with a button at its side."""

    text: str
    button: Button | Link


class Picture(Struct, frozen=True):
    scene: Scene
    alt: str
    text: str = ""
    """The picture's facts as message text. It stands in the picture's place wherever that is not shown."""
    strip: "Picture | None" = None
    """A second image, shown just above. Each of the two is uploaded only when it changes. `text` covers both."""


class Download(Struct, frozen=True):
    name: str
    data: bytes


class Divider(Struct, frozen=True):
    pass


Part = str | Row | Menu | Beside | Picture | Download | Divider


class Screen(Struct, frozen=True):
    parts: tuple[Part, ...]
    colour: Colour | None
    """None for a bare message, with no box round it."""
    pings: tuple[int, ...] = ()
    role_pings: tuple[int, ...] = ()

    def without_files(self) -> "Screen":
        """A picture gives way to its text. A download has none, so its name stays, struck out."""
        parts = (f"📎 ~~{part.name}~~" if isinstance(part, Download) else part for part in self.parts)
        return Screen(as_text(parts), self.colour, self.pings, self.role_pings)


def images(parts: Iterable[Part | None]) -> Iterator[tuple[str, Picture]]:
    """Each picture and strip from top to bottom, with a file name that stays the same if a strip comes or goes."""
    for number, picture in enumerate(part for part in parts if isinstance(part, Picture)):
        if picture.strip:
            yield f"strip{number}.png", picture.strip
        yield f"cards{number}.png", picture


def as_text(parts: Iterable[Part | None]) -> tuple[Part, ...]:
    """The parts, with each picture's text in its place."""
    return tuple(filter(None, (part.text if isinstance(part, Picture) else part for part in parts)))


class TextInput(Struct, frozen=True):
    """A box to type in, inside a modal."""

    action: str
    value: str = ""
    example: str = ""
    longest: int = 100
    is_long: bool = False
    required: bool = True


class Field(Struct, frozen=True):
    label: str
    input: TextInput | Menu
    """Its `action` is the name under which the answer comes back."""
    note: str | None = None


class Modal(Struct, frozen=True):
    title: str
    action: str
    fields: tuple[Field, ...]


def screen(*parts: Part | None, colour: Colour | None = Colour.INFORMING) -> Screen:
    """Whatever is empty or None is left out."""
    return Screen(tuple(filter(None, parts)), colour)


def row(*buttons: Button | Link | None) -> Row | None:
    present = tuple(filter(None, buttons))
    return Row(present) if present else None


def rows(buttons: Sequence[Button], width: int = BUTTONS_IN_A_ROW) -> Iterable[Row]:
    return (Row(tuple(buttons[start : start + width])) for start in range(0, len(buttons), width))


def action(verb: str, *arguments: object) -> str:
    """A control's id: the verb that `bot.transport.router` looks up, and its handler's arguments."""
    return "|".join([verb, *map(str, arguments)])
