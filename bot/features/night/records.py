"""Erasing a member from the nights that they joined, and exporting a server's nights."""

from math import inf

from bot.base.export_cells import time_cell
from bot.engine.transaction import Sheet, Transaction
from bot.features.night import roster, store
from bot.features.night.standings import places
from db import nights
from db.timelines import AnyRow, Window

NIGHTS_A_SLICE = 10


def erase_player(tx: Transaction, user_id: int) -> bool:
    """Their score stays, with no name, so that nobody else's place or forfeit changes."""
    joined = nights.joined_by(tx.connection, tx.guild_id, user_id)
    for night_id in joined[:NIGHTS_A_SLICE]:
        nights.drop_player(tx.connection, tx.guild_id, night_id, user_id)
        night = store.load(tx, night_id)
        for player in night.players:
            if player.user_id == user_id:
                player.user_id, player.name, player.is_in = None, "", False
        roster.pass_on_host_role(tx, night)
        store.save_amended(tx, night)
    return len(joined) > NIGHTS_A_SLICE


def export_nights(tx: Transaction) -> dict[str, Sheet]:
    """A server that has had no night gets no file. Each member's own result is among the other results."""

    def cells(row: AnyRow) -> tuple[object, ...]:
        night = store.decode(row.document)
        ranked = (
            f"{place.rank}. {night.players[place.player].name} {place.score:+}" for place in places(night)
        )
        table_ids = " ".join(each.table_id for each in night.rounds)
        return time_cell(night.opened_at), night.id, night.stage.value, "; ".join(ranked), table_ids

    if not nights.TIMELINE.count(tx.connection, tx.guild_id, Window(0, inf)):
        return {}
    return {"nights.csv": Sheet(("time", "night", "status", "places", "tables"), nights.TIMELINE, cells)}
