"""Drawing the losers' penalties when a table ends; and erasing and exporting them."""

from collections.abc import Sequence

from bot.base.export_cells import member_cells, time_cell
from bot.engine import store
from bot.engine.table import AnyTable
from bot.engine.transaction import Sheet, TableEnd, Transaction, Voided
from bot.features.penalties import columns
from bot.features.penalties.draw import Loss, draw_debt
from bot.features.penalties.entries import Entry, Severity
from bot.features.penalties.house_rules import PenaltyRules
from bot.features.penalties.listing import has_entry_for, own_entries
from bot.features.penalties.notes import HAS_PENALTIES, PENALTIES, Penalty
from bot.features.penalties.roles import review_role
from bot.features.penalties.settling import can_swap, forgive, lose_witness
from db import debts, results
from db.timelines import AnyRow
from games.game import Outcome, Verdict
from games.shuffle import Stream


def set_stakes(tx: Transaction, table: AnyTable) -> None:
    """It is fixed as the table opens, so that nobody owes a penalty that the lobby did not announce."""
    earlier = table.previous and store.load(tx.connection, tx.guild_id, table.previous)
    are_wanted = (
        PenaltyRules.of(tx.rules).penalties
        and table.game.has_rivals
        and (not earlier or HAS_PENALTIES.of(earlier))
    )
    HAS_PENALTIES.put(table, are_wanted and has_entry_for(tx, table.kind, table.home_id))


def penalise_losers(tx: Transaction, end: TableEnd) -> None:
    """It must run after the results are recorded, since a losing streak draws heavier penalties."""
    table, outcome, seats = end
    if outcome is None or not (
        HAS_PENALTIES.of(table) and PenaltyRules.of(tx.rules).penalties and len(table.people) > 1
    ):
        return
    for seat in seats:
        if table.standings[seat].verdict is Verdict.LOSS:
            penalise(tx, table, seat, outcome)


def penalise(
    tx: Transaction, table: AnyTable, seat: int, outcome: Outcome, among: Sequence[Entry] | None = None
) -> None:
    """Draw a losing seat's penalty, from `among` or else from the server's list, and note it on the table."""
    user_id = table.seats[seat].user_id
    if user_id is None:
        return
    career = results.career(tx.connection, tx.guild_id, user_id, results.ALL_GAMES, table.is_ranked_for(seat))
    stream = Stream(table.key, f"penalty:{seat}")
    others = [other for other in table.people if other != seat]
    winner = stream.choice(
        [other for other in others if table.standings[other].verdict is Verdict.WIN] or others
    )
    loss = Loss(
        table.contest, table.kind, user_id, table.seats[winner].user_id, -career.run, outcome.multiplier
    )
    debt = draw_debt(
        tx, loss._replace(language=table.language, channel_id=table.home_id), stream, among=among
    )
    if debt is not None:
        drawn = Penalty(seat, debt.text, winner, debt.role_id, debt.expires_at, can_swap=can_swap(tx, debt))
        PENALTIES.put(table, (*PENALTIES.of(table), drawn))


def forgive_voided(tx: Transaction, voided: Voided) -> None:
    for debt in debts.find(tx.connection, tx.guild_id, open_at=tx.now, contest=voided.contest):
        if debt.user_id in voided.user_ids:
            forgive(tx, debt)


def erase_debts(tx: Transaction, user_id: int) -> bool:
    for debt in debts.find(tx.connection, tx.guild_id, open_at=tx.now, user_id=user_id):
        review_role(tx, debt)
    if debts.erase_member(tx.connection, tx.guild_id, user_id):
        return True
    lose_witness(tx, user_id)
    return False


def export_penalties(tx: Transaction) -> dict[str, bytes | Sheet]:
    names = tx.names()

    def cells(row: AnyRow) -> tuple[object, ...]:
        debt = debts.Debt(*row)
        return (
            time_cell(debt.drawn_at),
            debt.id,
            debt.contest,
            debt.game,
            *member_cells(names, debt.user_id),
            debt.text,
            Severity(debt.severity).name.lower(),
            debt.status_at(tx.now),
            time_cell(debt.expires_at),
        )

    header = ("time", "id", "table", "game", "member", "name", "penalty", "severity", "status", "expires")
    return {
        "penalties-drawn.csv": Sheet(header, debts.TIMELINE, cells),
        "penalty-list.csv": columns.export(own_entries(tx.connection, tx.guild_id)),
    }
