"""The time limits, on a real socket. `tests/process` shows that the bot's own requests have them."""

import asyncio

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.transport import timeouts
from bot.transport.failures import UNDELIVERED

LIMIT = 0.3


async def serve(request):
    if request.path == "/socket":
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_str(await socket.receive_str())
        return socket
    await request.read()
    reply = web.StreamResponse()
    if request.path == "/half":
        await reply.prepare(request)
        await reply.write(b"half")
    await asyncio.sleep(2 * LIMIT if request.path == "/slow" else 60)
    return reply


@pytest.fixture
async def session(monkeypatch):
    monkeypatch.setattr(timeouts, "REQUEST_SECONDS", LIMIT)
    app = web.Application()
    app.router.add_route("*", "/{path}", serve)
    async with (
        TestServer(app) as server,
        aiohttp.ClientSession(server.make_url("/"), trace_configs=[timeouts.time_limits()]) as session,
    ):
        yield session


@pytest.mark.parametrize("path", ["/silent", "/half"])
async def test_a_reply_that_never_starts_or_never_ends_fails_as_undelivered(session, path):
    async def download():
        async with session.get(path) as reply:
            await reply.read()

    done, _ = await asyncio.wait([asyncio.create_task(download())], timeout=20)
    assert isinstance(done.pop().exception(), UNDELIVERED)


async def test_a_large_upload_gets_longer(session):
    async with session.post("/slow", data=bytes(10 * timeouts.SLOWEST_BYTES_PER_SECOND)) as reply:
        assert reply.status == 200


async def test_the_gateways_socket_outlives_the_limit(session):
    async with session.ws_connect("/socket") as socket:
        await asyncio.sleep(2 * LIMIT)
        await socket.send_str("still here")
        assert await socket.receive_str() == "still here"
