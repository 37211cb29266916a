"""All that is saved of a game, and the facts that follow from it."""

from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import TypeAlias

from games.cards import Card
from games.climbing import turns
from games.doudizhu.plays import Play, play_of
from games.doudizhu.ranks import ranks_of

SEATS = 3
HAND_SIZE = 17
KITTY_SIZE = 3


class Phase(StrEnum):
    BIDDING = "bidding"
    """Under the happy rules, calling and robbing."""
    DOUBLING = "doubling"
    PLAYING = "playing"
    OVER = "over"


class Rules(StrEnum):
    CLASSIC = "classic"
    HAPPY = "happy"


@dataclass(frozen=True, slots=True)
class Options:
    rules: Rules = Rules.CLASSIC


Turn: TypeAlias = turns.Turn[Play]


@dataclass(frozen=True, slots=True)
class State:
    key: str
    deal: int
    """1, and one more for each time that everyone passed."""
    hands: tuple[tuple[Card, ...], ...]
    kitty: tuple[Card, ...]
    turn: int
    """The seat to move, or once the game is over the seat that went out."""
    bids: tuple[int | None, ...] = (None,) * SEATS
    """By seat: 0 for a pass, None for a seat that has not spoken.

    Under the happy rules a call is a bid of 1, and a rob is a bid of twice the highest.
    """
    landlord: int | None = None
    played: tuple[tuple[Card, ...], ...] = ()
    """The cards of every turn since the landlord's first lead. A pass has none."""
    hinted: tuple[int, ...] = ()
    """The places in `played` of turns that followed a hint."""
    hint: str | None = None
    """The move suggested for the present decision."""
    rules: Rules = Rules.CLASSIC
    doubles: tuple[bool | None, ...] = (False,) * SEATS
    """By seat: whether it doubled, or None while it has yet to choose."""

    @property
    def phase(self) -> Phase:
        if self.landlord is None:
            return Phase.BIDDING
        if None in self.doubles:
            return Phase.DOUBLING
        return Phase.PLAYING if all(self.hands) else Phase.OVER

    @property
    def highest_bid(self) -> int:
        return max(bid or 0 for bid in self.bids)

    @property
    def to_beat(self) -> Play | None:
        """None on a lead: at the start, and after two passes in a row."""
        standing = [cards for cards in self.played[-2:] if cards]
        return play_of(ranks_of(standing[-1])) if standing else None

    @property
    def history(self) -> tuple[Turn, ...]:
        if self.landlord is None:
            return ()
        seats = ((self.landlord + place) % SEATS for place in range(len(self.played)))
        hinted = map(self.hinted.__contains__, range(len(self.played)))
        return tuple(map(_turn, seats, self.played, hinted))


@lru_cache(maxsize=2048)
def _turn(seat: int, cards: tuple[Card, ...], hinted: bool) -> Turn:
    """The result is cached, because every view lists every turn so far."""
    return turns.Turn(seat, play_of(ranks_of(cards)) if cards else None, cards, hinted)
