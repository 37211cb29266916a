"""An entry on a penalty list, and the limits it keeps to."""

import re
from dataclasses import dataclass, replace
from enum import IntEnum

from bot.base.i18n import N_, Refusal
from bot.features.games.boards import DAILY
from games.registry import GAMES

LONGEST_TEXT = 200
MOST_ENTRIES = 500
WEIGHTS = range(1, 101)
LONGEST_ROLE_MINUTES = 7 * 24 * 60
GAMES_WITH_PENALTIES = (*(name for name, game in GAMES.items() if game.has_rivals), DAILY)

PLACEHOLDER = re.compile(r"[{｛]\s*(loser|winner)\s*[}｝]", re.IGNORECASE)


class Severity(IntEnum):
    LIGHT = 1
    MEDIUM = 2
    HEAVY = 3


SEVERITY_NAMES = {Severity.LIGHT: N_("light"), Severity.MEDIUM: N_("medium"), Severity.HEAVY: N_("heavy")}


@dataclass(frozen=True, slots=True)
class Entry:
    text: str
    severity: Severity = Severity.MEDIUM
    weight: int = 1
    games: tuple[str, ...] = ()
    """The games that it can be drawn in. Empty means every game."""
    enabled: bool = True
    role_id: int | None = None
    minutes: int | None = None
    """How long the role is worn."""
    id: str = ""
    pack: str | None = None

    @property
    def likeness(self) -> str:
        """Entries that share this are duplicates."""
        return self.text.casefold().rstrip(".!。！ ")


def checked(entry: Entry) -> Entry:
    """The entry with its text tidied, if it keeps to every limit."""
    text = " ".join("".join(c for c in entry.text if c.isspace() or c >= " ").split())
    if not text:
        raise Refusal("A penalty needs some text.")
    if len(text) > LONGEST_TEXT:
        raise Refusal(
            "The text has {length} characters; the limit is {limit}.", length=len(text), limit=LONGEST_TEXT
        )
    if entry.weight not in WEIGHTS:
        raise bad_weight(str(entry.weight))
    if entry.role_id is not None and not 1 <= (entry.minutes or 0) <= LONGEST_ROLE_MINUTES:
        raise Refusal("A role is worn for 1 to {limit} minutes.", limit=LONGEST_ROLE_MINUTES)
    games = tuple(game for game in GAMES_WITH_PENALTIES if game in entry.games)
    return replace(entry, text=text, games=() if games == GAMES_WITH_PENALTIES else games)


def bad_weight(text: str) -> Refusal:
    return Refusal(
        "The weight is a whole number from 1 to {limit}, not “{text}”.", limit=WEIGHTS[-1], text=text[:20]
    )
