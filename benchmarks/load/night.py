"""A community's event: one night of 64 players and 100 watchers, to its finale, with Discord's rate limits."""

import asyncio
import os
import signal
import time
from collections.abc import Iterator, Sequence
from contextlib import AbstractAsyncContextManager
from itertools import pairwise
from pathlib import Path
from random import Random

import msgspec
from sqlalchemy import select

from benchmarks.load.figures import Figures, endings, percentile_ms, waits, watch
from benchmarks.loopback import storage
from benchmarks.loopback.audit import answered_moves, audit, stored_tables
from benchmarks.loopback.crowd import Arrivals, Crowd, meanwhile
from benchmarks.loopback.limits import RateLimits
from benchmarks.loopback.night_sitting import NightSitting
from benchmarks.loopback.process import Process, until
from benchmarks.loopback.reading import controls
from benchmarks.loopback.records import Member, Message
from benchmarks.loopback.server import Discord, loopback_server
from benchmarks.loopback.sitting import HIGHLOW, NUMBERED_SOLITAIRE, SHOWDOWN, Click, Kind
from bot.engine import store
from bot.features.night.night import Night
from bot.features.night.programme import BREAK_SECONDS
from db import schema

PLAYERS = 64
WATCHERS = 100
GAMES = ("highlow", "paodekuai")
"""One round of each. In the first a move shows on the most panels, and the final has the most tables."""
DAWDLING = 0.01
"""The share of moves that take long enough to earn a ping."""
KILLS = 10
_OTHERS_PER_SECOND = 20
_GLANCE_SECONDS = 0.2
_LONGEST_NIGHT = 30 * 60


class LargeNight(NightSitting):
    """Everyone plays or watches at once, at their own pace, and waits out the breaks."""

    def __init__(self, discord: Discord, games: Sequence[str], thinking_seconds: float) -> None:
        super().__init__(
            discord, discord.new_guild(), Kind("night", PLAYERS, {"rounds": len(games)}), Random(0)
        )
        self.watchers = [discord.new_member() for _ in range(WATCHERS)]
        self.first_seen: dict[tuple[int, str], float] = {}
        """When each table first reached a member's panel, by the member's id and the table's."""
        self._games, self._thinking_seconds = games, thinking_seconds
        discord.world.on_drawn = self._note_drawing

    async def open(self) -> None:
        await self.step()
        assert self.table is not None
        [menu] = [control for control in self._offered("night choose") if control.endswith("|game")]
        await (await self._discord.click(self.host, self.table, menu, self._games)).wait()

    def playing(self) -> AbstractAsyncContextManager[None]:
        return meanwhile([*map(self._play, self.members), *map(self._watch, self.watchers)])

    async def _play(self, member: Member) -> None:
        while True:
            await asyncio.sleep(_GLANCE_SECONDS)
            if self.click_of(member):
                is_dawdling = self.is_dealt and self._random.random() < DAWDLING
                await asyncio.sleep(
                    self._thinking_seconds * (5 if is_dawdling else self._random.uniform(0.5, 1.5))
                )
                await self._press(self.click_of(member))

    async def _watch(self, member: Member) -> None:
        """They come within seconds of the deal, and move to another table about once a minute."""
        while True:
            panel = self.screen(member)
            is_live = panel is not None and panel not in self._given_up_on
            await asyncio.sleep(self._random.uniform(0, 120 if is_live else 10))
            if message := panel if is_live else self.table:
                await self._press(self._pick(member, message, "watch"))

    async def _press(self, click: Click | None) -> None:
        if click is not None:
            self.interactions.append(interaction := await self._discord.click(*click))
            await interaction.wait()

    def _note_drawing(self, message: Message) -> None:
        if message.viewer is not None and message.channel is self.channel:
            for control in controls(message.content, "resign"):
                self.first_seen.setdefault((message.viewer.id, control.split("|")[1]), time.time())

    @property
    def is_over_for_all(self) -> bool:
        panels = filter(None, map(self.screen, (*self.members, *self.watchers)))
        return self.is_over and all(controls(panel.content, "night again") for panel in panels)

    def reopen_panels(self) -> None:
        """A restart has forgotten the tokens that keep them fresh."""
        self._given_up_on.update(each for each in self.channel.messages.values() if each.viewer)


