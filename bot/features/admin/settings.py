"""`/admin settings`."""

import asyncio

from discord.app_commands import command

from bot.base.i18n import LANGUAGES, N_, Refusal
from bot.base.markup import lines
from bot.engine import store
from bot.engine.house_rules import EXPIRY_DAYS, TURN_SECONDS, HouseRules, amend
from bot.engine.transaction import Transaction
from bot.features.admin.changes_screen import changes_screen
from bot.features.admin.settings_screen import SWITCHABLE, settings_screen
from bot.features.admin.zone_screens import zone_choice_screen, zone_label, zone_modal
from bot.features.admin.zones import find_zone, typed_offset
from bot.features.games.registry import DEFAULTS
from bot.features.leaderboards.periods import keep_totals
from bot.features.penalties.list_screens import nothing_to_draw
from bot.features.penalties.listing import has_entry_for
from bot.transport.authority import log_change, manages_server, read_as_admin, write_as_admin
from bot.transport.request import Request
from bot.transport.router import Controls, answered
from bot.ui.parts import Screen
from db import servers

CHANGES_SHOWN = 12

controls = Controls()


@command(description=N_("Language, time zone, turn time, games, channels and more"))
@answered()
async def settings(request: Request) -> None:
    await show_settings(request)


@controls.handle("settings")
async def show_settings(request: Request) -> None:
    await request.show(await read_as_admin(request, lambda tx: _settings_screen(request, tx)))


def _settings_screen(request: Request, tx: Transaction, notice: str | None = None) -> Screen:
    warning = nothing_to_draw(request.t) if tx.rules.penalties and not has_entry_for(tx) else None
    return settings_screen(request.t, tx.rules, lines(notice, warning))


@controls.handle("zone")
async def ask_for_zone(request: Request) -> None:
    await request.ask(zone_modal(request.t, await read_as_admin(request, lambda tx: tx.rules)))


@controls.handle("switch")
async def switch(request: Request, name: str, on: int) -> None:
    await _change(request, name, [str(on)])


@controls.handle("set")
async def choose(request: Request, name: str) -> None:
    await (pick_zone(request, "") if name == "time_zone" else _change(request, name, request.values))


@controls.handle("pick zone")
async def pick_zone(request: Request, menu: str) -> None:
    """`menu` only keeps the ids of one screen's menus apart."""
    typed = "".join(request.values[:1])
    now = await read_as_admin(request, lambda tx: tx.now)
    # The first search reads every zone's file, which would hold up the event loop.
    zone = await asyncio.to_thread(find_zone, typed, now)
    if zone is None:
        await request.show(await asyncio.to_thread(zone_choice_screen, request.t, typed, now))
        return

    def work(tx: Transaction) -> HouseRules:
        rules = amend(tx.connection, tx.guild_id, time_zone=zone, typed_offset=typed_offset(typed))
        log_change(request, tx, "time_zone", zone_label(rules))
        return rules

    await request.show(
        settings_screen(request.t, await write_as_admin(request, work), request.t("✅ Saved."))
    )


async def _change(request: Request, name: str, values: list[str]) -> None:
    def work(tx: Transaction) -> Screen:
        tx.rules = rules = amend(tx.connection, tx.guild_id, **{name: _read(request, tx.rules, name, values)})
        log_change(request, tx, name, " ".join(values))
        if name == "time_zone":
            keep_totals(tx)
        if name == "language":
            for table in store.open_tables(tx):
                table.language = rules.spoken
                store.save(tx, table)
        return _settings_screen(request, tx, request.t("✅ Saved."))

    await request.show(await write_as_admin(request, work))


def _read(request: Request, rules: HouseRules, name: str, values: list[str]) -> object:
    """The setting's new value, from what a control sent."""
    first = values[0] if values else ""
    option, _, default = first.partition("=")
    match name:
        case "language":
            return first if first in LANGUAGES else None
        case "turn_seconds" | "expiry_days" if first.isdecimal() and int(first) in (
            TURN_SECONDS if name == "turn_seconds" else EXPIRY_DAYS
        ):
            return int(first)
        case "penalties" | "daily_penalty" | "typed_forfeits":
            return first == "1"
        case "games_off":
            return tuple(game for game in SWITCHABLE if game in values)
        case "channels":
            return tuple(map(int, values))
        case "defaults" if option in DEFAULTS and default in DEFAULTS[option].names:
            return rules.defaults | {option: default}
        case "daily_channel":
            return _postable(request, int(first)) if first else None
        case "manager_role":
            if not manages_server(request) or first == str(request.guild_id):
                raise Refusal(
                    "Only someone with Manage Server can choose the manager role, and it cannot be everyone."
                )
            return int(first) if first else None
    raise Refusal("That control is out of date. Run the command again.")


def _postable(request: Request, channel_id: int) -> int:
    guild = request.interaction.guild
    channel = guild and guild.get_channel(channel_id)
    if not channel or not channel.permissions_for(channel.guild.me).send_messages:
        raise Refusal(
            "I may not post in that channel. Let me view it and send messages there, or pick another."
        )
    return channel_id


@controls.handle("changes")
async def show_changes(request: Request) -> None:
    def look(tx: Transaction) -> Screen:
        changes = servers.latest_changes(tx.connection, tx.guild_id, CHANGES_SHOWN)
        return changes_screen(
            request.t, changes, servers.names(tx.connection, tx.guild_id, (c.user_id for c in changes))
        )

    await request.show(await read_as_admin(request, look))
