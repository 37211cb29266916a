"""Judging a record of Niu-Niu games, for Discord and the terminal alike."""

import io
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from bot.base.decoding import read_lines
from games import niuniu
from games.errors import Unreadable
from games.niuniu import Rules, Skipped, Won
from games.niuniu.records import EXAMPLE, is_blank

MOST_UPLOADED_LINES = 100_000
LISTED_SKIPS = 50_000
_LONGEST_NAME = 32


@dataclass(slots=True)
class Judged:
    """All that was found in a record small enough to keep."""

    wins: list[int] = field(default_factory=list)
    titles: list[tuple[int, str]] = field(default_factory=list)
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


def tally(
    lines: Iterable[str],
    rules: Rules,
    on_win: Callable[[Won], object] | None,
    on_skip: Callable[[Skipped], object],
) -> Tally:
    """Count in constant memory."""
    wins: list[int] = []
    titles: list[tuple[int, str]] = []
    has_begun = False

    def noting_titles() -> Iterator[str]:
        for number, line in enumerate(lines, 1):
            yield line
            if not has_begun and not is_blank(line.strip()):  # the judge went on without a finding
                titles.append((number, line.strip()))

    for finding in niuniu.judge(noting_titles(), rules):
        has_begun = True
        if isinstance(finding, Skipped):
            on_skip(finding)
            continue
        if finding.seats > len(wins):
            wins += [0] * (finding.seats - len(wins))
        wins[finding.seat] += 1
        if on_win:
            on_win(finding)
    return Tally(wins, titles)


def no_game() -> Unreadable:
    return Unreadable(
        "I found no valid game. A line holds 2 to 10 hands of five cards with ; between them, like {example}",
        example=EXAMPLE,
    )


def judge_upload(data: bytes, rules: Rules) -> Judged:
    lines = list(islice(read_lines(io.BytesIO(data)), MOST_UPLOADED_LINES + 1))
    if len(lines) > MOST_UPLOADED_LINES:
        raise Unreadable(
            "That file has more than {limit} lines. `cardnight judge` in a terminal takes any number.",
            limit=f"{MOST_UPLOADED_LINES:,}",
        )
    judged = Judged()
    judged.wins, judged.titles = tally(lines, rules, judged.won.append, judged.skip)
    return judged


def seat_names(text: str) -> list[str]:
    names = [name.strip() for name in re.split("[,，、;；]", text)] if text.strip() else []
    if not all(0 < len(name) <= _LONGEST_NAME for name in names) or len({n.casefold() for n in names}) < len(
        names
    ):
        raise Unreadable("Give each seat a different, short name, with commas between: Leon,Judy.")
    return names
