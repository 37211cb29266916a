"""All that is saved of a game."""

from dataclasses import dataclass
from typing import TypeAlias

from games.cards import Card
from games.climbing import turns
from games.climbing.plays import Play

Hand: TypeAlias = tuple[Card, ...]
Turn: TypeAlias = turns.Turn[Play]


@dataclass(frozen=True, slots=True)
class Gift:
    """Cards that change hands before the first lead."""

    giver: int
    taker: int
    size: int
    cards: Hand = ()
    """Empty until the giver has chosen them."""


@dataclass(frozen=True, slots=True)
class State:
    hands: tuple[Hand, ...]
    turn: int
    """The seat that plays next, once every gift is made."""
    undealt: Hand = ()
    must_beat: bool = False
    """Nobody may pass who can beat the last play."""
    must_include: Card | None = None
    """A card that the next play has to hold."""
    gifts: tuple[Gift, ...] = ()
    history: tuple[Turn, ...] = ()
    to_beat: Turn | None = None
    """None on a lead."""
    out: tuple[int, ...] = ()
    """The seats that have emptied their hands, in the order that they did."""
    hint: str | None = None
    """The move suggested for the present decision."""

    @property
    def cards_left(self) -> tuple[int, ...]:
        return tuple(map(len, self.hands))

    @property
    def gift_due(self) -> Gift | None:
        return next((gift for gift in self.gifts if not gift.cards), None)
