"""Who may administer. It is checked inside the transaction of every admin command, button and form."""

from collections.abc import Callable
from typing import TypeVar

import discord

from bot.base.i18n import Refusal
from bot.engine.lobby import note_venue
from bot.engine.transaction import Transaction
from bot.transport.request import Request
from db import servers

Result = TypeVar("Result")


def manages_server(request: Request) -> bool:
    permissions = request.interaction.permissions
    return permissions.manage_guild or permissions.administrator


def is_admin(request: Request, tx: Transaction) -> bool:
    member, role = request.interaction.user, tx.rules.manager_role
    return manages_server(request) or bool(
        role and isinstance(member, discord.Member) and member.get_role(role)
    )


def require_admin(request: Request, tx: Transaction) -> None:
    if not is_admin(request, tx):
        raise Refusal("That needs the Manage Server permission, or this server's manager role.")


def _checked(request: Request, work: Callable[[Transaction], Result]) -> Callable[[Transaction], Result]:
    def if_allowed(tx: Transaction) -> Result:
        require_admin(request, tx)
        return work(tx)

    return if_allowed


async def read_as_admin(request: Request, work: Callable[[Transaction], Result]) -> Result:
    return await request.read(_checked(request, work))


async def write_as_admin(request: Request, work: Callable[[Transaction], Result]) -> Result:
    return await request.write(_checked(request, work))


def log_change(request: Request, tx: Transaction, what: str, detail: object) -> None:
    """`what` names the kind of change. If the detail names a member, its feature must erase it on request."""
    note_venue(tx, request.venue)
    servers.remember_name(tx.connection, tx.guild_id, *request.person)
    servers.log_change(
        tx.connection, tx.guild_id, servers.Change(request.person.id, tx.now, what, str(detail))
    )
