"""What `cardnight doctor` reports."""

from enum import StrEnum
from typing import NamedTuple

import click


class Verdict(StrEnum):
    OK = "ok"
    WARN = "warn"
    """The bot will run, but worse than it could."""
    FAIL = "FAIL"


_COLOURS = {Verdict.OK: "green", Verdict.WARN: "yellow", Verdict.FAIL: "red"}


class Finding(NamedTuple):
    subject: str
    verdict: Verdict
    note: str

    def __str__(self) -> str:
        return f"{click.style(f'{self.verdict:4}', fg=_COLOURS[self.verdict])} {self.subject}: {self.note}"
