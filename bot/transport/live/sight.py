"""Since when each player has been able to see their decision. Their clock runs only from then."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import inf

from bot.engine.subjects import Decision, Decisions
from bot.transport import discord_clock

ANSWER_SECONDS = 3
"""After this long without an answer, Discord tells the player that their click has failed."""


class Sight:
    """A decision comes into view once, and only a failure of Discord's takes it out again.

    So nobody gains time by dismissing their panel, opening another, or deleting the table's message.
    """

    __slots__ = ("_answers_due", "_since")

    def __init__(self) -> None:
        self._since: dict[Decision, float] = {}
        self._answers_due: list[float] = []

    def since(self, decision: Decision) -> float:
        """Infinity while it is out of view, or a request that a player waits for is overdue."""
        is_stalled = discord_clock.now() > min(self._answers_due, default=inf)
        return inf if is_stalled else self._since.get(decision, inf)

    @contextmanager
    def awaiting_reply(self) -> Iterator[None]:
        due_at = discord_clock.now() + ANSWER_SECONDS
        self._answers_due.append(due_at)
        try:
            yield
        finally:
            self._answers_due.remove(due_at)

    def gain(self, decision: Decision) -> None:
        self._since.setdefault(decision, discord_clock.now())

    def lose(self, user_id: int | None = None) -> None:
        """That member's decisions go out of view, or with no id everybody's."""
        self._since = {each: at for each, at in self._since.items() if user_id not in (None, each.user_id)}

    def keep_only(self, decisions: Decisions) -> None:
        self._since = {each: at for each, at in self._since.items() if each in decisions}
