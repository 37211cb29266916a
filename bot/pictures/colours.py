"""The deck's inks. Every picture but a poster uses only these and blends of them."""

FELT = "#17563f"
SHADE = "#0f3f2e"
PAPER = "#fffdf7"
EDGE = "#3c4a47"
BLACK = "#1b2130"
RED = "#d0222f"
GOLD = "#f0b93c"
BLUE = "#24478f"
CREAM = "#fbf0d2"
SKIN = "#f7d3ae"
MIST = "#7fb39d"

MARKS = {
    "🔴": "#ff6b66",
    "🔵": "#62b2ff",
    "🟡": "#ffdc4d",
    "🟣": "#c79bff",
    "🟠": "#ff9f40",
    "🟢": "#7fdc6a",
    "⚪": "#e4e9ee",
    "🟤": "#c99a76",
}
"""The colours of players' marks, each with the emoji that stands for it in text."""


def mark_colour(mark: int) -> str:
    return list(MARKS.values())[(mark - 1) % len(MARKS)]


def mark_emoji(mark: int) -> str:
    return list(MARKS)[(mark - 1) % len(MARKS)]


BLENDS = (
    *((PAPER, ink) for ink in (BLACK, RED, EDGE, BLUE, GOLD, FELT)),
    *((BLACK, fill) for fill in (RED, GOLD, BLUE, CREAM, SKIN)),
    *((FELT, ink) for ink in (GOLD, MIST, EDGE, SHADE)),
    (BLUE, GOLD),
    (RED, GOLD),
)
"""The pairs of inks that meet on the cards."""
MARK_BLENDS = tuple((FELT, colour) for colour in MARKS.values())
