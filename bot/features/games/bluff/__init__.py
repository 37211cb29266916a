"""Bluff's screens and command."""

from bot.features.games.bluff.presenter import PRESENTER, command

__all__ = ["PRESENTER", "command"]
