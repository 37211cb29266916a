"""What belongs to no server: notes between starts, and the interactions already acted on."""

from sqlalchemy import Connection, delete, select, text

from db.schema import interactions, notes
from db.statements import Prepared, put

_CLAIM = Prepared(text("INSERT INTO interactions (id) VALUES (:id) ON CONFLICT DO NOTHING"))


def claim_interaction(connection: Connection, interaction_id: int) -> bool:
    """False if a committed transaction has claimed it before."""
    return bool(_CLAIM.run(connection, {"id": interaction_id}).rowcount)


def forget_interactions(connection: Connection, below: int) -> None:
    connection.execute(delete(interactions).where(interactions.c.id < below))


def note(connection: Connection, name: str) -> str | None:
    return connection.execute(select(notes.c.value).where(notes.c.name == name)).scalar()


def write_note(connection: Connection, name: str, value: str) -> None:
    put(connection, notes, name=name, value=value)
