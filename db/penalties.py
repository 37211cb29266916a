"""A server's own penalty list, and imports that wait for their go-ahead."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, insert, select, update

from db.schema import imports, penalties
from db.statements import matching, put


class Stored(NamedTuple):
    id: str
    text: str
    severity: int
    weight: int
    games: str
    enabled: bool
    role_id: int | None
    minutes: int | None


def entries(connection: Connection, guild_id: int) -> list[Stored]:
    query = select(*penalties.c[Stored._fields]).where(penalties.c.guild_id == guild_id)
    return [Stored(*row) for row in connection.execute(query.order_by(penalties.c.position))]


def add(connection: Connection, guild_id: int, new: Sequence[Stored]) -> None:
    last = connection.execute(select(func.max(penalties.c.position)).where(penalties.c.guild_id == guild_id))
    first = (last.scalar() or 0) + 1
    rows = [{"guild_id": guild_id, "position": n, **entry._asdict()} for n, entry in enumerate(new, first)]
    if rows:
        connection.execute(insert(penalties), rows)


def replace(connection: Connection, guild_id: int, entry: Stored) -> None:
    the_entry = matching(penalties, guild_id=guild_id, id=entry.id)
    connection.execute(update(penalties).where(the_entry).values(entry._asdict()))


def remove(connection: Connection, guild_id: int, entry_id: str) -> None:
    connection.execute(delete(penalties).where(matching(penalties, guild_id=guild_id, id=entry_id)))


def hold_import(connection: Connection, guild_id: int, import_id: str, document: str) -> None:
    put(connection, imports, guild_id=guild_id, id=import_id, document=document)


def held_import(connection: Connection, guild_id: int, import_id: str) -> str | None:
    query = select(imports.c.document).where(matching(imports, guild_id=guild_id, id=import_id))
    return connection.execute(query).scalar()


def drop_import(connection: Connection, guild_id: int, import_id: str) -> None:
    connection.execute(delete(imports).where(matching(imports, guild_id=guild_id, id=import_id)))
