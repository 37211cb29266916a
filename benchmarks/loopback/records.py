"""What the loopback server remembers: channels, messages and interactions. Times are seconds since 1970."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

Json = dict[str, Any]

ANSWER_SECONDS = 3
_DISCORD_EPOCH = 1_420_070_400_000
_CONTAINER = 17


class Snowflakes:
    """Rising ids that hold the real time, as Discord's do."""

    def __init__(self) -> None:
        self._last = 0

    def next(self) -> int:
        self._last = max(self._last + 1, (int(time.time() * 1000) - _DISCORD_EPOCH) << 22)
        return self._last


class Member(NamedTuple):
    id: int
    locale: str = "en-US"
    manages_server: bool = False

    @property
    def name(self) -> str:
        """Short enough that no screen clips it."""
        return f"P{self.id % 10**9:09d}"


class Attachment(NamedTuple):
    id: int
    """In a request, a new file's number, or else the id of one that the message is to keep."""
    filename: str
    size: int
    """0 in a request to keep a file."""
    checksum: int = 0


@dataclass(frozen=True)
class Content:
    """One drawing of a message."""

    components: list[Json]
    upload_bytes: int = 0
    plain: str = ""
    """Text outside any component. It is all that a phone's notification shows."""
    attachments: list[Attachment] = field(default_factory=list)

    @property
    def media(self) -> list[Json]:
        """Each reference to a file."""
        parts = list(_walk(self.components))
        pictures = [item["media"] for part in parts for item in part.get("items", ())]
        return pictures + [part["file"] for part in parts if "file" in part]

    @cached_property
    def text(self) -> str:
        return self.plain + "\n".join(part["content"] for part in _walk(self.components) if "content" in part)

    @cached_property
    def controls(self) -> list[str]:
        return clickable_ids(self.components)

    @property
    def is_boxed(self) -> bool:
        return bool(self.components) and self.components[0]["type"] == _CONTAINER


def clickable_ids(components: list[Json]) -> list[str]:
    parts = _walk(components)
    return [part["custom_id"] for part in parts if "custom_id" in part and not part.get("disabled")]


def _walk(components: list[Json]) -> Iterator[Json]:
    for part in components:
        yield part
        if "components" in part:
            yield from _walk(part["components"])
        if "accessory" in part:
            yield part["accessory"]


@dataclass(eq=False, slots=True)
class Guild:
    id: int
    has_bot: bool = True
    """False if only the `applications.commands` scope was granted. The gateway then never lists the server."""
    community_locale: str | None = None
    """Only a Community server has a language of its own. Any other reports `en-US`."""
    takes_uploads: bool = True


@dataclass(eq=False, slots=True)
class Channel:
    id: int
    guild_id: int
    messages: dict[int, "Message"] = field(default_factory=dict)
    changed: asyncio.Event = field(default_factory=asyncio.Event)
    history: list[tuple[float, Content]] = field(default_factory=list)
    """Every drawing of its public messages, with the time that it arrived."""
    interactions: list["Interaction"] = field(default_factory=list)


class Drawing(NamedTuple):
    """A message was posted or edited."""

    at: float
    channel: Channel
    upload_bytes: int


@dataclass(eq=False, slots=True)
class Message:
    id: int
    channel: Channel
    viewer: Member | None
    """Set on an ephemeral message."""
    content: Content
    deferred: list["Interaction"] = field(default_factory=list)
    """Those that were answered with a promise to draw this message."""


@dataclass(eq=False, slots=True)
class Interaction:
    id: int
    member: Member
    channel: Channel
    action: str
    """A control's id, or a command such as `/highlow`."""
    clicked: Message | None
    seen: Content | None
    """How that message looked when it was clicked."""
    sent_at: float = field(default_factory=time.time)
    listeners: int = 1
    """How many processes received it."""
    answered_at: float | None = None
    """When its first response arrived, which may only have been a deferral."""
    was_deferred: bool = False
    original: Message | None = None
    shown: Content | None = None
    """The first thing that the member saw come of it."""
    shown_at: float | None = None
    told: Content | None = None
    """A private follow-up."""
    _is_shown: asyncio.Event = field(default_factory=asyncio.Event)

    def show(self, content: Content) -> None:
        if self.shown is None:
            self.shown, self.shown_at = content, time.time()
            self._is_shown.set()

    def is_evident_in(self, content: Content) -> bool:
        """Whether this drawing of the clicked message plainly comes after the click took effect."""
        if self.seen is None or content is self.seen:
            return False
        has_sat_down = self.member.name in content.text and self.member.name not in self.seen.text
        return has_sat_down or self.action not in content.controls

    async def wait(self, patience: float = 15) -> None:
        """Until something is shown, the 3 seconds pass in silence, or a deferral outlasts `patience`."""
        with suppress(TimeoutError):
            async with asyncio.timeout(self.sent_at + ANSWER_SECONDS - time.time()):
                await self._is_shown.wait()
        if self.answered_at is not None and self.shown is None:
            with suppress(TimeoutError):
                async with asyncio.timeout(self.sent_at + patience - time.time()):
                    await self._is_shown.wait()
