"""The four suits, and where their pips go."""

from bot.pictures.art.pen import Box, Pen, Point, arc, curve, symmetric

_HEART = symmetric(
    curve((0, -0.5), (0.18, -1.15), (1, -1.08), (0.98, -0.36))
    + curve((0.98, -0.36), (0.96, 0.15), (0.3, 0.5), (0, 1))
)
_STEM = symmetric([*curve((0.05, 0.1), (0.06, 0.6), (0.16, 0.86), (0.4, 1)), (0, 1)])
_OUTLINES: dict[str, list[list[Point]]] = {
    "H": [_HEART],
    "S": [[(x * 0.92, -y * 0.85 - 0.17) for x, y in _HEART], _STEM],
    "D": [symmetric(curve((0, -1.05), (0.33, -0.45), (0.8, 0)) + curve((0.8, 0), (0.33, 0.45), (0, 1.05)))],
    "C": [
        *(arc(x, y, 0.44, 0.44) for x, y in ((0, -0.56), (-0.54, 0.2), (0.54, 0.2))),
        arc(0, 0, 0.24, 0.3),
        _STEM,
    ],
}

_CORNERS: list[Point] = [(0, 0), (1, 0), (0, 1), (1, 1)]
_SIX = [*_CORNERS, (0, 1 / 2), (1, 1 / 2)]
_EIGHT = [*_CORNERS, (0, 1 / 3), (1, 1 / 3), (0, 2 / 3), (1, 2 / 3)]
PIPS: dict[str, list[Point]] = {
    "2": [(0.5, 0), (0.5, 1)],
    "3": [(0.5, 0), (0.5, 0.5), (0.5, 1)],
    "4": _CORNERS,
    "5": [*_CORNERS, (0.5, 0.5)],
    "6": _SIX,
    "7": [*_SIX, (0.5, 1 / 4)],
    "8": [*_SIX, (0.5, 1 / 4), (0.5, 3 / 4)],
    "9": [*_EIGHT, (0.5, 0.5)],
    "T": [*_EIGHT, (0.5, 1 / 6), (0.5, 5 / 6)],
}


def draw_suit(pen: Pen, suit: str, x: float, y: float, size: float, ink: str, upright: bool = True) -> None:
    flip = 1 if upright else -1
    for outline in _OUTLINES[suit]:
        pen.shape(((x + dx * size, y + dy * size * flip) for dx, dy in outline), ink)


def draw_pips(pen: Pen, rank: str, suit: str, centres: Box, size: float, ink: str) -> None:
    left, top, right, bottom = centres
    for across, down in PIPS[rank]:
        draw_suit(
            pen, suit, left + (right - left) * across, top + (bottom - top) * down, size, ink, down <= 0.5
        )
