"""`/penalties`, `/admin forgive`, and the buttons that settle a debt."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Any, NamedTuple

import discord
from discord.app_commands import command, describe

from bot.base.i18n import N_, Refusal, out_of_date
from bot.base.markup import bold
from bot.engine.transaction import Transaction
from bot.features.penalties import debt_screens as screens
from bot.features.penalties import prompts, settling
from bot.features.penalties.debt_screens import DEBTS_A_PAGE, Ledger
from bot.features.penalties.prompts import Prompt
from bot.transport.authority import log_change, write_as_admin
from bot.transport.request import Request
from bot.transport.router import Controls, answered
from bot.ui.names import Names
from bot.ui.paging import Page
from bot.ui.parts import Screen
from db import debts
from db.debts import Debt, Status
from db.member_sets import OPTED_OUT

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
    ledger, has_opted_out = await request.read_in_turn(
        lambda tx: (
            read_ledger(tx, member, contest, bool(is_history), wanted_page),
            OPTED_OUT.has(tx.connection, tx.guild_id, request.person.id),
        )
    )
    await request.show(screens.ledger_screen(request.t, ledger, request.person.id, has_opted_out))


def read_ledger(tx: Transaction, member: int, contest: str, is_history: bool, wanted_page: int) -> Ledger:
    chosen = {"settled_at" if is_history else "open_at": tx.now, "user_id": member, "contest": contest}
    where: dict[str, Any] = {name: value for name, value in chosen.items() if value}
    count = debts.count(tx.connection, tx.guild_id, limit=LONGEST_HISTORY if is_history else None, **where)
    page = Page.nearest(wanted_page, count, DEBTS_A_PAGE)
    found = debts.find(tx.connection, tx.guild_id, limit=page.size, offset=page.start, **where)
    with_company = [(debt, settling.company(tx, debt)) for debt in found]
    swappable = [debt.id for debt in found if not is_history and settling.can_swap(tx, debt)]
    return Ledger(member, contest, is_history, page, with_company, _names(tx, *found), tx.now, swappable)


def _names(tx: Transaction, *owed: Debt) -> Names:
    return tx.names(user for debt in owed for user in (debt.user_id, debt.winner_id))


def _own_debt(request: Request, tx: Transaction, contest: str, debt_id: str) -> Debt:
    return settling.load(tx, debt_id) if debt_id else settling.owed_from(tx, contest, request.person.id)


class Step(NamedTuple):
    """Something done about a debt, and how the channel is told of it."""

    debt: Debt
    shown: Screen
    prompt: Prompt | None = None
    """What the message asks, if it asks anything."""
    is_private: bool = False
    """Whether only the member who took the step is told."""


def _claim(request: Request, tx: Transaction, debt: Debt) -> Step:
    debt = settling.claim(tx, debt, request.person.id)
    shown = screens.claim_screen(request.server_translator(tx), debt, _names(tx, debt))
    return Step(debt, shown, Prompt.CLAIM if debt.status == Status.CLAIMED else None)


def _offer_gamble(request: Request, tx: Transaction, debt: Debt) -> Step:
    debt = settling.offer_gamble(tx, debt, request.person.id)
    return Step(
        debt, screens.gamble_screen(request.server_translator(tx), debt, _names(tx, debt)), Prompt.GAMBLE
    )


def _witness(request: Request, tx: Transaction, debt: Debt, agrees: bool = True) -> Step:
    return _ruling(request, tx, settling.witness(tx, debt, request.person.id, agrees))


def _let_off(request: Request, tx: Transaction, debt: Debt) -> Step:
    return _ruling(request, tx, settling.let_off(tx, debt, request.person.id))


def _swap(request: Request, tx: Transaction, debt: Debt) -> Step:
    """The other players are told, since they must know what to confirm."""
    t = request.server_translator(tx)
    debt = settling.swap(tx, debt, request.person.id, t.language)
    return Step(debt, screens.swapped_screen(t, debt, _names(tx, debt)))


def _decline(request: Request, tx: Transaction, debt: Debt) -> Step:
    settling.decline(tx, debt, request.person.id)
    has_opted_out = OPTED_OUT.has(tx.connection, tx.guild_id, request.person.id)
    return Step(debt, screens.declined_screen(request.t, has_opted_out), is_private=True)


def _ruling(request: Request, tx: Transaction, debt: Debt) -> Step:
    t = request.server_translator(tx)
    return Step(debt, screens.ruling_screen(t, debt, _names(tx, debt), request.person.name))


_STEPS: dict[str, Callable[[Request, Transaction, Debt], Step]] = {
    "done": _claim,
    "double": _offer_gamble,
    "confirm": _witness,
    "let off": _let_off,
    "swap": _swap,
    "decline": _decline,
}


async def _announce(request: Request, step: Step) -> None:
    debt, shown, prompt, is_private = step
    if is_private:
        await request.tell(shown)
        return
    posted = await request.post(shown)
    if prompt is not None:
        channel_id = request.venue.channel_id
        await request.write(lambda tx: prompts.note_posted(tx, debt, prompt, channel_id, posted.message_id))


async def _answer_prompt(
    request: Request, debt_id: str, answer: Callable[[Transaction, Debt], Screen]
) -> None:
    """The prompt that was clicked turns into its answer."""
    assert request.message is not None
    message_id = request.message.id

    def work(tx: Transaction) -> Screen:
        debt = settling.load(tx, debt_id)
        shown = answer(tx, debt)
        prompts.note_answered(tx, debt, message_id)
        return shown

    await request.update(await request.write(work))


@controls.handle("settle")
async def settle_from_ledger(
    request: Request, how: Annotated[str, _STEPS], debt_id: str, member: int, contest: str, page: int
) -> None:
    """The ledger is redrawn whatever comes of it, so that it offers only what can still be done."""
    try:
        step = await request.write(lambda tx: _STEPS[how](request, tx, settling.load(tx, debt_id)))
    except Refusal:
        await show_ledger(request, member, contest, 0, page)
        raise
    await show_ledger(request, member, contest, 0, page)
    await _announce(request, step)


async def _settle_own(how: str, request: Request, contest: str, debt_id: str) -> None:
    step = await request.write(lambda tx: _STEPS[how](request, tx, _own_debt(request, tx, contest, debt_id)))
    await _announce(request, step)


for _how in ("done", "double", "swap"):
    controls.handle(_how)(partial(_settle_own, _how))


@controls.handle("decline")
async def decline(request: Request, contest: str, debt_id: str) -> None:
    """Under a game's result, it ends all that the member owes from that game."""

    def work(tx: Transaction) -> Step:
        step = _decline(request, tx, _own_debt(request, tx, contest, debt_id))
        if not debt_id:
            for other in debts.find(
                tx.connection, tx.guild_id, open_at=tx.now, contest=contest, user_id=request.person.id
            ):
                settling.decline(tx, other, request.person.id)
        return step

    await _announce(request, await request.write(work))


