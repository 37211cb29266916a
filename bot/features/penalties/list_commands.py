"""`/admin penalty`: adding, editing and choosing penalties."""

from collections.abc import Iterable
from dataclasses import replace

import discord
import msgspec
from discord.app_commands import Group, Range, autocomplete, describe, rename
from discord.app_commands import choices as offer

from bot.base.i18n import N_, Refusal
from bot.base.markup import Markup, clip, emoji_as_names, escape_but_for_tags
from bot.engine.transaction import Transaction, new_code
from bot.features.games.registry import TITLES
from bot.features.penalties import holding, listing, roles
from bot.features.penalties.columns import number_in
from bot.features.penalties.entries import GAMES_WITH_PENALTIES, SEVERITY_NAMES, Entry, Severity, bad_weight
from bot.features.penalties.house_rules import PenaltyRules
from bot.features.penalties.list_screens import (
    entry_modal,
    entry_screen,
    list_screen,
    packs_screen,
    refused_form_screen,
)
from bot.features.penalties.packs import PACKS
from bot.transport.authority import log_change, read_as_admin, write_as_admin
from bot.transport.options import choices, suggesting
from bot.transport.registration import invite_link
from bot.transport.request import Request
from bot.transport.router import Controls, answered
from bot.ui.parts import Screen
from games.errors import Explained

USUAL_ROLE_MINUTES = 60
_FORM = "|form"
"""Ends the key of a held form, so that no control can take it for an import."""

penalty = Group(name="penalty", description=N_("This server's penalty list"))
controls = Controls()


def require_assignable(request: Request, tx: Transaction, role_id: int | None) -> None:
    if role_id is None:
        return
    guild, member = request.guild, request.interaction.user
    if guild is None:
        link = Markup(invite_link(request.interaction.application_id, manage_roles=True))
        raise Refusal(
            "I am not a member of this server, so I cannot give roles. [Invite me]({link}) first.", link=link
        )
    role = guild.get_role(role_id)
    if not role or not isinstance(member, discord.Member):
        raise Refusal("This server has no such role.")
    roles.require_assignable(role, member, tx.rules.manager_role)


def invite_if_needed(request: Request, entries: Iterable[Entry]) -> str | None:
    """The link that adds Manage Roles, if these entries need it and the bot lacks it."""
    guild = request.interaction.guild
    if guild and any(entry.role_id for entry in entries) and not guild.me.guild_permissions.manage_roles:
        return invite_link(request.interaction.application_id, manage_roles=True)
    return None


async def _entries(request: Request) -> dict[str, str]:
    return {
        entry.id: emoji_as_names(entry.text) for entry in await read_as_admin(request, listing.all_entries)
    }


@penalty.command(description=N_("Add a penalty to this server's list"))
@describe(
    text=N_("What the loser must do. {loser} and {winner} become names"),
    severity=N_("Medium if left out"),
    weight=N_("1 to 100. Higher is drawn more often"),
    game=N_("Only for this game (all if left out)"),
    role=N_("A role that the loser wears for a time"),
    minutes=N_("How long the role is worn (60 if left out)"),
)
@offer(
    severity=choices({severity.name.lower(): name for severity, name in SEVERITY_NAMES.items()}),
    game=choices({game: TITLES[game] for game in GAMES_WITH_PENALTIES}),
)
@answered()
async def add(
    request: Request,
    text: str,
    severity: str = "medium",
    weight: Range[int, 1, 100] = 1,
    game: str | None = None,
    role: discord.Role | None = None,
    minutes: int | None = None,
) -> None:
    entry = Entry(text, Severity[severity.upper()], weight, (game,) if game else ())
    if role:
        entry = replace(entry, role_id=role.id, minutes=USUAL_ROLE_MINUTES if minutes is None else minutes)
    elif minutes is not None:
        raise Refusal("`minutes` is how long a role is worn. Choose a `role` too.")
    await _add(request, entry)


async def _add(request: Request, entry: Entry) -> None:
    def work(tx: Transaction) -> Entry:
        require_assignable(request, tx, entry.role_id)
        if not (added := listing.add(tx, [entry])):
            raise Refusal("That penalty is already on the list.")
        log_change(request, tx, "added", added[0].text)
        return added[0]

    await _show_entry(request, await write_as_admin(request, work), 0, request.t("✅ Added."))


async def _show_entry(request: Request, entry: Entry, page: int, notice: str | None = None) -> None:
    await request.show(entry_screen(request.t, entry, page, notice, invite_if_needed(request, [entry])))


@penalty.command(description=N_("Change a penalty, or switch it off"))
@describe(wanted=N_("Which penalty"))
@rename(wanted="penalty")
@autocomplete(wanted=suggesting(_entries))
@answered()
async def edit(request: Request, wanted: str) -> None:
    await open_modal(request, wanted)


