"""Reading one interaction and answering it."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, NoReturn

import discord

from bot.base.i18n import ENGLISH, language_for, out_of_date, translator
from bot.base.workers import Busy
from bot.engine.lobby import Venue
from bot.engine.subjects import Subject
from bot.engine.table import Person
from bot.transport import discord_clock, layout
from bot.transport.calls import with_interaction
from bot.transport.failures import ALREADY_ACKNOWLEDGED, UNDELIVERED, or_as_text
from bot.transport.handle import TOKEN_SECONDS, MessageHandle
from bot.transport.kept_pictures import KeptPictures
from bot.transport.layout import EPHEMERAL, Payload
from bot.transport.private_messages import Place, PrivateMessages
from bot.ui.parts import Download, Modal, Screen, screen

Interaction = discord.Interaction[Any]
_Reply = discord.InteractionResponseType

QUICK_UPLOAD_BYTES = 100_000
"""A first response must arrive whole within three seconds, so larger downloads follow a deferral."""


class _Fields(dict[str, list[str]]):
    """A form's answers. If one that a handler needs is missing, the form is not one that this version shows."""

    def __missing__(self, name: str) -> NoReturn:
        raise out_of_date()


class Exchange:
    """Handlers say what to show; this picks the call that Discord accepts at that point of the exchange."""

    def __init__(
        self, interaction: Interaction, private_messages: PrivateMessages, *, public: bool = False
    ) -> None:
        self.interaction = interaction
        self.guild_id = interaction.guild_id or 0
        self.person = Person(interaction.user.id, interaction.user.display_name)
        self.t = translator(language_for(interaction.locale.value))
        self.pictures = KeptPictures()
        """A live message replaces this with the pictures that it last sent, so that an answer can keep them."""
        self.changed: dict[str, Subject] = {}
        """What to redraw once the interaction has its answer."""
        self._private_messages = private_messages
        self._arrived_at = discord_clock.now()
        self._is_public = public
        self._is_loading = False
        self._is_answered = False
        self._answering = asyncio.Lock()

    @property
    def venue(self) -> Venue:
        parent_id = getattr(self.interaction.channel, "parent_id", None)
        return Venue(self.interaction.channel_id or 0, parent_id, self._public_language)

    @property
    def _public_language(self) -> str:
        """Only a Community server can set a language in Discord. In any other, the member's own is used."""
        locale, guild = self.interaction.guild_locale, self.interaction.guild
        language = language_for(locale and locale.value)
        is_chosen = language != ENGLISH or (guild is not None and "COMMUNITY" in guild.features)
        return language if is_chosen else self.t.language

    @property
    def message(self) -> discord.Message | None:
        """The message that was clicked, or whose button opened the submitted form."""
        return self.interaction.message

    @property
    def is_on_private_message(self) -> bool:
        return self.message is not None and self.message.flags.ephemeral

    @property
    def values(self) -> list[str]:
        """What was chosen in a menu, or entered anywhere in a form."""
        data: Any = self.interaction.data
        return data.get("values") or [value for values in self.fields.values() for value in values]

    @property
    def value(self) -> str:
        """What was chosen in a menu that takes one choice."""
        if not self.values:
            raise out_of_date()
        return self.values[0]

    @property
    def fields(self) -> dict[str, list[str]]:
        data: Any = self.interaction.data
        inputs = (label["component"] for label in data.get("components", ()) if "component" in label)
        return _Fields({i["custom_id"]: i.get("values", [i.get("value") or ""]) for i in inputs})

    async def tell(self, shown: Screen | str, topic: str | None = None) -> MessageHandle:
        """A new message that only this member sees. It replaces their last one in the channel on the same topic.

        Every notice, which is plain text, has the same topic. A screen's is by default the control that was tapped.
        """
        if isinstance(shown, str):
            shown, topic = screen(shown, colour=None), "notice"
        sent = await self._send(shown, public=False)
        if topic := topic or self.interaction.custom_id:
            self._private_messages.replace(
                Place(self.interaction.channel_id or 0, self.person.id, topic), sent
            )
        return sent

    async def post(self, shown: Screen) -> MessageHandle:
        """A new message for the whole channel."""
        return await self._send(shown, public=True)

    async def update(self, shown: Screen) -> MessageHandle:
        """Redraw the message that was clicked."""
        assert self.message is not None
        handle = self._handle(self.message.id)
        if _is_slow_to_send(shown):
            await self.defer()
        async with self._answering:
            if not self._is_answered:
                with self._unless_acknowledged():
                    self.pictures.check_against(_pictures_on(self.message))
                    await or_as_text(lambda s: self.pictures.send(self._redraw, s, handle.message_id), shown)
                    return handle
            await or_as_text(handle.edit, shown)
        return handle

    async def show(self, shown: Screen, topic: str | None = None) -> MessageHandle:
        """Show it privately: in place of the clicked message if that was private, or else in a new one."""
        return await (self.update(shown) if self.is_on_private_message else self.tell(shown, topic))

    async def ask(self, modal: Modal) -> None:
        async with self._answering:
            if self._is_answered:
                raise Busy  # a modal can only be a first response
            await self._respond(_Reply.modal, layout.modal(modal))

    async def acknowledge(self) -> MessageHandle:
        """Answer a click with no change, for now."""
        assert self.message is not None
        await self.defer()
        return self._handle(self.message.id)

    async def defer(self) -> None:
        """Tell Discord that the answer will come later, unless there is one already."""
        async with self._answering:
            if self._is_answered:
                return
            if self.message is None:
                await self._show_loading(self._is_public)
                return
            with self._unless_acknowledged():
                await self._respond(_Reply.deferred_message_update, Payload({}))

    async def _show_loading(self, public: bool) -> None:
        self._is_loading, self._is_public = True, public
        with self._unless_acknowledged():
            await self._respond(
                _Reply.deferred_channel_message, Payload({} if public else {"flags": EPHEMERAL})
            )

    async def _redraw(self, payload: Payload) -> Any:
        """The message is asked for in return only if it has new attachments, whose ids are worth knowing."""
        query = {"with_response": 1} if payload.files else {}
        receipt = await self._respond(_Reply.message_update, payload, **query)
        return receipt.get("resource", {}).get("message") if payload.files else None

    async def _create(self, payload: Payload) -> Any:
        receipt = await self._respond(_Reply.channel_message, payload, with_response=1)
        return receipt.get("resource", {}).get("message") or {
            "id": receipt["interaction"]["response_message_id"]
        }

    async def _respond(self, kind: discord.InteractionResponseType, payload: Payload, **query: int) -> Any:
        """The one first response."""
        token = self.interaction.token
        json = {"type": kind.value, "data": payload.json} if payload.json else {"type": kind.value}
        path = f"/interactions/{self.interaction.id}/{token}/callback"
        receipt = await with_interaction(
            self.interaction.client, "POST", path, token, Payload(json, payload.files), **query
        )
        self._is_answered = True
        return receipt

    @contextmanager
    def _unless_acknowledged(self) -> Iterator[None]:
        """discord.py repeats a call after a server error, and the first attempt may have landed."""
        try:
            yield
        except discord.HTTPException as error:
            if error.code != ALREADY_ACKNOWLEDGED:
                raise
            self._is_answered = True

    async def _send(self, shown: Screen, public: bool) -> MessageHandle:
        async with self._answering:
            if not self._is_answered and _is_slow_to_send(shown):
                await self._show_loading(public)
            return await or_as_text(lambda s: self._send_as_allowed(s, public), shown)

    async def _send_as_allowed(self, shown: Screen, public: bool) -> MessageHandle:
        if not self._is_answered:
            with self._unless_acknowledged():
                created = await self.pictures.send(self._create, shown, private=not public)
                return self._handle(int(created["id"]))
            # An earlier attempt posted the message. Editing it is a way to learn its id.
            return self._handle(await self._handle(0).edit(shown))
        original = self._handle(0)
        if self._is_loading and public == self._is_public:
            message_id = await original.edit(shown)
            self._is_loading = False
            return self._handle(message_id)
        if self._is_loading:
            # The loading message has the wrong audience, and a follow-up would take its place. So it must go first.
            await original.edit(screen("…", colour=None))
            self._is_loading = False
            with suppress(*UNDELIVERED):
                await original.delete()
        # A follow-up may not carry files, so they come in an edit.
        text = shown.without_files()
        handle = await original.follow_up(text, private=not public)
        if text != shown:
            await or_as_text(handle.edit, shown)
        return handle

    def _handle(self, message_id: int) -> MessageHandle:
        """A handle on the message that the first response made or changed."""
        return MessageHandle(
            self.interaction.client,
            self.interaction.token,
            message_id,
            True,
            self._arrived_at + TOKEN_SECONDS,
            self.pictures,
        )


def _pictures_on(message: discord.Message) -> list[int]:
    """The ids of their attachments."""
    galleries = (part for part in message.components if isinstance(part, discord.MediaGalleryComponent))
    return [item.media.attachment_id or 0 for gallery in galleries for item in gallery.items]


def _is_slow_to_send(shown: Screen) -> bool:
    return sum(len(part.data) for part in shown.parts if isinstance(part, Download)) > QUICK_UPLOAD_BYTES
