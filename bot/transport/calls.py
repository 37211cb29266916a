"""Requests to Discord. They pass through discord.py for its rate limits and retries, and no more.

Its own ways to send build a form for aiohttp and parse each reply into a `Message`, which together cost
more than the rest of a click. This is the one module that leans on its inner parts.
"""

import json
import secrets
from collections.abc import Sequence
from functools import lru_cache
from io import BytesIO
from typing import Any
from urllib.parse import urlencode

import aiohttp
import discord
from discord.http import HTTPClient, Route, handle_message_parameters
from discord.webhook.async_ import async_context
from yarl import URL

from bot.transport.layout import Json, Payload, galleries
from bot.transport.timeouts import time_limit
from bot.ui.parts import Download

_NOTHING = Payload({})
_BOUNDARY = secrets.token_hex(16)
_FORM = {"Content-Type": f"multipart/form-data; boundary={_BOUNDARY}"}
_JSON_PART = f'--{_BOUNDARY}\r\nContent-Disposition: form-data; name="payload_json"\r\n\r\n'
_FILE_PART = (
    f'\r\n--{_BOUNDARY}\r\nContent-Disposition: form-data; name="files[{{}}]"; filename="{{}}"\r\n'
    "Content-Type: application/octet-stream\r\n\r\n"
)
_LAST_PART = f"\r\n--{_BOUNDARY}--\r\n".encode()


async def with_interaction(
    client: discord.Client, method: str, path: str, token: str, payload: Payload = _NOTHING, **query: int
) -> Any:
    """A call that an interaction's token authorises, which is free of the global rate limit."""
    route = Route(method, path)
    route.webhook_token = token
    return await async_context.get().request(
        route,
        _Session(client.http, payload.files),  # type: ignore[arg-type]
        payload=payload.json or None,
        files=_as_files(payload.files),
        params=query,
    )


async def with_bot_token(client: discord.Client, route: Route, payload: Payload) -> Any:
    if not payload.files:
        return await client.http.request(route, json=payload.json)
    with handle_message_parameters(files=_as_files(payload.files)) as usual:
        form = usual.multipart or []
        form[0]["value"] = json.dumps(payload.json)
        return await client.http.request(route, files=usual.files, form=form)


def skip_clicked_components(client: discord.Client) -> None:
    """A click comes with its whole message, of which only the id, flags and pictures are ever read."""
    parsers = client._connection.parsers
    parse = parsers["INTERACTION_CREATE"]

    def parse_less(event: Json) -> None:
        if message := event.get("message"):
            pictures = galleries(message.get("components", ()))
            event = event | {"message": message | {"components": pictures, "attachments": []}}
        parse(event)

    parsers["INTERACTION_CREATE"] = parse_less


def skip_echoes(client: discord.Client) -> None:
    """The gateway repeats each public message that the bot posts or edits. No edit is ever read, whoever made it."""
    parsers = client._connection.parsers
    parse_new = parsers["MESSAGE_CREATE"]

    def parse_unless_own(event: Json) -> None:
        if client.user is None or int(event["author"]["id"]) != client.user.id:
            parse_new(event)

    parsers["MESSAGE_CREATE"] = parse_unless_own
    parsers["MESSAGE_UPDATE"] = lambda event: None


def _as_files(files: Sequence[Download]) -> list[discord.File]:
    return [discord.File(BytesIO(file.data), file.name) for file in files]


@lru_cache(maxsize=8)
def _plain_session(http: HTTPClient) -> aiohttp.ClientSession:
    """It shares discord.py's connections, and closes with them. Its hooks and cookies would slow every call."""
    return aiohttp.ClientSession(
        connector=http.connector,
        connector_owner=False,
        cookie_jar=aiohttp.DummyCookieJar(),
        headers={"User-Agent": http.user_agent},
        proxy=http.proxy,
    )


class _Session:
    """Takes the HTTP session's place in a call that an interaction's token authorises.

    It adds the bot's proxy, User-Agent and time limit, which discord.py leaves off, and sends files as one
    ready-made body.
    """

    def __init__(self, http: HTTPClient, files: Sequence[Download]) -> None:
        self._http = http
        self._files = files

    def request(
        self, method: str, url: str, *, data: str | None, headers: Json, params: Json, **unused: object
    ) -> Any:
        body = self._form(data or "") if self._files else data
        return _plain_session(self._http).request(
            method,
            URL(url + "?" * bool(params) + urlencode(params), encoded=True),
            data=body,
            headers=_FORM if self._files else headers,
            timeout=time_limit(len(body or "")),
        )

    def _form(self, payload: str) -> bytes:
        body = [(_JSON_PART + payload).encode()]
        for number, file in enumerate(self._files):
            body += _FILE_PART.format(number, file.name).encode(), file.data
        return b"".join([*body, _LAST_PART])
