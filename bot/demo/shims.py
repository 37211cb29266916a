"""Everything that reaches into SimCord's private parts, which is why its version is pinned."""

import asyncio
from collections.abc import Mapping
from io import BytesIO
from typing import Any

import simcord
from PIL import Image
from simcord.preview._media import MediaInfo, MediaWorker


def settle_quickly() -> None:
    """SimCord otherwise polls every 50 ms to see whether the bot has finished."""
    defaults: Any = simcord.Env._settle_internal.__kwdefaults__
    defaults["idle"] = 0.001


def show_pictures_quickly() -> None:
    """SimCord otherwise starts a process to check each picture. The bot's own are plain PNGs, and need no check."""

    async def validate(worker: MediaWorker, key: str, blob: bytes, **unused: object) -> MediaInfo:
        width, height = Image.open(BytesIO(blob)).size
        return MediaInfo("PNG", width, height, 1, len(blob), blob, "image/png", capture=blob, poster=blob)

    MediaWorker.validate = validate  # type: ignore[assignment]


def speak(env: simcord.Env, server: str, members: Mapping[int, str]) -> None:
    """Give interactions a language; SimCord's is always en-US. `members` holds those who differ, by id."""

    def set_locale(event: str, payload: Any) -> None:
        if event == "INTERACTION_CREATE" and "member" in payload:
            payload["guild_locale"] = server
            payload["locale"] = members.get(int(payload["member"]["user"]["id"]), server)

    env.backend.subscribers.insert(0, set_locale)


def take_turns(preview: Any) -> asyncio.Lock:
    """Make the browser's actions wait for the returned lock, and show them in the other tabs too.

    SimCord fails an action that arrives while time is being advanced.
    """
    lock, act = asyncio.Lock(), preview._action

    async def in_turn(page_id: str | None, body: Any) -> Any:
        async with lock:
            calls = len(preview.env.http_requests)
            result = await act(page_id, body)
            if len(preview.env.http_requests) != calls:
                for page in [page for page in preview._pages.values() if page.id != page_id]:
                    if page.id in preview._pages:
                        preview._publish(page, reason="refresh")
            return result

    preview._action = in_turn
    return lock
