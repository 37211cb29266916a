"""Changing a member's roles. Only a refusal shows that a server requires two-factor authentication for that."""

import discord

from bot.engine.transaction import Transaction
from bot.engine.transactions import Transactions
from bot.features.checkup.house_rules import CheckupNotes
from bot.features.checkup.telling import ask_for_checkup

_TWO_FACTOR_REQUIRED = 60003


async def set_role(transactions: Transactions, member: discord.Member, role_id: int, *, worn: bool) -> None:
    """Give or take the role. Raises whatever discord.py does."""
    guild_id, change = member.guild.id, member.add_roles if worn else member.remove_roles
    try:
        await change(discord.Object(role_id), reason="Cardnight")
    except discord.Forbidden as refusal:
        if refusal.code == _TWO_FACTOR_REQUIRED:
            await transactions.write(guild_id, lambda tx: _note(tx, lacks_two_factor=True))
        raise
    await transactions.write(guild_id, lambda tx: _note(tx, lacks_two_factor=False))


def _note(tx: Transaction, *, lacks_two_factor: bool) -> None:
    if CheckupNotes.of(tx.rules).lacks_two_factor != lacks_two_factor:
        tx.amend(lacks_two_factor=lacks_two_factor)
        ask_for_checkup(tx)
