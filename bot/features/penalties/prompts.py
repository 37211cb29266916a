"""Taking down a debt's public prompts once they can no longer be answered.

Each prompt is a timer, due when its debt expires. Settling the debt in some other message brings that time forward.
"""

from enum import StrEnum

from bot.engine.transaction import Transaction
from bot.engine.transactions import Transactions
from bot.transport.guilds import Guilds
from db import timers
from db.debts import Debt
from db.timers import Timer

TIMER = "debt prompt"


class Prompt(StrEnum):
    CLAIM = "claim"
    """Asks another player to confirm that the penalty was done."""
    GAMBLE = "gamble"
    """Asks the loser to call a colour."""


def note_posted(tx: Transaction, debt: Debt, prompt: Prompt, channel_id: int, message_id: int) -> None:
    """The new message takes the place of any that asked the same."""
    withdraw(tx, debt, prompt)
    tx.schedule(TIMER, f"{debt.id} {prompt} {channel_id} {message_id}", debt.expires_at)


def withdraw(tx: Transaction, debt: Debt, prompt: Prompt) -> None:
    for subject in timers.subjects(tx.connection, tx.guild_id, TIMER, f"{debt.id} {prompt} "):
        tx.schedule(TIMER, subject, tx.now)


def note_answered(tx: Transaction, debt: Debt, message_id: int) -> None:
    """That message now shows the answer, so it stays."""
    for subject in timers.subjects(tx.connection, tx.guild_id, TIMER, f"{debt.id} "):
        if subject.endswith(f" {message_id}"):
            tx.cancel(TIMER, subject)


async def take_down(transactions: Transactions, guilds: Guilds, timer: Timer) -> None:
    *_, channel_id, message_id = timer.subject.split()
    await guilds.channel(timer.guild_id, int(channel_id)).discard(int(message_id))
    await transactions.write(timer.guild_id, lambda tx: tx.cancel(TIMER, timer.subject))
