"""The exact chance of a claim, by counting the ways in which the unseen cards can make it true."""

from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from math import comb

from games.bluff.ladder import Claim, cards_of, claims, needs_of, read_claim
from games.cards import Card, as_cards, require_distinct
from games.errors import Impossible

Shortfall = tuple[int, int]
"""How many more cards of some sort a claim needs, and how many of that sort are unseen."""


def chance(claim: Claim | str, hand: str | Iterable[str], cards_in_play: int, deck: int = 24) -> Fraction:
    """The chance that the claim is true, given only `hand`. `cards_in_play` includes the hand.

    It ignores whatever the other players' claims reveal.
    """
    held, unseen = _position(hand, cards_in_play, deck)
    return _chance(read_claim(claim, deck), held, unseen, cards_in_play - len(held))


def chances(hand: str | Iterable[str], cards_in_play: int, deck: int = 24) -> dict[Claim, Fraction]:
    """The `chance` of every claim, from the lowest claim to the highest."""
    held, unseen = _position(hand, cards_in_play, deck)
    return {claim: _chance(claim, held, unseen, cards_in_play - len(held)) for claim in claims(deck)}


def _position(
    hand: str | Iterable[str], cards_in_play: int, deck: int
) -> tuple[frozenset[Card], frozenset[Card]]:
    """The cards held, and the rest of the deck."""
    held, whole = as_cards(hand), frozenset(cards_of(deck))
    require_distinct(held)
    for card in held:
        if card not in whole:
            raise Impossible("A deck of {deck} has no {card}.", deck=deck, card=card)
    if not len(held) <= cards_in_play <= deck:
        raise Impossible(
            "The cards in play include your own, so they number {fewest} to {most}, not {count}.",
            fewest=len(held),
            most=deck,
            count=cards_in_play,
        )
    return frozenset(held), whole.difference(held)


def _chance(claim: Claim, held: frozenset[Card], unseen: frozenset[Card], dealt: int) -> Fraction:
    shortfalls = sorted(
        (missing, len(cards & unseen))
        for cards, least in needs_of(claim)
        if (missing := least - len(cards & held)) > 0
    )
    return _share(tuple(shortfalls), len(unseen), dealt)


@lru_cache(maxsize=4096)
def _share(shortfalls: tuple[Shortfall, ...], unseen: int, dealt: int) -> Fraction:
    """Claims that fall short in the same way have the same chance, so few are counted afresh."""
    return Fraction(_ways(shortfalls, unseen, dealt), comb(unseen, dealt))


@lru_cache(maxsize=4096)
def _ways(shortfalls: tuple[Shortfall, ...], unseen: int, dealt: int) -> int:
    """How many ways there are to deal so many of the unseen cards, and make up every shortfall."""
    if not shortfalls:
        return comb(unseen, dealt)
    missing, helpful = shortfalls[0]
    return sum(
        comb(helpful, taken) * _ways(shortfalls[1:], unseen - helpful, dealt - taken)
        for taken in range(missing, min(helpful, dealt) + 1)
    )
