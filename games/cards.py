"""Cards, and the ways people write them. Their order belongs to each game."""

import re
import unicodedata
from collections.abc import Iterable
from enum import StrEnum

from games.errors import Impossible, Unreadable

RANKS = "A23456789TJQK"
SUITS = "SHCD"
SUIT_SYMBOLS = {"S": "♠", "H": "♥", "C": "♣", "D": "♦"}


class Card(StrEnum):
    """One of 54 cards. It prints rank first, and `Card("9H")` reads that back.

    A joker's `rank` is `B` (small, black) or `R` (big, red), and its `suit` is empty.
    """

    ACE_OF_SPADES = "AS"
    ACE_OF_HEARTS = "AH"
    ACE_OF_CLUBS = "AC"
    ACE_OF_DIAMONDS = "AD"
    TWO_OF_SPADES = "2S"
    TWO_OF_HEARTS = "2H"
    TWO_OF_CLUBS = "2C"
    TWO_OF_DIAMONDS = "2D"
    THREE_OF_SPADES = "3S"
    THREE_OF_HEARTS = "3H"
    THREE_OF_CLUBS = "3C"
    THREE_OF_DIAMONDS = "3D"
    FOUR_OF_SPADES = "4S"
    FOUR_OF_HEARTS = "4H"
    FOUR_OF_CLUBS = "4C"
    FOUR_OF_DIAMONDS = "4D"
    FIVE_OF_SPADES = "5S"
    FIVE_OF_HEARTS = "5H"
    FIVE_OF_CLUBS = "5C"
    FIVE_OF_DIAMONDS = "5D"
    SIX_OF_SPADES = "6S"
    SIX_OF_HEARTS = "6H"
    SIX_OF_CLUBS = "6C"
    SIX_OF_DIAMONDS = "6D"
    SEVEN_OF_SPADES = "7S"
    SEVEN_OF_HEARTS = "7H"
    SEVEN_OF_CLUBS = "7C"
    SEVEN_OF_DIAMONDS = "7D"
    EIGHT_OF_SPADES = "8S"
    EIGHT_OF_HEARTS = "8H"
    EIGHT_OF_CLUBS = "8C"
    EIGHT_OF_DIAMONDS = "8D"
    NINE_OF_SPADES = "9S"
    NINE_OF_HEARTS = "9H"
    NINE_OF_CLUBS = "9C"
    NINE_OF_DIAMONDS = "9D"
    TEN_OF_SPADES = "TS"
    TEN_OF_HEARTS = "TH"
    TEN_OF_CLUBS = "TC"
    TEN_OF_DIAMONDS = "TD"
    JACK_OF_SPADES = "JS"
    JACK_OF_HEARTS = "JH"
    JACK_OF_CLUBS = "JC"
    JACK_OF_DIAMONDS = "JD"
    QUEEN_OF_SPADES = "QS"
    QUEEN_OF_HEARTS = "QH"
    QUEEN_OF_CLUBS = "QC"
    QUEEN_OF_DIAMONDS = "QD"
    KING_OF_SPADES = "KS"
    KING_OF_HEARTS = "KH"
    KING_OF_CLUBS = "KC"
    KING_OF_DIAMONDS = "KD"
    SMALL_JOKER = "BJ"
    BIG_JOKER = "RJ"

    def __init__(self, code: str) -> None:
        self.is_joker = code[1] == "J"
        self.rank = code[0]
        self.suit = "" if self.is_joker else code[1]
        self.is_red = code == "RJ" or self.suit in ("H", "D")

    def __repr__(self) -> str:
        return f"Card({self.value!r})"


FULL_DECK: tuple[Card, ...] = tuple(Card)
"""All 54 cards, in the order that every shuffle starts from."""

STANDARD_DECK: tuple[Card, ...] = FULL_DECK[:52]
"""The same without the jokers."""

