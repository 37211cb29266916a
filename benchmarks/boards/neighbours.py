"""Other servers' clicks while the large one does heavy work, in the real process against the loopback server."""

import asyncio
import os
import shutil
import time
from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.boards.history import BUSIEST, GUILD_ID, MEMBERS
from benchmarks.load.figures import percentile_ms, waits, watch
from benchmarks.loopback import storage
from benchmarks.loopback.crowd import Arrivals, Crowd, meanwhile
from benchmarks.loopback.process import Process, until
from benchmarks.loopback.reading import controls
from benchmarks.loopback.records import Channel, Guild, Interaction, Member
from benchmarks.loopback.server import Discord, loopback_server
from bot.features.privacy import removal
from db import timers

FLOODERS = 6
_ADMIN = Member(MEMBERS[1], manages_server=True)


class LargeServer(NamedTuple):
    discord: Discord
    bot: Process
    channel: Channel
    database_url: str
    seconds: float

    async def ask(self, member: Member, command: str, verb: str = "", **options: object) -> Interaction:
        """Run the command, and if it asks first, press the button with that verb."""
        asked = await self.discord.command(member, self.channel, command, **options)
        await asked.wait()
        if not verb:
            return asked
        assert asked.original is not None
        shown = asked.original.content
        [control] = controls(shown, verb) or [each for each in shown.controls if each == verb]
        return await self.discord.click(member, asked.original, control)

    def is_working(self) -> bool:
        with storage.reading(self.database_url) as connection:
            return any(timers.servers_with(connection, kind) for kind in ("erase member", removal.TIMER))


async def _flood(server: LargeServer) -> str:
    """Several members each ask for the slowest board again as soon as they have it."""
    answered = []

    async def keep_asking(member: Member) -> None:
        while True:
            answered.append(await server.ask(member, "leaderboard", by="win rate"))
            member = Member(
                MEMBERS[len(answered) % len(MEMBERS)]
            )  # or the limit for one member would step in

    async with meanwhile(keep_asking(Member(member)) for member in MEMBERS[:FLOODERS]):
        await asyncio.sleep(server.seconds)
    drawn = sum("Best win rate" in each.shown.text for each in answered if each.shown)
    return f"{drawn} of {len(answered)} boards drawn"


async def _season(server: LargeServer) -> str:
    """The time is long enough for the old season's totals to be dropped."""
    await server.ask(_ADMIN, "admin season", "season")
    await asyncio.sleep(server.seconds)
    return next(
        m.content.text for m in server.channel.messages.values() if "👑" in m.content.text
    ).splitlines()[1]


async def _export(server: LargeServer) -> str:
    before = server.bot.megabytes()
    answer = (await server.ask(_ADMIN, "admin export")).original
    assert answer is not None
    await until(lambda: "Times are in UTC" in answer.content.text, 900)
    sizes = [
        m.content.upload_bytes
        for m in server.channel.messages.values()
        if m.viewer and m.content.upload_bytes
    ]
    growth = server.bot.peak_megabytes() - before
    return f"{len(sizes)} files of at most {max(sizes) / 2**20:.1f} MiB; peak memory {growth:.0f} MB higher"


async def _forget(server: LargeServer) -> str:
    await (await server.ask(Member(BUSIEST), "forgetme", "forget")).wait()
    await asyncio.sleep(server.seconds)
    return "still going" if server.is_working() else "finished"


async def _erase_server(server: LargeServer) -> str:
    """The bot is removed, and the thirty days pass at once."""
    await server.discord.gateway.dispatch(GUILD_ID, "GUILD_DELETE", {"id": str(GUILD_ID)})
    await asyncio.sleep(1)
    with storage.writing(server.database_url) as connection:
        timers.schedule(connection, timers.Timer(GUILD_ID, removal.TIMER, "", 0))
    await asyncio.sleep(3 * server.seconds)
    with storage.reading(server.database_url) as connection:
        left = [
            connection.exec_driver_sql(f"SELECT count(*) FROM {name}").scalar()
            for name in ("totals", "tables")
        ]
    return f"{left[0]:,} totals and {left[1]:,} tables left"


WORK: dict[str, Callable[[LargeServer], Awaitable[str]]] = {
    "boards": _flood,
    "season": _season,
    "export": _export,
    "forgetme": _forget,
    "erase-server": _erase_server,
}


async def report(database: Path, names: Sequence[str], seconds: float, clicks_per_second: int) -> None:
    for name in names:
        with TemporaryDirectory(prefix="cardnight-boards-") as folder:
            shutil.copy(database, Path(folder) / "cardnight.db")
            os.sync()  # or the system writes the copy out in mid-run, and the bot's own syncs wait for that
            await _measure(Path(folder), name, seconds, clicks_per_second)


async def _measure(folder: Path, name: str, seconds: float, clicks_per_second: int) -> None:
    async with loopback_server() as discord:
        crowd, url = Crowd(discord, 2 * clicks_per_second), storage.default_url(folder)
        storage.set_turn_seconds(url, crowd.guild_ids, 300)
        discord.world.guilds[GUILD_ID] = Guild(GUILD_ID)
        with Process(discord, folder) as bot:
            await bot.ready()
            await crowd.deal()
            async with crowd.playing(Arrivals(clicks_per_second)):
                await asyncio.sleep(seconds / 2)
                peace = waits((await watch(discord, bot, seconds)).played)
                started = time.time()
                outcome = await WORK[name](
                    LargeServer(discord, bot, discord.new_channel(GUILD_ID), url, seconds)
                )
                ended = time.time()
                await asyncio.sleep(1)
            assert not bot.errors, bot.output
    clicks = [
        each
        for each in discord.world.interactions.values()
        if each.clicked and started <= each.sent_at <= ended
    ]
    beside = waits(each for each in clicks if each.channel.guild_id != GUILD_ID)
    (calm_p50, calm_p99), (p50, p99) = (
        [percentile_ms(w, share) or 0 for share in (0.5, 0.99)] for w in (peace, beside)
    )
    print(
        f"{name}: median {calm_p50} -> {p50} ms, p99 {calm_p99} -> {p99} ms ({p99 / calm_p99:.2f} times), "
        f"{len(peace)} and {len(beside)} clicks; {ended - started:.0f} s; {outcome}",
        flush=True,
    )
