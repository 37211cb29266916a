"""The WebSocket side: sessions, shards and resuming."""

import asyncio
from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from enum import IntEnum
from uuid import uuid4

import msgspec
from aiohttp import WSMsgType, web

from benchmarks.loopback import payloads
from benchmarks.loopback.records import Guild, Json

_UNKNOWN_ERROR = 4000
_AUTHENTICATION_FAILED = 4004
_REPLAYABLE = 1000
_GUILD_MESSAGES = 1 << 9


class Op(IntEnum):
    DISPATCH = 0
    HEARTBEAT = 1
    IDENTIFY = 2
    RESUME = 6
    INVALID_SESSION = 9
    HELLO = 10
    HEARTBEAT_ACK = 11


@dataclass(eq=False)
class Session:
    shard: int
    shard_count: int
    socket: web.WebSocketResponse | None
    intents: int
    guild_ids: set[int] = field(default_factory=set)
    """The servers that it has been told of."""
    sequence: int = 0
    sent: deque[tuple[int, bytes]] = field(default_factory=lambda: deque(maxlen=_REPLAYABLE))

    def serves(self, guild_id: int) -> bool:
        return (guild_id >> 22) % self.shard_count == self.shard

    async def dispatch(self, event: str, data: Json) -> None:
        self.sequence += 1
        frame = msgspec.json.encode({"op": Op.DISPATCH, "t": event, "s": self.sequence, "d": data})
        self.sent.append((self.sequence, frame))
        if self.socket is not None:
            await _send(self.socket, frame)


class Gateway:
    """Several processes may identify for one shard, and then each receives its events."""

    def __init__(self, token: str, guilds: Mapping[int, Guild]) -> None:
        self.connections = self.identifies = self.resumes = self.echoes = 0
        self._guilds = guilds
        self._token = token
        self._sessions: dict[str, Session] = {}
        self._is_up = asyncio.Event()
        self._is_up.set()

    async def dispatch(self, guild_id: int, event: str, data: Json) -> None:
        guild = self._guilds[guild_id]
        for session in [session for session in self._sessions.values() if session.serves(guild_id)]:
            if guild.has_bot and guild_id not in session.guild_ids:  # the bot has just been invited
                session.guild_ids.add(guild_id)
                await session.dispatch("GUILD_CREATE", payloads.guild(guild))
            if session.intents & _GUILD_MESSAGES or not event.startswith("MESSAGE_"):
                self.echoes += event.startswith("MESSAGE_")
                await session.dispatch(event, data)

    def listeners(self, guild_id: int) -> int:
        """How many connected processes receive this server's events."""
        return sum(each.socket is not None and each.serves(guild_id) for each in self._sessions.values())

    async def drop(self, *, resumable: bool = True) -> None:
        """Close every connection. New ones hear nothing until `restore`."""
        self._is_up.clear()
        sockets = [session.socket for session in self._sessions.values() if session.socket is not None]
        if not resumable:
            self._sessions.clear()
        await asyncio.gather(*(socket.close(code=_UNKNOWN_ERROR) for socket in sockets))

    def restore(self) -> None:
        self._is_up.set()

    async def serve(self, request: web.BaseRequest) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(compress=False, timeout=1)
        await socket.prepare(request)
        self.connections += 1
        await self._is_up.wait()
        await _say(socket, Op.HELLO, {"heartbeat_interval": 41_250})
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    await self._receive(socket, msgspec.json.decode(frame.data), f"ws://{request.host}/")
        finally:
            for session in self._sessions.values():
                if session.socket is socket:
                    session.socket = None
        return socket

    async def _receive(self, socket: web.WebSocketResponse, frame: Json, url: str) -> None:
        match frame["op"]:
            case Op.HEARTBEAT:
                await _say(socket, Op.HEARTBEAT_ACK)
            case Op.IDENTIFY | Op.RESUME if frame["d"]["token"] != self._token:
                await socket.close(code=_AUTHENTICATION_FAILED)
            case Op.IDENTIFY:
                shard, shard_count = frame["d"].get("shard", (0, 1))
                await self._identify(Session(shard, shard_count, socket, frame["d"].get("intents", 0)), url)
            case Op.RESUME:
                await self._resume(socket, frame["d"]["session_id"], frame["d"]["seq"])

    async def _identify(self, session: Session, url: str) -> None:
        self.identifies += 1
        self._sessions = {
            name: other
            for name, other in self._sessions.items()
            if other.socket is not None or other.shard != session.shard
        }
        self._sessions[name := uuid4().hex] = session
        session.guild_ids = {
            id_ for id_, guild in self._guilds.items() if guild.has_bot and session.serves(id_)
        }
        ready = {
            "user": payloads.BOT_USER,
            "guilds": [{"id": str(id_), "unavailable": True} for id_ in session.guild_ids],
            "session_id": name,
            "resume_gateway_url": url,
            "shard": [session.shard, session.shard_count],
        }
        await session.dispatch("READY", ready)

    async def _resume(self, socket: web.WebSocketResponse, name: str, heard: int) -> None:
        session = self._sessions.get(name)
        if session is None:
            await _say(socket, Op.INVALID_SESSION, False)
            return
        while missed := [(number, frame) for number, frame in session.sent if number > heard]:
            for heard, frame in missed:  # noqa: B007  (more may be dispatched while these go out)
                await _send(socket, frame)
        session.socket = socket
        self.resumes += 1
        await session.dispatch("RESUMED", {})


async def _say(socket: web.WebSocketResponse, op: Op, data: object = None) -> None:
    await _send(socket, msgspec.json.encode({"op": op, "d": data}))


async def _send(socket: web.WebSocketResponse, frame: bytes) -> None:
    with suppress(ConnectionError):
        await socket.send_frame(frame, WSMsgType.TEXT)
