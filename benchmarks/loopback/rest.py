"""The HTTP side: routes, rate limits and injected faults."""

import asyncio
import re
import zlib
from collections import Counter, defaultdict, deque
from collections.abc import Callable
from copy import deepcopy
from typing import Any

import msgspec
from aiohttp import web

from benchmarks.loopback import payloads
from benchmarks.loopback.limits import GLOBAL, PER_CHANNEL, PER_TOKEN, RateLimits
from benchmarks.loopback.records import Attachment, Content, Interaction, Json, Message
from benchmarks.loopback.world import Refused, World

PREFIX = "/api/v10/"
_INJECTED_WAIT = 0.2
_FILE_NUMBER = re.compile(rb'name="files\[(\d+)\]"')

Uploads = dict[int, bytes]
"""A request's files, by their numbers."""


class Rest:
    """Routes go by the first word of their path: `interactions`, `webhooks`, `channels`, `applications`..."""

    def __init__(self, world: World, token: str) -> None:
        self.limits: RateLimits | None = None
        self.needs_user_agent = True
        self.delay: Callable[[], float] | None = None
        """Seconds that each request spends on its way here."""
        self.failures: defaultdict[str, deque[int]] = defaultdict(deque)
        """By route, the statuses that its next requests get instead of being served."""
        self.outage: int | None = None
        """While this is set, every request gets that status."""
        self.hangs = 0
        """So many of the next requests are neither served nor answered."""
        self.abandoned = 0
        """How many of those the bot has hung up on."""
        self.lost_replies = 0
        """So many of the next requests are served, and then told of a server error all the same."""
        self.requests: Counter[str] = Counter()
        """By route."""
        self.errors: Counter[int] = Counter()
        """By Discord's error code, or by status where there is none."""
        self.commands: list[Json] = []
        self.application: Json = dict(payloads.APPLICATION)
        self.on_request: Callable[[str, str, Any], None] | None = None
        """Told each request's method, path and JSON."""
        self._world = world
        self._authorization = f"Bot {token}"

    async def serve(self, request: web.BaseRequest) -> web.Response:
        path = request.path.removeprefix(PREFIX).split("/")
        try:
            body, uploads = _parse(await request.content.read(), request.headers.get("Content-Type", ""))
        except ConnectionError:  # the bot was killed in mid-sentence
            return web.Response(status=400)
        self.requests[path[0]] += 1
        if self.on_request is not None:
            self.on_request(request.method, "/" + "/".join(path), deepcopy(body))  # serving it changes it
        if self.needs_user_agent and not request.headers.get("User-Agent", "").startswith("DiscordBot ("):
            return self._error(Refused(403, 40333, "A request must name its library in User-Agent"))
        if (fault := await self._inject_fault(request, path[0])) is not None:
            return fault

        headers: dict[str, str] = {}
        if path[0] not in ("interactions", "webhooks"):
            if request.headers.get("Authorization") != self._authorization:
                return self._error(Refused(401, 0, "401: Unauthorized"))
            if self.limits and (window := self.limits.spend(GLOBAL)).is_exceeded:
                return self._too_many(window.seconds_left, is_global=True)
        if self.limits and path[0] in ("channels", "webhooks"):
            limit, subject = (PER_CHANNEL, path[1]) if path[0] == "channels" else (PER_TOKEN, path[2])
            if (window := self.limits.spend(limit, subject)).is_exceeded:
                return self._too_many(window.seconds_left)
            headers = window.headers()
        try:
            reply = self._route(request.method, path, body, uploads)
            if self.lost_replies:
                self.lost_replies -= 1
                raise Refused(502, 0, "Injected")
            is_unwanted = path[0] == "interactions" and "with_response" not in request.query
            return _reply(None if is_unwanted else reply, headers=headers)
        except Refused as refusal:
            return self._error(refusal)

    async def _inject_fault(self, request: web.BaseRequest, route: str) -> web.Response | None:
        if self.delay is not None:
            await asyncio.sleep(self.delay())
        if self.hangs:
            self.hangs -= 1
            while request.transport is not None:  # noqa: ASYNC110  (aiohttp sets no event for this)
                await asyncio.sleep(0.05)
            self.abandoned += 1
            return web.Response(status=400)
        status = self.failures[route].popleft() if self.failures[route] else self.outage
        if status is None:
            return None
        return (
            self._too_many(_INJECTED_WAIT) if status == 429 else self._error(Refused(status, 0, "Injected"))
        )

    def _route(self, method: str, path: list[str], body: Any, uploads: Uploads) -> object:
        world = self._world
        match method, *path:
            case "POST", "interactions", _, token, "callback":
                data = body.get("data") or {}
                content = _content(data, uploads)
                return _receipt(world.respond(token, body["type"], content, _is_private(data)), body["type"])
            case "POST", "webhooks", _, token:
                content = _content(body, uploads)
                return payloads.message(world.follow_up(world.holder_of(token), content, _is_private(body)))
            case "PATCH" | "DELETE", "webhooks", _, token, "messages", message_id:
                holder = world.holder_of(token)
                message = world.message(holder.channel, message_id, holder)
                return self._change(message, body and _content(body, uploads), holder)
            case "POST", "channels", channel_id, "messages":
                return payloads.message(world.post(world.channel(channel_id), _content(body, uploads)))
            case "PATCH" | "DELETE", "channels", channel_id, "messages", message_id:
                message = world.message(world.channel(channel_id), message_id)
                return self._change(message, body and _content(body, uploads), None)
            case "GET", "users", "@me":
                return payloads.BOT_USER
            case "GET", "oauth2", "applications", "@me":
                return self.application
            case "PUT", "applications", _, "commands":
                self.commands = body
                return []
        raise Refused(404, 0, "404: Not Found")

    def _change(self, message: Message, content: Content | None, through: Interaction | None) -> Json | None:
        """Edit the message, or with no content delete it."""
        if content is None:
            self._world.delete(message)
            return None
        self._world.edit(message, content, through)
        return payloads.message(message)

    def _error(self, refusal: Refused) -> web.Response:
        self.errors[refusal.code or refusal.status] += 1
        return _reply({"message": str(refusal), "code": refusal.code}, refusal.status)

    def _too_many(self, seconds: float, is_global: bool = False) -> web.Response:
        self.errors[429] += 1
        body = {"message": "You are being rate limited.", "retry_after": seconds, "global": is_global}
        # Without `Via`, discord.py takes a 429 for a ban by Cloudflare.
        return _reply(body, 429, {"Via": "1.1 loopback"})


