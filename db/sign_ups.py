"""Who has asked to be pinged before the scheduled night."""

from sqlalchemy import Connection, delete, select

from db.erasure import delete_rows
from db.schema import sign_ups
from db.statements import put


def of_server(connection: Connection, guild_id: int) -> dict[int, bool]:
    """Whether each has signed up for every week, in the order of the members' ids."""
    c = sign_ups.c
    query = select(c.user_id, c.is_weekly).where(c.guild_id == guild_id).order_by(c.user_id)
    return {row.user_id: row.is_weekly for row in connection.execute(query)}


def save(connection: Connection, guild_id: int, user_id: int, *, is_weekly: bool) -> None:
    put(connection, sign_ups, guild_id=guild_id, user_id=user_id, is_weekly=is_weekly)


def remove(connection: Connection, guild_id: int, user_id: int) -> None:
    delete_rows(connection, guild_id, user_id, sign_ups)


def spend(connection: Connection, guild_id: int, user_ids: list[int]) -> None:
    """Those members have had their ping. Only a weekly sign-up outlasts it."""
    c = sign_ups.c
    connection.execute(delete(sign_ups).where(c.guild_id == guild_id, c.user_id.in_(user_ids), ~c.is_weekly))


def clear(connection: Connection, guild_id: int) -> None:
    connection.execute(delete(sign_ups).where(sign_ups.c.guild_id == guild_id))