async def measure(folder: Path, games: Sequence[str], thinking_seconds: float) -> Figures:
    """Another server plays throughout, and is timed in peace before the night and after it."""
    url, peace_seconds = storage.default_url(folder), 12 * thinking_seconds
    async with loopback_server() as discord:
        night = LargeNight(discord, games, thinking_seconds)
        others = Crowd(discord, 40, [HIGHLOW, SHOWDOWN, NUMBERED_SOLITAIRE], servers=1)
        discord.rest.limits = RateLimits()
        with Process(discord, folder) as bot:
            await bot.ready()
            await others.deal()
            async with others.playing(Arrivals(_OTHERS_PER_SECOND)):
                await asyncio.sleep(peace_seconds / 5)
                peace = (await watch(discord, bot, peace_seconds)).played
                opened_at, cpu_seconds, loads = time.time(), bot.cpu_seconds(), []
                await night.open()
                async with night.playing(), asyncio.timeout(_LONGEST_NIGHT):
                    while not night.is_over_for_all:
                        await asyncio.sleep(1)
                        loads.append(os.getloadavg()[0])
                ended_at, cpu_seconds = time.time(), bot.cpu_seconds() - cpu_seconds
                peace += (await watch(discord, bot, peace_seconds)).played

    started_at = next(each.sent_at for each in night.interactions if each.action.startswith("night start"))
    edits = [at for at, content in night.channel.history if content.is_boxed]
    pings = [at for at, content in night.channel.history if not content.is_boxed]
    beside = [
        each
        for sitting in others.sittings
        for each in sitting.interactions
        if each.clicked and opened_at <= each.sent_at <= ended_at
    ]
    return {
        "minutes": round((ended_at - opened_at) / 60, 1),
        "load_average": round(sum(loads) / len(loads), 1),
        "cpu_share": round(cpu_seconds / (ended_at - opened_at), 2),
        "p50_ms": percentile_ms(waits(night.interactions), 0.5),
        "p99_ms": percentile_ms(waits(night.interactions), 0.99),
        "slowest_new_round_ms": percentile_ms(_new_round_lags(url, night, started_at), 1),
        "public_edits_in_the_lobby": sum(at < started_at for at in edits),
        "least_seconds_between_public_edits": _least_gap(edits, since=started_at),
        "pings": len(pings),
        "least_seconds_between_pings": _least_gap(pings),
        "rate_limited": discord.rest.errors[429],
        **endings(night.interactions),
        "other_server": {
            f"p{round(100 * share)}_ms_{when}": percentile_ms(waits(clicks), share)
            for share in (0.5, 0.99)
            for when, clicks in (("in_peace", peace), ("beside_it", beside))
        },
        "faults": audit(url, [night]) + bot.errors,
    }


def _least_gap(times: list[float], since: float = 0) -> float | None:
    return min(
        (round(later - earlier, 2) for earlier, later in pairwise(times) if later >= since), default=None
    )


def _new_round_lags(url: str, sitting: LargeNight, due_at: float) -> Iterator[float]:
    """For each player and round, from the press on Start or the end of the break, to their table on their panel."""
    with storage.reading(url) as connection:
        document = connection.execute(
            select(schema.events.c.document).filter_by(kind=Night.kind)
        ).scalar_one()
        tables = {each.id: store.from_row(each) for each in stored_tables(connection, sitting)}
    for played in msgspec.json.decode(document, type=Night).rounds:
        for table in (each for each in tables.values() if each.opened_at == played.started_at):
            for seat in table.people:
                yield sitting.first_seen[table.seats[seat].user_id or 0, table.id] - due_at
        due_at = max(tables[group.table_id].ended_at or 0 for group in played.groups) + BREAK_SECONDS


async def crash(folder: Path, games: Sequence[str], thinking_seconds: float) -> Figures:
    """Kill the process again and again in such a night, and audit it after each restart and at its end."""
    url, random = storage.default_url(folder), Random()
    kills, faults = 0, list[str]()
    async with loopback_server() as discord:
        night = LargeNight(discord, games, thinking_seconds)
        discord.rest.limits = RateLimits()
        while not (night.is_over or faults):
            with Process(discord, folder) as bot:
                await bot.ready()
                faults += audit(url, [night])
                if night.table is None:
                    await night.open()
                async with night.playing():
                    await until(lambda: night.is_dealt, 120)
                    if kills < KILLS:
                        await asyncio.sleep(thinking_seconds * random.uniform(2, 25))
                        await bot.stop(signal.SIGKILL)
                        kills += 1
                    else:
                        await until(lambda: night.is_over, _LONGEST_NIGHT)
            discord.world.forget_deferrals()
            night.reopen_panels()
            faults += bot.errors
    return {
        "kills": kills,
        "answered_moves": len(answered_moves(night)),
        "interactions_cut_off": sum(each.shown is None for each in night.interactions),
        "faults": faults or audit(url, [night]),
    }
