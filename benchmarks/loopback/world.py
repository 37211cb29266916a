"""Discord's rules for interactions and messages, apart from how they travel."""

import time
from collections.abc import Callable

from benchmarks.loopback import payloads
from benchmarks.loopback.records import (
    ANSWER_SECONDS,
    Attachment,
    Channel,
    Content,
    Drawing,
    Guild,
    Interaction,
    Member,
    Message,
    Snowflakes,
)

NEW_MESSAGE, LOADING, SILENT_DEFER, UPDATE = 4, 5, 6, 7


class Refused(Exception):
    def __init__(self, status: int, code: int, reason: str) -> None:
        super().__init__(reason)
        self.status, self.code = status, code


class World:
    def __init__(self) -> None:
        self.ids = Snowflakes()
        self.token_seconds: float = 15 * 60
        self.guilds: dict[int, Guild] = {}
        self.channels: dict[int, Channel] = {}
        self.interactions: dict[str, Interaction] = {}
        """By token."""
        self.echoes: list[tuple[str, Message]] = []
        """Changes to public messages that the gateway has yet to tell the bot of, each with its event."""
        self.drawings: list[Drawing] = []
        self.on_drawn: Callable[[Message], None] = lambda message: None

    def begin(self, member: Member, channel: Channel, action: str, clicked: Message | None) -> Interaction:
        seen = clicked.content if clicked else None
        interaction = Interaction(self.ids.next(), member, channel, action, clicked, seen)
        self.interactions[payloads.token(interaction)] = interaction
        channel.interactions.append(interaction)
        return interaction

    def forget_deferrals(self) -> None:
        """The process that deferred them is dead, so no later edit is an answer to them."""
        for channel in self.channels.values():
            for message in channel.messages.values():
                message.deferred.clear()

    def respond(self, token: str, kind: int, content: Content, is_private: bool) -> Interaction:
        """The one first response."""
        interaction, now = self.interactions.get(token), time.time()
        if interaction is not None and interaction.answered_at is not None:
            raise Refused(400, 40060, "Interaction has already been acknowledged.")
        if interaction is None or now > interaction.sent_at + ANSWER_SECONDS:
            raise Refused(404, 10062, "Unknown interaction")
        if kind in (NEW_MESSAGE, LOADING):
            message = self.post(interaction.channel, content, interaction.member if is_private else None)
        elif kind in (SILENT_DEFER, UPDATE) and interaction.clicked is not None:
            message = interaction.clicked
        else:
            raise Refused(400, 50035, "Invalid Form Body")
        if kind == UPDATE:
            self.edit(message, content, interaction)
        interaction.answered_at, interaction.original = now, message
        if kind in (LOADING, SILENT_DEFER):
            interaction.was_deferred = True
            message.deferred.append(interaction)
            if interaction.is_evident_in(message.content):  # an edit overtook the deferral
                interaction.show(message.content)
        else:
            interaction.show(content)
        return interaction

    def holder_of(self, token: str) -> Interaction:
        interaction = self.interactions.get(token)
        if interaction is None or interaction.answered_at is None:
            raise Refused(404, 10015, "Unknown Webhook")
        if time.time() > interaction.sent_at + self.token_seconds:
            raise Refused(401, 50027, "Invalid Webhook Token")
        return interaction

    def follow_up(self, interaction: Interaction, content: Content, is_private: bool) -> Message:
        message = self.post(interaction.channel, content, interaction.member if is_private else None)
        if is_private:
            interaction.told = content
        interaction.show(content)
        return message

    def channel(self, channel_id: str) -> Channel:
        if (channel := self.channels.get(int(channel_id))) is None:
            raise Refused(404, 10003, "Unknown Channel")
        if not self.guilds[channel.guild_id].has_bot:
            raise Refused(403, 50001, "Missing Access")
        return channel

    def message(self, channel: Channel, message_id: str, through: Interaction | None = None) -> Message:
        """An ephemeral message can be reached only through a token."""
        original = through and through.original
        message = channel.messages.get(
            original.id if original and message_id == "@original" else int(message_id)
        )
        if message is None or (message.viewer and through is None):
            raise Refused(404, 10008, "Unknown Message")
        return message

    def post(self, channel: Channel, content: Content, viewer: Member | None = None) -> Message:
        self._take_files(channel, content, [])
        message = Message(self.ids.next(), channel, viewer, content)
        channel.messages[message.id] = message
        self._announce("MESSAGE_CREATE", message)
        return message

    def edit(self, message: Message, content: Content, through: Interaction | None = None) -> None:
        self._take_files(message.channel, content, message.content.attachments)
        message.content = content
        for waiting in message.deferred:
            # An edit through an older token may have been on its way already, and then shows nothing new.
            if through is None or through.id >= waiting.id or waiting.is_evident_in(content):
                waiting.show(content)
        message.deferred = [waiting for waiting in message.deferred if waiting.shown is None]
        self._announce("MESSAGE_UPDATE", message)

    def delete(self, message: Message) -> None:
        del message.channel.messages[message.id]
        self._announce("MESSAGE_DELETE", message)

    def _take_files(self, channel: Channel, content: Content, held: list[Attachment]) -> None:
        """Give new files their ids, and point the components at them. `held` are those that can be kept."""
        if content.upload_bytes and not self.guilds[channel.guild_id].takes_uploads:
            raise Refused(403, 400001, "Access to file uploads has been limited for this guild")
        keepable = {(file.id, file.filename): file for file in held}
        files = {}
        for file in content.attachments:
            taken = file._replace(id=self.ids.next()) if file.size else keepable.get((file.id, file.filename))
            if taken is None:
                raise Refused(400, 50035, "Invalid Form Body: the message has no such attachment")
            files[f"attachment://{file.filename}"] = taken
        for media in content.media:
            if (named := files.get(media["url"])) is None:
                raise Refused(400, 50035, "Invalid Form Body: the referenced attachment was not found")
            media.update(payloads.media(channel, named))
        content.attachments[:] = files.values()
        self.drawings.append(Drawing(time.time(), channel, content.upload_bytes))

    def _announce(self, event: str, message: Message) -> None:
        channel = message.channel
        if message.viewer is None and event != "MESSAGE_DELETE":
            channel.history.append((time.time(), message.content))
        if message.viewer is None and self.guilds[channel.guild_id].has_bot:
            self.echoes.append((event, message))
        if event != "MESSAGE_DELETE":
            self.on_drawn(message)
        channel.changed.set()
