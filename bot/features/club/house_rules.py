"""The club's settings."""

from datetime import date
from typing import NamedTuple

from bot.engine.house_rules import FeatureRules


class NightTime(NamedTuple):
    """By the clocks of the server's time zone."""

    day: int | date
    """A day of every week, where Monday is 0, or one date."""
    hour: int
    minute: int

    @property
    def is_weekly(self) -> bool:
        return isinstance(self.day, int)


class ClubRules(FeatureRules, frozen=True):
    club_channel: int | None = None
    """Where the scheduled night, the recap and a monthly season's champion are announced."""
    scheduled_night: NightTime | None = None
    fewest_players: int = 2
    """The scheduled night starts only with this many."""
    night_role: int | None = None
    """It is pinged before the scheduled night."""
    announced_night: float | None = None
    """The latest time of a night that members were told of, by a post or by the server's event."""
    weekly_recap: bool = False
    monthly_seasons: bool = False
    crown_role: int | None = None
    crownless_role: int | None = None
    """Its members are passed over for the crown."""
    greeted: bool = False

    @property
    def has_club_news(self) -> bool:
        return bool(self.scheduled_night or self.weekly_recap or self.monthly_seasons)
