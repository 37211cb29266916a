"""Keeping a game that is played alone from being farmed."""

from dataclasses import replace

from bot.engine.table import AnyTable, Withheld
from bot.engine.transaction import TableEnd, Transaction
from db import results
from games.game import Verdict


def puzzle_of(table: AnyTable) -> str | None:
    """The puzzle's name among all games, if the table's game has one that can be played again."""
    name = table.game.puzzle_name(table.options)
    return name and f"{table.game_name} {name}"


def withhold_easy_wins(tx: Transaction, end: TableEnd) -> None:
    """A game with help, or at a puzzle that the member has already won, gives no win and no points. A loss stands."""
    table, puzzle = end.table, puzzle_of(end.table)
    for seat in end.seats:
        holder, standing = table.seats[seat], table.standings[seat]
        if table.game.was_assisted(table.state):
            why = Withheld.ASSISTED
        elif (
            puzzle
            and holder.user_id
            and results.has_solved(tx.connection, tx.guild_id, holder.user_id, puzzle)
        ):
            why = Withheld.REPEATED
        else:
            continue
        verdict = Verdict.NEITHER if standing.verdict is Verdict.WIN else standing.verdict
        table.standings[seat] = replace(standing, verdict=verdict, points=min(standing.points, 0))
        if table.standings[seat] != standing:
            holder.withheld = why
            holder.wins -= standing.verdict is Verdict.WIN
