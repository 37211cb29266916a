"""Playing a finished game on from one of its moves, alone against computers."""

from bot.engine import lobby, play, store
from bot.engine.ending import close
from bot.engine.table import AnyTable, Closing, Person, Seat, Status
from bot.engine.transaction import Transaction
from bot.features.replay.steps import Move
from db import tables
from games.registry import AnyGame
from games.transcript import Transcript


def has_second_tries(game: AnyGame) -> bool:
    return game.has_rivals and game.computer is not None


def open_second_try(
    tx: Transaction,
    first: AnyTable,
    transcript: Transcript,
    number: int,
    move: Move,
    person: Person,
    venue: lobby.Venue,
) -> AnyTable:
    """A private table at which the person is about to make that move, in place of any second try that they had.

    It has the first table's seed, which must be public, and its earlier moves, so it can be verified and replayed.
    """
    for earlier in store.tables_of(tx, person.id):
        if earlier.is_practice:
            close(tx, earlier, Closing.ABANDONED)
            store.save(tx, earlier)
    table = lobby.open_table(tx, first.game, first.options, person, venue, level=first.level)
    [own] = table.seats
    table.seats = [own if seat == move.seat else Seat(is_computer=True) for seat in range(len(first.seats))]
    table.host, table.is_practice, table.is_recorded = move.seat, True, False
    table.seed, table.salt, table.status = first.seed, first.salt, Status.RUNNING
    table.state, table.moves = move.made_in, number - 1
    for index, (seat, text) in enumerate(transcript.moves[: table.moves]):
        tables.log_move(tx.connection, table.id, index + 1, seat, text, transcript.chooser_of(index))
    play.advance(tx, table)
    return store.save(tx, table)
