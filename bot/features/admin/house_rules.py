"""How the admins named the server's time zone."""

from bot.engine.house_rules import FeatureRules


class ZoneRules(FeatureRules, frozen=True):
    typed_offset: str | None = None
    """Such as `UTC+5:30`, if the zone was chosen by its offset. It is shown in place of the zone's name."""
