"""The members who asked to be reminded of the next weekly night."""

from sqlalchemy import Connection, delete, select

from db.erasure import delete_rows
from db.schema import reminders
from db.statements import put


def add(connection: Connection, guild_id: int, user_id: int) -> None:
    put(connection, reminders, guild_id=guild_id, user_id=user_id)


def remove(connection: Connection, guild_id: int, user_id: int) -> None:
    delete_rows(connection, guild_id, user_id, reminders)


def waiting(connection: Connection, guild_id: int) -> list[int]:
    query = select(reminders.c.user_id).where(reminders.c.guild_id == guild_id).order_by(reminders.c.user_id)
    return list(connection.execute(query).scalars())


def clear(connection: Connection, guild_id: int) -> None:
    connection.execute(delete(reminders).where(reminders.c.guild_id == guild_id))
