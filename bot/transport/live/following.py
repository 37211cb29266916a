"""The messages that follow one subject."""

from math import inf

from bot.base.clock import MINUTE
from bot.engine.event import Event
from bot.engine.subjects import Subject
from bot.engine.timing import has_turn_clock, next_due
from bot.transport import discord_clock
from bot.transport.exchange import Exchange
from bot.transport.handle import MessageHandle
from bot.transport.live.delivery import Delivery
from bot.transport.live.panel import Panel
from bot.transport.live.public import PublicMessage
from bot.transport.live.sight import Sight, open_decisions

FOLLOWED_AFTER_END = 5 * MINUTE
"""Long enough for a penalty to be done and confirmed. Later changes reach only the public message."""


class Following:
    def __init__(self, delivery: Delivery, subject: Subject) -> None:
        self.guild_id = subject.owner.guild_id
        self.public = PublicMessage(delivery, self, subject)
        self.panels: dict[int | None, Panel] = {}
        self.sight = Sight()
        self.nudges: dict[int, MessageHandle] = {}
        """The reminders that are up, by their messages' ids."""
        self.newest = (0, 0)
        """The highest revision that has been seen."""
        self._needed_until = 0.0  # until then the messages are followed even while no token reaches them
        self._ended_at: float | None = None

    def move_on_to(self, subject: Subject) -> None:
        owner = subject.owner
        self.newest, self._ended_at = subject.revision, owner.ended_at
        self.sight.keep_only(open_decisions(subject))
        if isinstance(owner, Event):
            self._needed_until = inf if owner.is_open else 0
        elif has_turn_clock(owner):  # what is in view must still be known when a clock runs out
            self._needed_until = (next_due(owner, discord_clock.now()) or 0) + FOLLOWED_AFTER_END
        else:
            self._needed_until = 0

    def is_over(self, now: float) -> bool:
        """No token reaches its messages any more, or its subject ended a while ago."""
        messages = (self.public, *self.panels.values())
        is_needed = now < self._needed_until or self.public.failing_since is not None
        if is_needed or not all(message.is_idle for message in messages):
            return False
        return (self._ended_at or inf) < now - FOLLOWED_AFTER_END or not any(
            each.live_handle for each in messages
        )

    def new_panel(self, delivery: Delivery, request: Exchange) -> Panel:
        """A member has one panel that is kept up to date: the one that they last opened or clicked."""
        if earlier := self.panels.get(request.person.id):
            earlier.close()
        panel = self.panels[request.person.id] = Panel(delivery, self, request.person.id, request.t)
        return panel

    def note_attempt(self) -> None:
        """A decision is in view once the public message shows it, and its player's panel too if they have one."""
        for decision in self.public.decisions:
            panel = self.panels.get(decision.user_id)
            if panel is None or not panel.lacks(decision):
                self.sight.gain(decision)
