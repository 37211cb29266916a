"""What the checkup remembers of a server."""

from bot.engine.house_rules import FeatureRules


class CheckupNotes(FeatureRules, frozen=True):
    lacks_two_factor: bool = False
    """Discord refused the last change of a role, because the bot's owner has no two-factor authentication."""
    troubles_told: tuple[tuple[str, int], ...] = ()
    """What the admins have been told is missing, each as its kind and the id of its channel or role."""
