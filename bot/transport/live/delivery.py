"""What all live messages share: the screens that they show, and the queues in which their redraws wait."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from bot.base.background import Background
from bot.base.i18n import Translator
from bot.base.workers import Workers
from bot.engine.event import Event
from bot.engine.subjects import Owner, Subject
from bot.engine.table import AnyTable
from bot.engine.transactions import Transactions
from bot.transport import discord_clock
from bot.transport.admission import Admission
from bot.transport.channels import Channel
from bot.transport.guilds import Guilds
from bot.transport.live.backlog import Backlog
from bot.transport.live.expiries import Expiries
from bot.ui.parts import Screen
from bot.ui.presenter import Calculation

RETRY_SECONDS = 5


class Screens(NamedTuple):
    """How a subject is drawn. The feature that owns the screens provides this."""

    public: Callable[[Subject, bool], Screen]
    """Given whether to leave out all that users wrote."""
    panel: Callable[[Subject, int, Translator, Any, str | None], Screen]
    """Given a member's id and language, the answer to `calculation` if there is one yet, and a notice."""
    watch: Callable[[Subject, int, int, Translator], Screen]
    """The panel of a spectator, given their id, which of the subject's tables they watch, and their language."""
    stopped_watching: Callable[[Owner, int, Translator], Screen]
    """What a spectator's panel turns into when newer ones take its place, given which table they watched."""
    lapsed: Callable[[Owner, Translator], Screen]
    """What a panel turns into just before its token expires."""
    calculation: Callable[[AnyTable, int], Calculation | None]
    """The slow work, if any, whose answer a seat's panel would show."""
    reminder: Callable[[Owner, Sequence[int]], Screen]
    moved: Callable[[Owner], Screen]
    """What an old copy of the public message turns into when it is clicked."""


class InChannel(Protocol):
    guild_id: int
    channel_id: int


class Delivery:
    def __init__(
        self,
        screens: Mapping[str | None, Screens],
        transactions: Transactions,
        guilds: Guilds,
        admission: Admission,
        quick_workers: Workers,
        background: Background,
    ) -> None:
        """`screens` are by the kind of event that they draw, and under None for a table on its own."""
        self._screens = screens
        self.transactions = transactions
        self.quick_workers = quick_workers
        self.background = background
        self._guilds = guilds
        self._admission = admission
        self.expiries = Expiries()
        self.backlog = Backlog(background, is_held=lambda: admission.is_crowded, longest_wait=1)
        """For redraws made with an interaction's token."""
        self.channel_backlog = Backlog(
            background, is_held=lambda: guilds.rate_limiter.is_spent, longest_wait=math.inf
        )
        """For redraws made with the bot's own token, which count against the global rate limit."""
        self.large_backlog = Backlog(background, is_held=lambda: admission.in_progress > 0, longest_wait=0.5)
        """For the panels of a large event's players. They come by the dozen, so they give way to every answer."""
        self.idle_backlog = Backlog(background, is_held=self._are_players_waiting, longest_wait=15)
        """For spectators' panels, lapsed panels and spent reminders. They give way to answers and players' redraws."""

    @property
    def is_closing(self) -> bool:
        return self._admission.is_closing

    def _are_players_waiting(self) -> bool:
        return self._admission.in_progress > 0 or not (self.backlog.is_empty and self.large_backlog.is_empty)

    def later(self, seconds: float, start: Callable[[], None]) -> None:
        """It is dropped if the bot stops meanwhile. Open events are drawn afresh at the next start."""
        discord_clock.after(seconds, lambda: None if self.is_closing else start())

    def screens_for(self, subject: Subject) -> Screens:
        return self._screens[subject.owner.kind if isinstance(subject.owner, Event) else None]

    async def retry(self, subject: Subject, after: float = RETRY_SECONDS) -> None:
        """Have the subject's messages drawn again. It is stored, so that a restart does not lose it."""
        await self.transactions.write(
            subject.owner.guild_id, lambda tx: tx.look_again(subject.owner.id, after)
        )

    def channel_of(self, owner: InChannel) -> Channel:
        return self._guilds.channel(owner.guild_id, owner.channel_id)
