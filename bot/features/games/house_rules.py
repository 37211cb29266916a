"""The server's choices of how games are played."""

from bot.engine.house_rules import FeatureRules


class GameRules(FeatureRules, frozen=True):
    defaults: dict[str, str] = {}
    """Options that a command leaves out, by names such as `highlow.mode`."""
