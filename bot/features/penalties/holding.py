"""What an admin has begun and not finished, such as an import's preview or a refused form. It is kept for an hour."""

import msgspec

from bot.base.clock import HOUR
from bot.engine.transaction import Transaction
from bot.engine.transactions import Transactions
from bot.transport.guilds import Guilds
from db import penalties
from db.timers import Timer

TIMER = "drop import"


def hold(tx: Transaction, key: str, document: object) -> None:
    penalties.hold_import(tx.connection, tx.guild_id, key, msgspec.json.encode(document).decode())
    tx.schedule(TIMER, key, tx.now + HOUR)


def held(tx: Transaction, key: str) -> str | None:
    return penalties.held_import(tx.connection, tx.guild_id, key)


def drop(tx: Transaction, key: str) -> None:
    penalties.drop_import(tx.connection, tx.guild_id, key)
    tx.cancel(TIMER, key)


async def expire(transactions: Transactions, guilds: Guilds, timer: Timer) -> None:
    await transactions.write(timer.guild_id, lambda tx: drop(tx, timer.subject))
