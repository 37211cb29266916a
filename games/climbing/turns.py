"""The turn of every climbing game: one player leads, and each in turn beats the last play or passes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from games.cards import Card

AnyPlay = TypeVar("AnyPlay")


@dataclass(frozen=True)
class Turn(Generic[AnyPlay]):
    seat: int
    play: AnyPlay | None
    """As it was declared, since the same cards can make two plays. None for a pass."""
    cards: tuple[Card, ...]
    hinted: bool


def next_turn(cards_left: Sequence[int], seat: int, last_to_play: int) -> tuple[int, bool]:
    """The next seat that holds cards, and whether it leads: it does once the turn is back at the last to play."""
    leads = False
    while True:
        seat = (seat + 1) % len(cards_left)
        leads = leads or seat == last_to_play
        if cards_left[seat]:
            return seat, leads


def last_turns(history: Sequence[Turn[AnyPlay]], seats: int) -> tuple[Turn[AnyPlay] | None, ...]:
    """Each seat's latest turn."""
    latest = {turn.seat: turn for turn in history}
    return tuple(latest.get(seat) for seat in range(seats))
