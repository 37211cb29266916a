"""Typed cards as packed ranks."""

from collections.abc import Iterable

from games.cards import as_cards
from games.climbing.notation import as_printed, read_ranks
from games.doudizhu.ranks import DECK, RANKS, Packed, counts, fits_one_deck, pack
from games.errors import Impossible


def read_packed(cards: str | Iterable[str]) -> Packed:
    """Read cards that one deck must supply. Plain rank text comes first: here `BJ` is two cards."""
    text = cards if isinstance(cards, str) else "".join(card.rank for card in as_cards(cards))
    letters = text if text and not text.strip(RANKS) else read_ranks(text)
    require_one_deck(letters)
    return pack(letters)


def require_one_deck(letters: str) -> None:
    if fits_one_deck(letters):
        return
    for rank, copies in zip(RANKS, counts(DECK), strict=True):
        if letters.count(rank) > copies:
            raise Impossible(
                "That makes {count} cards of rank {rank}, and a deck has {copies}.",
                count=letters.count(rank),
                rank=as_printed(rank),
                copies=copies,
            )
