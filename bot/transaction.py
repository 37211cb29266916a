"""One server's transaction, with what must happen once it is committed."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from math import inf
from typing import TYPE_CHECKING

from sqlalchemy import Connection

from bot.house_rules import HouseRules, house_rules
from bot.settings import Settings
from db import timers

if TYPE_CHECKING:
    from bot.tables.table import AnyTable

_CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTVWXYZ"


@dataclass
class Transaction:
    """Its code runs on a database thread, and never calls Discord."""

    connection: Connection
    guild_id: int
    now: float
    settings: Settings
    can_give_role: Callable[[int], bool]
    changed: dict[str, "AnyTable"] = field(default_factory=dict)
    """Tables whose messages must be brought up to date."""
    spent_nudges: list[tuple["AnyTable", int]] = field(default_factory=list)
    """Reminders to delete, by message id."""
    wake_at: float = inf
    """The earliest deadline or timer that was written."""

    @cached_property
    def rules(self) -> HouseRules:
        return house_rules(self.connection, self.guild_id)

    def schedule(self, kind: str, subject: str, due_at: float) -> None:
        timers.schedule(self.connection, timers.Timer(self.guild_id, kind, subject, due_at))
        self.wake_at = min(self.wake_at, due_at)

    def cancel(self, kind: str, subject: str = "") -> None:
        timers.cancel(self.connection, self.guild_id, kind, subject)


def new_code() -> str:
    """An id that is easy to read out and type, and cannot be guessed."""
    number = secrets.randbits(64)
    return "".join(
        _CODE_LETTERS[number // len(_CODE_LETTERS) ** place % len(_CODE_LETTERS)] for place in range(10)
    )


def new_seed() -> str:
    return secrets.token_hex(32)
