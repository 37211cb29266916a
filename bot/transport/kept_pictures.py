"""Keeping a picture that is already on a message, in place of drawing and uploading it again."""

import logging
from collections.abc import Awaitable, Callable, Collection
from typing import Any

import discord

from bot.transport import layout
from bot.transport.failures import may_be_about_files
from bot.transport.layout import Payload
from bot.ui.parts import Screen, images

log = logging.getLogger(__name__)

Call = Callable[[Payload], Awaitable[Any]]
"""Sends a body and returns the message as Discord's JSON. If nothing was uploaded, it may return None."""


class KeptPictures:
    """The pictures that were last sent to one message.

    A picture is kept by its attachment's id. An attachment never changes, and Discord refuses an id that is no
    longer on the message. So whatever else has edited the message, the wrong picture cannot be shown.
    """

    __slots__ = ("_attachment_ids", "_message_id", "_scenes")

    def __init__(self) -> None:
        self._message_id = 0
        self._scenes: tuple[int, ...] = ()  # the hash of each, with its file name
        self._attachment_ids: tuple[int, ...] = ()

    def check_against(self, seen: Collection[int]) -> None:
        """Forget the attachments unless the clicked message still has them all, since Discord would refuse them."""
        if not all(attachment_id in seen for attachment_id in self._attachment_ids):
            self._attachment_ids = ()

    async def send(self, call: Call, shown: Screen, message_id: int = 0, *, private: bool = False) -> Any:
        """Edit that message, or with no id make a new one. Returns what `call` does."""
        scenes = {name: hash((name, picture.scene)) for name, picture in images(shown.parts)}
        on_message = self._attachment_ids if message_id == self._message_id else ()
        held = dict(zip(self._scenes, on_message, strict=False))
        kept = {name: held[scene] for name, scene in scenes.items() if scene in held}
        self._attachment_ids = ()  # a call that fails may still have changed the message
        try:
            message = await call(layout.message(shown, private=private, kept=kept))
        except discord.HTTPException as error:
            if not (kept and may_be_about_files(error)):
                raise
            log.info("Discord would not keep a picture, so it is uploaded again: %s", error)
            kept = {}
            message = await call(layout.message(shown, private=private))
        ids = layout.attachment_ids(message.get("components", ())) if message else list(kept.values())
        if len(ids) == len(scenes):
            self._message_id = int(message["id"]) if message else message_id
            self._scenes, self._attachment_ids = tuple(scenes.values()), tuple(ids)
        return message
