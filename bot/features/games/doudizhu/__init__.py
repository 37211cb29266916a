"""Dou Dizhu's screens and command."""

from bot.features.games.doudizhu.presenter import PRESENTER, command

__all__ = ["PRESENTER", "command"]
