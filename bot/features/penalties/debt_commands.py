"""`/penalties`, `/admin forgive`, and the buttons that settle a debt."""

from collections.abc import Callable
from typing import Any

import discord
from discord.app_commands import command, describe

from bot.base.i18n import N_, Refusal
from bot.base.markup import bold
from bot.engine.transaction import Transaction
from bot.features.penalties import debt_screens as screens
from bot.features.penalties import settling
from bot.features.penalties.debt_screens import DEBTS_A_PAGE, Ledger
from bot.transport.authority import log_change, write_as_admin
from bot.transport.request import Request
from bot.transport.router import Controls, answered
from bot.ui.names import Names
from bot.ui.paging import Page
from bot.ui.parts import Screen
from db import debts, servers
from db.debts import Debt

LONGEST_HISTORY = 1000
"""The history pages through this many of the latest settled debts. `/admin export` has them all."""

controls = Controls()


@command(description=N_("Who owes which penalty, and the buttons to settle it"))
@describe(member=N_("Whose (everyone's if left out)"))
@answered()
async def penalties(request: Request, member: discord.User | None = None) -> None:
    await show_ledger(request, member.id if member else 0, "", 0, 0)


@controls.handle("debts")
async def show_ledger(request: Request, member: int, contest: str, is_history: int, wanted_page: int) -> None:
    ledger = await request.read_in_turn(
        lambda tx: read_ledger(tx, member, contest, bool(is_history), wanted_page)
    )
    await request.show(screens.ledger_screen(request.t, ledger, request.person.id))


def read_ledger(tx: Transaction, member: int, contest: str, is_history: bool, wanted_page: int) -> Ledger:
    chosen = {"settled_at" if is_history else "open_at": tx.now, "user_id": member, "contest": contest}
    where: dict[str, Any] = {name: value for name, value in chosen.items() if value}
    count = debts.count(tx.connection, tx.guild_id, limit=LONGEST_HISTORY if is_history else None, **where)
    page = Page.nearest(wanted_page, count, DEBTS_A_PAGE)
    found = debts.find(tx.connection, tx.guild_id, limit=page.size, offset=page.start, **where)
    with_company = [(debt, settling.company(tx, debt)) for debt in found]
    return Ledger(member, contest, is_history, page, with_company, _names(tx, *found), tx.now)


def _names(tx: Transaction, *owed: Debt) -> Names:
    return servers.names(
        tx.connection, tx.guild_id, (user for debt in owed for user in (debt.user_id, debt.winner_id))
    )


def _own_debt(request: Request, tx: Transaction, contest: str, debt_id: str) -> Debt:
    return settling.load(tx, debt_id) if debt_id else settling.owed_from(tx, contest, request.person.id)


@controls.handle("done")
async def claim_done(request: Request, contest: str, debt_id: str) -> None:
    def claim(tx: Transaction) -> Screen:
        debt = settling.claim(tx, _own_debt(request, tx, contest, debt_id), request.person.id)
        return screens.claim_screen(request.server_translator(tx), debt, _names(tx, debt))

    await request.post(await request.write(claim))


async def _rule(request: Request, ruling: Callable[[Transaction], Debt], in_place: bool = False) -> None:
    def work(tx: Transaction) -> Screen:
        debt = ruling(tx)
        return screens.ruling_screen(
            request.server_translator(tx), debt, _names(tx, debt), request.person.name
        )

    await (request.update if in_place else request.post)(await request.write(work))


@controls.handle("witness")
async def witness(request: Request, debt_id: str, agrees: int) -> None:
    def ruling(tx: Transaction) -> Debt:
        return settling.witness(tx, settling.load(tx, debt_id), request.person.id, bool(agrees))

    await _rule(request, ruling, in_place=not request.is_on_private_message)


@controls.handle("let off")
async def let_off(request: Request, debt_id: str) -> None:
    await _rule(request, lambda tx: settling.let_off(tx, settling.load(tx, debt_id), request.person.id))


@controls.handle("mercy")
async def let_someone_off(request: Request, contest: str) -> None:
    owed = await request.read(
        lambda tx: debts.find(tx.connection, tx.guild_id, open_at=tx.now, contest=contest)
    )
    if not owed:
        raise Refusal("That penalty is already settled.")
    await (let_off(request, owed[0].id) if len(owed) == 1 else show_ledger(request, 0, contest, 0, 0))


@controls.handle("double")
async def offer_double_or_nothing(request: Request, contest: str, debt_id: str) -> None:
    def offer(tx: Transaction) -> Screen:
        debt = settling.offer_gamble(tx, _own_debt(request, tx, contest, debt_id), request.person.id)
        return screens.gamble_screen(request.server_translator(tx), debt, _names(tx, debt))

    await request.post(await request.write(offer))


@controls.handle("flip")
async def flip(request: Request, debt_id: str, calls_red: int) -> None:
    def gamble(tx: Transaction) -> Screen:
        debt = settling.load(tx, debt_id)
        gambled = settling.gamble(tx, debt, request.person.id, bool(calls_red), request.interaction.id)
        return screens.gambled_screen(request.server_translator(tx), gambled, _names(tx, debt))

    await request.update(await request.write(gamble))


@command(description=N_("Forgive all that a member owes"))
@describe(member=N_("Whom to forgive"))
@answered()
async def forgive(request: Request, member: discord.User) -> None:
    def work(tx: Transaction) -> int:
        owed = debts.find(tx.connection, tx.guild_id, open_at=tx.now, user_id=member.id)
        if not owed:
            raise Refusal("{name} owes nothing.", name=bold(member.display_name))
        log_change(request, tx, "forgave", " ".join(settling.forgive(tx, debt).id for debt in owed))
        return len(owed)

    count, name = await write_as_admin(request, work), bold(member.display_name)
    await request.tell(
        request.t.plural(
            "{name} is forgiven {count} penalty.", "{name} is forgiven {count} penalties.", count, name=name
        )
    )
