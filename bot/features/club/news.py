"""Posting in the channel that the admins chose for the club's news."""

import logging
from collections.abc import Awaitable, Callable

from bot.engine.house_rules import HouseRules
from bot.engine.transactions import Transactions
from bot.transport.failures import UNDELIVERED
from bot.transport.feature import TimerHandler
from bot.transport.guilds import Guilds
from bot.transport.permissions import may_post
from bot.ui.parts import Screen
from db.timers import Timer

log = logging.getLogger(__name__)


class NewsChannel:
    def __init__(self, guilds: Guilds, guild_id: int, channel_id: int | None) -> None:
        self._guilds, self._guild_id, self._id = guilds, guild_id, channel_id
        self.is_open = may_post(guilds.get(guild_id), channel_id)
        self._channel = guilds.channel(guild_id, channel_id or 0)
        self._link = f"https://discord.com/channels/{guild_id}/{channel_id}"

    def for_games(self, rules: HouseRules) -> "NewsChannel":
        """For a message that opens games: this channel if it allows them, or else one that does."""
        if self.allows_games(rules):
            return self
        others = (NewsChannel(self._guilds, self._guild_id, channel_id) for channel_id in rules.channels)
        return next((other for other in others if other.is_open), self)

    def allows_games(self, rules: HouseRules) -> bool:
        return not rules.channels or self._id in rules.channels

    async def post(self, shown: Screen) -> str | None:
        """Returns a link to the message, if it went out. It is not tried again, so that nothing is said twice."""
        if not self.is_open:
            return None
        try:
            return f"{self._link}/{await self._channel.send(shown)}"
        except UNDELIVERED as error:
            log.warning("The club's news did not reach Discord: %s", error)
            return None


def with_news_channel(handler: Callable[[Transactions, NewsChannel, Timer], Awaitable[None]]) -> TimerHandler:
    """Give a timer's handler the club's channel. During a server's outage, the timer is left to fire again."""

    async def fire(transactions: Transactions, guilds: Guilds, timer: Timer) -> None:
        guild = guilds.get(timer.guild_id)
        if guild is None or not guild.unavailable:
            channel_id = await transactions.read(timer.guild_id, lambda tx: tx.rules.club_channel)
            await handler(transactions, NewsChannel(guilds, timer.guild_id, channel_id), timer)

    return fire
