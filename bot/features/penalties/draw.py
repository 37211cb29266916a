"""Drawing a penalty: first its severity, then an entry by weight."""

from bisect import bisect
from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from bot.base.clock import DAY, MINUTE
from bot.engine.transaction import Transaction, new_code
from bot.features.penalties.entries import Entry
from bot.features.penalties.house_rules import PenaltyRules
from bot.features.penalties.listing import all_entries, pack_entries
from bot.features.penalties.roles import review_role
from db import debts, results, totals
from db.debts import Debt
from db.member_sets import OPTED_OUT
from games.shuffle import Stream

Item = TypeVar("Item")

RECENT = 20
FALLBACK_PACK = "chat"
"""Drawn from when the list holds only roles that the bot cannot give."""
SEVERITY_ODDS = ((60, 30, 10), (45, 38, 17), (30, 42, 28), (18, 40, 42), (8, 32, 60))
"""Light, medium and heavy, by heat: one for each earlier loss in a row, and for each doubling of the stake."""


class Loss(NamedTuple):
    contest: str
    game: str
    user_id: int
    winner_id: int | None
    in_a_row: int = 1
    multiplier: int = 1
    language: str | None = None
    """Of the table, if the loss comes from one. A pack's penalty is worded in it."""
    channel_id: int | None = None
    """The channel whose packs to draw from. None draws from the server's."""

    @property
    def heat(self) -> int:
        return min(self.in_a_row - 1 + max(self.multiplier, 1).bit_length() - 1, len(SEVERITY_ODDS) - 1)


def choose(entries: Sequence[Entry], latest: Sequence[str], heat: int, stream: Stream) -> Entry:
    """`latest` holds the ids last drawn, newest first. Up to half the list is skipped for being among them."""
    ids = {entry.id for entry in entries}
    skipped = [drawn for drawn in dict.fromkeys(latest) if drawn in ids][: len(entries) // 2]
    fresh = [entry for entry in entries if entry.id not in skipped]
    severity = _by_weight({e.severity: SEVERITY_ODDS[heat][e.severity - 1] for e in fresh}, stream)
    return _by_weight({entry: entry.weight for entry in fresh if entry.severity is severity}, stream)


def _by_weight(weights: Mapping[Item, int], stream: Stream) -> Item:
    bounds = list(accumulate(weights.values()))
    return list(weights)[bisect(bounds, stream.below(bounds[-1]))]


def _may_give(tx: Transaction, role_id: int) -> bool:
    return role_id != tx.rules.manager_role and tx.can_give_role(role_id)


def drawable(tx: Transaction, loss: Loss, among: Sequence[Entry] | None = None) -> list[Entry]:
    rules = replace(tx.rules, language=loss.language or tx.rules.language)
    listed = all_entries(tx, rules, loss.channel_id) if among is None else among
    entries = [e for e in listed if e.enabled and (not e.games or loss.game in e.games)]
    possible = [e for e in entries if e.role_id is None or _may_give(tx, e.role_id)]
    if entries and not possible:
        return [e for e in pack_entries(rules, FALLBACK_PACK) if e.enabled]
    return possible


def expiry(tx: Transaction, entry: Entry) -> float:
    return tx.now + (
        entry.minutes * MINUTE
        if entry.role_id and entry.minutes
        else PenaltyRules.of(tx.rules).expiry_days * DAY
    )


def draw_debt(
    tx: Transaction,
    loss: Loss,
    stream: Stream,
    *,
    is_second: bool = False,
    among: Sequence[Entry] | None = None,
) -> Debt | None:
    """Store what the loser now owes, from `among` or else the server's list.

    None if nothing suits this game, or if the loser has turned penalties off.
    """
    possible = drawable(tx, loss, among)
    if not possible or OPTED_OUT.has(tx.connection, tx.guild_id, loss.user_id):
        return None
    entry = choose(possible, debts.latest_entries(tx.connection, tx.guild_id, RECENT), loss.heat, stream)
    result = results.find(tx.connection, tx.guild_id, loss.contest, loss.user_id)
    debt = Debt(
        guild_id=tx.guild_id,
        id=new_code(),
        contest=loss.contest,
        user_id=loss.user_id,
        is_second=is_second,
        game=loss.game,
        entry=entry.id,
        text=entry.text,
        severity=int(entry.severity),
        winner_id=loss.winner_id,
        role_id=entry.role_id,
        status=debts.Status.OWED,
        drawn_at=max(tx.now, result.at if result else 0),  # never in an earlier season than its game
        expires_at=expiry(tx, entry),
        channel_id=loss.channel_id,
    )
    debts.add(tx.connection, debt)
    if result is not None:
        totals.add_penalty(tx.connection, result, debt.drawn_at)
    review_role(tx, debt)
    return debt