def _parse(body: bytes, content_type: str) -> tuple[Any, Uploads]:
    """The JSON, and the files. aiohttp's own multipart reader would cost more than all the rest."""
    _, is_multipart, boundary = content_type.partition("boundary=")
    if not is_multipart:
        return msgspec.json.decode(body or b"null"), {}
    payload, uploads = None, {}
    for part in body.split(f"--{boundary}".encode())[1:-1]:
        head, _, data = part.partition(b"\r\n\r\n")
        if b"payload_json" in head:
            payload = msgspec.json.decode(data)
        elif number := _FILE_NUMBER.search(head):
            uploads[int(number[1])] = data.removesuffix(b"\r\n")
    return payload, uploads


def _content(data: Json, uploads: Uploads) -> Content:
    attachments = []
    for listed in data.get("attachments") or ():
        file = uploads.get(int(listed["id"]), b"")
        attachments.append(
            Attachment(int(listed["id"]), listed.get("filename", ""), len(file), zlib.crc32(file))
        )
    upload_bytes = sum(map(len, uploads.values()))
    return Content(data.get("components") or [], upload_bytes, data.get("content") or "", attachments)


def _is_private(data: Json) -> bool:
    return bool(data.get("flags", 0) & payloads.EPHEMERAL)


def _receipt(interaction: Interaction, kind: int) -> Json:
    assert interaction.original is not None
    about = {
        "id": str(interaction.id),
        "type": 3 if interaction.clicked else 2,
        "response_message_id": str(interaction.original.id),
    }
    drawn = {} if interaction.was_deferred else {"message": payloads.message(interaction.original)}
    return {"interaction": about, "resource": {"type": kind, **drawn}}


def _reply(body: object, status: int = 200, headers: dict[str, str] | None = None) -> web.Response:
    if body is None:
        return web.Response(status=204, headers=headers)
    # discord.py reads a body as JSON only if the type has no charset.
    headers = {"Content-Type": "application/json", **(headers or {})}
    return web.Response(body=msgspec.json.encode(body), status=status, headers=headers)
