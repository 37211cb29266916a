"""Which messages follow which subject."""

import logging
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from math import inf

from bot.engine import store, subjects
from bot.engine.event import Event
from bot.engine.subjects import Owner, Subject
from bot.engine.table import AnyTable
from bot.engine.transaction import Transaction
from bot.transport import discord_clock
from bot.transport.exchange import Exchange
from bot.transport.failures import UNDELIVERED, is_refusal, may_be_players_doing
from bot.transport.handle import MessageHandle
from bot.transport.live.delivery import Delivery
from bot.transport.live.following import Following
from bot.transport.live.message import LiveMessage, Send
from bot.transport.live.panel import Panel
from bot.transport.live.public import PublicMessage
from bot.transport.live.reminders import FEW_TABLES, Reminder
from bot.transport.live.sight import Decision, decision_at, open_decisions

log = logging.getLogger(__name__)


class LiveMessages:
    def __init__(self, delivery: Delivery) -> None:
        self._delivery = delivery
        self._channels: dict[int, dict[str, Following]] = {}
        delivery.transactions.on_changed.append(self.show)
        delivery.transactions.on_commit.append(self._remove_spent_nudges)

    def show(self, subject: Subject) -> None:
        """Bring all of the subject's messages up to date, in the background."""
        earlier = self._channels.get(subject.owner.channel_id, {}).get(subject.owner.id)
        if subject.is_private and earlier is not None and earlier.has_ended:
            return  # its end has been drawn, and the message may hold the next game by now
        following = self._following(subject)
        if not subject.is_private:
            following.public.offer(subject, can_wait=True)
        on_turn = set() if following.is_large else {each.user_id for each in open_decisions(subject)}
        following.limit_spectators(subject)
        for user_id, panel in following.panels.items():
            panel.offer(subject, can_wait=user_id not in on_turn)

    async def answer(self, request: Exchange, shown: Owner, notice: str | None = None) -> None:
        """Answer a click by redrawing the message that was clicked. Only a panel shows `notice`."""
        assert request.message is not None
        subject = await self._subject_of(shown, request.changed)
        following, clicked = self._following(subject), request.message.id
        message: LiveMessage | None = following.public
        if request.is_on_private_message:
            message = following.panels.get(request.person.id)
            if not (message and message.handle and message.handle.message_id == clicked):
                message = following.new_panel(self._delivery, request)
        elif clicked not in (subject.owner.message_id or clicked, following.public.message_id):
            await request.update(self._delivery.screens_for(subject).moved(subject.owner))
            return
        assert message is not None
        request.pictures = message.pictures
        if message.can_answer_with(subject):
            await self._answer_on(message, subject, request.update, notice)
            return
        async with self._answering(subject):
            message.handle = await request.acknowledge()
        message.watch_token(subject)
        message.offer(subject)
        if notice:
            await request.tell(notice)

    async def post(self, request: Exchange, shown: Owner) -> None:
        """Answer with a new message for the table or event, in place of any that it had."""
        subject = await self._subject_of(shown, request.changed)
        if subject.is_private:
            await self.open_panel(request, shown)
            return
        following = self._following(subject)
        following.public.is_replaced = True
        following.public = PublicMessage(self._delivery, following, subject)
        request.pictures = following.public.pictures
        await self._answer_on(following.public, subject, request.post)

    async def open_panel(self, request: Exchange, shown: Owner, *, watched: int | None = None) -> None:
        subject = await self._subject_of(shown, request.changed)
        panel = self._following(subject).new_panel(self._delivery, request)
        request.pictures, panel.watched = panel.pictures, watched
        await self._answer_on(panel, subject, lambda drawn: request.show(drawn, topic=subject.owner.id))

    async def _subject_of(self, shown: Owner, known: Mapping[str, Subject]) -> Subject:
        code = shown.id if isinstance(shown, Event) else shown.subject_id
        if code in known:
            return known[code]
        if not isinstance(shown, Event) and code == shown.id:
            return Subject(shown, [shown])
        return await self._delivery.transactions.read(shown.guild_id, lambda tx: subjects.load(tx, code))

    @asynccontextmanager
    async def _answering(self, subject: Subject) -> AsyncIterator[None]:
        """Put round the answer to a click. If the answer is lost, its player has to click again."""
        try:
            with self._following(subject).sight.awaiting_reply():
                yield
        except UNDELIVERED as error:
            if not may_be_players_doing(error):
                await self._hold_clocks(subject)
            raise

    async def _hold_clocks(self, subject: Subject) -> None:
        """Until the public message has been drawn afresh, which shows that Discord is back."""
        if subject.has_turn_clock:
            following = self._following(subject)
            following.public.doubt()
            following.sight.lose()
            await self._delivery.retry(subject)

    async def _answer_on(
        self, message: LiveMessage, subject: Subject, send: Send, notice: str | None = None
    ) -> None:
        following = self._following(subject)
        is_behind = subject.revision < following.newest  # it was read just before someone else's move
        async with self._answering(subject):
            await message.answer(subject, send, notice)
        message.watch_token(subject)
        if isinstance(message, Panel):
            following.public.panel_handle = message.handle
            following.limit_spectators(subject)
        if is_behind:
            await self._reload(subject.owner.guild_id, subject.owner.id)

    async def nudge(self, table: AnyTable, user_ids: Sequence[int]) -> None:
        subject = await self._subject_of(table, {})
        reminders = self._following(subject).reminders
        slow = frozenset(each for each in open_decisions(Subject(table, [table])) if each.user_id in user_ids)

        async def remind_together() -> None:
            due, latest = reminders.take(), await self._subject_of(table, {})
            await self._remind(latest, due & open_decisions(latest))

        if len(subject.tables) <= FEW_TABLES:
            await self._remind(subject, slow)
        elif seconds := reminders.gather(slow):
            self._delivery.later(seconds, lambda: self._delivery.background.spawn(remind_together()))

    async def _remind(self, subject: Subject, slow: frozenset[Decision]) -> None:
        """At a quiet table this is the only request, so its failure is how an outage is noticed."""
        following, table_ids = self._following(subject), {each.table_id for each in slow}
        if not slow or (not following.public.live_handle and self._delivery.channel_backlog.is_behind):
            return  # the tables themselves need every request that the rate limit allows
        try:
            with following.sight.awaiting_reply():
                message_id, handle = await self._send_nudge(
                    subject, [each.user_id or 0 for each in sorted(slow)]
                )
        except UNDELIVERED as error:
            log.info("Could not remind anyone of their turn: %s", error)
            if not is_refusal(error):
                await self._hold_clocks(subject)
            return
        following.reminders.posted[message_id] = Reminder(handle, set(table_ids))

        def remember(tx: Transaction) -> None:
            for table_id in table_ids:
                latest = store.load(tx.connection, tx.guild_id, table_id)
                if latest.nudge_id is not None:
                    tx.spent_nudges.append((latest, latest.nudge_id))
                latest.nudge_id = message_id
                store.save(tx, latest, redraw=False)

        await self._delivery.transactions.write(subject.owner.guild_id, remember)

    async def _send_nudge(
        self, subject: Subject, user_ids: Sequence[int]
    ) -> tuple[int, MessageHandle | None]:
        shown = self._delivery.screens_for(subject).nudge(subject.owner, user_ids)
        if handle := self._following(subject).public.live_handle:
            with suppress(*UNDELIVERED):
                sent = await handle.follow_up(shown)
                return sent.message_id, sent
        return await self._delivery.channel_of(subject.owner).send(shown), None

    def _remove_spent_nudges(self, tx: Transaction) -> None:
        for table, message_id in tx.spent_nudges:
            self._delivery.background.spawn(self._remove_nudge(table, message_id))

    async def _remove_nudge(self, table: AnyTable, message_id: int) -> None:
        """One that several tables share stays until the last of them is done with it."""
        following = self._following_at(table)
        posted = following.reminders.posted if following else {}
        handle, table_ids = posted.pop(message_id, Reminder(None, set()))
        if others := table_ids - {table.id}:
            posted[message_id] = Reminder(handle, others)
            return None
        if handle and discord_clock.now() < handle.expires_at:
            with suppress(*UNDELIVERED):
                return await handle.delete()
        return await self._delivery.channel_of(table).discard(message_id)

    def count_chatter(self, channel_id: int) -> None:
        for following in self._channels.get(channel_id, {}).values():
            following.public.chatter += 1

    def notice_deleted(self, channel_id: int, message_ids: set[int]) -> None:
        for code, following in self._channels.get(channel_id, {}).items():
            if following.public.message_id in message_ids:
                following.public.lose()
                self._delivery.background.spawn(self._reload(following.guild_id, code))

    def is_shown(self, subject: Subject) -> bool:
        """Whether this process has sent the public message this state, or has tried to and has nothing waiting."""
        following = self._channels.get(subject.owner.channel_id, {}).get(subject.owner.id)
        if following is None or subject.is_private:
            return subject.is_private
        return following.public.is_idle and following.public.revision >= subject.revision

    def in_view_since(self, table: AnyTable, seat: int) -> float:
        """When the seat's player could first see their decision, or infinity if they cannot, as far as is known."""
        following = self._following_at(table)
        return following.sight.since(decision_at(table, seat)) if following else inf

    def tidy(self) -> None:
        now = discord_clock.now()
        for channel_id, followed in list(self._channels.items()):
            for code in [code for code, following in followed.items() if following.is_over(now)]:
                for panel in followed.pop(code).panels.values():
                    panel.close()
            if not followed:
                del self._channels[channel_id]

    async def _reload(self, guild_id: int, code: str) -> None:
        self.show(await self._delivery.transactions.read(guild_id, lambda tx: subjects.load(tx, code)))

    def _following_at(self, table: AnyTable) -> Following | None:
        return self._channels.get(table.channel_id, {}).get(table.subject_id)

    def _following(self, subject: Subject) -> Following:
        followed, code = self._channels.setdefault(subject.owner.channel_id, {}), subject.owner.id
        if code not in followed:
            followed[code] = Following(self._delivery, subject)
        if subject.revision > followed[code].newest:
            followed[code].move_on_to(subject)
        return followed[code]
