"""Servers, their members' last known names, and the log of what admins changed."""

from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import Connection, func, insert, select, update

from db.erasure import anonymise_slice, delete_rows
from db.schema import changes, members, servers, text_readers
from db.statements import Shards, lookup, matching, put


class Change(NamedTuple):
    user_id: int | None
    at: float
    action: str
    detail: str


_SETTINGS = lookup(servers, ["settings"], "guild_id")
_NAME = lookup(members, ["name"], "guild_id", "user_id")


def settings(connection: Connection, guild_id: int) -> str | None:
    row = _SETTINGS.run(connection, {"guild_id": guild_id}).fetchone()
    return row[0] if row else None


def save_settings(connection: Connection, guild_id: int, document: str) -> None:
    put(connection, servers, guild_id=guild_id, settings=document)


def all_settings(connection: Connection, shards: Shards) -> dict[int, str]:
    rows = connection.execute(select(servers).where(shards.own(servers.c.guild_id)))
    return {row.guild_id: row.settings for row in rows}


def known(connection: Connection, shards: Shards) -> set[int]:
    return set(connection.execute(select(servers.c.guild_id).where(shards.own(servers.c.guild_id))).scalars())


def remember_name(connection: Connection, guild_id: int, user_id: int, name: str) -> None:
    put(connection, members, guild_id=guild_id, user_id=user_id, name=name)


def name_of(connection: Connection, guild_id: int, user_id: int) -> str | None:
    row = _NAME.run(connection, {"guild_id": guild_id, "user_id": user_id}).fetchone()
    return row[0] if row else None


def names(
    connection: Connection, guild_id: int, user_ids: Iterable[int | None] | None = None
) -> dict[int, str]:
    query = select(members.c.user_id, members.c.name).where(members.c.guild_id == guild_id)
    if user_ids is not None:
        query = query.where(members.c.user_id.in_({user_id for user_id in user_ids if user_id}))
    return {row.user_id: row.name for row in connection.execute(query)}


def log_change(connection: Connection, guild_id: int, change: Change) -> None:
    last = connection.execute(
        select(func.max(changes.c.number)).where(changes.c.guild_id == guild_id)
    ).scalar()
    connection.execute(insert(changes), {"guild_id": guild_id, "number": (last or 0) + 1, **change._asdict()})


def latest_changes(connection: Connection, guild_id: int, limit: int | None = None) -> list[Change]:
    query = select(*changes.c[Change._fields]).where(changes.c.guild_id == guild_id)
    return [Change(*row) for row in connection.execute(query.order_by(changes.c.number.desc()).limit(limit))]


def erase_member(connection: Connection, guild_id: int, user_id: int) -> bool:
    delete_rows(connection, guild_id, user_id, members, text_readers)
    return anonymise_slice(connection, guild_id, user_id, changes, "user_id")


def blank_changes(connection: Connection, guild_id: int, detail: str) -> None:
    """Empty the detail of every logged change that has this one."""
    connection.execute(
        update(changes).where(matching(changes, guild_id=guild_id, detail=detail)).values(detail="")
    )
