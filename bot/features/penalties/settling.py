"""The ways out of a debt."""

from typing import NamedTuple

from msgspec.structs import replace

from bot.base.clock import MINUTE
from bot.base.i18n import Refusal
from bot.engine import store
from bot.engine.transaction import Transaction, new_seed
from bot.features.penalties import prompts
from bot.features.penalties.draw import RECENT, Loss, choose, draw_debt, drawable, expiry
from bot.features.penalties.entries import Entry
from bot.features.penalties.notes import PENALTIES
from bot.features.penalties.prompts import Prompt
from bot.features.penalties.roles import review_role
from db import debts, results, tables
from db.debts import UNSETTLED, Debt, Status
from games.cards import FULL_DECK, Card
from games.shuffle import Stream, table_key

REDRAW_SECONDS = 30 * MINUTE
"""An older table is not redrawn, because one that Discord will not edit would be posted again."""


class Company(NamedTuple):
    """Who else was in the game that a debt comes from."""

    players: set[int]
    winners: set[int]


class Gambled(NamedTuple):
    debt: Debt
    card: Card
    second: Debt | None


def company(tx: Transaction, debt: Debt) -> Company:
    outcome = results.of_contest(tx.connection, tx.guild_id, debt.contest)
    players = {result.user_id for result in outcome} | tables.sat_at(tx.connection, debt.contest)
    return Company(
        players - {debt.user_id}, {result.user_id for result in outcome if result.won} - {debt.user_id}
    )


def load(tx: Transaction, debt_id: str) -> Debt:
    found = debts.find(tx.connection, tx.guild_id, id=debt_id)
    if not found or found[0].status_at(tx.now) not in UNSETTLED:
        raise Refusal("That penalty is already settled.")
    return found[0]


def owed_from(tx: Transaction, contest: str, user_id: int) -> Debt:
    owed = debts.find(tx.connection, tx.guild_id, open_at=tx.now, contest=contest, user_id=user_id)
    if not owed:
        raise Refusal("You owe nothing from this game. `/penalties` shows who does.")
    return min(owed, key=lambda debt: (debt.status == Status.CLAIMED, debt.is_second))


def claim(tx: Transaction, debt: Debt, user_id: int) -> Debt:
    """The loser says it is done. It stays owed until another player agrees, if any is left to ask."""
    _require_debtor(debt, user_id)
    if debt.role_id is not None:
        raise Refusal("A role comes off by itself when its time is up.")
    if debt.status == Status.CLAIMED:
        raise Refusal("You have said it is done. Another player can confirm it in `/penalties`.")
    return _set(tx, debt, Status.CLAIMED if company(tx, debt).players else Status.DONE)


def lose_witness(tx: Transaction, user_id: int) -> None:
    """The member is being erased, so claims that nobody else could confirm are taken as true."""
    for debt in debts.find(tx.connection, tx.guild_id, open_at=tx.now, status=Status.CLAIMED):
        if company(tx, debt).players <= {user_id}:
            _set(tx, debt, Status.DONE)


def witness(tx: Transaction, debt: Debt, user_id: int, agrees: bool) -> Debt:
    if user_id not in company(tx, debt).players:
        raise Refusal("Only another player of that game can say whether it was done.")
    if debt.status != Status.CLAIMED:
        raise Refusal("They have not pressed **Done** yet.")
    return _set(tx, debt, Status.DONE if agrees else Status.OWED)


def let_off(tx: Transaction, debt: Debt, user_id: int) -> Debt:
    if user_id not in company(tx, debt).winners:
        raise Refusal("Only a winner of that game can let someone off.")
    return _set(tx, debt, Status.LET_OFF)


def forgive(tx: Transaction, debt: Debt) -> Debt:
    return _set(tx, debt, Status.FORGIVEN)


def decline(tx: Transaction, debt: Debt, user_id: int) -> Debt:
    """The loser will not do it. That is always their right, and any role comes off."""
    _require_debtor(debt, user_id)
    return _set(tx, debt, Status.DECLINED)


def _swaps_for(tx: Transaction, debt: Debt, language: str | None = None) -> list[Entry]:
    loss = Loss(
        debt.contest, debt.game, debt.user_id, debt.winner_id, language=language, channel_id=debt.channel_id
    )
    return [e for e in drawable(tx, loss) if e.severity == debt.severity and e.id != debt.entry]


