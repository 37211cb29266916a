"""Members whom a server's admins have barred from games.

A bar is found by a hash of the member's id, so that it outlasts their erasure without naming them.
"""

import hashlib
from typing import NamedTuple

from sqlalchemy import Connection, delete, select, update

from db.schema import bars
from db.statements import lookup, matching, put


class Bar(NamedTuple):
    user_id: int | None
    """None once the member's data is erased."""
    barred_at: float


_BAR = lookup(bars, ["barred_at"], "guild_id", "fingerprint")


def _key(guild_id: int, user_id: int) -> dict[str, object]:
    return {"guild_id": guild_id, "fingerprint": hashlib.sha256(f"{guild_id}:{user_id}".encode()).hexdigest()}


def is_barred(connection: Connection, guild_id: int, user_id: int) -> bool:
    return _BAR.run(connection, _key(guild_id, user_id)).fetchone() is not None


def add(connection: Connection, guild_id: int, user_id: int, now: float) -> None:
    put(connection, bars, **_key(guild_id, user_id), user_id=user_id, barred_at=now)


def lift(connection: Connection, guild_id: int, user_id: int) -> None:
    connection.execute(delete(bars).where(matching(bars, **_key(guild_id, user_id))))


def of_server(connection: Connection, guild_id: int) -> list[Bar]:
    """Newest first."""
    query = select(*bars.c[Bar._fields]).where(bars.c.guild_id == guild_id).order_by(bars.c.barred_at.desc())
    return [Bar(*row) for row in connection.execute(query)]


def erase_member(connection: Connection, guild_id: int, user_id: int) -> None:
    connection.execute(update(bars).where(matching(bars, **_key(guild_id, user_id))).values(user_id=None))
