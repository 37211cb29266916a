"""The daily race's settings."""

from bot.engine.house_rules import FeatureRules


class DailyRules(FeatureRules, frozen=True):
    daily_channel: int | None = None
    daily_penalty: bool = False
