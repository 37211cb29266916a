"""The one way in. Every command, click and form passes here, and is answered whatever goes wrong."""

import asyncio
import functools
import inspect
import logging
import time
from collections.abc import Awaitable, Callable, Container, Coroutine, Iterable, Sequence
from contextlib import suppress
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar, get_args

from bot.base import logs
from bot.base.background import Background
from bot.base.i18n import Refusal, out_of_date
from bot.base.workers import Busy
from bot.transport.exchange import Interaction
from bot.transport.failures import AUTOMOD, INVALID_BODY, UNDELIVERED, code_of
from bot.transport.request import AlreadyDone, Request, RequestTools
from bot.transport.visits import Visits
from db.connect import DatabaseProblem
from games.errors import Explained

log = logging.getLogger(__name__)

Parameters = ParamSpec("Parameters")
Handler = TypeVar("Handler", bound=Callable[..., Awaitable[None]])

DEFER_AFTER_SECONDS = 1.5
"""Discord allows three seconds for an answer. The rest of them is kept for a slow network or event loop."""


class Control(NamedTuple):
    verb: str
    handler: Callable[..., Awaitable[None]]
    converters: Sequence[Callable[[str], object]]
    """One for each argument in the control's id."""
    allowed: Sequence[Sequence[Container[Any]]]
    """For each argument, the collections that must hold it."""

    def arguments(self, texts: Sequence[str]) -> list[object]:
        """Raises `ValueError` for anything that no screen could have written."""
        values = [convert(text) for convert, text in zip(self.converters, texts, strict=True)]
        for value, collections in zip(values, self.allowed, strict=True):
            if not _is_storable(value) or not all(value in collection for collection in collections):
                raise ValueError(value)
        return values


def _is_storable(value: object) -> bool:
    """The databases take no number past 64 bits, and no text with a NUL."""
    return value.bit_length() < 64 if isinstance(value, int) else "\0" not in str(value)


class Controls(list[Control]):
    """One module's handlers of buttons, menus and modals. They take effect when a `Feature` lists them."""

    def handle(self, verb: str) -> Callable[[Handler], Handler]:
        """Handle controls whose id is `action(verb, ...)`. Each argument is converted by its annotation.

        `Annotated[str, NAMES]` also refuses any value that is not in `NAMES`.
        """

        def add(handler: Handler) -> Handler:
            _, *parameters = inspect.signature(handler).parameters.values()
            hints = [get_args(parameter.annotation) or (parameter.annotation,) for parameter in parameters]
            self.append(Control(verb, handler, [hint[0] for hint in hints], [hint[1:] for hint in hints]))
            return handler

        return add


class Router:
    def __init__(self, controls: Iterable[Control], tools: RequestTools, background: Background) -> None:
        self.controls: dict[str, Control] = {}
        for control in controls:
            if self.controls.setdefault(control.verb, control) is not control:
                raise ValueError(f"Two controls have the verb {control.verb!r}")
        self.on_served: list[Callable[[str, float], None]] = []
        """Each is told a word for how an interaction ended, and the seconds that it took."""
        self.visits = Visits(tools.transactions)
        self._tools = tools
        self._background = background

    def request(self, interaction: Interaction, *, public: bool = False) -> Request:
        return Request(interaction, self._tools, public=public)

    async def route(self, interaction: Interaction) -> None:
        """Serve a click or a submitted modal."""
        await self.serve(self.request(interaction), self._dispatch)

    async def serve(self, request: Request, handler: Callable[[Request], Awaitable[None]]) -> None:
        started = time.perf_counter()
        logs.about_nothing()
        logs.about(server=request.guild_id, interaction=request.interaction.id)
        alarm = asyncio.get_running_loop().call_later(
            DEFER_AFTER_SECONDS, lambda: self._background.spawn(_defer(request))
        )
        ending = "done"
        try:
            with request.admission.admitted(request.person.id):
                if not request.guild_id:
                    raise Refusal("Cardnight is played in a server, not in direct messages.")
                await self.visits.note(request)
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
            for subject in request.changed.values():
                request.messages.show(subject)
            for listener in self.on_served:
                listener(ending, time.perf_counter() - started)

    async def _dispatch(self, request: Request) -> None:
        verb, *texts = (request.interaction.custom_id or "").split("|")
        try:
            control = self.controls[verb]
            arguments = control.arguments(texts)
        except (KeyError, ValueError):
            raise out_of_date() from None
        await control.handler(request, *arguments)


def router_of(interaction: Interaction) -> Router:
    """discord.py calls a command with the interaction alone, so the router is found on its client."""
    router: Router = interaction.client.router
    return router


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
            router = router_of(interaction)
            await router.serve(
                router.request(interaction, public=public), lambda request: handler(request, *args, **options)
            )

        return callback

    return wrap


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
