"""A time limit on every HTTP request that discord.py makes. Left alone, it would wait five minutes.

It has no setting for this, but it takes aiohttp's tracing hooks. Those limit each attempt by itself. A limit round
a whole call could cancel it in the wait for a global rate limit, which discord.py would then never lift.
"""

import asyncio
from contextlib import AsyncExitStack
from http import HTTPStatus
from types import SimpleNamespace

import aiohttp

REQUEST_SECONDS = 10
SLOWEST_BYTES_PER_SECOND = 100_000
"""A large file gets the time that it needs at this speed, on top of `REQUEST_SECONDS`."""


def time_limit(upload_bytes: int) -> aiohttp.ClientTimeout:
    """For a request that the bot makes itself."""
    return aiohttp.ClientTimeout(total=REQUEST_SECONDS + upload_bytes / SLOWEST_BYTES_PER_SECOND)


def time_limits() -> aiohttp.TraceConfig:
    """For a client's `http_trace`. A request that gets no reply in time raises `TimeoutError`."""
    hooks = aiohttp.TraceConfig()
    hooks.on_request_start.append(_start)
    hooks.on_request_chunk_sent.append(_allow_for_upload)
    hooks.on_request_exception.append(_fail)
    hooks.on_request_end.append(_limit_download)
    return hooks


async def _start(session: object, request: SimpleNamespace, start: object) -> None:
    request.stack = AsyncExitStack()
    request.limit = await request.stack.enter_async_context(asyncio.timeout(REQUEST_SECONDS))


async def _allow_for_upload(
    session: object, request: SimpleNamespace, sent: aiohttp.TraceRequestChunkSentParams
) -> None:
    if request.limit is not None and not request.limit.expired():
        request.limit.reschedule(request.limit.when() + len(sent.chunk) / SLOWEST_BYTES_PER_SECOND)


async def _fail(session: object, request: SimpleNamespace, end: aiohttp.TraceRequestExceptionParams) -> None:
    request.limit = None
    try:
        await request.stack.__aexit__(type(end.exception), end.exception, None)
    except TimeoutError:
        raise TimeoutError(f"no reply within {REQUEST_SECONDS} seconds") from None


async def _limit_download(
    session: object, request: SimpleNamespace, end: aiohttp.TraceRequestEndParams
) -> None:
    """The reply's headers are here, but its body may still hang. The gateway's socket is meant to stay open."""
    request.limit, reply = None, end.response
    await request.stack.aclose()
    if reply.status != HTTPStatus.SWITCHING_PROTOCOLS and not reply.content.is_eof():
        seconds = REQUEST_SECONDS + (reply.content_length or 0) / SLOWEST_BYTES_PER_SECOND
        reply.content.on_eof(asyncio.get_running_loop().call_later(seconds, reply.close).cancel)
