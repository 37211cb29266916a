"""Pinging a player who is slow to move, and deleting the ping once they have. None of it is stored."""

import logging
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from bot.base.i18n import Refusal
from bot.engine import subjects
from bot.engine.event import Event
from bot.engine.subjects import Decisions, Subject, decision_at
from bot.engine.table import AnyTable
from bot.engine.timing import has_turn_clock, moves_by_itself
from bot.transport import discord_clock
from bot.transport.channels import Channel
from bot.transport.failures import UNDELIVERED, is_refusal
from bot.transport.handle import MessageHandle
from bot.transport.live.backlog import Backlog
from bot.transport.live.delivery import Delivery
from bot.transport.live.following import Following

log = logging.getLogger(__name__)

AFTER_SECONDS = 15
QUIET_SECONDS = 10
"""Where several choose at once, the ping is put off while the others are still moving, for up to half the clock."""
FEW_TABLES = 2
"""Up to this many tables ping their own players. More share one message."""
GATHERING_SECONDS = 1
PACE = 8
"""Seconds between two shared messages."""
_SHORTEST_SLEEP = 0.25


class _Ping(NamedTuple):
    decisions: Decisions
    """It stays while any of them is open."""
    message_id: int
    handle: MessageHandle | None


class Reminders:
    def __init__(self, delivery: Delivery) -> None:
        self._delivery = delivery
        self._expected: deque[tuple[float, Following, Decisions]] = deque()  # in the order that they fall due
        self._gathered: dict[Following, Decisions] = {}
        self._pings: dict[Following, list[_Ping]] = {}

    def follow(self, following: Following, subject: Subject, earlier: Decisions) -> None:
        """Call it when a subject has moved on. `earlier` are the decisions that were open before."""
        self._remove_spent(following)
        new = tuple(each for each in following.decisions if each not in earlier)
        if not new or not any(map(_keeps_others_waiting, subject.tables)):
            return
        self._expect(following, new)
        if isinstance(subject.owner, Event) and _unaware(following, new):
            self._start(partial(self._alert, following, new))

    async def _alert(self, following: Following, decisions: Decisions) -> None:
        """An event is played on panels, and a restart loses them all. Each player is pinged at once, the first time."""
        if unaware := _unaware(following, decisions):
            following.alerted += tuple(each.user_id for each in unaware)
            await self._remind(following, unaware, may_wait=False)

    def _expect(self, following: Following, decisions: Decisions) -> None:
        self._expected.append((discord_clock.now() + AFTER_SECONDS, following, decisions))
        if len(self._expected) == 1:
            self._delivery.later(AFTER_SECONDS, self._ring)

    def remove_all(self) -> None:
        """Before the bot stops, since the next one will not know of them."""
        for following in list(self._pings):
            self._remove_spent(following)

    def _ring(self) -> None:
        now = discord_clock.now()
        while self._expected and self._expected[0][0] <= now + _SHORTEST_SLEEP:
            _, following, decisions = self._expected.popleft()
            if _still_open(decisions, following):
                self._start(partial(self._remind, following, decisions))
        if self._expected:
            self._delivery.later(self._expected[0][0] - now, self._ring)

    def _start(self, work: Callable[[], Awaitable[None]], backlog: Backlog | None = None) -> None:
        (backlog or self._delivery.backlog).add(lambda: self._delivery.background.spawn(work()))

    async def _remind(
        self, following: Following, decisions: Decisions, *, may_wait: bool = True, are_gathered: bool = False
    ) -> None:
        if self._delivery.is_closing:
            return
        try:
            subject = await self._delivery.transactions.read(
                following.guild_id, lambda tx: subjects.load(tx, following.code)
            )
        except Refusal:  # its server has been erased
            return
        pinged = {each for ping in self._pings.get(following, ()) for each in ping.decisions}
        if not (
            slow := tuple(each for each in _awaited(subject) if each in decisions and each not in pinged)
        ):
            return
        if may_wait and _is_lively(subject, slow):
            self._expect(following, slow)
        elif are_gathered or len(subject.tables) <= FEW_TABLES:
            await self._ping(following, subject, slow)
        else:
            self._gather(following, slow)

    def _gather(self, following: Following, slow: Decisions) -> None:
        def remind_together() -> None:
            following.reminded_at = discord_clock.now()
            self._start(partial(self._remind, following, self._gathered.pop(following), are_gathered=True))

        if following not in self._gathered:
            seconds = max(GATHERING_SECONDS, following.reminded_at + PACE - discord_clock.now())
            self._delivery.later(seconds, remind_together)
        self._gathered[following] = (*self._gathered.get(following, ()), *slow)

    async def _ping(self, following: Following, subject: Subject, slow: Decisions) -> None:
        """At a quiet table this is the only request, so its failure is how an outage is noticed."""
        if not following.public.live_handle and self._delivery.channel_backlog.is_behind:
            return  # the tables themselves need every request that the rate limit allows
        try:
            with following.sight.awaiting_reply():
                ping = await self._post(following, subject, slow)
        except UNDELIVERED as error:
            log.info("Could not remind anyone of their turn: %s", error)
            if not is_refusal(error):
                await following.hold_clocks(self._delivery, subject)
            return
        self._pings.setdefault(following, []).append(ping)
        self._remove_spent(following)

    async def _post(self, following: Following, subject: Subject, slow: Decisions) -> _Ping:
        user_ids = [each.user_id or 0 for each in sorted(slow)]
        shown = self._delivery.screens_for(subject).reminder(subject.owner, user_ids)
        if handle := following.public.live_handle:
            with suppress(*UNDELIVERED):
                sent = await handle.follow_up(shown)
                return _Ping(slow, sent.message_id, sent)
        return _Ping(slow, await self._delivery.channel_of(following).send(shown), None)

    def _remove_spent(self, following: Following) -> None:
        for ping in self._pings.pop(following, ()):
            if _still_open(ping.decisions, following) and not self._delivery.is_closing:
                self._pings.setdefault(following, []).append(ping)
            else:
                channel = self._delivery.channel_of(following)
                self._start(partial(_delete, ping, channel), self._delivery.idle_backlog)


def _still_open(decisions: Decisions, following: Following) -> bool:
    return any(each in following.decisions for each in decisions)


def _unaware(following: Following, decisions: Decisions) -> Decisions:
    return tuple(
        each
        for each in decisions
        if each.user_id not in following.panels and each.user_id not in following.alerted
    )


def _is_lively(subject: Subject, slow: Decisions) -> bool:
    if len(subject.tables) > 1:
        return False
    [table], now = subject.tables, discord_clock.now()
    half_time = table.turns[slow[0].seat].since + table.turn_seconds / 2
    return now < table.active_at + QUIET_SECONDS and now + AFTER_SECONDS < half_time + 1


def _keeps_others_waiting(table: AnyTable) -> bool:
    """Whether a slow player there does."""
    return has_turn_clock(table) and not table.is_alone


def _awaited(subject: Subject) -> Decisions:
    """The open decisions for which people are keeping others waiting."""
    return tuple(
        decision_at(table, seat)
        for table in subject.tables
        if _keeps_others_waiting(table)
        for seat in table.turns
        if table.seats[seat].user_id and not moves_by_itself(table, seat)
    )


async def _delete(ping: _Ping, channel: Channel) -> None:
    if ping.handle and discord_clock.now() < ping.handle.expires_at:
        with suppress(*UNDELIVERED):
            return await ping.handle.delete()
    return await channel.discard(ping.message_id)
