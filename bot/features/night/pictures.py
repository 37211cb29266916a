"""The finale's podium, and its chart of the score round by round."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.features.night.night import Night
from bot.features.night.standings import Place, course
from bot.pictures.colours import CREAM, EDGE, GOLD, MIST, PAPER, RED, SKIN
from bot.pictures.scene import Face, Item, Label, Line, Scene, drawable
from bot.pictures.sprites import Size
from bot.ui.names import Player

_WIDTH = 600
_FLOOR = 330
_STEP_WIDTH = 176
_STEP_CENTRES = (300, 116, 484)
"""The first on the podium stands in the middle, the second at its left."""
_STEPS = {1: (236, GOLD, "AS"), 2: (192, CREAM, "2H"), 3: (150, SKIN, "3D")}
"""For each rank: the step's height and colour, and the card that numbers it."""
_LINE_COLOURS = {1: GOLD, 2: PAPER, 3: SKIN}
_CHART_LEFT, _CHART_RIGHT, _CHART_TOP, _CHART_BOTTOM = 70, 450, 26, 234


def podium(places: Sequence[Place], names: Sequence[str]) -> Scene:
    items: list[Item] = []
    for x, place in zip(_STEP_CENTRES, places, strict=False):
        height, colour, card = _STEPS[place.rank]
        top = _FLOOR - height
        items += (
            Line(((x, top), (x, _FLOOR)), colour, _STEP_WIDTH),
            Face(card, x - Size.SMALL.width // 2, top + 12),
            Label(_score(place.score), x, top - 22, 30, colour),
        )
        if name := drawable(names[place.player], 10):
            items.append(Label(name, x, top - 60, 30))
    return Scene(_WIDTH, _FLOOR, tuple(items))


def chart(night: Night, places: Sequence[Place], names: Sequence[str]) -> Scene:
    """The podium's players and the last one stand out, each named at the end of their line."""
    courses = {place.player: course(night, place.player) for place in places}
    highest = max(1, *map(max, courses.values()))
    lowest = min(-1, *map(min, courses.values()))

    def y_of(score: int) -> int:
        return _CHART_TOP + (_CHART_BOTTOM - _CHART_TOP) * (highest - score) // (highest - lowest)

    def x_of(round_number: int) -> int:
        return _CHART_LEFT + (_CHART_RIGHT - _CHART_LEFT) * round_number // len(night.rounds)

    colours = {place.player: _LINE_COLOURS[position] for position, place in enumerate(places[:3], 1)}
    if night.last is not None:
        colours[night.last] = RED
    items: list[Item] = [Line(((_CHART_LEFT, y_of(0)), (_CHART_RIGHT, y_of(0))), EDGE, 3)]
    items += (Label(_score(score), 36, y_of(score), 24, MIST) for score in (highest, 0, lowest))
    for place in sorted(places, key=lambda place: place.player in colours):
        points = tuple((x_of(number), y_of(score)) for number, score in enumerate(courses[place.player]))
        items.append(Line(points, colours.get(place.player, MIST), 6 if place.player in colours else 2))
    y = -_CHART_TOP
    for place in (place for place in places if place.player in colours):
        y = max(y_of(place.score), y + 28)  # names that would overlap move down
        name = drawable(names[place.player], 8) or f"#{place.rank}"
        items += (
            Line(((_CHART_RIGHT + 10, y), (_CHART_RIGHT + 20, y)), colours[place.player], 12),
            Label(name, _CHART_RIGHT + 84, y, 24),
        )
    return Scene(_WIDTH, max(_CHART_BOTTOM, y) + _CHART_TOP, tuple(items))


def _score(score: int) -> str:
    return f"{score:+}" if score else "0"


class Award(NamedTuple):
    title: str
    player: Player
    detail: str = ""


class Finisher(NamedTuple):
    player: Player
    rank: int
    """From 1. Those who tie share a rank."""
    scores: Sequence[int]
    """The running total after each round."""


def finale(title: str, finishers: Sequence[Finisher], last: Player | None, awards: Sequence[Award]) -> Scene:
    """`finishers` are best first."""
    tags = (each.player.tag(20, 80 + 40 * row, 500) for row, each in enumerate(finishers[:3]))
    return Scene(_WIDTH, 200, (Label(title, _WIDTH // 2, 30), *tags), is_poster=True)
