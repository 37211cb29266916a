"""Who owes a forfeit in a night, and which. A forfeit is an ordinary penalty, settled in the usual ways."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.engine import events
from bot.engine.transaction import TableEnd, Transaction
from bot.features.games.boards import NIGHT
from bot.features.night.night import Forfeits, Group, Night
from bot.features.night.scoring import last_at
from bot.features.night.standings import places
from bot.features.penalties.draw import Loss, draw_debt
from bot.features.penalties.entries import Entry
from bot.features.penalties.listing import pack_entries
from bot.features.penalties.notes import Penalty
from bot.features.penalties.records import penalise
from bot.features.penalties.settling import REDRAW_SECONDS, can_swap
from db import debts
from db.debts import Debt
from games.shuffle import Stream

LOSSES_TO_A_STRIKE = 3
TYPED_ENTRY = "typed"
"""The id that a host's own forfeit has in the records."""


def draw_for_round(tx: Transaction, night: Night, group: Group, end: TableEnd, seated: Sequence[int]) -> None:
    """Call it after each hand. A round's loser draws at the last hand that they sat at."""
    for seat, player in enumerate(seated):
        if end.outcome and (group.is_done or group.gone) and player >= 0 and player in last_at(group):
            earlier = sum(player in last_at(other) for each in night.rounds for other in each.groups)
            is_strike = (earlier + 1) % LOSSES_TO_A_STRIKE == 0
            if night.forfeits is Forfeits.EACH or (is_strike and night.forfeits is Forfeits.STRIKES):
                penalise(tx, end.table, seat, end.outcome, _entries(tx, night))


def draw_final(tx: Transaction, night: Night) -> None:
    """Call it once the night's results are recorded."""
    ranked = places(night)
    winner, last = ranked[0].player, ranked[-1].player
    user_id = night.players[last].user_id
    # Whoever the host removed was given no chance to climb.
    if night.forfeits is not Forfeits.FINAL or user_id is None or night.players[last].is_removed:
        return
    loss = Loss(
        night.id,
        NIGHT,
        user_id,
        night.players[winner].user_id,
        language=night.language,
        channel_id=night.home_id,
    )
    if debt := draw_debt(tx, loss, Stream(night.secret, "night's forfeit"), among=_entries(tx, night)):
        night.owed.append(_as_shown(tx, debt, last, winner))


def show_changes(tx: Transaction, contest: str) -> None:
    """If that contest is a night, its finale follows its forfeit as it is swapped or settled."""
    night = events.find(tx, contest)
    if not isinstance(night, Night) or not night.owed:
        return
    drawn = debts.find(tx.connection, tx.guild_id, contest=contest)
    for first in (debt for debt in drawn if not debt.is_second):
        is_settled = all(debt.status_at(tx.now) not in debts.UNSETTLED for debt in drawn)
        night.owed = [_as_shown(tx, first, night.owed[0].seat, night.owed[0].winner, is_settled)]
        events.save(tx, night, redraw=tx.now < first.drawn_at + REDRAW_SECONDS)


def _as_shown(
    tx: Transaction, debt: Debt, loser: int, winner: int | None, is_settled: bool = False
) -> Penalty:
    return Penalty(loser, debt.text, winner, debt.role_id, debt.expires_at, is_settled, can_swap(tx, debt))


def _entries(tx: Transaction, night: Night) -> list[Entry] | None:
    """What to draw from. None means the server's whole list, which also replaces a choice since forbidden."""
    if night.typed_forfeit is not None:
        return [Entry(night.typed_forfeit, id=TYPED_ENTRY)]
    if night.pack is not None:
        return pack_entries(replace(tx.rules, language=night.language), night.pack)
    return None
