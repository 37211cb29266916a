"""Moves and ranks as people type them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from typing import Final

from games.cards import Card, format_cards, parse_cards
from games.errors import IllegalMove, Unreadable

RANKS = "3456789TJQKA2BR"
"""From low to high. Only Dou Dizhu has the last two, the jokers."""
PASS: Final = "pass"
HINT = "hint "
"""Before a move, it records that move as a suggestion."""

_PASS_WORDS = {PASS, "passed", "过", "過", "不出", "不要", "不叫"}
_RANK_WORDS = (
    {rank: rank for rank in RANKS}
    | {"10": "T"}
    | dict.fromkeys(("BJ", "SMALL JOKER", "小王", "小鬼"), "B")
    | dict.fromkeys(("RJ", "BIG JOKER", "大王", "大鬼"), "R")
    | dict.fromkeys(("ROCKET", "王炸", "火箭"), "BR")
    | {"JACK": "J", "QUEEN": "Q", "KING": "K", "ACE": "A"}
)
# BJ and RJ are jokers only as words of their own: BJJJ is three jacks with a joker.
_RANK = re.compile(
    r"(\b[BR]J\b|10|[大小][王鬼]|王炸|火箭|ROCKET|(?:SMALL|BIG) JOKER|JACK|QUEEN|KING|ACE|\S)(?: ?×([1-4]))?"
)
_SEPARATORS = re.compile(r"[\s,、+带帶💣-]+")
_COPIES = (
    dict.fromkeys(("SINGLE", "单张", "單張"), 1)
    | dict.fromkeys(("PAIR", "一对", "一對", "对", "對"), 2)
    | dict.fromkeys(("THREE", "三个", "三個", "三条", "三條"), 3)
    | dict.fromkeys(("FOUR", "BOMB", "四个", "四個", "四条", "四條", "炸弹", "炸彈"), 4)
)
"""The words that name a play of one rank, with how many cards of that rank it takes."""
_CHAIN_COPIES = (
    dict.fromkeys(("STRAIGHT", "顺子", "順子"), 1)
    | dict.fromkeys(("PAIRS", "连对", "連對"), 2)
    | dict.fromkeys(("PLANE", "飞机", "飛機"), 3)
)
_NAMED_PLAY = re.compile(f"({'|'.join([*_CHAIN_COPIES, *_COPIES])})(?: OF)?(.+)")
_PLURAL_OR_DASH = re.compile(r"(?<=[0-9KNGE])S\b|[–—~到]")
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

    A play's name is read too, in English or Chinese: `three 9s + 4` is `4999`, and `顺子 3–7` is `34567`.
    Raises `Unreadable`, naming the piece at fault.
    """
    cards = named_cards(text)
    letters = "".join(card.rank for card in cards) if cards else _read_play(tidy(text))
    if not letters:
        raise Unreadable("Name at least one card, like 33344 or 10JQKA.")
    return "".join(sorted(letters, key=RANKS.index))


def _read_play(plain: str) -> str:
    named = _NAMED_PLAY.fullmatch(plain)
    letters = _read_letters(_PLURAL_OR_DASH.sub(" ", named[2]) if named else plain)
    if not named or not letters:
        return letters
    if copies := _COPIES.get(named[1]):
        return letters[0] * copies + letters.lstrip(letters[0])
    copies = _CHAIN_COPIES[named[1]]
    if len(letters) < 2 or letters[0] == letters[1]:  # every card is spelled out
        return letters
    if copies < 3 and len(letters) > 2:  # every rank is, since only a plane has kickers
        return letters * copies
    low, high = sorted(map(RANKS.index, letters[:2]))
    return RANKS[low : high + 1] * copies + letters[2:]


def as_printed(ranks: str) -> str:
    """Rank text for a message, with a ten as it is on the card."""
    return ranks.replace("T", "10")


def _read_letters(plain: str) -> str:
    letters = []
    for word in _RANK.finditer(plain):
        if word[1] not in _RANK_WORDS:
            raise Unreadable(
                "Cannot read “{piece}” as a rank. Write ranks like 33344 or 10JQKA, with B and R for "
                "the small and the big joker.",
                piece=plain[word.start() :].split()[0][:_LONGEST_QUOTE],
            )
        letters.append(_RANK_WORDS[word[1]] * int(word[2] or 1))
    return "".join(letters)


def pick(hand: Sequence[Card], move: str) -> tuple[Card, ...]:
    """The cards that a move names, or where it gives only ranks, the hand's first of each."""
    if named := named_cards(move):
        if absent := Counter(named) - Counter(hand):
            raise IllegalMove("Not in your hand: {cards}.", cards=as_printed(format_cards(absent)))
        return tuple(card for card in hand if card in named)
    picked: list[Card] = []
    for rank, wanted in Counter(read_ranks(move)).items():
        held = [card for card in hand if card.rank == rank]
        if not held:
            raise IllegalMove("Not in your hand: {cards}.", cards=as_printed(rank))
        if len(held) < wanted:
            raise IllegalMove(
                "That takes {wanted} cards of rank {rank}, and your hand has {held}.",
                wanted=wanted,
                rank=as_printed(rank),
                held=len(held),
            )
        picked += held[:wanted]
    return tuple(card for card in hand if card in picked)
