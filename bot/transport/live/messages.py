"""Which messages follow which subject."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from math import inf

from bot.engine import subjects
from bot.engine.event import Event
from bot.engine.subjects import Owner, Subject, decision_at
from bot.engine.table import AnyTable
from bot.transport import discord_clock
from bot.transport.exchange import Exchange
from bot.transport.failures import UNDELIVERED, may_be_players_doing
from bot.transport.live.delivery import Delivery
from bot.transport.live.following import Following
from bot.transport.live.message import LiveMessage, Send
from bot.transport.live.panel import Panel
from bot.transport.live.public import PublicMessage
from bot.transport.live.reminders import Reminders


class LiveMessages:
    def __init__(self, delivery: Delivery) -> None:
        self._delivery = delivery
        self._reminders = Reminders(delivery)
        self._channels: dict[int, dict[str, Following]] = {}
        delivery.transactions.on_changed.append(self.show)

    def show(self, subject: Subject) -> None:
        """Bring all of the subject's messages up to date, in the background."""
        earlier = self._channels.get(subject.owner.channel_id, {}).get(subject.owner.id)
        if subject.is_private and earlier is not None and earlier.has_ended:
            return  # its end has been drawn, and the message may hold the next game by now
        following = self._following(subject)
        if not subject.is_private:
            following.public.offer(subject, can_wait=True)
        on_turn = set() if following.is_large else {each.user_id for each in subject.decisions}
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
                await self._following(subject).hold_clocks(self._delivery, subject)
            raise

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

    def close(self) -> None:
        self._reminders.remove_all()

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
            earlier = followed[code].decisions
            followed[code].move_on_to(subject)
            self._reminders.follow(followed[code], subject, earlier)
        return followed[code]
