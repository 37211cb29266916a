"""Posts that answer no interaction, such as a weekly recap, and that outlast a refusal or a crash.

A waiting post is a timer, written in the transaction that gives rise to it and cancelled once Discord has the
message. Every try carries the same nonce, by which Discord knows a message that it has posted already.
"""

import hashlib
import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.base.clock import HOUR
from bot.engine.pacing import JOBS
from bot.engine.transaction import Transaction
from bot.engine.transactions import Transactions
from bot.transport.failures import UNDELIVERED
from bot.transport.guilds import Guilds
from bot.transport.permissions import may_post
from bot.ui.parts import Screen
from db.timers import Timer

log = logging.getLogger(__name__)

_LONGEST_NONCE = 25


class Post(NamedTuple):
    screen: Screen
    channels: Sequence[int | None]
    """It goes to the first of these that the bot may post in."""


class Posted(NamedTuple):
    about: str
    screen: Screen


@dataclass(frozen=True)
class Announcement:
    """One kind of post. Its feature lists `post` as the handler of `timer`."""

    timer: str
    draw: Callable[[Transaction, str], Post | None]
    """Given what the post is about, afresh for each try. It only reads, and gives None if there is nothing to say."""
    on_posted: Callable[[Transaction, Posted], None] | None = None

    def queue(self, tx: Transaction, about: str = "") -> None:
        """Post it after the commit. It is tried again each minute for an hour."""
        tx.start_job(self.timer, f"{tx.now + HOUR} {about}")

    async def post(self, transactions: Transactions, guilds: Guilds, timer: Timer) -> None:
        until, _, about = timer.subject.partition(" ")
        # Every server of a time zone may be due at once, so they take turns.
        async with transactions.pacer.turn(JOBS):
            post = await transactions.read(
                timer.guild_id, lambda tx: self.draw(tx, about) if tx.now <= float(until) else None
            )
        post = post if post and any(post.channels) else None
        if post and not await _send(guilds, timer, post):
            return

        def finish(tx: Transaction) -> None:
            tx.cancel(self.timer, timer.subject)
            if post and self.on_posted:
                self.on_posted(tx, Posted(about, post.screen))

        await transactions.write(timer.guild_id, finish)


async def _send(guilds: Guilds, timer: Timer, post: Post) -> bool:
    """Returns whether it went out."""
    guild = guilds.get(timer.guild_id)
    channel_id = next((each for each in post.channels if may_post(guild, each)), None)
    if channel_id is None:
        return False
    nonce = hashlib.sha256(f"{timer.guild_id} {timer.kind} {timer.subject}".encode()).hexdigest()
    try:
        channel = guilds.channel(timer.guild_id, channel_id)
        await channel.send(post.screen, nonce=nonce[:_LONGEST_NONCE])
    except UNDELIVERED as error:
        log.warning("The %s did not reach Discord, and is tried again in a minute: %s", timer.kind, error)
        return False
    return True
