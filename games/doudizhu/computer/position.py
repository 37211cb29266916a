"""What everyone can see of a game in play, and what one player knows on top of that.

Players go by role here, counted from the landlord in the order of play. Cards are packed ranks.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from games.doudizhu.ranks import DECK, EVERY_RANK, NO_CARDS, Packed, size, without
from games.doudizhu.state import HAND_SIZE, KITTY_SIZE, SEATS
from games.game import with_item

ROLES = range(SEATS)
LANDLORD = 0
DEALT = (HAND_SIZE + KITTY_SIZE, HAND_SIZE, HAND_SIZE)

_NOTHING = (NO_CARDS,) * SEATS
_FOURS = 4 * EVERY_RANK


def allied(role: int, other: int) -> bool:
    return (role == LANDLORD) == (other == LANDLORD)


class Scene(NamedTuple):
    """The table as a spectator sees it. A tuple, because a search makes thousands."""

    kitty: Packed
    """Those of its cards that the landlord must still hold."""
    held: Packed = DECK
    """All three hands together."""
    left: tuple[int, ...] = DEALT
    turn: int = LANDLORD
    to_beat: Packed = NO_CARDS
    leader: int = LANDLORD
    """Who played last, and leads if nobody beats it."""
    shed: tuple[Packed, ...] = _NOTHING
    """By role, every card played."""
    led: tuple[Packed, ...] = _NOTHING
    """By role, the latest lead."""
    declined: tuple[int, ...] = _NOTHING
    """By role, the other side's solos and pairs that were passed on, joined by `|`."""

    def after(self, cards: Packed) -> "Scene":
        kitty, held, left, turn, to_beat, leader, shed, led, declined = self
        following = (turn + 1) % SEATS
        if not cards:
            if to_beat.bit_count() == 1 and not to_beat & _FOURS and not allied(turn, leader):
                declined = with_item(declined, turn, declined[turn] | to_beat)
            standing = NO_CARDS if following == leader else to_beat
            return Scene(kitty, held, left, following, standing, leader, shed, led, declined)
        if kitty and turn == LANDLORD:
            kitty = without(kitty, cards)
        if not to_beat:
            led = with_item(led, turn, cards)
        left = with_item(left, turn, left[turn] - size(cards))
        shed = with_item(shed, turn, shed[turn] + cards)
        return Scene(kitty, held - cards, left, following, cards, turn, shed, led, declined)


@dataclass(frozen=True, slots=True)
class Position:
    """All that a computer player is told."""

    role: int
    hand: Packed
    scene: Scene
    past: tuple[tuple[Scene, Packed], ...]
    """Every turn so far: the scene, and what was played in it."""

    @classmethod
    def of(cls, role: int, hand: Packed, kitty: Packed, history: Iterable[Packed]) -> "Position":
        scene, past = Scene(kitty), []
        for cards in history:
            past.append((scene, cards))
            scene = scene.after(cards)
        return cls(role, hand, scene, tuple(past))

    @property
    def unseen(self) -> Packed:
        """The other two hands together."""
        return self.scene.held - self.hand
