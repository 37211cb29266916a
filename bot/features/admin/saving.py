"""Saving a setting, with all that follows from it."""

import asyncio

from bot.base.i18n import Refusal
from bot.engine import store
from bot.engine.house_rules import HouseRules
from bot.engine.transaction import Transaction
from bot.features.admin.zone_screens import ZoneControls, zone_choice_screen
from bot.features.admin.zones import find_zone, typed_offset, zone_name
from bot.features.leaderboards.periods import keep_totals
from bot.transport.authority import log_change, read_as_admin, write_as_admin
from bot.transport.permissions import may_post
from bot.transport.request import Request
from bot.ui.parts import Screen


def save_setting(request: Request, tx: Transaction, name: str, value: object, detail: str) -> HouseRules:
    """`detail` goes in the change log."""
    log_change(request, tx, name, detail)
    rules = tx.amend(**{name: value})
    if name == "time_zone":
        keep_totals(tx)
    if name == "language":
        for table in store.open_tables(tx):
            table.language = rules.spoken
            store.save(tx, table)
    for handler in tx.handlers.on_setting_changed:
        handler(tx, name)
    return rules


async def save_zone(request: Request, controls: ZoneControls) -> HouseRules | Screen:
    """Save the zone that was typed or picked. If it names no single zone, the result is a screen of near matches."""
    typed = "".join(request.values[:1])
    now = await read_as_admin(request, lambda tx: tx.now)
    # The first search reads every zone's file, which would hold up the event loop.
    zone = await asyncio.to_thread(find_zone, typed, now)
    if zone is None:
        return await asyncio.to_thread(zone_choice_screen, request.t, typed, now, controls)

    def work(tx: Transaction) -> HouseRules:
        offset = typed_offset(typed)
        tx.amend(typed_offset=offset)
        return save_setting(request, tx, "time_zone", zone, offset or zone_name(zone))

    return await write_as_admin(request, work)


def require_postable(request: Request, channel_id: int) -> int:
    if not may_post(request.guild, channel_id):
        raise Refusal(
            "I may not post in that channel. Let me view it and send messages there, or pick another."
        )
    return channel_id
