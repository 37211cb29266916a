"""The simulated members. They join and play by pressing the buttons that people press, and know no game by name."""

from collections.abc import Iterator, Sequence
from random import Random

import simcord

from bot.demo import shims
from bot.demo.shims import Control
from bot.engine import store
from bot.engine.table import AnyTable
from db import tables
from db.database import Database
from games.game import Level

THINKING_SECONDS = 1.5
HOSTING_SECONDS = 10
"""A host waits so long before starting, which gives the visitor time to join."""


class Member:
    """Plays one member's part, a tap at a time."""

    def __init__(self, env: simcord.Env, actor: simcord.MemberActor, database: Database) -> None:
        self.id = actor.id
        self._env = env
        self._actor = actor
        self._database = database
        self._random = Random(actor.id)
        self._first_seen: dict[str, float] = {}
        self._tried: set[tuple[str, int | None]] = set()
        """The id of each control that was used, with the decision that it was used for."""

    async def act(self) -> None:
        """Do the one most pressing thing, if there is any."""
        rows = await self._database.read(lambda db: tables.open_in_server(db, self._actor.guild.id))
        live = {table.id: table for table in map(store.from_row, rows) if not table.game.private}
        controls = shims.controls_in_view(self._env, self._actor)
        for table in live.values():
            if await self._play(table, [each for each in controls if _arguments(each)[:1] == [table.id]]):
                return
        for control in controls:
            if (control.id, None) not in self._tried and self._wants(control, live):
                self._tried.add((control.id, None))
                await self._actor.click(control.message, custom_id=control.id)
                return

    def _wants(self, control: Control, live: dict[str, AnyTable]) -> bool:
        """Whether to press a button that is not a move. A feature's own verbs, such as `night join`, count too."""
        now = self._env.now().timestamp()
        waited = now - self._first_seen.setdefault(control.id, now)
        match _verb(control).split()[-1], _arguments(control):
            case "join", [table_id] if table := live.get(table_id):
                has_room = len(table.people) < table.game.seats(table.options)[-1]
                return has_room and table.seat_of(self.id) is None
            case "join", _:
                return control.caller != self.id
            case "start", _:
                return control.caller == self.id and waited >= HOSTING_SECONDS
            case "witness", [_, "1"]:
                return control.caller != self.id and waited >= THINKING_SECONDS
        return False

    async def _play(self, table: AnyTable, controls: Sequence[Control]) -> bool:
        """Take one step towards a move, if the table is waiting for one. Says whether a step was taken."""
        seat = table.seat_of(self.id)
        if seat not in table.turns or table.seats[seat].is_played_for:
            return False
        turn = table.turns[seat]
        if self._env.now().timestamp() < turn.since + THINKING_SECONDS:
            return False
        wanted = self._choice(table, seat)
        for control in _ways_to_move(table, seat, wanted, controls):
            if (control.id, table.moves) not in self._tried:
                self._tried.add((control.id, table.moves))
                await self._use(control, wanted)
                return True
        return False

    def _choice(self, table: AnyTable, seat: int) -> str:
        """What the game's computer would play from this seat's view, or else any move that is not the host's."""
        game = table.game
        if game.computer:
            return game.computer(table.view(seat), Level.NORMAL, self._random.getrandbits(64))
        moves = [move for move in game.legal_moves(table.state, seat) if move not in game.host_moves]
        return self._random.choice(moves) if moves else ""

    async def _use(self, control: Control, move: str) -> None:
        if control.values:
            value = move if move in control.values else self._random.choice(control.values)
            await self._actor.select(control.message, [value], custom_id=control.id)
            return
        answer = await self._actor.click(control.message, custom_id=control.id)
        if answer.modal:
            [field] = answer.modal["components"]
            await self._actor.submit_modal(answer, {field["component"]["custom_id"]: move})


def _ways_to_move(table: AnyTable, seat: int, wanted: str, controls: Sequence[Control]) -> Iterator[Control]:
    """Best first: a control that makes the wanted move, My hand if it may be there, then any other move on offer."""
    if not wanted:
        return
    decision = str(table.turns[seat].decision)
    current = [each for each in controls if _arguments(each)[1:2] == [decision]]
    buttons = [each for each in current if _verb(each) == "move"]
    menus = [each for each in current if _verb(each) == "choose"]
    yield from (each for each in buttons if _arguments(each)[2] == wanted)
    yield from (each for each in menus if wanted in each.values)
    yield from (each for each in current if _verb(each) == "type")
    if not any(each.message.ephemeral for each in current):
        yield from (each for each in controls if _verb(each) == "hand")
    allowed = set(table.game.legal_moves(table.state, seat)) - table.game.host_moves
    yield from (each for each in buttons if _arguments(each)[2] in allowed)
    yield from menus


def _verb(control: Control) -> str:
    return control.id.partition("|")[0]


def _arguments(control: Control) -> list[str]:
    return control.id.split("|")[1:]
