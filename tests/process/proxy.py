"""Things that stand between the bot and the test's own servers: a wire that can be cut, and an HTTP proxy."""

import asyncio
import base64
from contextlib import asynccontextmanager, suppress

from sqlalchemy import make_url


class Proxy:
    def __init__(self, url):
        self._target = make_url(url)
        self._port = 0
        self._server = None
        self._writers = []

    @property
    def url(self):
        return self._target.set(host="127.0.0.1", port=self._port).render_as_string(hide_password=False)

    async def connect(self):
        """Listen, on the same port as before."""
        self._server = await asyncio.start_server(self._relay, "127.0.0.1", self._port)
        self._port = self._server.sockets[0].getsockname()[1]

    def cut(self):
        self._server.close()
        while self._writers:
            self._writers.pop().transport.abort()

    async def _relay(self, from_bot, to_bot):
        from_server, to_server = await asyncio.open_connection(self._target.host, self._target.port or 5432)
        self._writers += [to_bot, to_server]
        await asyncio.gather(_pipe(from_bot, to_server), _pipe(from_server, to_bot))


@asynccontextmanager
async def http_proxy(loopback_port, login):
    """Its port. It wants `user:password`, and takes every request to the loopback server, whatever host is named."""

    async def relay(from_bot, to_bot):
        head = await from_bot.readuntil(b"\r\n\r\n")
        if b"Proxy-Authorization: Basic " + base64.b64encode(login.encode()) not in head:
            to_bot.write(b"HTTP/1.1 407 Proxy Authentication Required\r\nContent-Length: 0\r\n\r\n")
            to_bot.close()
            return
        from_server, to_server = await asyncio.open_connection("127.0.0.1", loopback_port)
        to_server.write(head)
        await asyncio.gather(_pipe(from_bot, to_server), _pipe(from_server, to_bot))

    server = await asyncio.start_server(relay, "127.0.0.1", 0)
    yield server.sockets[0].getsockname()[1]
    server.close()


async def _pipe(reader, writer):
    with suppress(ConnectionError):
        while data := await reader.read(1 << 16):
            writer.write(data)
    writer.close()
