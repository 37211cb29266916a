"""The exact chance of a short streak of right calls."""

from functools import cache

from games.cards import FULL_DECK, Card
from games.highlow.chances import REDRAWN_RANKS, Call, Odds, calls_on, is_redraw, odds, proving


def streak_chance(start: Odds, calls: int) -> float:
    """Of so many right calls in a row, with the best play. Two calls take a tenth of a second, and three far longer."""

    @cache
    def from_here(showing: Card, deciders: frozenset[Card], redraws: tuple[Card, ...], needed: int) -> float:
        def after(drawn: Card, left: int) -> float:
            if drawn in redraws:
                at = redraws.index(drawn)
                return from_here(drawn, deciders, redraws[:at] + redraws[at + 1 :], left)
            if len(deciders) == 1:  # the last card that could decide, so the deck is shuffled back
                return streak_chance(odds(drawn, FULL_DECK), left)
            return from_here(drawn, deciders - {drawn}, redraws, left)

        def worth(call: Call | None, left: int) -> float:
            cards = proving(showing, call)
            hits = [*(deciders & cards), *(card for card in redraws if card in cards)]
            return sum(after(card, left) for card in hits) if left else len(hits)

        best = max(worth(call, needed - 1) for call in calls_on(showing))
        return (best + worth(None, needed)) / (len(deciders) + len(redraws))

    redraws = frozenset(filter(is_redraw, start.deck))
    return from_here(start.showing, start.deck - redraws, tuple(sorted(map(_representative, redraws))), calls)


def _representative(card: Card) -> Card:
    """7s and 8s differ only in colour, so letting one card stand for each colour leaves far fewer decks to work out."""
    return Card("7H" if card.is_red else "7S") if card.rank in REDRAWN_RANKS else card
