"""Moves and ranks as people type them."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Final

from games.cards import Card, as_cards, parse_cards
from games.doudizhu.ranks import DECK, RANKS, Packed, counts, fits_one_deck, pack
from games.errors import Impossible, Unreadable

PASS: Final = "pass"

_PASS_WORDS = {PASS, "过", "過", "不出", "不要", "不叫"}
_RANK_WORDS = (
    {rank: rank for rank in RANKS}
    | {"10": "T"}
    | dict.fromkeys(("BJ", "小王", "小鬼"), "B")
    | dict.fromkeys(("RJ", "大王", "大鬼"), "R")
    | dict.fromkeys(("王炸", "火箭"), "BR")
)
# BJ and RJ are jokers only as words of their own: BJJJ is three jacks with a joker.
_RANK = re.compile(r"\b[BR]J\b|10|[大小][王鬼]|王炸|火箭|\S")
_SEPARATORS = re.compile(r"[\s,、+-]+")
_LONGEST_QUOTE = 12


def tidy(text: str) -> str:
    """Plain capitals, with one space for each separator."""
    return _SEPARATORS.sub(" ", unicodedata.normalize("NFKC", text)).strip().upper()


def is_pass(text: str) -> bool:
    return tidy(text).lower() in _PASS_WORDS


def named_cards(text: str) -> tuple[Card, ...] | None:
    """The very cards, if the text is in card notation."""
    try:
        return parse_cards(text) or None
    except Unreadable:
        return None


def read_ranks(text: str) -> str:
    """Typed ranks or cards as rank text: `10 j q k a` is `TJQKA`, `王炸` is `BR`, `9♥ 9♠` is `99`.

    Raises `Unreadable`, naming the piece at fault.
    """
    cards = named_cards(text)
    letters = "".join(card.rank for card in cards) if cards else _read_letters(tidy(text))
    if not letters:
        raise Unreadable("Name at least one card, like 33344 or 10JQKA.")
    return "".join(sorted(letters, key=RANKS.index))


def _read_letters(plain: str) -> str:
    letters = []
    for word in _RANK.finditer(plain):
        if word[0] not in _RANK_WORDS:
            raise Unreadable(
                "Cannot read “{piece}” as a rank. Write ranks like 33344 or 10JQKA, with B and R for "
                "the small and the big joker.",
                piece=plain[word.start() :].split()[0][:_LONGEST_QUOTE],
            )
        letters.append(_RANK_WORDS[word[0]])
    return "".join(letters)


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
                rank=rank,
                copies=copies,
            )
