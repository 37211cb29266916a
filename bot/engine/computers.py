"""Moves that take thought. They are worked out away from the event loop and from any transaction, and then saved."""

import asyncio
import logging
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from bot.base.background import Background
from bot.base.workers import Busy, Workers
from bot.engine import play, store
from bot.engine.subjects import Subject
from bot.engine.table import AnyTable
from bot.engine.timing import deadline, is_forced, moves_by_itself
from bot.engine.transaction import Transaction
from bot.engine.transactions import Transactions
from games.game import Level
from games.shuffle import derive

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 0.5
"""The answer to a person's move waits so long for the computers' replies, so that one drawing shows them all."""
PATIENCE_WHEN_BUSY = 0.1
"""The same, while other tables' computers are thinking in the pool and a reply may have to queue."""

Changed = Mapping[str, Subject]


class Thought(NamedTuple):
    seat: int
    decision: int
    move: str | None
    """None if the computer failed. The seat then gets the game's default move."""


def takes_thought(table: AnyTable, seat: int) -> bool:
    """Whether a computer chooses the move that is made for the seat. With Auto-play, it makes the default move too."""
    return (table.seats[seat].is_computer or table.game.automation.autoplay) and not is_forced(table, seat)


def overdue(table: AnyTable, now: float) -> list[int]:
    return [seat for seat in table.turns if takes_thought(table, seat) and deadline(table, seat) <= now]


def repliers(table: AnyTable) -> list[int]:
    """The computers that answer the move just made at once.

    Among people, `hard` ones wait for the game's pace. Otherwise a tapped move would sometimes be drawn before their
    reply and a forced move never, and the others could tell the two apart.
    """
    return _ready(table, table.state) if table.is_alone or table.level is not Level.HARD else []


def _ready(table: AnyTable, state: Any) -> list[int]:
    """The computers that may move in that state. None may if it would cut short the game's `pause`."""
    waiting = table.game.waiting(state) if table.turns else {}
    ready = [seat for seat in waiting if play.computer_plays(table, seat) and moves_by_itself(table, seat)]
    would_hurry = ready and len(ready) == len(waiting) and table.game.automation.pause(state)
    return [] if would_hurry else ready


class Computers:
    def __init__(self, transactions: Transactions, workers: Workers, background: Background) -> None:
        self._transactions = transactions
        self._workers = workers
        self._background = background
        self._positions: set[tuple[str, int]] = set()  # in thought now: a table's id and its number of moves

    async def reply(self, table: AnyTable) -> Changed:
        """Answer a person's move. Returns what that changed, unless it takes too long and is shown by itself."""
        if not (seats := repliers(table)):
            return {}
        patience = PATIENCE_WHEN_BUSY if self._workers.jobs else PATIENCE_SECONDS
        playing = asyncio.create_task(self.play(table, seats))
        await asyncio.wait([playing], timeout=patience)
        if playing.done() and not playing.exception():
            return playing.result()

        async def show_later() -> None:
            """A failure is only logged: the person's own move is saved, and the table's deadline tries again."""
            self._transactions.show(await playing)

        self._background.spawn(show_later())
        return {}

    async def play(self, table: AnyTable, seats: Sequence[int]) -> Changed:
        """Move for these seats, and for the computers that answer them. The caller has the result shown."""
        position = table.id, table.moves
        if position in self._positions:
            return {}
        self._positions.add(position)
        try:
            thoughts = await self._think_ahead(table, list(seats))
            _, changed = await self._transactions.commit(
                table.guild_id, lambda tx: _make_moves(tx, table.id, thoughts)
            )
        except Busy:  # the table's deadline brings it back
            return {}
        finally:
            self._positions.remove(position)
        return changed

    async def _think_ahead(self, table: AnyTable, seats: list[int]) -> list[Thought]:
        """As many moves as one drawing can tell of.

        In a game with a pace that is one move for each seat. A move that leads to a pause, such as a call that
        clears the table, would hide those before it, so it waits for the next drawing.
        """
        game, state, thoughts = table.game, table.state, list[Thought]()
        while seats:
            seat = seats.pop(0)
            if (decision := game.waiting(state).get(seat)) is None:
                continue
            try:
                move = await self._choose(table, state, seat, table.moves + len(thoughts))
                state = game.play(state, seat, move)
            except Busy:
                raise
            except Exception:
                log.exception("A computer player failed")
                if not game.has_clock:  # nor, then, has it a default move
                    raise Busy from None
                return [*thoughts, Thought(seat, decision, None)]
            if thoughts and game.automation.pace and game.automation.pause(state):
                break
            thoughts.append(Thought(seat, decision, move))
            shown = [each.seat for each in thoughts if game.automation.pace]
            seats += [each for each in _ready(table, state) if each not in (*seats, *shown)]
        return thoughts

    async def _choose(self, table: AnyTable, state: Any, seat: int, moves_made: int) -> str:
        game = table.game
        if not play.computer_plays(table, seat):
            assert game.default_move is not None
            return await asyncio.to_thread(game.default_move, state, seat)
        assert game.computer is not None
        level = table.level if table.seats[seat].is_computer else play.help_level(table)
        view, entropy = game.view(state, seat), int(derive(table.key, f"computer:{moves_made}")[:16], 16)
        if not game.has_clock:
            return await self._workers.run(game.computer, view, level, entropy)
        if level is Level.HARD and not self._workers.backed_up:
            with suppress(Busy):
                return await self._workers.run(game.computer, view, level, entropy)
        # The lower levels think for less time than it takes to ask another process.
        level = Level.NORMAL if level is Level.HARD else level
        return await asyncio.to_thread(game.computer, view, level, entropy)


def _make_moves(tx: Transaction, table_id: str, thoughts: Sequence[Thought]) -> None:
    """They stop at a seat whose player has come back or moved meanwhile."""
    table = store.load(tx.connection, tx.guild_id, table_id)
    for seat, decision, move in thoughts:
        turn = table.turns.get(seat)
        if turn is None or turn.decision != decision:
            break
        if not moves_by_itself(table, seat) and tx.now < deadline(table, seat):
            break
        play.move_for(tx, table, seat, move)
        play.advance(tx, table)
    store.save(tx, table)