@controls.handle("edit")
async def open_modal(request: Request, wanted: str) -> None:
    entry = await read_as_admin(request, lambda tx: listing.find(tx, wanted) if wanted else Entry(""))
    await (_show_entry(request, entry, 0) if entry.pack else request.ask(entry_modal(request.t, entry)))


@controls.handle("save")
async def save_modal(request: Request, entry_id: str) -> None:
    fields = request.fields
    [text], [severity], [weight] = fields["text"], fields["severity"], fields["weight"]

    def filled(entry: Entry) -> Entry:
        if not (number := number_in(weight)):
            raise bad_weight(weight)
        minutes = number_in(fields["minutes"][0]) if "minutes" in fields else entry.minutes
        games = tuple(fields.get("games", ()))
        return replace(
            entry, text=text, severity=Severity[severity], weight=number, games=games, minutes=minutes
        )

    def work(tx: Transaction) -> Entry:
        entry = filled(listing.find(tx, entry_id))
        require_assignable(request, tx, entry.role_id)
        listing.change(tx, entry)
        log_change(request, tx, "edited", entry.text)
        return listing.find(tx, entry_id)

    try:
        if entry_id:
            await _show_entry(request, await write_as_admin(request, work), 0, request.t("✅ Saved."))
        else:
            await _add(request, filled(Entry("")))
    except Explained as refusal:
        form_id = new_code()
        await write_as_admin(request, lambda tx: holding.hold(tx, form_id + _FORM, fields))
        await request.show(refused_form_screen(request.t, request.t.explain(refusal), entry_id, form_id))


@controls.handle("correct entry")
async def reopen_modal(request: Request, entry_id: str, form_id: str) -> None:
    def look(tx: Transaction) -> tuple[Entry, str | None]:
        return listing.find(tx, entry_id) if entry_id else Entry(""), holding.held(tx, form_id + _FORM)

    entry, typed = await read_as_admin(request, look)
    await request.ask(entry_modal(request.t, entry, msgspec.json.decode(typed) if typed else None))


@controls.handle("enable")
async def enable(request: Request, entry_id: str, on: int, page: int) -> None:
    def work(tx: Transaction) -> Entry:
        entry = replace(listing.find(tx, entry_id), enabled=bool(on))
        if on:
            require_assignable(request, tx, entry.role_id)
        listing.change(tx, entry)
        log_change(request, tx, "edited", entry.text)
        return entry

    await _show_entry(request, await write_as_admin(request, work), page, request.t("✅ Saved."))


@penalty.command(description=N_("Take a penalty off the list"))
@describe(wanted=N_("Which penalty"))
@rename(wanted="penalty")
@autocomplete(wanted=suggesting(_entries))
@answered()
async def remove(request: Request, wanted: str) -> None:
    await remove_entry(request, wanted, 0)


@controls.handle("remove")
async def remove_entry(request: Request, wanted: str, page: int) -> None:
    def work(tx: Transaction) -> Screen:
        entry = listing.find(tx, wanted)
        listing.remove(tx, entry)
        log_change(request, tx, "edited" if entry.pack else "removed", entry.text)
        t, text = request.t, escape_but_for_tags(clip(entry.text, 60))
        if entry.pack:
            notice = t("✅ Switched off, since a pack's entry cannot be removed: {text}", text=text)
        else:
            notice = t("✅ Removed: {text}", text=text)
        return list_screen(request.t, listing.all_entries(tx), page, notice)

    await request.show(await write_as_admin(request, work))


@penalty.command(name="list", description=N_("Page through the penalties, and edit them"))
@answered()
async def list_command(request: Request) -> None:
    await show_list(request, 0)


@controls.handle("list")
async def show_list(request: Request, page: int) -> None:
    await request.show(list_screen(request.t, await read_as_admin(request, listing.all_entries), page))


@controls.handle("entry")
async def show_picked(request: Request, page: int) -> None:
    await _show_entry(request, await read_as_admin(request, lambda tx: listing.find(tx, request.value)), page)


@penalty.command(description=N_("Switch the built-in packs on and off"))
@answered()
async def pack(request: Request) -> None:
    await show_packs(request)


@controls.handle("packs")
async def show_packs(request: Request) -> None:
    await request.show(await read_as_admin(request, lambda tx: _packs_screen(request, tx)))


def _packs_screen(request: Request, tx: Transaction) -> Screen:
    return packs_screen(request.t, PenaltyRules.of(tx.rules).packs, listing.has_entry_for(tx))


@controls.handle("use packs")
async def use_packs(request: Request) -> None:
    chosen = tuple(name for name in PACKS if name in request.values)

    def work(tx: Transaction) -> Screen:
        tx.amend(packs=chosen)
        log_change(request, tx, "packs", " ".join(chosen))
        return _packs_screen(request, tx)

    await request.show(await write_as_admin(request, work))
