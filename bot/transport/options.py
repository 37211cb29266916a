"""What several commands' options share."""

import logging
from collections.abc import Awaitable, Callable, Coroutine, Mapping
from typing import Any

import discord
from discord.app_commands import Choice, locale_str

from bot.base.i18n import Refusal
from bot.base.markup import clip
from bot.base.spreadsheets import MEGABYTE
from bot.base.workers import Busy
from bot.transport.exchange import Interaction
from bot.transport.failures import UNDELIVERED
from bot.transport.request import Request
from bot.transport.router import router_of
from bot.ui.parts import MENU_OPTIONS
from db.connect import DatabaseProblem
from games.errors import Explained

log = logging.getLogger(__name__)


def choices(names: Mapping[Any, str]) -> list[Choice[str]]:
    """A name may end in a hint for translators, which the catalogs need and Discord must not show."""
    return [
        Choice(name=locale_str(name.partition("|")[0], with_hint=name), value=str(value))
        for value, name in names.items()
    ]


def suggesting(
    candidates: Callable[[Request], Awaitable[Mapping[str, str]]],
) -> Callable[[Interaction, str], Coroutine[Any, Any, list[Choice[str]]]]:
    """Make an autocomplete from a function that gives a label for each value. If refused, it suggests nothing."""

    async def suggest(interaction: Interaction, typed: str) -> list[Choice[str]]:
        request = router_of(interaction).request(interaction)
        try:
            with request.admission.admitted(request.person.id):
                labels = await candidates(request)
        except (Explained, DatabaseProblem, Busy):
            return []
        found = [(value, label) for value, label in labels.items() if typed.casefold() in label.casefold()]
        return [Choice(name=clip(label, 100), value=value) for value, label in found[:MENU_OPTIONS]]

    return suggest


async def download(file: discord.Attachment, limit: int) -> bytes:
    if file.size > limit:
        raise Refusal("That file is too big. The limit is {limit} MB.", limit=limit // MEGABYTE)
    try:
        return await file.read()
    except UNDELIVERED as error:
        log.warning("Could not download an attachment: %s", error)
        raise Refusal("I could not download that file. Attach it again.") from error
