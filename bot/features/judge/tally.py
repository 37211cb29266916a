"""Judging a record of Niu-Niu games, for Discord and the terminal alike."""

import io
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from bot.base.decoding import read_lines
from games import niuniu
from games.errors import Unreadable
from games.niuniu import Rules, Skipped, Won
from games.niuniu.records import EXAMPLE

LISTED_SKIPS = 50_000
_LONGEST_NAME = 32


@dataclass(slots=True)
class Judged:
    """All that was found in a record small enough to keep."""

    wins: list[int] = field(default_factory=list)
    won: list[Won] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    """The first `LISTED_SKIPS` of them."""
    skipped_count: int = 0

    def skip(self, line: Skipped) -> None:
        self.skipped_count += 1
        if len(self.skipped) < LISTED_SKIPS:
            self.skipped.append(line)


def tally(
    lines: Iterable[str],
    rules: Rules,
    on_win: Callable[[Won], object] | None,
    on_skip: Callable[[Skipped], object],
) -> list[int]:
    """Wins by seat, in constant memory. Raises `Unreadable` if no line is a game."""
    wins: list[int] = []
    for finding in niuniu.judge(lines, rules):
        if isinstance(finding, Skipped):
            on_skip(finding)
            continue
        if finding.seats > len(wins):
            wins += [0] * (finding.seats - len(wins))
        wins[finding.seat] += 1
        if on_win:
            on_win(finding)
    if not wins:
        raise Unreadable(
            "I found no valid game. A line holds 2 to 10 hands of five cards with ; between them, like {example}",
            example=EXAMPLE,
        )
    return wins


def judge_upload(data: bytes, rules: Rules) -> Judged:
    judged = Judged()
    judged.wins = tally(read_lines(io.BytesIO(data)), rules, judged.won.append, judged.skip)
    return judged


def seat_names(text: str) -> list[str]:
    names = [name.strip() for name in re.split("[,，、;；]", text)] if text.strip() else []
    if not all(0 < len(name) <= _LONGEST_NAME for name in names) or len({n.casefold() for n in names}) < len(
        names
    ):
        raise Unreadable("Give each seat a different, short name, with commas between: Leon,Judy.")
    return names
