"""The one way in. Every command, click and form passes here, and is answered whatever goes wrong."""

import asyncio
import functools
import inspect
import logging
import time
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Any, Concatenate, ParamSpec, TypeVar

from bot import logs
from bot.wire.failures import AUTOMOD, INVALID_BODY, UNDELIVERED, code_of
from bot.wire.request import AlreadyDone, Interaction, Request
from bot.words import Refusal
from bot.workers import Busy
from db.connect import DatabaseProblem
from games.errors import Explained

log = logging.getLogger(__name__)

Parameters = ParamSpec("Parameters")
Handler = TypeVar("Handler", bound=Callable[..., Awaitable[None]])

DEFER_AFTER_SECONDS = 1.5
"""Of the three that Discord allows. The rest is for a slow network and a busy event loop."""

_CONTROLS: dict[str, tuple[Callable[..., Awaitable[None]], list[Callable[[str], object]]]] = {}


def control(verb: str) -> Callable[[Handler], Handler]:
    """Handle controls whose id is `action(verb, ...)`. Each argument is converted by its annotation."""

    def register(handler: Handler) -> Handler:
        _, *parameters = inspect.signature(handler).parameters.values()
        _CONTROLS[verb] = handler, [parameter.annotation for parameter in parameters]
        return handler

    return register


def answered(
    *, public: bool = False
) -> Callable[
    [Callable[Concatenate[Request, Parameters], Awaitable[None]]],
    Callable[Concatenate[Interaction, Parameters], Coroutine[Any, Any, None]],
]:
    """Let a slash command take a `Request`. `public` says who sees the answer if it has to be deferred."""

    def wrap(
        handler: Callable[Concatenate[Request, Parameters], Awaitable[None]],
    ) -> Callable[Concatenate[Interaction, Parameters], Coroutine[Any, Any, None]]:
        @functools.wraps(handler)
        async def callback(
            interaction: Interaction, /, *args: Parameters.args, **options: Parameters.kwargs
        ) -> None:
            await serve(
                Request(interaction, public=public), lambda request: handler(request, *args, **options)
            )

        return callback

    return wrap


async def route(interaction: Interaction) -> None:
    await serve(Request(interaction), _dispatch)


async def _dispatch(request: Request) -> None:
    verb, *texts = (request.interaction.custom_id or "").split("|")
    try:
        handler, converters = _CONTROLS[verb]
        arguments = [convert(text) for convert, text in zip(converters, texts, strict=True)]
    except (KeyError, ValueError):
        raise Refusal("That control is out of date. Run the command again.") from None
    await handler(request, *arguments)


async def serve(request: Request, handler: Callable[[Request], Awaitable[None]]) -> None:
    bot, started = request.bot, time.perf_counter()
    logs.about_nothing()
    logs.about(server=request.guild_id, interaction=request.interaction.id)
    alarm = asyncio.get_running_loop().call_later(DEFER_AFTER_SECONDS, lambda: bot.spawn(_defer(request)))
    ending = "done"
    try:
        with bot.gate.admitted(request.person.id):
            if not request.guild_id:
                raise Refusal("Cardnight is played in a server, not in direct messages.")
            await handler(request)
    except AlreadyDone:
        ending = "duplicate"
    except Exception as error:
        ending, explanation = _explain(request, error)
        if explanation:
            with suppress(*UNDELIVERED):
                await request.tell(explanation)
    finally:
        alarm.cancel()
        for table in request.changed.values():
            bot.courier.show(table)
        if bot.health is not None:
            bot.health.count(ending, time.perf_counter() - started)


async def _defer(request: Request) -> None:
    with suppress(*UNDELIVERED):
        await request.defer()


def _explain(request: Request, error: Exception) -> tuple[str, str | None]:
    """A word for the metrics, and what to tell the member."""
    t = request.t
    if isinstance(error, Explained):
        return "refused", t.explain(error)
    if isinstance(error, Busy):
        return "busy", t("I am busy right now. Try again in a moment.")
    if isinstance(error, DatabaseProblem):
        log.warning("%s", error)
        return "unavailable", t(
            "I cannot reach my records just now. Your game is safe: try again in a moment."
        )
    if code_of(error) == AUTOMOD:
        return "refused", t("That went through, but this server's AutoMod will not let me show it.")
    if isinstance(error, UNDELIVERED) and code_of(error) != INVALID_BODY:
        log.warning("The answer did not reach Discord: %s", error)
        return "undelivered", None
    log.error("A request failed", exc_info=error)
    return "failed", t("Something went wrong on my side. Try again; `/help` says where to report it.")
