"""The deck's inks. Every picture uses only these and blends of them."""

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

BLENDS = (
    *((PAPER, ink) for ink in (BLACK, RED, EDGE, BLUE, GOLD, FELT)),
    *((BLACK, fill) for fill in (RED, GOLD, BLUE, CREAM, SKIN)),
    *((FELT, ink) for ink in (GOLD, MIST, EDGE, SHADE)),
    (BLUE, GOLD),
    (RED, GOLD),
)
