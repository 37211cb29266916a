"""Noticing that a server requires two-factor authentication for moderation, which shows only in a refusal."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord

from bot.engine.transaction import Transaction
from bot.engine.transactions import Transactions
from bot.features.checkup.house_rules import CheckupNotes
from bot.features.checkup.telling import ask_for_checkup

_TWO_FACTOR_REQUIRED = 60003


@asynccontextmanager
async def changing_roles(transactions: Transactions, guild_id: int) -> AsyncIterator[None]:
    """Put it round each request that gives or takes a role."""
    try:
        yield
    except discord.Forbidden as refusal:
        if refusal.code == _TWO_FACTOR_REQUIRED:
            await transactions.write(guild_id, lambda tx: _note(tx, lacks_two_factor=True))
        raise
    await transactions.write(guild_id, lambda tx: _note(tx, lacks_two_factor=False))


def _note(tx: Transaction, *, lacks_two_factor: bool) -> None:
    if CheckupNotes.of(tx.rules).lacks_two_factor != lacks_two_factor:
        tx.amend(lacks_two_factor=lacks_two_factor)
        ask_for_checkup(tx)