@controls.handle("witness")
async def witness(request: Request, debt_id: str, agrees: int) -> None:
    await _answer_prompt(request, debt_id, lambda tx, debt: _witness(request, tx, debt, bool(agrees)).shown)


@controls.handle("mercy")
async def let_someone_off(request: Request, contest: str) -> None:
    owed = await request.read(
        lambda tx: debts.find(tx.connection, tx.guild_id, open_at=tx.now, contest=contest)
    )
    if not owed:
        raise Refusal("That penalty is already settled.")
    if len(owed) > 1:
        await show_ledger(request, 0, contest, 0, 0)
    else:
        await _announce(
            request, await request.write(lambda tx: _let_off(request, tx, settling.load(tx, owed[0].id)))
        )


@controls.handle("flip")
async def flip(request: Request, debt_id: str, calls_red: int) -> None:
    def gamble(tx: Transaction, debt: Debt) -> Screen:
        gambled = settling.gamble(tx, debt, request.person.id, bool(calls_red), request.interaction.id)
        return screens.gambled_screen(request.server_translator(tx), gambled, _names(tx, debt))

    await _answer_prompt(request, debt_id, gamble)


@controls.handle("flip proof")
async def show_gamble_proof(request: Request, debt_id: str) -> None:
    found = await request.read(lambda tx: debts.find(tx.connection, tx.guild_id, id=debt_id))
    if not found or found[0].seed is None:
        raise out_of_date()
    await request.tell(screens.gamble_proof_screen(request.t, found[0].seed, found[0].salt))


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