_SUIT_WORDS = {
    "S": "S ♠ ♤ 黑桃",
    "H": "H ♥ ♡ ❤ 红桃 紅桃 红心 紅心",
    "C": "C ♣ ♧ 梅花 草花",
    "D": "D ♦ ♢ 方块 方塊 方片",
}
_RANK_WORDS = {rank: rank for rank in RANKS} | {"10": "T"}
_JOKERS = dict.fromkeys(("BJ", "SMALLJOKER", "小王", "小鬼"), Card.SMALL_JOKER) | dict.fromkeys(
    ("RJ", "BIGJOKER", "大王", "大鬼"), Card.BIG_JOKER
)
_SPELLINGS = [
    (rank_word, suit_word, Card(rank + suit))
    for rank_word, rank in _RANK_WORDS.items()
    for suit, suit_words in _SUIT_WORDS.items()
    for suit_word in suit_words.split()
]
_RANK_FIRST: dict[str, Card] = {rank + suit: card for rank, suit, card in _SPELLINGS} | _JOKERS
_SUIT_FIRST: dict[str, Card] = {suit + rank: card for rank, suit, card in _SPELLINGS} | _JOKERS

_SUIT = "(?:" + "|".join(" ".join(_SUIT_WORDS.values()).split()) + ")"
_RANK = f"(?:10|[{RANKS}])"
_JOKER = "|".join(_JOKERS).replace("JOKER", " ?JOKER")
CARD_PATTERNS = (f" ?({_JOKER}|{_RANK} ?{_SUIT})", f" ?({_JOKER}|{_SUIT} ?{_RANK}(?![0-9]))")
"""One card in `normalise`d text, rank first and suit first."""

_READERS = list(zip(map(re.compile, CARD_PATTERNS), (_RANK_FIRST, _SUIT_FIRST), strict=True))
_SUIT_LETTERS = [(word, suit) for suit, words in _SUIT_WORDS.items() for word in words.split()[1:]]
_INVISIBLE = re.compile("[\ufe0e\ufe0f\ufeff\u200b]")
_LONGEST_QUOTE = 12


def normalise(text: str) -> str:
    """Upper case, ordinary width, and single spaces wherever there were spaces or commas."""
    if not text.isascii():
        text = _INVISIBLE.sub("", unicodedata.normalize("NFKC", text)).replace("、", " ")
    return " ".join(text.upper().replace(",", " ").split())


def in_letters(plain: str) -> str:
    """`normalise`d text with one letter for each suit, and for each ten."""
    if not plain.isascii():
        for word, letter in _SUIT_LETTERS:
            plain = plain.replace(word, letter)
    return plain.replace("10", "T")


def parse_cards(text: str) -> tuple[Card, ...]:
    """Read cards as people type them: `9h 7s`, `H9S7`, `♥9, ♠7`, `红桃9`, `10♦`, `大王`, `big joker`.

    One text keeps to one order, rank first or suit first. Raises `Unreadable`, naming the piece at fault.
    """
    plain = normalise(text)
    furthest = 0
    for pattern, spellings in _READERS:
        cards, position = [], 0
        while match := pattern.match(plain, position):
            cards.append(spellings[match[1].replace(" ", "")])
            position = match.end()
        if position == len(plain):
            return tuple(cards)
        furthest = max(furthest, position)
    piece = plain[furthest:].split()[0][:_LONGEST_QUOTE]
    if piece in _RANK_FIRST or piece in _SUIT_FIRST:
        raise Unreadable("“{piece}” is written the other way round from the cards before it.", piece=piece)
    if re.fullmatch(f"{_RANK}+", piece):
        raise Unreadable("“{piece}” needs a suit. Write cards like 9H, 10S or ♥9.", piece=piece)
    raise Unreadable("Cannot read “{piece}” as a card. Write cards like 9H, 10S or ♥9.", piece=piece)


def as_cards(cards: str | Iterable[str]) -> tuple[Card, ...]:
    """Cards from text, or from any mix of `Card`s and their spellings."""
    return parse_cards(cards if isinstance(cards, str) else " ".join(cards))


def format_cards(cards: Iterable[Card]) -> str:
    """The notation that `parse_cards` reads back."""
    return " ".join(cards)


def require_distinct(cards: Iterable[Card]) -> None:
    """Raise `Impossible` if the cards cannot come from one deck."""
    seen = set()
    for card in cards:
        if card in seen:
            raise Impossible("{card} appears twice.", card=card)
        seen.add(card)
