"""High-low's screens and command."""

from bot.features.games.highlow.presenter import PRESENTER, command

__all__ = ["PRESENTER", "command"]
