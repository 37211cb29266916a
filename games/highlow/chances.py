"""What a drawn card does to a call, and the exact odds that follow."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import cache

from games.cards import FULL_DECK, STANDARD_DECK, Card, as_cards, require_distinct
from games.errors import Impossible

RANKS_LOW_TO_HIGH = "23456789TJQKA"
SUITS_LOW_TO_HIGH = "DCSH"
REDRAWN_RANKS = "78"
USUAL_CHANCE = 0.78
"""How often the better call is right on a full deck, among the cards that decide."""

_HEIGHT = {
    card: (RANKS_LOW_TO_HIGH.index(card.rank), SUITS_LOW_TO_HIGH.index(card.suit)) for card in STANDARD_DECK
}


class Call(StrEnum):
    HIGHER = "higher"
    LOWER = "lower"
    RED = "red"
    BLACK = "black"


def calls_on(showing: Card) -> tuple[Call, Call]:
    return (Call.RED, Call.BLACK) if showing.is_joker else (Call.HIGHER, Call.LOWER)


def is_redraw(card: Card) -> bool:
    """7s, 8s and jokers decide nothing about higher or lower."""
    return card.is_joker or card.rank in REDRAWN_RANKS


def right_call(showing: Card, drawn: Card) -> Call | None:
    """The call that `drawn` proves right, or None if the player must call again."""
    if showing.is_joker:
        return Call.RED if drawn.is_red else Call.BLACK
    if is_redraw(drawn):
        return None
    return Call.HIGHER if _HEIGHT[drawn] > _HEIGHT[showing] else Call.LOWER


@dataclass(frozen=True, slots=True)
class Odds:
    """Exact shares of the cards left. A call that cannot be made on this card has the share 0."""

    showing: Card
    deck: frozenset[Card]

    def of(self, call: Call | None) -> Fraction:
        return Fraction(len(self.deck & proving(self.showing, call)), len(self.deck))

    def if_decided(self, call: Call) -> Fraction:
        """The call's share of the cards that would decide it, which leaves out 7s, 8s and jokers."""
        return self.of(call) / (1 - self.again)

    @property
    def higher(self) -> Fraction:
        return self.of(Call.HIGHER)

    @property
    def lower(self) -> Fraction:
        return self.of(Call.LOWER)

    @property
    def again(self) -> Fraction:
        return self.of(None)

    @property
    def red(self) -> Fraction:
        return self.of(Call.RED)

    @property
    def black(self) -> Fraction:
        return self.of(Call.BLACK)

    @property
    def calls(self) -> tuple[Call, Call]:
        return calls_on(self.showing)

    @property
    def survive(self) -> Fraction:
        """The chance that the call ends right, following every redraw with the best call."""

        @cache
        def from_here(here: Odds) -> Fraction:
            redraws = here.deck & proving(here.showing, None)
            later = sum(from_here(Odds(card, here.deck - {card})) for card in redraws)
            return max(map(here.of, here.calls)) + Fraction(later, len(here.deck))

        return from_here(self)


@cache
def proving(showing: Card, call: Call | None) -> frozenset[Card]:
    """The cards of a full deck that make the call right, or with None those that decide nothing."""
    return frozenset(card for card in FULL_DECK if right_call(showing, card) == call)


def needs_reshuffle(deck: Sequence[Card]) -> bool:
    return all(map(is_redraw, deck))


def odds(showing: Card | str, deck: Iterable[Card | str]) -> Odds:
    """The odds of a call on `showing`. The showing card never counts, even if `deck` lists it.

    A deck of nothing but 7s, 8s and jokers is shuffled back before a call, so it counts as a full one.
    """
    shown = as_cards(showing)
    if len(shown) != 1:
        raise Impossible("Exactly one card is showing, not {count}.", count=len(shown))
    left = [card for card in as_cards(deck) if card not in shown]
    require_distinct(left)
    return Odds(shown[0], frozenset(FULL_DECK if needs_reshuffle(left) else left) - {shown[0]})


def odds_after(showing: Card | str, seen: Iterable[Card | str]) -> Odds:
    """The odds once the `seen` cards are out of a full deck."""
    gone = set(as_cards(seen))
    return odds(showing, [card for card in FULL_DECK if card not in gone])
