"""Klondike as the solver sees it: no draws, and no telling which of two twins holds a run.

A run on 9♠ can hop to an uncovered 9♣ and back at will, so all that matters is *how many* black nines are
uncovered. Every card that drawing can reach counts as playable. What is left of a position is a `State`.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from games.cards import SUITS
from games.klondike.position import SUIT, Position
from games.klondike.solver.bits import (
    BIT,
    GAP,
    KINGS,
    NEXT,
    PAIR,
    PARENT,
    previous_in_suit,
    with_twins,
)

State: TypeAlias = tuple[int, int, int, int, int]
"""Five sets of cards (see `bits`), in a plain tuple for speed:

unmoved  face-down cards, bases, and the cards of the stock and the waste
bases    each column's lowest face-up card, except a king with nothing under it
free     for each pair, how many of its cards are uncovered in a column; and the number of gaps
due      the card that each foundation takes next
reach    the cards that drawing can bring to the top of the waste
"""

UNMOVED, BASES, FREE, DUE, REACH = range(5)

Step: TypeAlias = int
"""A card's bit to move it to a column, or the negative of that to move it home."""

_SUIT_CARDS = [sum(bit for card, bit in BIT.items() if card.suit == suit) for suit in SUITS]
_ACES = 0b1111


class Uncovering(NamedTuple):
    """What changes when a base leaves its column."""

    unmoved: int
    bases: int
    free: int
    face_down: int
    """How many cards lay under it."""


class Foundations(NamedTuple):
    """What follows from `due` alone."""

    safe: int
    """Due cards that lose nothing by going home."""
    returning: int
    """Top cards that might be of use back in a column."""
    unsettled: int
    """Like `returning`, but among all the cards that are home and not only the top ones."""
    home: int


@lru_cache(maxsize=4096)
def foundations(due: int) -> Foundations:
    """A card is settled once all that could lie on it, and all that could lie on that, can go home."""
    home = sum(cards & ((cards & due) - 1) for cards in _SUIT_CARDS)
    heights = [(cards & home).bit_count() for cards in _SUIT_CARDS]
    settled = 0
    for suit, cards in enumerate(_SUIT_CARDS):
        # Colours alternate in SUITS: a suit's neighbours are of the other colour.
        rank = min(heights[suit - 1] + 2, heights[suit - 3] + 2, heights[suit - 2] + 3)
        settled |= cards & ((1 << 4 * rank) - 1)
    return Foundations(due & settled, previous_in_suit(due) & ~settled, home & ~settled, home)


class Board:
    """The fixed facts of one position: what lies under each base, and the order of the stock."""

    def __init__(self, position: Position, draw: int) -> None:
        self.draw = draw
        self.under: dict[int, Uncovering] = {}
        unmoved = bases = free = 0
        for column in position.columns:
            free += PAIR[BIT[column.up[-1]]] if column.up else GAP
            cards = [BIT[card] for card in column.down + column.up[:1]]
            self._record_column(cards)
            if cards and cards[-1] in self.under:
                unmoved |= sum(cards)
                bases |= cards[-1]

        self._order = [BIT[card] for card in position.waste + position.stock]
        self._reaches: dict[tuple[int, int], int] = {}
        self._drawn_before: dict[int, int] = {}
        self.stock = 0
        for card in self._order:
            self._drawn_before[card] = self.stock
            self.stock |= card

        tops = [card for card in position.foundation_tops if card is not None]
        due = _ACES
        for top in tops:
            due = due & ~_SUIT_CARDS[SUIT[top]] | NEXT[BIT[top]]
        reach = self._reach(self.stock, len(position.waste))
        self.start: State = (unmoved | self.stock, bases, free, due, reach)

    def legal(self, state: State) -> tuple[int, int]:
        """The cards that can go to a column, and those that can go home. Hops do not count."""
        unmoved, bases, free, due, reach = state
        uncovered = with_twins(free)
        fits = uncovered >> 4 | KINGS if free >= GAP else uncovered >> 4
        to_column = fits & (bases | reach | previous_in_suit(due))
        return to_column, due & (reach | uncovered & (bases | ~unmoved))

    def after(self, state: State, step: Step) -> State:
        """The state after a legal step."""
        unmoved, bases, free, due, reach = state
        card = abs(step)
        if step < 0 or not card & unmoved:
            due ^= card | NEXT[card]

        if card & bases:
            gone, turned, uncovered, _ = self.under[card]
            free += uncovered - (PAIR[card] if step < 0 else PARENT[card])
            return unmoved ^ gone, bases ^ turned, free, due, reach
        if step > 0:
            free += PAIR[card] - PARENT[card]
        elif not card & unmoved:
            free += PARENT[card] - PAIR[card]
        if card & unmoved:
            unmoved ^= card
            stock = unmoved & self.stock
            reach = self._reach(stock, (stock & self._drawn_before[card]).bit_count())
        return unmoved, bases, free, due, reach

    def follow(self, state: State, steps: Iterable[Step]) -> State | None:
        """The state after the steps, or None if one of them is illegal."""
        for step in steps:
            if not self.legal(state)[step < 0] & abs(step):
                return None
            state = self.after(state, step)
        return state

    def _record_column(self, cards: list[int]) -> None:
        for place, card in enumerate(cards):
            if place == 0:
                if not card & KINGS:
                    self.under[card] = Uncovering(card, card, GAP, 0)
            elif (below := cards[place - 1]) in self.under:
                self.under[card] = Uncovering(card, card | below, PAIR[below], place)
            else:  # A king at the bottom is no base: it is as good as moved to a gap.
                self.under[card] = Uncovering(card | below, card, PAIR[below], place)

    def _reach(self, stock: int, waste_size: int) -> int:
        if self.draw == 1:
            return stock
        reach = self._reaches.get((stock, waste_size))
        if reach is None:
            cards = [card for card in self._order if card & stock]
            this_pass = cards[waste_size - 1 :: self.draw] if waste_size else []
            later_passes = cards[self.draw - 1 :: self.draw] + cards[-1:]
            reach = self._reaches[stock, waste_size] = sum(this_pass) | sum(set(later_passes))
        return reach
