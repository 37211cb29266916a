"""Dealing a lesson's prepared hands."""

from collections.abc import Callable, Iterable

from games.cards import Card
from games.climbing.notation import pick
from games.climbing.state import Hand
from games.shuffle import Stream


def prepared_hands(
    deck: Iterable[Card], in_order: Callable[[Iterable[Card]], Hand], *named: str, size: int = 0
) -> tuple[Hand, ...]:
    """Each hand is named by its cards or its ranks. One with fewer than `size` is made up from what is left."""
    left, hands = list(Stream("lesson", "deck").shuffled(deck)), []
    for text in named:
        hands.append(pick(left, text))
        left = [card for card in left if card not in hands[-1]]
    return tuple(in_order([*hand, *(left.pop() for _ in range(len(hand), size))]) for hand in hands)
