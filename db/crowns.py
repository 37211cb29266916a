"""Who should wear the crown role, and who still wears one that the bot gave."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, select, update

from db.schema import crowns
from db.statements import matching, put


class Crown(NamedTuple):
    guild_id: int
    user_id: int
    role_id: int
    is_champion: bool
    is_given: bool
    """The bot gave the role, and so may take it back."""


def of_server(connection: Connection, guild_id: int) -> list[Crown]:
    query = select(crowns).where(crowns.c.guild_id == guild_id).order_by(crowns.c.user_id)
    return [Crown(*row) for row in connection.execute(query)]


def save(connection: Connection, crown: Crown) -> None:
    """The row is deleted once its member is no champion and has no role to be taken back."""
    if crown.is_champion or crown.is_given:
        put(connection, crowns, **crown._asdict())
    else:
        connection.execute(delete(crowns).where(_its_row(crown)))


def mark_given(connection: Connection, crown: Crown) -> bool:
    """Returns False, and marks nothing, if the member is no longer a champion."""
    statement = update(crowns).where(_its_row(crown), crowns.c.is_champion).values(is_given=True)
    return connection.execute(statement).rowcount == 1


def forget_deposed(connection: Connection, crown: Crown) -> None:
    connection.execute(delete(crowns).where(_its_row(crown), ~crowns.c.is_champion))


def _its_row(crown: Crown) -> ColumnElement[bool]:
    return matching(crowns, guild_id=crown.guild_id, user_id=crown.user_id, role_id=crown.role_id)
