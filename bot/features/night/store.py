"""Loading and saving a night, together with the table that has its message.

The night's own row is the truth. Its table carries a copy, so that a screen can be drawn from the table alone.
"""

import msgspec

from bot.base.clock import MINUTE
from bot.base.i18n import Refusal
from bot.engine import store as tables
from bot.engine.table import AnyTable, Closing, Series, Status, Table
from bot.engine.transaction import Transaction, new_code
from bot.features.games.contests import NIGHT
from bot.features.night.night import Night
from db import nights
from games.registry import GAMES

TIMER = "night"
IDLE_SECONDS = 30 * MINUTE

decode = msgspec.json.Decoder(Night).decode


def load(tx: Transaction, night_id: str) -> Night:
    for stored in nights.find(tx.connection, tx.guild_id, id=night_id):
        return decode(stored.document)
    raise Refusal("There is no such night in this server.")


def open_in_channel(tx: Transaction, channel_id: int) -> Night | None:
    found = [*nights.find(tx.connection, tx.guild_id, is_open=True, channel_id=channel_id)]
    return decode(found[0].document) if found else None


def open_nights(tx: Transaction) -> list[Night]:
    """Oldest first."""
    return [decode(stored.document) for stored in nights.find(tx.connection, tx.guild_id, is_open=True)]


def open_in_threads(tx: Transaction, channel_id: int) -> list[Night]:
    """The nights that were opened in that channel and moved to threads, oldest first."""
    return [night for night in open_nights(tx) if night.opened_from == channel_id]


def at_table(tx: Transaction, table: AnyTable) -> Night | None:
    """The night whose latest table this is, if any.

    `table.series` would not do, because a damaged table, or one saved by version 1.0.0, has lost that field.
    """
    document = nights.document_at(tx.connection, table.id)
    return decode(document) if document else None


def shown_on(table: AnyTable) -> Night:
    assert table.series is not None
    return decode(table.series.summary)


def table_of(tx: Transaction, night: Night) -> AnyTable:
    """The table that has the night's message. A damaged one gives way to a stand-in."""
    table = tables.load(tx.connection, tx.guild_id, night.table_id)
    if table.closing is not Closing.DAMAGED:
        return table
    replacement = empty_table(tx, table.channel_id, night.language)
    replacement.message_id, replacement.round = table.message_id, night.tables_opened
    return replacement


def empty_table(tx: Transaction, channel_id: int, language: str) -> AnyTable:
    """A table that is never played. It holds the night's message while there is no round to show."""
    game = next(game for game in GAMES.values() if game.has_rivals)
    return Table(
        id=new_code(),
        guild_id=tx.guild_id,
        channel_id=channel_id,
        game_name=game.name,
        options=game.options(),
        language=language,
        turn_seconds=0,
        has_penalties=False,
        opened_at=tx.now,
        status=Status.CLOSED,
        round=0,
        seed="",
        active_at=tx.now,
        closing=Closing.EXPIRED,
        ended_at=tx.now,
    )


def save(tx: Transaction, night: Night, table: AnyTable) -> AnyTable:
    put_on(tx, night, table)
    return tables.save(tx, table)


def save_amended(tx: Transaction, night: Night) -> None:
    """Save a change that came from outside the night, even if its table can no longer be played."""
    try:
        table = table_of(tx, night)
    except tables.OtherRules:
        replace_table(tx, night)
    else:
        put_on(tx, night, table)
        tables.save(tx, table, redraw=night.is_open)


def put_on(tx: Transaction, night: Night, table: AnyTable) -> None:
    """Save the night, and give the table its copy. The table is the caller's to save."""
    night.table_id, night.language = table.id, table.language
    document = msgspec.json.encode(night).decode()
    table.series = Series(night.id, NIGHT, night.is_open, document)
    nights.save(
        tx.connection,
        nights.Stored(
            tx.guild_id, night.id, table.channel_id, table.id, night.is_open, night.opened_at, document
        ),
    )
    if night.is_open:
        tx.schedule(TIMER, night.id, night.active_at + IDLE_SECONDS)
    else:
        tx.cancel(TIMER, night.id)


def hand_on(tx: Transaction, earlier: AnyTable, later: AnyTable) -> None:
    """The later table takes over the message. The earlier one keeps no copy of the night, and so no names."""
    assert later.series is not None
    later.message_id = earlier.message_id
    earlier.rematch, earlier.series = later.id, Series(later.series.id, NIGHT)
    tables.save(tx, earlier)


def replace_table(tx: Transaction, night: Night, message_id: int | None = None) -> None:
    """Save a night whose table is damaged, or belongs to another version of the rules.

    That table loses its copy of the night, which holds names. A stand-in takes over the message, or posts a new one.
    """
    [stored] = nights.find(tx.connection, tx.guild_id, id=night.id)
    tables.drop_series(tx, night.table_id)
    replacement = empty_table(tx, stored.channel_id, night.language)
    night.tables_opened = replacement.round = night.tables_opened + 1
    replacement.message_id = message_id
    save(tx, night, replacement)
