"""The simulated members. They join and play by pressing the buttons that people press, and know no game by name."""

from collections.abc import Container, Iterator, Sequence
from itertools import chain
from random import Random
from typing import NamedTuple

import simcord

from bot.demo import shims
from bot.demo.shims import Control
from bot.engine import events, store
from bot.engine.table import AnyTable
from bot.engine.transaction import Transaction
from bot.engine.transactions import Transactions
from bot.features.night.night import Night
from bot.ui.parts import action
from games.game import Level

THINKING_SECONDS = 1.5
HOSTING_SECONDS = 10
"""Members wait so long before they start anything, which gives the visitor time to join."""


class Moment(NamedTuple):
    """What is going on in the server. It is read once for all the members, since there may be many."""

    now: float
    tables: Sequence[AnyTable]
    nights: Sequence[Night]
    controls: Sequence[Control]
    visitors: Container[int]
    """The members whose seats the visitor is in."""


class Tap(NamedTuple):
    control: Control
    occasion: int = 0
    """A control is used once on each occasion."""
    move: str = ""


async def look_round(
    env: simcord.Env, transactions: Transactions, guild_id: int, visitors: Container[int]
) -> Moment:
    def read(tx: Transaction) -> tuple[list[AnyTable], list[Night]]:
        shared = [table for table in store.open_tables(tx) if not table.is_private]
        return shared, list(events.newest(tx, Night, is_open=True))

    tables, nights = await transactions.read(guild_id, read)
    return Moment(env.now().timestamp(), tables, nights, shims.controls(env), visitors)


class Member:
    """Plays one member's part, a tap at a time."""

    def __init__(self, actor: simcord.MemberActor) -> None:
        self.id = actor.id
        self._actor = actor
        self._random = Random(actor.id)
        self._first_seen: dict[str, float] = {}
        self._tried: set[tuple[str, int]] = set()

    async def act(self, moment: Moment) -> bool:
        """Do the one most pressing thing, and say whether there was any."""
        if self.id in moment.visitors:
            return False
        controls = [control for control in moment.controls if control.only_for in (None, self.id)]
        for tap in chain(self._moves(moment, controls), self._other_taps(moment, controls)):
            if (tap.control.id, tap.occasion) not in self._tried:
                self._tried.add((tap.control.id, tap.occasion))
                await self._make(tap)
                return True
        return False

    def _other_taps(self, moment: Moment, controls: Sequence[Control]) -> Iterator[Tap]:
        tables, nights = {each.id: each for each in moment.tables}, {each.id: each for each in moment.nights}
        for control in controls:
            waited = moment.now - self._first_seen.setdefault(control.id, moment.now)
            verb, *arguments = control.id.split("|")
            code = arguments[0] if arguments else ""
            table, night = tables.get(code), nights.get(code)
            if night and self._wants_at_night(verb, night, moment, waited):
                yield Tap(control, night.version)
            elif self._wants(control, table, waited):
                yield Tap(control)

    def _wants(self, control: Control, table: AnyTable | None, waited: float) -> bool:
        match control.id.split("|"):
            case "join", _ if table:
                return (
                    table.seat_of(self.id) is None and len(table.people) < table.game.seats(table.options)[-1]
                )
            case "start", _:
                return control.caller == self.id and waited >= HOSTING_SECONDS
            case "witness", _, "1":
                return control.caller != self.id and waited >= THINKING_SECONDS
        return False

    def _wants_at_night(self, verb: str, night: Night, moment: Moment, waited: float) -> bool:
        number = night.number_of(self.id)
        if number not in night.ready:
            return verb == "night join" and (number is None or not night.players[number].is_removed)
        if number != night.host or waited < HOSTING_SECONDS:
            return False
        # A night that is paused is left to the visitor, if they are playing.
        has_visitor = any(night.players[each].user_id in moment.visitors for each in night.ready)
        return verb == "night start" or (verb == "night next" and not night.next_round_at and not has_visitor)

    def _moves(self, moment: Moment, controls: Sequence[Control]) -> Iterator[Tap]:
        for table in moment.tables:
            seat = table.seat_of(self.id)
            if seat not in table.turns or table.seats[seat].is_played_for:
                continue
            if moment.now >= table.turns[seat].since + THINKING_SECONDS and (
                move := self._choice(table, seat)
            ):
                yield from (
                    Tap(each, table.moves, move) for each in _ways_to_move(table, seat, move, controls)
                )

    def _choice(self, table: AnyTable, seat: int) -> str:
        """What the game's computer would play from this seat's view, or else any move that is not the host's."""
        game = table.game
        if game.computer:
            return game.computer(table.view(seat), Level.NORMAL, self._random.getrandbits(64))
        moves = [move for move in game.legal_moves(table.state, seat) if move not in game.host_moves]
        return self._random.choice(moves) if moves else ""

    async def _make(self, tap: Tap) -> None:
        offered = tap.control.values
        chosen = [tap.move if tap.move in offered else self._random.choice(offered)] if offered else None
        answer = await shims.use(self._actor, tap.control, chosen)
        if answer.modal:
            [field] = answer.modal["components"]
            await self._actor.submit_modal(answer, {field["component"]["custom_id"]: tap.move})


def _ways_to_move(table: AnyTable, seat: int, wanted: str, controls: Sequence[Control]) -> Iterator[Control]:
    """Best first: a control that makes the wanted move, My hand if it may be there, then any other move on offer."""
    current = [
        each for each in controls if _arguments(each)[:2] == [table.id, str(table.turns[seat].decision)]
    ]
    buttons = [each for each in current if _verb(each) == "move"]
    menus = [each for each in current if _verb(each) == "choose"]
    yield from (each for each in buttons if _arguments(each)[2] == wanted)
    yield from (each for each in menus if wanted in each.values)
    yield from (each for each in current if _verb(each) == "type")
    if not any(each.only_for for each in current):
        yield from (
            each
            for each in controls
            if each.id in (action("hand", table.id), action("hand", table.subject_id))
        )
    allowed = set(table.game.legal_moves(table.state, seat)) - table.game.host_moves
    yield from (each for each in buttons if _arguments(each)[2] in allowed)
    yield from menus


def _verb(control: Control) -> str:
    return control.id.partition("|")[0]


def _arguments(control: Control) -> list[str]:
    return control.id.split("|")[1:]
