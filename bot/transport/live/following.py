"""The messages that follow one subject."""

from math import inf

from bot.base.clock import MINUTE
from bot.engine.event import Event
from bot.engine.subjects import Decisions, Subject
from bot.engine.timing import has_turn_clock, next_due
from bot.transport import discord_clock
from bot.transport.exchange import Exchange
from bot.transport.live.delivery import Delivery
from bot.transport.live.panel import Panel
from bot.transport.live.public import PublicMessage
from bot.transport.live.sight import Sight

FOLLOWED_AFTER_END = 5 * MINUTE
"""Long enough for a penalty to be done and confirmed. Later changes reach only the public message."""
LARGE = 20
"""An event with more players than this is large."""
MOST_SPECTATORS = 100


class Following:
    __slots__ = (
        "_ended_at",
        "_needed_until",
        "alerted",
        "channel_id",
        "code",
        "decisions",
        "guild_id",
        "is_large",
        "newest",
        "panels",
        "public",
        "reminded_at",
        "sight",
    )

    def __init__(self, delivery: Delivery, subject: Subject) -> None:
        owner = subject.owner
        self.guild_id, self.channel_id, self.code = owner.guild_id, owner.channel_id, owner.id
        self.public = PublicMessage(delivery, self, subject)
        self.panels: dict[int | None, Panel] = {}
        self.sight = Sight()
        self.is_large = False
        self.reminded_at = 0.0
        """When its tables last shared a ping."""
        self.alerted: tuple[int | None, ...] = ()
        """The members who have been pinged for having no panel."""
        self.decisions: Decisions = ()
        self.newest = (0, 0)
        """The highest revision that has been seen."""
        self._needed_until = 0.0  # until then the messages are followed even while no token reaches them
        self._ended_at: float | None = None

    @property
    def is_thronged(self) -> bool:
        return len(self.panels) > LARGE

    def move_on_to(self, subject: Subject) -> None:
        owner = subject.owner
        self.newest, self._ended_at = subject.revision, owner.ended_at
        self.decisions = subject.decisions
        self.sight.keep_only(self.decisions)
        if isinstance(owner, Event):
            self.is_large |= (sum(len(table.people) for table in subject.tables) or len(self.panels)) > LARGE
            self._needed_until = inf if owner.is_open else 0
        elif has_turn_clock(owner):  # what is in view must still be known when a clock runs out
            self._needed_until = (next_due(owner, discord_clock.now()) or 0) + FOLLOWED_AFTER_END
        else:
            self._needed_until = 0

    @property
    def has_ended(self) -> bool:
        return self._ended_at is not None

    def is_over(self, now: float) -> bool:
        """No token reaches its messages any more, or its subject ended a while ago."""
        if now < self._needed_until or self.public.failing_since is not None:
            return False
        messages = (self.public, *self.panels.values())
        if not all(message.is_idle for message in messages):
            return False
        is_reached = any(each.handle and now < each.handle.expires_at for each in messages)
        return not is_reached or (self._ended_at or inf) < now - FOLLOWED_AFTER_END

    def new_panel(self, delivery: Delivery, request: Exchange) -> Panel:
        """A member has one panel that is kept up to date: the one that they last opened or clicked."""
        if earlier := self.panels.pop(request.person.id, None):
            earlier.close()
        panel = self.panels[request.person.id] = Panel(delivery, self, request.person.id, request.t)
        return panel

    def limit_spectators(self, subject: Subject) -> None:
        """Those who have looked on for longest make room for the newest."""
        if len(self.panels) > MOST_SPECTATORS:
            spectators = [user_id for user_id, panel in self.panels.items() if panel.is_spectators(subject)]
            for user_id in spectators[:-MOST_SPECTATORS]:
                self.panels.pop(user_id).stop_watching(subject)

    async def hold_clocks(self, delivery: Delivery, subject: Subject) -> None:
        """Until the public message has been drawn afresh, which shows that Discord is back."""
        if subject.has_turn_clock:
            self.public.doubt()
            self.sight.lose()
            await delivery.retry(subject)

    def note_attempt(self) -> None:
        """A decision is in view once the public message shows it, and its player's panel too if they have one.

        A large event's message lags on purpose, so there it is enough that it shows any decision.
        """
        for decision in self.decisions if self.is_large and self.public.decisions else self.public.decisions:
            panel = self.panels.get(decision.user_id)
            if panel is None or not panel.lacks(decision):
                self.sight.gain(decision)
