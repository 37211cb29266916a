"""Judging a record of Niu-Niu games, for Discord and the terminal alike."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import chain, islice
from typing import NamedTuple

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
class Judged:
    """All that was found in a record small enough to keep."""

    wins: list[int] = field(default_factory=list)
    titles: list[tuple[int, str]] = field(default_factory=list)
    unused_columns: list[int] = field(default_factory=list)
    won: list[Won] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    """The first `LISTED_SKIPS` of them."""
    skipped_count: int = 0

    def skip(self, line: Skipped) -> None:
        self.skipped_count += 1
        if len(self.skipped) < LISTED_SKIPS:
            self.skipped.append(line)


class Tally(NamedTuple):
    wins: list[int]
    """By seat. Empty if no line is a game."""
    titles: list[tuple[int, str]]
    """The lines above the first game that were taken for its title, by number."""
    unused_columns: list[int]


def tally(
    lines: Iterable[str],
    rules: Rules,
    on_win: Callable[[Won], object] | None,
    on_skip: Callable[[Skipped], object],
) -> Tally:
    """Count in constant memory."""
    wins: list[int] = []
    lines = iter(lines)
    top = list(islice(lines, TOP_LINES))
    first = TOP_LINES + 1
    for finding in niuniu.judge(chain(top, lines), rules):
        first = min(first, finding.number)
        if isinstance(finding, Skipped):
            on_skip(finding)
            continue
        if finding.seats > len(wins):
            wins += [0] * (finding.seats - len(wins))
        wins[finding.seat] += 1
        if on_win:
            on_win(finding)
    titles = [(n, line.strip()) for n, line in enumerate(top[: first - 1], 1) if not is_blank(line.strip())]
    return Tally(wins, titles, columns_without_cards(top))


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


def judge_upload(data: bytes, rules: Rules) -> Judged:
    refuse_documents(data)
    lines = decode(data).removesuffix("\n").split("\n", MOST_UPLOADED_LINES)
    if len(lines) > MOST_UPLOADED_LINES:
        raise Unreadable(
            "That file has more than {limit} lines. `cardnight judge` in a terminal takes any number.",
            limit=f"{MOST_UPLOADED_LINES:,}",
        )
    judged = Judged()
    judged.wins, judged.titles, judged.unused_columns = tally(lines, rules, judged.won.append, judged.skip)
    return judged


def seat_names(text: str) -> list[str]:
    names = [name.strip() for name in re.split("[,，、;；]", text)] if text.strip() else []
    if not all(0 < len(name) <= _LONGEST_NAME for name in names) or len({n.casefold() for n in names}) < len(
        names
    ):
        raise Unreadable("Give each seat a different, short name, with commas between: Leon,Judy.")
    return names
