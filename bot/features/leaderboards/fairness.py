"""Keeping a game that is played alone from being farmed."""

from dataclasses import replace

from bot.base.export_cells import member_cells, time_cell
from bot.engine.table import AnyTable, Withheld
from bot.engine.transaction import Sheet, TableEnd, Transaction
from db import seen_puzzles
from db.timelines import AnyRow
from games.game import Verdict


def puzzle_of(table: AnyTable) -> str | None:
    """The puzzle's name among all games, if the table's game has one that can be played again."""
    name = table.game.solo.puzzle_name(table.options) if table.game.solo else None
    return name and f"{table.game_name} {name}"


def note_seen(tx: Transaction, table: AnyTable, user_id: int) -> None:
    """The member is about to see the table's cards face up, in a replay or a transcript."""
    if puzzle := puzzle_of(table):
        seen_puzzles.add(tx.connection, tx.guild_id, user_id, puzzle, tx.now, None)


def note_dealt(tx: Transaction, table: AnyTable) -> None:
    if (puzzle := puzzle_of(table)) and (user_id := table.seats[0].user_id):
        seen_puzzles.add(tx.connection, tx.guild_id, user_id, puzzle, tx.now, table.id)


def withhold_easy_wins(tx: Transaction, end: TableEnd) -> None:
    """A game with help, or at a puzzle that was seen anywhere else, gives no win and no points. A loss stands."""
    table = end.table
    for seat in end.seats:
        holder, standing = table.seats[seat], table.standings[seat]
        if (why := _why_easy(tx, table, holder.user_id)) is None:
            continue
        verdict = Verdict.NEITHER if standing.verdict is Verdict.WIN else standing.verdict
        table.standings[seat] = replace(standing, verdict=verdict, points=min(standing.points, 0))
        if table.standings[seat] != standing:
            holder.withheld = why
            holder.wins -= standing.verdict is Verdict.WIN


def _why_easy(tx: Transaction, table: AnyTable, user_id: int | None) -> Withheld | None:
    if table.game.solo and table.game.solo.was_assisted(table.state):
        return Withheld.ASSISTED
    if user_id is None or (puzzle := puzzle_of(table)) is None:
        return None
    is_only_sight = seen_puzzles.only_table(tx.connection, tx.guild_id, user_id, puzzle) == table.id
    return None if is_only_sight else Withheld.REPEATED


def erase_seen(tx: Transaction, user_id: int) -> bool:
    return seen_puzzles.erase_member(tx.connection, tx.guild_id, user_id)


def export_seen(tx: Transaction) -> dict[str, Sheet]:
    names = tx.names()

    def cells(row: AnyRow) -> tuple[object, ...]:
        return time_cell(row.at), *member_cells(names, row.user_id), row.puzzle

    return {"deals-replayed.csv": Sheet(("time", "member", "name", "deal"), seen_puzzles.TIMELINE, cells)}
