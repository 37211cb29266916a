"""Judging a record: one game a line, with `;` between the hands."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from games.cards import NOTATIONS, normalise, require_distinct
from games.errors import Explained, Impossible
from games.niuniu.hands import HAND_SIZE, Rules, known_cards, rate
from games.niuniu.shapes import CARD_BITS, PACKED, SHAPE_SHIFT, floors

EXAMPLE = "H9S7CAC2D7;D9D5C6S5DA"
LONGEST_LINE = 2000

_HANDS = [
    (
        re.compile(pattern * HAND_SIZE + " ?").fullmatch,
        {spelling: PACKED[card] for spelling, card in spellings.items() if not card.is_joker},
    )
    for pattern, spellings in reversed(NOTATIONS)
]
_RUN_OF_CARDS = re.compile("|".join(f"(?:{pattern}){{3}}" for pattern, _ in NOTATIONS))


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
    floor = floors(rules)
    in_title = True
    for number, raw in enumerate(lines, 1):
        line = raw.strip()
        if len(line) > LONGEST_LINE:
            too_long = Impossible("The line is longer than {limit} characters.", limit=LONGEST_LINE)
            yield Skipped(number, line[:LONGEST_LINE], too_long)
            continue
        if line.startswith('"') and line.endswith('"'):  # as a spreadsheet saves a cell
            line = line[1:-1]
        plain = normalise(line)
        if not plain.strip("; ") or (in_title and not _RUN_OF_CARDS.search(plain)):
            continue
        in_title = False
        hands = plain.split(";")
        try:
            seat = _quick_winner(hands, floor)
            yield Won(number, line, winner(hands, rules) if seat is None else seat, len(hands))
        except Explained as reason:
            yield Skipped(number, line, reason.with_traceback(None))


def winner(hands: list[str], rules: Rules) -> int:
    """The seat with the best hand. Raises an `Explained` error if this is no game."""
    if len(hands) < 2:
        raise Impossible("There is only one hand. Put ; between hands.")
    held = [known_cards(hand, (HAND_SIZE,)) for hand in hands]
    require_distinct(card for cards in held for card in cards)
    return max(range(len(held)), key=lambda seat: rate(held[seat], rules).strength)


def _quick_winner(hands: list[str], floor: dict[int, int]) -> int | None:
    """`winner` for a plainly valid line, ten times faster. None leaves the line to `winner`."""
    strengths, dealt = [], 0
    for text in hands:
        for read, packed in _HANDS:  # noqa: B007  (the notation that matched is used below)
            if match := read(text):
                break
        else:
            return None
        a, b, c, d, e = match.groups()
        try:
            hand = packed[a] + packed[b] + packed[c] + packed[d] + packed[e]
            strengths.append(floor[hand >> SHAPE_SHIFT] + (hand & CARD_BITS))
        except KeyError:
            return None
        dealt += hand
    # A repeated card carries into the next bit, which lowers the count.
    if len(hands) < 2 or (dealt & CARD_BITS).bit_count() != HAND_SIZE * len(hands):
        return None
    return strengths.index(max(strengths))
