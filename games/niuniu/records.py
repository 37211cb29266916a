"""Judging a record: one game a line, with `;` between the hands."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from games.cards import CARD_PATTERNS, in_letters, normalise, require_distinct
from games.errors import Explained, Impossible
from games.niuniu.hands import HAND_SIZE, known_cards, rate, wrong_size
from games.niuniu.rule_sets import Rules
from games.niuniu.shapes import CARD_BITS, PACKED, packed_strength

EXAMPLE = "H9S7CAC2D7;D9D5C6S5DA"
LONGEST_LINE = 2000

_BY_SUIT = {card.suit + card.rank: packed for card, packed in PACKED.items()}
_BY_RANK = {str(card): packed for card, packed in PACKED.items()}
_RUN_OF_CARDS = re.compile("|".join(f"(?:{pattern}){{3}}" for pattern in CARD_PATTERNS))


class Won(NamedTuple):
    number: int
    line: str
    seat: int
    seats: int


class Skipped(NamedTuple):
    number: int
    line: str
    reason: Explained


def judge(lines: Iterable[str], rules: Rules | str = Rules.CLASSIC) -> Iterator[Won | Skipped]:
    """A finding for each line, numbered from 1, but none for blank lines or a title above the first game."""
    rules = Rules(rules)
    strength = packed_strength(rules)
    in_title = True
    for number, raw in enumerate(lines, 1):
        line = raw.strip()
        if len(line) > LONGEST_LINE:
            too_long = Impossible("The line is longer than {limit} characters.", limit=LONGEST_LINE)
            yield Skipped(number, line[:LONGEST_LINE], too_long)
            continue
        if line.startswith('"') and line.endswith('"'):  # as a spreadsheet saves its cells
            line = line[1:-1].replace('";"', ";")
        plain = normalise(line)
        if not plain.strip("; ") or (in_title and not _RUN_OF_CARDS.search(plain)):
            continue
        in_title = False
        try:
            seat = _quick_winner(plain, strength)
            if seat is None:
                seat = winner(plain.split(";"), rules)
            yield Won(number, line, seat, plain.count(";") + 1)
        except Explained as reason:
            yield Skipped(number, line, reason.with_traceback(None))


def winner(hands: list[str], rules: Rules) -> int:
    """The seat with the best hand. Raises an `Explained` error if this is no game."""
    if len(hands) < 2:
        raise Impossible("There is only one hand. Put ; between hands.")
    held = [known_cards(hand, (HAND_SIZE,)) for hand in hands]
    require_distinct(card for cards in held for card in cards)
    return max(range(len(held)), key=lambda seat: rate(held[seat], rules).strength)


def _quick_winner(plain: str, strength: Callable[[int], int]) -> int | None:
    """`winner` for a line of nothing but cards, ten times faster. None leaves the line to `winner`."""
    hands = in_letters(plain).replace(" ", "").split(";")
    if len(hands) < 2:
        return None
    strengths, dealt = [], 0
    try:
        for text in hands:
            packed = _BY_SUIT if text[:2] in _BY_SUIT else _BY_RANK
            if len(text) != 2 * HAND_SIZE:
                raise wrong_size(len([packed[text[at : at + 2]] for at in range(0, len(text), 2)]))
            hand = (
                packed[text[:2]]
                + packed[text[2:4]]
                + packed[text[4:6]]
                + packed[text[6:8]]
                + packed[text[8:]]
            )
            strengths.append(strength(hand))
            dealt += hand
    except KeyError:
        return None
    # A repeated card carries into the next bit, which lowers the count.
    if (dealt & CARD_BITS).bit_count() != HAND_SIZE * len(hands):
        return None
    return strengths.index(max(strengths))
