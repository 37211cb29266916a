"""An event, as it is stored: something that lasts over several tables, such as a night or a day's race."""

from typing import ClassVar

from msgspec import Struct

from bot.engine.table import Closing


class Event(Struct, kw_only=True, omit_defaults=True):
    """A feature's subclass adds the roster and the standings. The event's tables know only its id."""

    kind: ClassVar[str] = ""
    """The name that results and settings know it by. It is empty only if the stored event is damaged."""

    is_private: ClassVar[bool] = False
    """Only a table can be."""
    id: str
    guild_id: int
    channel_id: int = 0
    """Where its live message is, or 0 if it has none."""
    parent_id: int | None = None
    """If that is a thread, the channel that holds it."""
    message_id: int | None = None
    language: str
    opened_at: float
    version: int = 0
    table_ids: list[str] = []
    """The tables that its message and its players' panels show now."""
    due_at: float | None = None
    """When its clock next rings."""
    ended_at: float | None = None
    closing: Closing | None = None
    """Why it ended with no result, if it did."""

    @property
    def is_open(self) -> bool:
        return self.ended_at is None

    @property
    def home_id(self) -> int:
        """The channel whose settings hold here: the event's own, or that of its thread."""
        return self.parent_id or self.channel_id
