"""Klondike's screens and command."""

from bot.features.games.klondike.presenter import PRESENTER, command, controls

__all__ = ["PRESENTER", "command", "controls"]
