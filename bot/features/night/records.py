"""Erasing a member from a night, and exporting a server's nights."""

from math import inf

import msgspec
from msgspec.structs import replace

from bot.base.export_cells import time_cell
from bot.base.i18n import translator
from bot.engine.transaction import Sheet, Transaction
from bot.features.night import roster
from bot.features.night.forfeits import TYPED_ENTRY
from bot.features.night.night import Forfeits, Night
from bot.features.night.standings import places
from bot.features.penalties.settling import reword
from db import debts, events
from db.timelines import AnyRow, Window


def erase_player(tx: Transaction, night: Night, user_id: int) -> None:
    """Their score stays, with no name, so that nobody else's place or forfeit changes."""
    if (number := night.number_of(user_id)) is not None:
        player = night.players[number]
        player.user_id, player.name, player.is_in = None, "", False
        player.ticket = night.ticket_of(user_id) if night.is_open else None
        roster.pass_on_host_role(tx, night)
    night.best_predictors = [each for each in night.best_predictors if each.id != user_id]
    if night.defender is not None and night.defender.id == user_id:
        night.defender = None
    if night.plan.typed_forfeit is not None and night.plan.typed_by in (None, user_id):
        _erase_typed_forfeit(tx, night)


def _erase_typed_forfeit(tx: Transaction, night: Night) -> None:
    """Nobody agreed to any other forfeit, so the night has none from now on."""
    erased = translator(night.language)("(erased by its author)")
    night.plan = replace(night.plan, typed_forfeit=None, typed_by=None, forfeits=Forfeits.NONE)
    for contest in (night.id, *night.table_codes):
        for debt in debts.find(tx.connection, tx.guild_id, contest=contest, entry=TYPED_ENTRY):
            reword(tx, debt, erased)


def export_nights(tx: Transaction) -> dict[str, Sheet]:
    """A server that has had no night gets no file. Each member's own result is among the other results."""

    def cells(row: AnyRow) -> tuple[object, ...]:
        try:
            night = msgspec.json.decode(row.document, type=Night)
        except ValueError:
            return time_cell(row.opened_at), row.id, "damaged", "", ""
        ranked = (
            f"{place.rank}. {night.players[place.player].name} {place.score:+}" for place in places(night)
        )
        table_ids = " ".join(night.table_codes)
        return (
            time_cell(night.opened_at),
            night.id,
            (night.closing or night.stage).value,
            "; ".join(ranked),
            table_ids,
        )

    timeline = events.timeline(Night.kind)
    if not timeline.count(tx.connection, tx.guild_id, Window(0, inf)):
        return {}
    return {"nights.csv": Sheet(("time", "night", "status", "places", "tables"), timeline, cells)}
