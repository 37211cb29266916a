"""`/admin settings`."""

from collections.abc import Sequence

from discord.app_commands import command

from bot.base.i18n import LANGUAGES, N_, Refusal, out_of_date
from bot.base.markup import lines
from bot.engine.house_rules import TURN_SECONDS, HouseRules, rules_from
from bot.engine.transaction import Transaction
from bot.features.admin.changes_screen import changes_screen
from bot.features.admin.saving import require_postable, save_setting, save_zone
from bot.features.admin.settings_screen import (
    EXPIRY_DAYS,
    ON_OFF_RULES,
    SWITCHABLE,
    Page,
    page_of,
    settings_screen,
)
from bot.features.admin.zone_screens import ZoneControls, zone_modal
from bot.features.checkup.troubles import advice, find_troubles
from bot.features.club.house_rules import ClubRules
from bot.features.games.house_rules import GameRules
from bot.features.games.registry import DEFAULTS
from bot.features.penalties.house_rules import PenaltyRules
from bot.features.penalties.list_commands import require_assignable
from bot.features.penalties.list_screens import nothing_to_draw
from bot.features.penalties.listing import has_entry_for
from bot.transport.authority import manages_server, read_as_admin, write_as_admin
from bot.transport.permissions import may_post
from bot.transport.request import Request
from bot.transport.router import Controls, answered
from bot.ui.parts import Screen, action
from db import servers

ZONE_CONTROLS = ZoneControls(action("zone"), action("set", "time_zone"), "pick zone", action("settings"))
CHANGES_SHOWN = 12

controls = Controls()


@command(description=N_("Language, time zone, turn time, games, channels and more"))
@answered()
async def settings(request: Request) -> None:
    await show_settings(request)


@controls.handle("settings")
async def show_settings(request: Request) -> None:
    await show_page(request, Page.GENERAL)


@controls.handle("settings page")
async def show_page(request: Request, page: Page) -> None:
    await _show(request, page, await read_as_admin(request, lambda tx: (tx.rules, has_entry_for(tx))))


async def _show(
    request: Request, page: Page, found: tuple[HouseRules, bool], notice: str | None = None
) -> None:
    """`found` is the settings, and whether there is any penalty to draw."""
    (rules, can_draw), t, guild = found, request.t, request.guild
    warnings = [nothing_to_draw(t)] if PenaltyRules.of(rules).penalties and not can_draw else []
    if guild is not None:
        warnings += advice(t, find_troubles(guild, rules), guild, rules, request.guilds.application_id)
        # A menu cannot show what has been deleted as chosen.
        club = ClubRules.of(rules)
        shown = {
            "club_channel": club.club_channel if guild.get_channel(club.club_channel or 0) else None,
            "crown_role": club.crown_role if guild.get_role(club.crown_role or 0) else None,
            "crownless_role": club.crownless_role if guild.get_role(club.crownless_role or 0) else None,
        }
        rules = rules_from(rules.stored | shown)
    await request.show(settings_screen(t, rules, lines(notice, *warnings), page))


@controls.handle("zone")
async def ask_for_zone(request: Request) -> None:
    await request.ask(zone_modal(request.t, await read_as_admin(request, lambda tx: tx.rules), ZONE_CONTROLS))


@controls.handle("switch")
async def switch(request: Request, name: str, on: int) -> None:
    await _change(request, name, [str(on)])


@controls.handle("set")
async def choose(request: Request, name: str) -> None:
    await (pick_zone(request, "") if name == "time_zone" else _change(request, name, request.values))


@controls.handle("pick zone")
async def pick_zone(request: Request, menu: str) -> None:
    """`menu` only keeps the ids of one screen's menus apart."""
    saved = await save_zone(request, ZONE_CONTROLS)
    if isinstance(saved, Screen):
        await request.show(saved)
    else:
        await _show(request, Page.GENERAL, (saved, await request.read(has_entry_for)), request.t("✅ Saved."))


async def _change(request: Request, name: str, values: list[str]) -> None:
    def work(tx: Transaction) -> tuple[HouseRules, bool]:
        had_news = ClubRules.of(tx.rules).has_club_news
        save_setting(request, tx, name, _read(request, tx, name, values), " ".join(values))
        if not had_news:
            ensure_club_channel(request, tx)
        return tx.rules, has_entry_for(tx)

    found = await write_as_admin(request, work)
    await _show(request, page_of(name), found, request.t("✅ Saved."))


def ensure_club_channel(request: Request, tx: Transaction) -> None:
    """News with no channel gets the first one for games, or this one where games may be played anywhere."""
    club = ClubRules.of(tx.rules)
    if club.club_channel or not club.has_club_news:
        return
    candidates = tx.rules.channels or [request.venue.parent_id or request.venue.channel_id]
    if channel_id := next((each for each in candidates if may_post(request.guild, each)), None):
        save_setting(request, tx, "club_channel", channel_id, str(channel_id))


def _read(request: Request, tx: Transaction, name: str, values: Sequence[str]) -> object:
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
        case _ if name in ON_OFF_RULES:
            return first == "1"
        case "games_off":
            return tuple(game for game in SWITCHABLE if game in values)
        case "channels":
            return tuple(map(int, values))
        case "defaults" if option in DEFAULTS and default in DEFAULTS[option].names:
            return GameRules.of(tx.rules).defaults | {option: default}
        case "daily_channel" | "club_channel":
            return require_postable(request, int(first)) if first else None
        case "crownless_role":
            role_id = int(first) if first else None
            if role_id and role_id in (request.guild_id, ClubRules.of(tx.rules).crown_role):
                raise Refusal("With that role, nobody could wear the crown. Choose another.")
            return role_id
        case "crown_role":
            role_id = int(first) if first else None
            require_assignable(request, tx, role_id)
            if role_id and role_id == ClubRules.of(tx.rules).crownless_role:
                raise Refusal("With that role, nobody could wear the crown. Choose another.")
            return role_id
        case "manager_role":
            if not manages_server(request) or first == str(request.guild_id):
                raise Refusal(
                    "Only someone with Manage Server can choose the manager role, and it cannot be everyone."
                )
            return int(first) if first else None
    raise out_of_date()


@controls.handle("changes")
async def show_changes(request: Request) -> None:
    def look(tx: Transaction) -> Screen:
        changes = servers.latest_changes(tx.connection, tx.guild_id, CHANGES_SHOWN)
        return changes_screen(request.t, changes, tx.names(c.user_id for c in changes))

    await request.show(await read_as_admin(request, look))
