"""Members' predictions of who will win a round."""

from typing import NamedTuple

from sqlalchemy import Connection, select

from db.erasure import delete_slice
from db.schema import predictions
from db.statements import matching, put
from db.timelines import Timeline


class Prediction(NamedTuple):
    guild_id: int
    event_id: str
    round: int
    user_id: int
    pick: int
    """A player's number in the event."""
    prize: int
    at: float


TIMELINE = Timeline(predictions, ("at", "event_id", "round", "user_id"))


def save(connection: Connection, prediction: Prediction) -> None:
    put(connection, predictions, **prediction._asdict())


def of_event(connection: Connection, guild_id: int, event_id: str) -> list[Prediction]:
    query = select(predictions).where(matching(predictions, guild_id=guild_id, event_id=event_id))
    return [Prediction(*row) for row in connection.execute(query)]


def erase_member(connection: Connection, guild_id: int, user_id: int) -> bool:
    return delete_slice(connection, guild_id, user_id, predictions)
