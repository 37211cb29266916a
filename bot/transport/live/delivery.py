"""What all live messages share: the screens that they show, and the queues in which their redraws wait."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from bot.base.background import Background
from bot.base.i18n import Translator
from bot.base.workers import Workers
from bot.engine.table import AnyTable
from bot.engine.transactions import Transactions
from bot.transport.admission import Admission
from bot.transport.channels import Channel
from bot.transport.guilds import Guilds
from bot.transport.live.backlog import Backlog
from bot.ui.parts import Screen
from bot.ui.presenter import Question

RETRY_SECONDS = 5


class TableScreens(NamedTuple):
    """How a table is drawn. The feature that owns the screens provides this."""

    public: Callable[[AnyTable, bool], Screen]
    """Given whether to leave out all that users wrote."""
    panel: Callable[[AnyTable, int, Translator, Any, str | None], Screen]
    """Given the seat, its player's language, the answer to `study` if there is one yet, and a notice."""
    no_seat: Callable[[AnyTable, Translator, str | None], Screen]
    """The panel of someone who has no seat at the table, given their language and a notice."""
    lapsed: Callable[[AnyTable, Translator], Screen]
    """What a panel turns into just before its token expires."""
    study: Callable[[AnyTable, int], Question | None]
    """The slow work, if any, whose answer a seat's panel would show."""
    nudge: Callable[[AnyTable, Sequence[int]], Screen]
    moved: Callable[[AnyTable], Screen]
    """What an old copy of the table's message turns into when it is clicked."""


class Delivery:
    def __init__(
        self,
        screens: Mapping[str | None, TableScreens],
        transactions: Transactions,
        guilds: Guilds,
        admission: Admission,
        quick_workers: Workers,
        background: Background,
    ) -> None:
        """`screens` are by the kind of series that they draw, and under None for a table on its own."""
        self._screens = screens
        self.transactions = transactions
        self.quick_workers = quick_workers
        self.background = background
        self._guilds = guilds
        self.backlog = Backlog(background, is_held=lambda: admission.is_crowded, longest_wait=1)
        """For redraws made with an interaction's token."""
        self.channel_backlog = Backlog(
            background, is_held=lambda: guilds.rate_limiter.is_spent, longest_wait=math.inf
        )
        """For redraws made with the bot's own token, which count against the global rate limit."""

    def screens_for(self, table: AnyTable) -> TableScreens:
        return self._screens[table.series.kind if table.series else None]

    async def retry(self, table: AnyTable, after: float = RETRY_SECONDS) -> None:
        """Have the table's messages drawn again. It is stored, so that a restart does not lose it."""
        await self.transactions.write(table.guild_id, lambda tx: tx.look_again(table.id, after))

    def channel_of(self, table: AnyTable) -> Channel:
        return self._guilds.channel(table.guild_id, table.channel_id)
