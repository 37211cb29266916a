"""The settings for game nights."""

from bot.engine.house_rules import FeatureRules


class NightRules(FeatureRules, frozen=True):
    typed_forfeits: bool = True
    """Whether a host may type a penalty of their own."""
    night_threads: bool = False
