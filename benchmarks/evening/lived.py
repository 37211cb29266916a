"""One default night with the real bot, in SimCord, whose clock this moves.

Players make the `normal` computer's moves, with the controls that they can see. They press nothing else unless they
must, and every such tap is counted.
"""

from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import msgspec
import simcord
from simcord.results import InteractionResult, ResponseMessage
from sqlalchemy import select

from benchmarks.evening.thinking import thinking_seconds
from bot.app import Cardnight, create_bot
from bot.base.clock import HOUR
from bot.demo import shims
from bot.engine import store
from bot.engine.table import AnyTable
from bot.engine.timing import deadline, moves_by_itself
from bot.features.night.night import Night
from bot.settings import Settings
from bot.transport import discord_clock
from db import schema
from games.game import Level

_INSTANT = 0.01


@dataclass
class Lived:
    """Times are in seconds from the press on Start."""

    choices: list[list[float]]
    """For each player, when they made each real choice."""
    seconds: float = 0
    promised_minutes: int = 0
    seconds_by_game: defaultdict[str, float] = field(default_factory=lambda: defaultdict(float))
    """A round counts until the next begins."""
    most_benched: int = 0
    extra_taps: int = 0
    """Those that made no move: to go on to a round, or to find one's table."""
    public_messages: int = 0
    """In the first hour, apart from pings."""


class Evening:
    def __init__(self, env: simcord.Env, bot: Cardnight, players: int, random: Random) -> None:
        self._env, self._bot, self._random = env, bot, random
        self._guild = env.create_guild()
        self._channel = self._guild.create_text_channel("cards")
        self._members = [self._guild.add_member(env.create_user(f"P{number}")) for number in range(players)]
        self._ready_at: dict[tuple[str, int, int], float] = {}
        """When a player will have made up their mind, by table, seat and decision."""
        self._public: set[int] = set()
        self._began = 0.0
        self._lived = Lived([[] for _ in range(players)])

    async def play(self) -> Lived:
        host, *others = self._members
        await self._env.settle()
        await host.slash(self._channel, "night")
        for member in others:
            await self._press(member, "night join|")
        await self._press(host, "night start|")
        self._began = discord_clock.now()
        while (night := self._night()).is_open:
            self._note_public_messages()
            await self._step(night)

        lived, ended = self._lived, discord_clock.now()
        lived.seconds, lived.promised_minutes = ended - self._began, night.plan.minutes or 0
        ends = [*(each.started_at for each in night.rounds[1:]), ended]
        for played, end in zip(night.rounds, ends, strict=True):
            lived.seconds_by_game[played.game] += end - played.started_at
            seated = sum(len(group.staying) for group in played.groups)
            lived.most_benched = max(lived.most_benched, len(self._members) - seated)
        lived.public_messages = len(self._public)
        return lived

    async def _step(self, night: Night) -> None:
        """Make the move that is due, or else wait for whatever comes next."""
        if night.playing is None and night.next_round_at is None:
            self._lived.extra_taps += 1
            await self._press(self._members[0], "night next|")
            return
        now, coming = discord_clock.now(), [night.due_at] if night.due_at else []
        for table in self._tables(night):
            for seat, turn in table.turns.items():
                coming.append(deadline(table, seat))
                if moves_by_itself(table, seat) or turn.forced_after is not None:
                    continue
                legal = len(table.game.legal_moves(table.state, seat))
                thought = turn.since + thinking_seconds(table.game_name, legal, self._random)
                coming.append(self._ready_at.setdefault((table.id, seat, turn.decision), thought))
                if coming[-1] <= now:
                    number = night.number_of(table.seats[seat].user_id or 0) or 0
                    if await self._move(self._members[number], table, seat) and legal > 1:
                        self._lived.choices[number].append(now - self._began)
                    return
        await self._env.advance_time(max(min(coming) - now, 0) + _INSTANT)

    async def _move(self, member: simcord.MemberActor, table: AnyTable, seat: int) -> bool:
        """Says whether the move was made. If no control for it is in view, the player opens their table."""
        assert table.game.computer is not None
        move = table.game.computer(table.view(seat), Level.NORMAL, self._random.getrandbits(64))
        move, place = (
            table.game.canonical(table.state, seat, move),
            f"{table.id}|{table.turns[seat].decision}",
        )
        if exact := self._controls(member, f"move|{place}|{move}|"):
            await self._click(member, exact[0])
        elif typing := self._controls(member, f"type|{place}|"):
            answer = await self._click(member, typing[0])
            assert answer.modal is not None
            await member.submit_modal(answer, {answer.modal["components"][0]["component"]["custom_id"]: move})
        elif offered := self._controls(member, f"move|{place}|"):
            await self._click(member, offered[0])
        else:
            self._lived.extra_taps += 1
            await self._press(member, "hand|")
            assert self._controls(member, f"move|{place}|"), "the player's table offers no move"
            return False
        return True

    def _controls(self, member: simcord.MemberActor, start: str) -> list[shims.Control]:
        """Those on the member's private messages come first."""
        in_view = (each for each in shims.controls(self._env) if each.only_for in (None, member.id))
        found = [each for each in in_view if f"{each.id}|".startswith(start)]
        return sorted(found, key=lambda control: control.only_for is None)

    async def _click(self, member: simcord.MemberActor, control: shims.Control) -> InteractionResult:
        return await member.click(ResponseMessage(self._env, control.message), custom_id=control.id)

    async def _press(self, member: simcord.MemberActor, start: str) -> None:
        await self._click(member, self._controls(member, start)[0])

    def _note_public_messages(self) -> None:
        """Pings are plain text, and every other message has components."""
        if discord_clock.now() < self._began + HOUR:
            messages = self._env.backend.messages[self._channel.id].values()
            self._public |= {each.id for each in messages if each.components and not each.is_ephemeral}

    def _night(self) -> Night:
        with self._bot.database.engine.connect() as connection:
            document = connection.execute(select(schema.events.c.document)).scalar_one()
        return msgspec.json.decode(document, type=Night)

    def _tables(self, night: Night) -> list[AnyTable]:
        with self._bot.database.engine.connect() as connection:
            return [store.load(connection, self._guild.id, code) for code in night.table_ids]


async def live_through(players: int, seed: int) -> Lived:
    """The seed fixes the players' thinking. The deals differ in every run."""
    shims.settle_quickly()
    shims.copy_quickly()
    with TemporaryDirectory(prefix="cardnight-evening-") as folder:
        bot = create_bot(Settings.model_construct(database_url=f"sqlite:///{Path(folder) / 'evening.db'}"))
        async with simcord.run(bot, settle_timeout=120) as env:
            lived = await Evening(env, bot, players, Random(seed)).play()
            await bot.close()
    return lived
