"""A server's penalty list: its own entries, then those of the packs it has on."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

from sqlalchemy import Connection

from bot.base.i18n import Refusal, translator
from bot.engine.house_rules import HouseRules
from bot.engine.transaction import Transaction, new_code
from bot.features.penalties.entries import MOST_ENTRIES, Entry, Severity, checked
from bot.features.penalties.house_rules import PenaltyRules
from bot.features.penalties.packs import PACKS
from db import penalties


def own_entries(connection: Connection, guild_id: int) -> list[Entry]:
    return [
        Entry(
            r.text,
            Severity(r.severity),
            r.weight,
            tuple(r.games.split()),
            r.enabled,
            r.role_id,
            r.minutes,
            r.id,
        )
        for r in penalties.entries(connection, guild_id)
    ]


def pack_entries(rules: HouseRules, pack: str) -> list[Entry]:
    off = set(PenaltyRules.of(rules).entries_off)
    return [
        replace(each, enabled=False) if each.id in off else each for each in _written_in(rules.spoken, pack)
    ]


@cache
def _written_in(language: str, pack: str) -> tuple[Entry, ...]:
    t, entries = translator(language), enumerate(PACKS[pack].entries, 1)
    return tuple(
        Entry(t.template(text), severity, id=f"{pack}.{n}", pack=pack) for n, (severity, text) in entries
    )


def _from_packs(rules: HouseRules, channel_id: int | None) -> Iterator[Entry]:
    packs = PenaltyRules.of(rules).packs_in(channel_id)
    return (entry for pack in PACKS if pack in packs for entry in pack_entries(rules, pack))


def all_entries(
    tx: Transaction, rules: HouseRules | None = None, channel_id: int | None = None
) -> list[Entry]:
    return [*own_entries(tx.connection, tx.guild_id), *_from_packs(rules or tx.rules, channel_id)]


def has_entry_for(tx: Transaction, game: str | None = None, channel_id: int | None = None) -> bool:
    """Whether a loser of that game, or with None of some game, has anything to draw."""

    def suits(entry: Entry) -> bool:
        return entry.enabled and (game is None or not entry.games or game in entry.games)

    from_packs = _from_packs(tx.rules, channel_id)
    return any(map(suits, from_packs)) or any(map(suits, own_entries(tx.connection, tx.guild_id)))


def find(tx: Transaction, wanted: str) -> Entry:
    """By its id, as autocomplete gives it, or by any part of its text that only it has."""
    entries = all_entries(tx)
    found = [entry for entry in entries if wanted in (entry.id, entry.text)] or [
        entry for entry in entries if wanted.casefold() in entry.text.casefold()
    ]
    if len(found) != 1:
        raise Refusal(
            "That matches {count} penalties. Pick one from `/admin penalty list`.", count=len(found)
        )
    return found[0]


def add(tx: Transaction, new: Sequence[Entry]) -> list[Entry]:
    """Add those that the list does not have yet, and return them."""
    existing = own_entries(tx.connection, tx.guild_id)
    seen, added = {entry.likeness for entry in existing}, []
    for entry in map(checked, new):
        if entry.likeness not in seen:
            seen.add(entry.likeness)
            added.append(replace(entry, id=new_code()))
    if len(existing) + len(added) > MOST_ENTRIES:
        raise too_many(len(existing) + len(added))
    penalties.add(tx.connection, tx.guild_id, [_row(entry) for entry in added])
    return added


def update(tx: Transaction, edited: Sequence[Entry]) -> list[Entry]:
    """Save those that are on the list under the same id and likeness, and return them."""
    existing = {(entry.id, entry.likeness) for entry in own_entries(tx.connection, tx.guild_id)}
    found = [checked(entry) for entry in edited if (entry.id, entry.likeness) in existing]
    for entry in found:
        penalties.replace(tx.connection, tx.guild_id, _row(entry))
    return found


def too_many(count: int) -> Refusal:
    return Refusal(
        "That would make {count} penalties; a server can have {limit}.", count=count, limit=MOST_ENTRIES
    )


def change(tx: Transaction, entry: Entry) -> None:
    """Save an edited entry. One from a built-in pack can only be switched on or off."""
    if entry.pack is not None:
        off = set(PenaltyRules.of(tx.rules).entries_off) - {entry.id} | (
            set() if entry.enabled else {entry.id}
        )
        tx.amend(entries_off=tuple(sorted(off)))
        return
    entry = checked(entry)
    if any(
        e.likeness == entry.likeness and e.id != entry.id for e in own_entries(tx.connection, tx.guild_id)
    ):
        raise Refusal("That penalty is already on the list.")
    penalties.replace(tx.connection, tx.guild_id, _row(entry))


def remove(tx: Transaction, entry: Entry) -> None:
    """Delete one of the server's own entries, or switch off one from a built-in pack."""
    if entry.pack is None:
        penalties.remove(tx.connection, tx.guild_id, entry.id)
    else:
        change(tx, replace(entry, enabled=False))


def _row(e: Entry) -> penalties.Stored:
    return penalties.Stored(
        e.id, e.text, int(e.severity), e.weight, " ".join(e.games), e.enabled, e.role_id, e.minutes
    )
