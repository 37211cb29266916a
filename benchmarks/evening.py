"""What an evening of eight players and thirty rounds costs them, in taps, messages, penalties and waiting.

    python -m benchmarks.evening [SEED]

The real bot runs in SimCord, whose clock this moves. Each player takes three seconds over a decision, taps a random
move, and presses My hand only when they have no panel that shows the round. One comes late, one takes a break, one goes
home, and the host walks away without a word. SEED fixes their choices; the deals differ in every run.
"""

import asyncio
import json
import sys
from collections import Counter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

import msgspec
import simcord
from simcord.results import ResponseMessage
from sqlalchemy import func, select

from benchmarks.loopback.records import clickable_ids
from bot.app import Cardnight, create_bot
from bot.base.clock import MINUTE
from bot.demo import shims
from bot.engine import store
from bot.engine.table import AnyTable
from bot.engine.timing import deadline, moves_by_itself
from bot.features.games.registry import PRESENTERS
from bot.features.night.night import Night
from bot.settings import Settings
from bot.transport import discord_clock
from db import schema

ROUNDS = 30
NAMES = ("Ana", "Ben", "Cho", "Dev", "Eli", "Fay", "Gus", "Hal")
COMINGS_AND_GOINGS = {3: ("Hal", "join"), 8: ("Gus", "sit out"), 13: ("Gus", "join"), 24: ("Fay", "sit out")}
"""By the round in which they happen."""
WALKS_AWAY_IN_ROUND = 17
DECISION_SECONDS = 3
BREAK_SECONDS = 20


class Evening:
    def __init__(self, env: simcord.Env, bot: Cardnight, random: Random) -> None:
        self._env, self._bot, self._random = env, bot, random
        self._guild = env.create_guild()
        self._channel = self._guild.create_text_channel("cards")
        self._members = {name: self._guild.add_member(env.create_user(name)) for name in NAMES}
        self._panels: dict[str, Any] = {}
        self._gone: set[str] = set()
        self.taps: Counter[str] = Counter()
        self.private: dict[str, list[float]] = {name: [] for name in NAMES}
        self.public: set[int] = set()
        self.seconds_lost = 0.0
        self.had_tie_break = False

    async def play(self) -> None:
        host, *others = NAMES
        await self._env.settle()
        await self._members[host].slash(self._channel, "night", rounds=ROUNDS)
        for name in others[:-1]:
            await self._tap(name, self._table_message(), "night join|", "in the lobby")
        await self._tap(host, self._table_message(), "night start|", "in the lobby")
        while self.night.is_open:
            number = len(self.night.rounds) + 1
            if number in COMINGS_AND_GOINGS:
                name, verb = COMINGS_AND_GOINGS[number]
                await self._tap(name, self._table_message(), f"night {verb}|", "coming and going")
            if number == WALKS_AWAY_IN_ROUND:
                self._gone.add(host)
            self.had_tie_break |= bool(self.night.playing and self.night.playing.is_tie_break)
            await self._play_round()
            await self._env.advance_time(BREAK_SECONDS)
            here = [
                player.name for player in self.night.players if player.is_in and player.name not in self._gone
            ]
            await self._tap(self._random.choice(here), self._table_message(), "night next|", "between rounds")

    async def _play_round(self) -> None:
        while (table := self.table).is_open:
            waited_for = {
                table.seats[seat].name: seat for seat in table.turns if not moves_by_itself(table, seat)
            }
            wait: float = DECISION_SECONDS
            if waited_for and waited_for.keys() <= self._gone:
                wait = max(
                    min(deadline(table, seat) for seat in waited_for.values()) - discord_clock.now(), 0
                )
                self.seconds_lost += wait
            await self._env.advance_time(wait + 0.01)
            for name, seat in waited_for.items():
                if name not in self._gone and self.table.turns.get(seat):
                    await self._move(name, self.table, seat)

    async def _move(self, name: str, table: AnyTable, seat: int) -> None:
        move, message = f"move|{table.id}|{table.turns[seat].decision}|", self._table_message()
        if PRESENTERS[table.game_name].panel and self._controls(message, "hand|"):
            if name not in self._panels or not self._controls(self._panels[name], move):
                self._panels[name] = await self._tap(name, message, "hand|", "in rounds")
            message = self._panels[name]
        await self._tap(name, message, move, "in rounds")

    async def _tap(self, name: str, message: Any, prefix: str, kind: str) -> Any:
        before, member = set(self._messages()), self._members[name]
        control = self._random.choice(self._controls(message, prefix))
        result = await member.click(self._now(message), custom_id=control)
        self.taps[kind] += 1
        self.private[name] += [
            discord_clock.now()
            for key, new in self._messages().items()
            if key not in before and new.is_ephemeral
        ]
        return result.response

    def _messages(self) -> dict[int, Any]:
        return self._env.backend.messages[self._channel.id]

    def _table_message(self) -> Any:
        """Pings are plain text, and every other message has components."""
        boxes = [each for each in self._messages().values() if each.components and not each.is_ephemeral]
        self.public |= {each.id for each in boxes}
        return boxes[-1]

    def _now(self, message: Any) -> ResponseMessage:
        return ResponseMessage(self._env, self._messages()[message.id])

    def _controls(self, message: Any, prefix: str) -> list[str]:
        found = clickable_ids(self._messages()[message.id].components)
        return [control for control in found if control.startswith(prefix)]

    @property
    def night(self) -> Night:
        with self._bot.database.engine.connect() as connection:
            return msgspec.json.decode(
                connection.execute(select(schema.events.c.document)).scalar_one(), type=Night
            )

    @property
    def table(self) -> AnyTable:
        with self._bot.database.engine.connect() as connection:
            return store.load(connection, self._guild.id, self.night.table_ids[0])

    @property
    def penalties(self) -> int:
        with self._bot.database.engine.connect() as connection:
            return connection.execute(select(func.count()).select_from(schema.debts)).scalar_one()


def _most_within(times: list[float], seconds: float) -> int:
    return max((sum(start <= time < start + seconds for time in times) for start in times), default=0)


async def measure(seed: int) -> dict[str, object]:
    shims.settle_quickly()
    with TemporaryDirectory(prefix="cardnight-evening-") as folder:
        bot = create_bot(Settings.model_construct(database_url=f"sqlite:///{Path(folder) / 'evening.db'}"))
        async with simcord.run(bot, settle_timeout=60) as env:
            evening, began = Evening(env, bot, Random(seed)), discord_clock.now()
            await evening.play()
            figures = {
                "rounds": Counter(each.game for each in evening.night.rounds),
                "had_tie_break": evening.had_tie_break,
                "minutes": round((discord_clock.now() - began) / MINUTE),
                "taps": evening.taps,
                "public_messages": len(evening.public),
                "private_messages": sum(map(len, evening.private.values())),
                "most_private_for_one_in_15_minutes": max(
                    _most_within(times, 15 * MINUTE) for times in evening.private.values()
                ),
                "penalties": evening.penalties,
                "clocks_lost_to_the_absent": round(evening.seconds_lost / evening.night.plan.clock, 2),
            }
            await bot.close()
    return figures


if __name__ == "__main__":
    print(json.dumps(asyncio.run(measure(int(sys.argv[1]) if sys.argv[1:] else 0)), indent=2))
