"""Pointing discord.py at the loopback server, for good."""

import sys
from functools import partialmethod
from typing import Any

import discord
import yarl

_HOST = "127.0.0.1"


def point_at(port: int) -> None:
    """From now on, Python in this process can look up and reach no host but 127.0.0.1."""
    sys.addaudithook(keep_to_loopback)
    discord.http.Route.BASE = f"http://{_HOST}:{port}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{_HOST}:{port}/")
    # The library's own pauses, for servers to arrive and between shards, would only slow each start.
    client: Any = discord.Client
    client.__init__ = partialmethod(client.__init__, guild_ready_timeout=0.01)
    client.before_identify_hook = _no_pause


async def _no_pause(client: discord.Client, shard_id: int | None, *, initial: bool = False) -> None:
    return


def keep_to_loopback(event: str, arguments: tuple[Any, ...]) -> None:
    if event in ("socket.getaddrinfo", "socket.gethostbyname"):
        host = arguments[0]
    elif event in ("socket.connect", "socket.sendto") and isinstance(arguments[1], tuple):
        host = arguments[1][0]
    else:
        return
    if host not in (_HOST, "localhost"):
        raise PermissionError(f"Only {_HOST} may be reached from here, not {host}")
