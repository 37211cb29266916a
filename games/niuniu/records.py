"""Judging a record: one game a line, with `;`, another separator or nothing between the hands."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice
from typing import NamedTuple

from games.cards import CARD_PATTERNS, in_letters, normalise, parse_cards, require_distinct
from games.errors import Explained, Impossible
from games.niuniu.hands import HAND_SIZE, known_cards, rate, wrong_size
from games.niuniu.rule_sets import Rules
from games.niuniu.shapes import CARD_BITS, PACKED, packed_strength

EXAMPLE = "H9S7CAC2D7;D9D5C6S5DA"
LONGEST_LINE = 2000
MOST_TITLE_LINES = 5
TOP_LINES = 200
"""Titles lie within so many lines, and these lines decide which columns hold cards."""

_BY_SUIT = {card.suit + card.rank: packed for card, packed in PACKED.items()}
_BY_RANK = {str(card): packed for card, packed in PACKED.items()}
_RUN_OF_CARDS = re.compile("|".join(f"(?:{pattern}){{3}}" for pattern in CARD_PATTERNS))
_LONE_RANK = re.compile(r"(?<![0-9])(?:[2-9]|10)(?![0-9])")
_FILLER = ';；,，|"\t \u3000\ufeff\x1a'
_CODE_FENCE = re.compile("```[a-z]*")
_LONGEST_CARD = len("方块 10")
_BETWEEN_CELLS = re.compile(r'"\s*[,;]\s*"')
_CELL = re.compile(r"(.*?)(?:[;；,，|\t]|[.:)] |[：、]|$)")
_SEPARATORS = [re.compile(s) for s in ("[;；]", r"[\t|｜/]| [vV][sS]\.? ", "[,，、]", r"\s\s+", r"\s")]
"""What may part the hands. Where a line has several, the earlier ones part hands and the later ones cards."""
_SEPARATORS_AS_SPACES = dict.fromkeys(map(ord, ";；|｜/"), " ")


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
    """A finding for each line, numbered from 1, but none for blank lines or a title above the first game.

    A column that holds no cards, such as a round's number, is passed over.
    """
    rules = Rules(rules)
    strength = packed_strength(rules)
    title_lines_left = MOST_TITLE_LINES
    lines = iter(lines)
    top = list(islice(lines, TOP_LINES))
    unused = columns_without_cards(top)
    for number, raw in enumerate(chain(top, lines), 1):
        line = raw.strip()
        if len(line) > LONGEST_LINE:
            too_long = Impossible("The line is longer than {limit} characters.", limit=LONGEST_LINE)
            yield Skipped(number, line[:LONGEST_LINE], too_long)
            continue
        if is_blank(line):
            continue
        if title_lines_left and number <= TOP_LINES and is_title(line):
            title_lines_left -= 1
            continue
        title_lines_left = 0
        line = _unquoted(line)
        try:
            hands = _hands(_without(line, unused) if unused else line)
            seat = _quick_winner(hands, strength)
            yield Won(number, line, winner(hands, rules) if seat is None else seat, len(hands))
        except Explained as reason:
            yield Skipped(number, line, reason.with_traceback(None))


def columns_without_cards(top: Iterable[str]) -> list[int]:
    """The columns, counted from 1, that stand beside a game in some of these lines and are part of none."""
    beside_games, in_games = set(), set()
    for line in (_unquoted(raw.strip()) for raw in top if len(raw) <= LONGEST_LINE):
        cells = dict(enumerate(_CELL.findall(line.rstrip(_FILLER)), 1))
        cards = {column for column, cell in cells.items() if _has_cards(cell)}
        others = {column for column, cell in cells.items() if cell.strip() or column == 1} - cards
        with suppress(Explained):
            if sum(len(parse_cards(hand)) == HAND_SIZE for hand in _hands(_without(line, others))) > 1:
                beside_games |= others
                in_games |= cards
    return sorted(beside_games - in_games)


def _has_cards(cell: str) -> bool:
    plain = normalise(cell.replace('"', ""))
    return bool(_RUN_OF_CARDS.search(plain)) or any(re.fullmatch(f"(?:{p})+", plain) for p in CARD_PATTERNS)


def _without(line: str, columns: Collection[int]) -> str:
    """Cards are never dropped, even from these columns."""
    cells = enumerate(_CELL.finditer(line), 1)
    return "".join(cell[0] for column, cell in cells if column not in columns or _has_cards(cell[1]))


def _unquoted(line: str) -> str:
    """A spreadsheet may save every cell in quotes."""
    return _BETWEEN_CELLS.sub(";", line[1:-1]) if line.startswith('"') and line.endswith('"') else line


def is_blank(line: str) -> bool:
    """A spreadsheet saves an empty row as its separators, and a chat may put a code fence round a record."""
    return not line.strip(_FILLER) or _CODE_FENCE.fullmatch(line) is not None


def is_title(line: str) -> bool:
    """Whether a line above the first game is no attempt at one, however badly typed."""
    plain = normalise(line)
    ranks = len(_LONE_RANK.findall(plain))
    starts_with_card = any(re.match(f"{pattern}(?![A-Z]{{3}})", plain) for pattern in CARD_PATTERNS)
    return not (_RUN_OF_CARDS.search(plain) or ranks >= 4 or (ranks and starts_with_card))


def _hands(line: str) -> list[str]:
    """The line's hands, `normalise`d. Where nothing sets them apart, every five cards are one."""
    line = line.replace('"', "").rstrip(_FILLER)
    if 0 < line.count(";") <= len(line) // (2 * HAND_SIZE):  # the usual line, which needs no search
        return normalise(line).split(";")
    for separator in _SEPARATORS:
        parts = separator.split(line)
        if len(parts) > 1 and max(map(len, map(str.strip, parts))) > _LONGEST_CARD:
            return list(map(normalise, parts))
    cards = parse_cards(line.translate(_SEPARATORS_AS_SPACES))
    if 1 < len(parts := _SEPARATORS[0].split(line)) < len(cards):  # short hands, not a card in each cell
        return list(map(normalise, parts))
    if len(cards) > HAND_SIZE and len(cards) % HAND_SIZE:
        raise Impossible("The line has {count} cards, which do not make hands of five.", count=len(cards))
    return [" ".join(cards[at : at + HAND_SIZE]) for at in range(0, len(cards), HAND_SIZE)]


def winner(hands: list[str], rules: Rules) -> int:
    """The seat with the best hand. Raises an `Explained` error if this is no game."""
    if len(hands) < 2:
        raise Impossible("There is only one hand. Put ; between hands.")
    held = [known_cards(hand, (HAND_SIZE,)) for hand in hands]
    require_distinct(card for cards in held for card in cards)
    return max(range(len(held)), key=lambda seat: rate(held[seat], rules).strength)


def _quick_winner(hands: list[str], strength: Callable[[int], int]) -> int | None:
    """`winner` for a line of nothing but cards, ten times faster. None leaves the line to `winner`."""
    if len(hands) < 2:
        return None
    strengths, dealt = [], 0
    try:
        for plain in hands:
            text = in_letters(plain).replace(" ", "")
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
