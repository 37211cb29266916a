"""The settings for penalties."""

from bot.engine.house_rules import FeatureRules


class PenaltyRules(FeatureRules, frozen=True):
    penalties: bool = True
    expiry_days: int = 7
    packs: tuple[str, ...] = ("chat",)
    channel_packs: dict[int, tuple[str, ...]] = {}
    """The packs of each channel that has its own choice, in place of `packs`."""
    entries_off: tuple[str, ...] = ()

    def packs_in(self, channel_id: int | None) -> tuple[str, ...]:
        return self.channel_packs.get(channel_id or 0, self.packs)

    @property
    def has_packs(self) -> bool:
        """Whether a pack is on in any channel."""
        return any((self.packs, *self.channel_packs.values()))
