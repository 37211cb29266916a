"""Judging a record of Niu-Niu games, for Discord and the terminal alike."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, islice

from bot.base.decoding import decode
from bot.base.spreadsheets import refuse_documents
from games import niuniu
from games.cards import CARD_PATTERNS, normalise
from games.errors import Unreadable
from games.niuniu import Rules, Skipped, Won
from games.niuniu.hands import HAND_SIZE
from games.niuniu.records import EXAMPLE, TOP_LINES, columns_without_cards, is_blank

MOST_UPLOADED_LINES = 100_000
LISTED_SKIPS = 50_000
_LONGEST_NAME = 32


@dataclass(slots=True)
class Tally:
    wins: list[int] = field(default_factory=list)
    """By seat. Empty if no line is a game."""
    skipped: int = 0
    titles: list[tuple[int, str]] = field(default_factory=list)
    """The lines above the first game that were taken for its title, by number."""
    unused_columns: list[int] = field(default_factory=list)

    def count(self, lines: Iterable[str], rules: Rules) -> Iterator[Won | Skipped]:
        """Yield each line's finding once it is counted, in constant memory."""
        lines = iter(lines)
        top = list(islice(lines, TOP_LINES))
        first = TOP_LINES + 1
        for finding in niuniu.judge(chain(top, lines), rules):
            first = min(first, finding.number)
            if isinstance(finding, Skipped):
                self.skipped += 1
            else:
                if finding.seats > len(self.wins):
                    self.wins += [0] * (finding.seats - len(self.wins))
                self.wins[finding.seat] += 1
            yield finding
        above = enumerate(map(str.strip, top[: first - 1]), 1)
        self.titles = [(number, line) for number, line in above if not is_blank(line)]
        self.unused_columns = columns_without_cards(top)


def with_line_ends(text: str) -> str | None:
    """Discord turns the line ends in a command's option into spaces. None if it is unclear where they were."""
    pieces = text.split()
    cards = max(len(re.findall(pattern, normalise(text))) for pattern in CARD_PATTERNS)
    if "\n" in text or len(pieces) < 2:
        return text
    if sum(isinstance(found, Won) for found in niuniu.judge(pieces)) * 2 > len(pieces):
        return "\n".join(pieces)
    return text if cards <= 3 * HAND_SIZE else None  # two games take four hands


def no_game() -> Unreadable:
    return Unreadable(
        "I found no valid game. A line holds 2 to 10 hands of five cards with ; between them, like {example}",
        example=EXAMPLE,
    )


def judge_upload(data: bytes, rules: Rules) -> tuple[Tally, list[Won], list[Skipped]]:
    """The tally, the games, and the first `LISTED_SKIPS` of the lines that were skipped."""
    refuse_documents(data)
    lines = decode(data).removesuffix("\n").split("\n", MOST_UPLOADED_LINES)
    if len(lines) > MOST_UPLOADED_LINES:
        raise Unreadable(
            "That file has more than {limit} lines. `cardnight judge` in a terminal takes any number.",
            limit=f"{MOST_UPLOADED_LINES:,}",
        )
    tally, won, skipped = Tally(), [], []
    for finding in tally.count(lines, rules):
        if isinstance(finding, Won):
            won.append(finding)
        elif tally.skipped <= LISTED_SKIPS:
            skipped.append(finding)
    return tally, won, skipped


def seat_names(text: str) -> list[str]:
    names = [name.strip() for name in re.split("[,，、;；]", text)] if text.strip() else []
    if not all(0 < len(name) <= _LONGEST_NAME for name in names) or len({n.casefold() for n in names}) < len(
        names
    ):
        raise Unreadable("Give each seat a different, short name, with commas between: Leon,Judy.")
    return names
