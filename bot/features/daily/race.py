"""A day's race, as it is stored. Its attempts are rows of their own, since a server may have thousands."""

from typing import ClassVar

from bot.engine.event import Event
from bot.features.games.boards import DAILY
from games.shuffle import derive


class Race(Event, kw_only=True):
    kind: ClassVar[str] = DAILY

    day: str
    secret: str
    closes_at: float
    has_penalty: bool

    def ticket_of(self, user_id: int) -> str:
        return derive(self.secret, f"ticket:{user_id}")[:24]


def race_id(day: str) -> str:
    return f"{DAILY} {day}"
