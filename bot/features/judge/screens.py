"""The judge's report."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from bot.base.i18n import Translator, translator
from bot.base.markup import bold, clip, escape, lines, percent, small
from bot.features.judge.tally import judge_upload, no_game
from bot.ui.downloads import packed
from bot.ui.parts import Download, Field, Modal, Screen, TextInput, action, screen
from games.niuniu import Rules
from games.niuniu.records import EXAMPLE

LONGEST_PASTE = 4000
_LISTED_FAULTS = 8


class Report(NamedTuple):
    screen: Screen
    has_games: bool


def report(data: bytes, rules: Rules, names: Sequence[str], language: str) -> Report:
    """One job for a worker, since the report's files take as long to write as the games to judge."""
    t, (tally, won, skipped) = translator(language), judge_upload(data, rules)
    seats = [*names, *(t("Seat {number}", number=n + 1) for n in range(len(names), len(tally.wins)))]
    rows = [
        f"{'🏆' if wins == max(tally.wins) else '▫️'} {bold(name)} · "
        f"{t.plural('**{count}** win', '**{count}** wins', wins)} · {percent(wins / len(won), 1)}"
        for name, wins in zip(seats, tally.wins, strict=False)
    ]
    titles = [
        small(t("Line {number} was read as a title: {text}", number=number, text=escape(clip(line, 40))))
        for number, line in tally.titles
    ]
    if tally.unused_columns:
        columns = clip(", ".join(map(str, tally.unused_columns)), 100)
        titles.append(small(t("Left out for holding no cards: column {columns}", columns=columns)))
    faults = [
        small(t("Line {number}: {reason}", number=s.number, reason=t.explain(s.reason)))
        for s in skipped[:_LISTED_FAULTS]
    ]
    if (unlisted := tally.skipped - len(faults)) > 0:
        faults.append(small(t("…and {count} more.", count=unlisted)))

    files = [
        Download(
            _file_name(seat, names),
            "".join(f"{game.line}\n" for game in won if game.seat == seat).encode(),
        )
        for seat, wins in enumerate(tally.wins)
        if wins
    ]
    if unlisted > 0:
        listing = "".join(
            f"{s.number}\t{t(s.reason.reason, **s.reason.details)}\t{s.line}\n" for s in skipped
        )
        files.append(Download("skipped.txt", listing.encode()))
    shown = screen(
        lines(
            f"### ⚖️ {t.plural('{count} game', '{count} games', len(won))}",
            small(t("Rules: {rules}", rules=t(rules.value))),
        ),
        lines(*rows) or t.explain(no_game()),
        lines(*titles),
        lines(t("**Skipped lines: {count}**", count=tally.skipped), *faults) if faults else None,
        *packed(files, "judged.zip"),
    )
    return Report(shown, has_games=bool(won))


def _file_name(seat: int, names: Sequence[str]) -> str:
    """Discord takes only plain ASCII names for files inside a message."""
    name = re.sub(r"[^A-Za-z0-9]+", "", names[seat]) if seat < len(names) else ""
    return f"seat{seat + 1}{name and '-'}{name}.txt"


def paste_modal(t: Translator, rules: Rules, names: Sequence[str], text: str = "") -> Modal:
    """`text` is a record that may have lost its line ends."""
    note = t("Discord joins pasted lines. Put each game on its own line, or paste again.") if text else None
    record = Field(t("One game a line"), TextInput("text", text, EXAMPLE, LONGEST_PASTE, is_long=True), note)
    seats = Field(
        t("Names of the seats"), TextInput("names", ",".join(names), "Leon,Judy", 400, required=False)
    )
    return Modal(t("Judge Niu-Niu games"), action("judge", rules), (record, seats))
