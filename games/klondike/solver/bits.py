"""Sets of cards as bits of one integer.

Two cards of one rank and colour are *twins*, and sit side by side as a *pair*. Each rank takes four bits,
and the colours swap places from one rank to the next:

    bit     0  1   2  3    4  5   6  7    8  9  10 11   ...  48 49  50 51
    card   AS AC  AH AD   2H 2D  2S 2C   3S 3C  3H 3D   ...  KS KC  KH KD

So the pair that a card can lie on, its *parents*, is always four bits up, and `cards >> 4` are the
cards that fit on `cards`. A pair's two bits can also hold a count from 0 to 2.
"""

from collections.abc import Iterator

from games.cards import Card
from games.klondike.position import ACE, RANK

DECK = (1 << 52) - 1
KINGS = 0b1111 << 48
FIRST_TWINS = DECK // 3
GAP = 1 << 56
"""Empty columns are counted up here, clear of the cards."""

BIT: dict[Card, int] = {
    card: 1 << (4 * (rank - ACE) + 2 * ((rank - ACE + card.is_red) % 2) + (card.suit in "CD"))
    for card, rank in RANK.items()
}
CARD: dict[int, Card] = {bit: card for card, bit in BIT.items()}

PAIR: dict[int, int] = {bit: bit if bit & FIRST_TWINS else bit >> 1 for bit in CARD}
"""A count of one in the card's own pair."""
PARENT: dict[int, int] = {bit: GAP if bit & KINGS else PAIR[bit] << 4 for bit in CARD}
"""A count of one in what the card lies on."""

# These include a rank above the kings, where a finished foundation points.
_LOW_PAIRS = 0x33333333333333
_HIGH_PAIRS = _LOW_PAIRS << 2


def next_in_suit(cards: int) -> int:
    return (cards & _LOW_PAIRS) << 6 | (cards & _HIGH_PAIRS) << 2


def previous_in_suit(cards: int) -> int:
    return (cards & _LOW_PAIRS) >> 2 | (cards & _HIGH_PAIRS) >> 6


NEXT: dict[int, int] = {bit: next_in_suit(bit) for bit in CARD}


def with_twins(cards: int) -> int:
    """Both cards of every pair that holds a card, or a count other than 0."""
    return ((cards | cards >> 1) & FIRST_TWINS) * 3


def each(cards: int) -> Iterator[int]:
    """One card at a time, lowest first."""
    while cards:
        card = cards & -cards
        cards ^= card
        yield card
