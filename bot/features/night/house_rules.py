"""The settings for game nights."""

from typing import Any

from bot.engine.house_rules import FeatureRules


class NightRules(FeatureRules, frozen=True):
    typed_forfeits: bool = True
    """Whether a host may type a penalty of their own."""
    night_threads: bool = False
    night_plan: dict[str, Any] = {}
    """The choices that a night starts with, as an admin saved them."""
