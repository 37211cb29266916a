"""Penalties that were drawn. Each keeps its own text, so editing the list never rewrites one."""

from enum import StrEnum
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam, delete, func, insert, select, update

from db.erasure import anonymise_slice, delete_rows, delete_slice
from db.schema import debts, given_roles, opt_outs
from db.statements import Prepared, matching, put, unindexed
from db.timelines import Timeline

TIMELINE = Timeline(debts, ("drawn_at", "id"), newest_first=True)


class Status(StrEnum):
    OWED = "owed"
    CLAIMED = "claimed"
    DONE = "done"
    LET_OFF = "let off"
    FORGIVEN = "forgiven"
    WON_BACK = "won back"
    DECLINED = "declined"
    EXPIRED = "expired"
    """Never stored: an unsettled debt expires by its time alone."""


UNSETTLED = (Status.OWED, Status.CLAIMED)


class Debt(NamedTuple):
    guild_id: int
    id: str
    contest: str
    user_id: int
    is_second: bool
    game: str
    entry: str
    text: str
    severity: int
    winner_id: int | None
    role_id: int | None
    status: str
    drawn_at: float
    expires_at: float
    seed: str | None = None
    """The seed of the debt's double or nothing, once that was offered."""
    salt: int | None = None
    """Set when the double or nothing is called."""
    channel_id: int | None = None
    """The channel whose packs it was drawn from. A swap, or a second penalty, draws from the same."""
    was_swapped: bool = False

    def status_at(self, now: float) -> Status:
        if self.status in UNSETTLED and self.expires_at <= now:
            return Status.DONE if self.role_id else Status.EXPIRED
        return Status(self.status)


_ADD = Prepared(insert(debts))
_LATEST_ENTRIES = Prepared(
    select(debts.c.entry)
    .where(debts.c.guild_id == bindparam("guild"))
    .order_by(debts.c.drawn_at.desc())
    .limit(bindparam("most"))
)


def add(connection: Connection, debt: Debt) -> None:
    _ADD.run(connection, debt._asdict())


def save(connection: Connection, debt: Debt) -> None:
    the_debt = matching(debts, guild_id=debt.guild_id, id=debt.id)
    changing = ("status", "seed", "salt", "entry", "text", "role_id", "expires_at", "was_swapped")
    connection.execute(update(debts).where(the_debt).values({name: getattr(debt, name) for name in changing}))


def find(
    connection: Connection,
    guild_id: int,
    *,
    open_at: float | None = None,
    settled_at: float | None = None,
    limit: int | None = None,
    offset: int = 0,
    **columns: Any,
) -> list[Debt]:
    """Newest first: all that match, or only those open, or only those settled, at a given time."""
    # Open debts and one game's debts are few. An index by time would lead to them through all the others.
    are_few = open_at is not None or "contest" in columns or "id" in columns
    time = unindexed(debts.c.drawn_at) if are_few else debts.c.drawn_at
    order = (time.desc(), debts.c.id)
    # The ids are chosen first, since an index can often supply them without any whole row being read.
    ids = select(debts.c.id).where(_chosen(guild_id, open_at, settled_at, columns)).order_by(*order)
    page = debts.c.id.in_(ids.limit(limit).offset(offset).correlate(None))
    query = select(debts).where(debts.c.guild_id == guild_id, page)
    query = query.order_by(unindexed(debts.c.drawn_at).desc(), debts.c.id)
    return [Debt(*row) for row in connection.execute(query)]


def count(
    connection: Connection,
    guild_id: int,
    *,
    open_at: float | None = None,
    settled_at: float | None = None,
    limit: int | None = None,
    **columns: Any,
) -> int:
    """Counting stops at `limit`."""
    found = select(debts.c.guild_id).where(_chosen(guild_id, open_at, settled_at, columns)).limit(limit)
    return connection.execute(select(func.count()).select_from(found.subquery())).scalar_one()


def count_done(connection: Connection, guild_id: int, user_id: int, now: float) -> int:
    """How many of the member's debts `Debt.status_at` would call done."""
    worn_out = debts.c.status.in_(UNSETTLED) & (debts.c.expires_at <= now) & debts.c.role_id.is_not(None)
    query = select(func.count()).where(matching(debts, guild_id=guild_id, user_id=user_id))
    return connection.execute(query.where((debts.c.status == Status.DONE) | worn_out)).scalar_one()


def _chosen(
    guild_id: int, open_at: float | None, settled_at: float | None, columns: dict[str, Any]
) -> ColumnElement[bool]:
    chosen = matching(debts, guild_id=guild_id, **columns)
    if open_at is not None:
        expiry = unindexed(debts.c.expires_at) if "contest" in columns else debts.c.expires_at
        chosen &= debts.c.status.in_(UNSETTLED) & (expiry > open_at)
    if settled_at is not None:
        chosen &= debts.c.status.not_in(UNSETTLED) | (debts.c.expires_at <= settled_at)
    return chosen


def latest_entries(connection: Connection, guild_id: int, limit: int) -> list[str]:
    return [entry for (entry,) in _LATEST_ENTRIES.run(connection, {"guild": guild_id, "most": limit})]


def was_given(connection: Connection, guild_id: int, user_id: int, role_id: int) -> bool:
    given = matching(given_roles, guild_id=guild_id, user_id=user_id, role_id=role_id)
    return connection.execute(select(given_roles).where(given)).first() is not None


def mark_given(connection: Connection, guild_id: int, user_id: int, role_id: int, given: bool) -> None:
    row = {"guild_id": guild_id, "user_id": user_id, "role_id": role_id}
    if given:
        put(connection, given_roles, **row)
    else:
        connection.execute(delete(given_roles).where(matching(given_roles, **row)))


def erase_member(connection: Connection, guild_id: int, user_id: int) -> bool:
    """A row in `given_roles` stays until the role has been taken back."""
    delete_rows(connection, guild_id, user_id, opt_outs)
    whose = (connection, guild_id, user_id, debts)
    return delete_slice(*whose) or anonymise_slice(*whose, "winner_id")