def can_swap(tx: Transaction, debt: Debt) -> bool:
    return not debt.was_swapped and bool(_swaps_for(tx, debt))


def swap(tx: Transaction, debt: Debt, user_id: int, language: str) -> Debt:
    """Exchange the penalty, once, for another of the same severity."""
    _require_debtor(debt, user_id)
    if debt.was_swapped:
        raise Refusal("You have swapped this one already. You can still press **Decline**.")
    others = _swaps_for(tx, debt, language)
    if not others:
        raise Refusal("This server has no other penalty of that severity. You can still press **Decline**.")
    latest = debts.latest_entries(tx.connection, tx.guild_id, RECENT)
    entry = choose(others, latest, 0, Stream(new_seed(), "swap"))
    swapped = debt._replace(
        entry=entry.id, text=entry.text, role_id=entry.role_id, expires_at=expiry(tx, entry), was_swapped=True
    )
    review_role(tx, debt)
    review_role(tx, swapped)
    prompts.withdraw(tx, debt, Prompt.GAMBLE)  # it names the old penalty
    swapped = _set(tx, swapped, Status.OWED)
    if not debt.is_second:
        _amend_table(
            tx, debt, text=swapped.text, role_id=swapped.role_id, until=swapped.expires_at, can_swap=False
        )
    return swapped


def may_gamble(debt: Debt) -> bool:
    return not debt.is_second and debt.salt is None


def offer_gamble(tx: Transaction, debt: Debt, user_id: int) -> Debt:
    """Fix the seed, so that its hash can be shown before the call."""
    _require_debtor(debt, user_id)
    if not may_gamble(debt):
        raise Refusal("You get one double or nothing for each game, and you have had it.")
    return _set(tx, debt._replace(seed=debt.seed or new_seed()), Status(debt.status))


def gamble(tx: Transaction, debt: Debt, user_id: int, calls_red: bool, salt: int) -> Gambled:
    debt = offer_gamble(tx, debt, user_id)._replace(salt=salt)
    key = table_key(debt.seed or "", 1, salt)
    card = Stream(key, "deck:0").shuffled(FULL_DECK)[0]
    if card.is_red == calls_red:
        return Gambled(_set(tx, debt, Status.WON_BACK), card, None)
    loss = Loss(debt.contest, debt.game, debt.user_id, debt.winner_id, channel_id=debt.channel_id)
    second = draw_debt(tx, loss, Stream(key, "penalty"), is_second=True)
    return Gambled(_set(tx, debt, Status(debt.status)), card, second)


def _require_debtor(debt: Debt, user_id: int) -> None:
    if debt.user_id != user_id:
        raise Refusal("That penalty is someone else's.")


def _set(tx: Transaction, debt: Debt, status: Status) -> Debt:
    debt = debt._replace(status=status)
    debts.save(tx.connection, debt)
    if status != Status.CLAIMED:
        prompts.withdraw(tx, debt, Prompt.CLAIM)
    if status not in UNSETTLED or not may_gamble(debt):
        prompts.withdraw(tx, debt, Prompt.GAMBLE)
    if status not in UNSETTLED:
        review_role(tx, debt)
        _mark_on_table(tx, debt)
    return debt


def reword(tx: Transaction, debt: Debt, text: str) -> None:
    debts.save(tx.connection, debt._replace(text=text))
    _amend_table(tx, debt, text=text)


def _mark_on_table(tx: Transaction, debt: Debt) -> None:
    """Once the loser owes nothing more from a game, its table says so, and drops the buttons that settle."""
    if not debts.find(tx.connection, tx.guild_id, open_at=tx.now, contest=debt.contest, user_id=debt.user_id):
        _amend_table(tx, debt, is_settled=True)


def _amend_table(tx: Transaction, debt: Debt, **changes: object) -> None:
    """Change the penalty that the debt's table shows. A contest that is no single table is told too."""
    stored = tables.load(tx.connection, tx.guild_id, debt.contest)
    if stored is not None:
        table = store.from_row(stored)
        seat = table.seat_of(debt.user_id)
        if any(penalty.seat == seat for penalty in PENALTIES.of(table)):
            PENALTIES.put(
                table, tuple(replace(p, **changes) if p.seat == seat else p for p in PENALTIES.of(table))
            )
            store.save(tx, table, redraw=tx.now < (table.ended_at or 0) + REDRAW_SECONDS)
    for handler in tx.handlers.on_contest_changed:
        handler(tx, debt.contest)
