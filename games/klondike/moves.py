"""Moves and their notation: `D`, `8H:2>5`, `AS:W>F`, and the shortcut `9C:S>4`."""

import re
from dataclasses import dataclass
from enum import StrEnum

from games.cards import RANKS, SUITS, Card
from games.errors import Unreadable

_CARD_MOVE = re.compile(f"([{RANKS}][{SUITS}]):([1-7WFS])>([1-7F])")
_LONGEST_QUOTE = 12


class Pile(StrEnum):
    """Where cards lie. `column` is a column's place counted from 0, and None for the other piles."""

    COLUMN_1 = "1"
    COLUMN_2 = "2"
    COLUMN_3 = "3"
    COLUMN_4 = "4"
    COLUMN_5 = "5"
    COLUMN_6 = "6"
    COLUMN_7 = "7"
    STOCK = "S"
    WASTE = "W"
    FOUNDATION = "F"

    def __init__(self, code: str) -> None:
        self.column = int(code) - 1 if code.isdigit() else None


COLUMNS: tuple[Pile, ...] = tuple(Pile)[:7]


@dataclass(frozen=True, slots=True)
class Move:
    """A card, with whatever lies on it, going from one pile to another. Only `DRAW` names no card.

    A card move from the stock is a shortcut: draw until the card tops the waste, then play it.
    """

    card: Card | None
    source: Pile
    target: Pile

    @classmethod
    def parse(cls, text: str) -> "Move":
        """Read back what `str` writes. Raises `Unreadable`."""
        if text == "D":
            return DRAW
        if match := _CARD_MOVE.fullmatch(text):
            return cls(Card(match[1]), Pile(match[2]), Pile(match[3]))
        raise Unreadable("Cannot read “{text}” as a move.", text=text[:_LONGEST_QUOTE])

    def __str__(self) -> str:
        return "D" if self.card is None else f"{self.card}:{self.source}>{self.target}"

    def __repr__(self) -> str:
        return f"Move.parse('{self}')"


DRAW = Move(None, Pile.STOCK, Pile.WASTE)
"""Draws, or turns the waste over when the stock is empty."""
