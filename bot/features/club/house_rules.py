"""The club's settings."""

from typing import NamedTuple

from bot.engine.house_rules import FeatureRules


class WeeklyTime(NamedTuple):
    """By the clocks of the server's time zone."""

    weekday: int
    """Monday is 0."""
    hour: int
    minute: int


class ClubRules(FeatureRules, frozen=True):
    club_channel: int | None = None
    """Where the weekly night, the recap and a monthly season's champion are announced."""
    weekly_night: WeeklyTime | None = None
    weekly_recap: bool = False
    monthly_seasons: bool = False
    crown_role: int | None = None
    greeted: bool = False
    announced_night: float | None = None
    """The moment that the latest announcement of the weekly night named."""

    @property
    def has_club_news(self) -> bool:
        return bool(self.weekly_night or self.weekly_recap or self.monthly_seasons)
