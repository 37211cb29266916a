"""Niu-Niu's screens and command."""

from bot.features.games.niuniu.presenter import PRESENTER, command

__all__ = ["PRESENTER", "command"]
