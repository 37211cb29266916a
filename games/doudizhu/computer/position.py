"""What one seat knows during play, on packed ranks.

Players go by role here, counted from the landlord in the order of play.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from games.doudizhu.plays import Play, play_of
from games.doudizhu.ranks import DECK, Packed, size, without
from games.doudizhu.state import HAND_SIZE, KITTY_SIZE, SEATS

LANDLORD, AFTER_LANDLORD, BEFORE_LANDLORD = ROLES = range(SEATS)
DEALT = (HAND_SIZE + KITTY_SIZE, HAND_SIZE, HAND_SIZE)
NO_CARDS: Packed = 0
"""A pass."""


@dataclass(frozen=True, slots=True)
class Position:
    role: int
    hand: Packed
    history: tuple[Packed, ...]
    unseen: Packed
    """The other two hands together."""
    kitty: Packed
    """Those of its cards that the landlord must still hold."""
    left: tuple[int, ...]
    """The size of each role's hand."""

    @classmethod
    def of(cls, role: int, hand: Packed, kitty: Packed, history: Iterable[Packed]) -> "Position":
        history = tuple(history)
        played = [sum(history[player::SEATS]) for player in ROLES]
        left = tuple(DEALT[player] - size(played[player]) for player in ROLES)
        return cls(role, hand, history, DECK - hand - sum(played), without(kitty, played[LANDLORD]), left)

    @property
    def turn(self) -> int:
        return len(self.history) % SEATS

    @property
    def standing(self) -> tuple[Packed, int]:
        """The cards to beat and who played them; on a lead, no cards and the leader."""
        for back in (1, 2):
            if len(self.history) >= back and self.history[-back]:
                return self.history[-back], (self.turn - back) % SEATS
        return NO_CARDS, self.turn

    @property
    def to_beat(self) -> Play | None:
        cards, _ = self.standing
        return play_of(cards) if cards else None
