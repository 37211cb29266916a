"""The loopback server as a whole, and what a member can do in it."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import Any

from aiohttp import web

from benchmarks.loopback import payloads
from benchmarks.loopback.gateway import Gateway
from benchmarks.loopback.records import Channel, Guild, Interaction, Json, Member, Message
from benchmarks.loopback.rest import PREFIX, Rest
from benchmarks.loopback.world import World

HOST = "127.0.0.1"
TOKEN = "a-token-that-only-the-loopback-server-accepts"
_FIRST_GUILD = 300_000_000_000
_BUTTON, _MENU = 2, 3


class Discord:
    def __init__(self) -> None:
        self.world = World()
        self.gateway = Gateway(TOKEN, self.world.guilds)
        self.rest = Rest(self.world, TOKEN)
        self.port = 0

    def new_guild(self, **facts: Any) -> int:
        """Successive servers fall on successive shards, starting with shard 0 of 1, 2, 4 or 8.

        `facts` are fields of `Guild`.
        """
        guild_id = (_FIRST_GUILD + len(self.world.guilds)) << 22
        self.world.guilds[guild_id] = Guild(guild_id, **facts)
        return guild_id

    def new_channel(self, guild_id: int) -> Channel:
        channel = Channel(self.world.ids.next(), guild_id)
        self.world.channels[channel.id] = channel
        return channel

    def new_member(self, locale: str = "en-US") -> Member:
        return Member(self.world.ids.next(), locale)

    async def command(self, member: Member, channel: Channel, name: str, **options: object) -> Interaction:
        """Returns once it is sent. `Interaction.wait` waits for the answer."""
        interaction = self.world.begin(member, channel, f"/{name}", None)
        return await self._deliver(interaction, payloads.command(name, options))

    async def click(
        self, member: Member, message: Message, control: str, values: Sequence[str] = ()
    ) -> Interaction:
        """With `values`, they are chosen in a menu."""
        interaction = self.world.begin(member, message.channel, control, message)
        kind: Json = {"component_type": _MENU, "values": values} if values else {"component_type": _BUTTON}
        return await self._deliver(interaction, {"custom_id": control, **kind})

    async def _deliver(self, interaction: Interaction, data: Json) -> Interaction:
        interaction.listeners = self.gateway.listeners(interaction.channel.guild_id)
        payload = payloads.interaction(interaction, self.world.guilds[interaction.channel.guild_id], data)
        await self.gateway.dispatch(interaction.channel.guild_id, "INTERACTION_CREATE", payload)
        return interaction

    async def serve(self, request: web.BaseRequest) -> web.StreamResponse:
        if not request.path.startswith(PREFIX):
            return await self.gateway.serve(request)
        response = await self.rest.serve(request)
        # As on Discord, the echo of a change may reach the bot before the reply to its request.
        echoes, self.world.echoes = self.world.echoes, []
        for event, message in echoes:
            await self.gateway.dispatch(message.channel.guild_id, event, payloads.echo(event, message))
        return response


@asynccontextmanager
async def loopback_server() -> AsyncIterator[Discord]:
    """Listening on a free port."""
    discord = Discord()
    runner = web.ServerRunner(web.Server(discord.serve, access_log=None), shutdown_timeout=0.2)
    await runner.setup()
    try:
        await web.TCPSite(runner, HOST, 0, backlog=1024).start()
        discord.port = runner.addresses[0][1]
        yield discord
    finally:
        await runner.cleanup()
