"""Simulated people playing one game, from its command to its end, knowing only what is on their screens."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from benchmarks.loopback.reading import controls, is_in_doubt, on_turn
from benchmarks.loopback.records import Interaction, Json, Member, Message
from benchmarks.loopback.server import Discord
from games import klondike

SOLITAIRE_MOVES = 40
"""Random taps seldom win, so after this many the player gives up."""
_BACKWARDS = (klondike.UNDO, klondike.RESTART, klondike.REWIND)


@dataclass(frozen=True)
class Kind:
    command: str
    people: int
    options: Json = field(default_factory=dict)
    autoplay: bool = False

    @property
    def is_private(self) -> bool:
        return self.command in ("solitaire", "daily", "puzzle")

    @property
    def has_computers(self) -> bool:
        return self.command == "doudizhu" and self.people < 3

    @property
    def is_long(self) -> bool:
        """Computers think, and President goes on until all but one are out."""
        return self.has_computers or self.command == "president"


HIGHLOW = Kind("highlow", 3)
SHOWDOWN = Kind("niuniu", 3, {"mode": "showdown"})
BANKER = Kind("niuniu", 3, {"mode": "banker"})
DEAL = Kind("deal", 3)
DOUDIZHU = Kind("doudizhu", 3)
AGAINST_COMPUTERS = Kind("doudizhu", 1, {"level": "hard"})
SOLITAIRE = Kind("solitaire", 1)
DAILY = Kind("daily", 1)
EVERY_KIND = (HIGHLOW, SHOWDOWN, BANKER, DEAL, DOUDIZHU, AGAINST_COMPUTERS, SOLITAIRE, DAILY)

CLIMBING_KINDS = (Kind("paodekuai", 2, {"rules": "false"}), Kind("bigtwo", 2), Kind("president", 3))
"""For the crash audit."""
OTHER_KINDS = (
    Kind("bluff", 3),
    *(
        Kind(name, people)
        for name, most in (("paodekuai", 3), ("bigtwo", 4), ("president", 4))
        for people in (1, most)
    ),
    Kind("puzzle", 1, {"practice": 1}),
)
"""The games that `EVERY_KIND` leaves out, so that its figures can be compared between releases."""
NUMBERED_SOLITAIRE = Kind("solitaire", 1, {"deal": 1})
"""It opens at once, with no search for a deal that can be won."""
HARD_COMPUTERS = Kind("doudizhu", 1, {"level": "hard"}, autoplay=True)
"""The one person hands over to auto-play, so all three seats think hard."""


class Click(NamedTuple):
    member: Member
    message: Message
    control: str


class Sitting:
    """Each has its own channel, and does one thing at a time."""

    def __init__(self, discord: Discord, guild_id: int, kind: Kind, random: Random) -> None:
        self.kind = kind
        self.channel = discord.new_channel(guild_id)
        self.members = [discord.new_member() for _ in range(kind.people)]
        self.host = self.members[0]
        self.interactions: list[Interaction] = []
        self.before: list[Sitting] = []
        """Its people's earlier games, oldest first."""
        self._discord = discord
        self._random = random
        self._given_up_on: set[Message] = set()

    def follow(self, earlier: "Sitting") -> None:
        """Seat the people of a game that is over, in place of new ones."""
        self.members, self.host, self.before = earlier.members, earlier.host, [*earlier.before, earlier]

    def screen(self, viewer: Member | None = None) -> Message | None:
        """The member's newest panel, or else the public table."""
        messages = reversed(self.channel.messages.values())
        return next((each for each in messages if each.viewer == viewer and each.content.is_boxed), None)

    @property
    def table(self) -> Message | None:
        return self.screen(self.host if self.kind.is_private else None)

    @property
    def table_id(self) -> str | None:
        """Known while the table is open."""
        return next((control.split("|")[1] for control in self._offered("start", "leave", "resign")), None)

    @property
    def is_dealt(self) -> bool:
        """Play has begun, and everyone has looked at their hand."""
        if self.table is None or self._offered("start", "race"):
            return False
        return not self._offered("hand") or all(map(self.screen, self.members))

    @property
    def is_over(self) -> bool:
        return self.table is not None and not self._offered("start", "leave", "resign", "race")

    async def wait_for_turn(self, patience: float) -> None:
        """Until there is something to do. Whoever waits too long presses My hand again."""
        while self.table is not None and not self.is_over and self.next_click() is None:
            self.channel.changed.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(patience):
                    await self.channel.changed.wait()
                    continue
            self._given_up_on.update(filter(None, map(self.screen, self.members)))

    async def step(self) -> Interaction | None:
        """Do the next thing, if there is one, and wait for its answer."""
        if self.table is None:
            interaction = await self._open()
        elif click := self.next_click():
            interaction = await self._discord.click(*click)
        else:
            return None
        self.interactions.append(interaction)
        await interaction.wait()
        return interaction

    def next_click(self) -> Click | None:
        if (table := self.table) is None or self.is_over:
            return None
        if self.kind.is_private:
            return self._on_board(table)
        if self._offered("start"):
            if (hand := self.screen(self.host)) and hand not in self._given_up_on:
                return self._pick(self.host, hand)  # Start has opened it, and the lobby has yet to change
            absent = [member for member in self.members if member.name not in table.content.text]
            return self._pick(absent[0], table, "join") if absent else self._pick(self.host, table, "start")
        if self._offered("hand") and (click := self._on_panels(table)):
            return click
        if self.kind.command == "highlow":
            return self._pick(
                on_turn(table.content, self.members) or self._random.choice(self.members), table
            )
        return self._pick(self.host, table) if self.kind.command == "deal" else None

    async def _open(self) -> Interaction:
        last = self.interactions[-1] if self.interactions else None
        if last and is_in_doubt(last):  # it may have opened unseen
            return await self._discord.command(self.host, self.channel, "table")
        return await self._discord.command(self.host, self.channel, self.kind.command, **self.kind.options)

    def _on_board(self, board: Message) -> Click | None:
        move = self._pick(self.host, board) if len(self.interactions) <= SOLITAIRE_MOVES else None
        return move or next(
            (Click(self.host, board, c) for c in self._offered("race", "resign", "leave")), None
        )

    def _on_panels(self, table: Message) -> Click | None:
        panels = {}
        for member in self.members:
            if (panel := self.screen(member)) is None or panel in self._given_up_on:
                return self._pick(member, table, "hand")
            panels[member] = panel
        if self.kind.autoplay:
            switch = f"autoplay|{self.table_id}|1"
            own = panels[self.host]
            return Click(self.host, own, switch) if switch in own.content.controls else None
        return next(filter(None, (self._pick(member, panel) for member, panel in panels.items())), None)

    def _pick(self, member: Member, message: Message, verb: str = "move") -> Click | None:
        offered = controls(message.content, verb)
        if verb == "move":  # a move that would ask first is sent as its confirmation is
            offered += [control.replace("ask", "move", 1) for control in controls(message.content, "ask")]
        found = [control for control in offered if not control.endswith(_BACKWARDS)]
        return Click(member, message, self._random.choice(found)) if found else None

    def _offered(self, *verbs: str) -> list[str]:
        table = self.table
        return [control for verb in verbs for control in controls(table.content, verb)] if table else []
