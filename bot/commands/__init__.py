"""Slash commands and the handlers of their controls. Importing a module registers its controls."""

from typing import Any

from discord.app_commands import Command, Group

from bot.commands import (
    admin,
    boards,
    debts,
    games,
    guide,
    judge,
    odds,
    penalty_files,
    penalty_list,
    play,
    privacy,
    race,
    settings,
    tables,
)

__all__ = ["COMMANDS", "penalty_files", "penalty_list", "play", "settings"]

COMMANDS: tuple[Command[Any, ..., None] | Group, ...] = (
    games.highlow,
    games.niuniu,
    games.deal,
    games.doudizhu,
    games.solitaire,
    race.daily_command,
    odds.odds,
    judge.judge,
    boards.leaderboard,
    boards.stats,
    debts.penalties,
    tables.table,
    tables.verify,
    guide.help_command,
    privacy.forgetme,
    admin.admin,
)
