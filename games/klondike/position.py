"""Where every card lies, face-down ones included."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.cards import RANKS, STANDARD_DECK, SUITS, Card, as_cards, require_distinct
from games.errors import Impossible

ACE, KING = 1, 13
RANK: dict[Card, int] = {card: RANKS.index(card.rank) + ACE for card in STANDARD_DECK}
SUIT: dict[Card, int] = {card: SUITS.index(card.suit) for card in STANDARD_DECK}
"""The place of each card's foundation."""

COLUMN_SIZES = (1, 2, 3, 4, 5, 6, 7)
DEALT_FACE_DOWN = 21
DEALT_TO_STOCK = 24


@dataclass(frozen=True, slots=True)
class Column:
    """Both parts list the bottom card first. Only an empty column has no face-up card."""

    down: tuple[Card, ...] = ()
    up: tuple[Card, ...] = ()


@dataclass(frozen=True, slots=True)
class Position:
    columns: tuple[Column, ...]
    foundations: tuple[int, ...]
    """How many cards of each suit are home, in the order of `games.cards.SUITS`."""
    stock: tuple[Card, ...]
    """The next card to be drawn comes first."""
    waste: tuple[Card, ...]
    """The top card comes last, so `waste + stock` is the same however much has been drawn."""
    draw: int

    @classmethod
    def dealt(
        cls, tableau: Sequence[Sequence[Card | str]], stock: Sequence[Card | str], draw: int
    ) -> "Position":
        """A fresh deal. Columns list the bottom card first, the stock its first drawn card first.

        Raises `Unreadable` for text that is no card, and `Impossible` for a deal that is not Klondike's.
        """
        require_draw(draw)
        piles, rest = [as_cards(pile) for pile in tableau], as_cards(stock)
        cards = [card for pile in (*piles, rest) for card in pile]
        if tuple(map(len, piles)) != COLUMN_SIZES or len(rest) != DEALT_TO_STOCK:
            raise Impossible("A deal has seven columns of 1 to 7 cards, and 24 cards in the stock.")
        if any(card.is_joker for card in cards):
            raise Impossible("Klondike is played without jokers.")
        require_distinct(cards)
        return cls(tuple(Column(pile[:-1], pile[-1:]) for pile in piles), (0, 0, 0, 0), rest, (), draw)

    @classmethod
    def cleared(cls, draw: int) -> "Position":
        """Every card is home."""
        return cls((Column(),) * len(COLUMN_SIZES), (KING,) * len(SUITS), (), (), draw)

    @property
    def face_down(self) -> int:
        return sum(len(column.down) for column in self.columns)

    @property
    def foundation_tops(self) -> tuple[Card | None, ...]:
        return tuple(
            STANDARD_DECK[(height - ACE) * len(SUITS) + suit] if height else None
            for suit, height in enumerate(self.foundations)
        )

    @property
    def won(self) -> bool:
        return self.foundations == (KING, KING, KING, KING)

    @property
    def score(self) -> int:
        """10 for each card out of the stock, 15 for each card home, 5 for each card turned over.

        The score depends on the position alone, so no cycle of moves can raise it.
        """
        played = DEALT_TO_STOCK - len(self.stock) - len(self.waste)
        return 10 * played + 15 * sum(self.foundations) + 5 * (DEALT_FACE_DOWN - self.face_down)


def require_draw(draw: int) -> None:
    if draw not in (1, 3):
        raise Impossible("Klondike draws 1 card or 3, not {draw}.", draw=draw)
