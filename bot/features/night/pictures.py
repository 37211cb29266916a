"""The finale as one picture to share: the podium, the race round by round, and the awards."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from math import cos, pi, sin
from random import Random
from typing import NamedTuple

from bot.base.markup import signed
from bot.pictures.colours import BLACK, GOLD, MARKS, PAPER, RED, mark_colour
from bot.pictures.scene import Align, Box, Face, Item, Label, Line, Polygon, Scene
from bot.pictures.sprites import Size
from bot.ui.names import Player

_WIDTH, _MARGIN = 800, 24
_CENTRE = _WIDTH // 2
_SKY, _RAY, _PANEL, _RULE, _DIM = "#141a38", "#1b2350", "#222a52", "#363f70", "#a9b2dd"
_NAME_PITCH = 42
_MOST_ON_A_STEP = 3
_STEP_WIDTH = 244
_MOST_NAMED = 8
_LEGEND_PITCH = 38
_PLOT_LEFT, _PLOT_RIGHT, _LEGEND_LEFT = 56, 440, 476
_AWARD_PITCH = 72


class Finisher(NamedTuple):
    player: Player
    rank: int
    """From 1. Those who tie share a rank."""
    scores: Sequence[int]
    """The running total after each round."""

    @property
    def score(self) -> int:
        return self.scores[-1] if self.scores else 0


class Award(NamedTuple):
    title: str
    player: Player
    detail: str = ""


class _Step(NamedTuple):
    x: int
    height: int
    colour: str
    card: str


_STEPS = {
    1: _Step(_CENTRE, 208, GOLD, "AS"),
    2: _Step(_CENTRE - _STEP_WIDTH - 10, 156, "#ccd5e6", "2H"),
    3: _Step(_CENTRE + _STEP_WIDTH + 10, 112, "#dd9a62", "3D"),
}


def finale(title: str, finishers: Sequence[Finisher], last: Player | None, awards: Sequence[Award]) -> Scene:
    """`finishers` are best first. The words are translated already, and hold no markup."""
    on_steps = {
        rank: list(tied) for rank, tied in groupby(finishers, lambda each: each.rank) if rank in _STEPS
    }
    further = {rank: _NAME_PITCH * (min(len(tied), _MOST_ON_A_STEP) - 1) for rank, tied in on_steps.items()}
    lift = max(further.get(2, 0), further.get(3, 0))  # the champion's name must clear those at its sides
    floor = 464 + further.get(1, 0) + lift
    named = _named(finishers, last)
    race_end = floor + max(len(named) + (len(finishers) > len(named)), 5) * _LEGEND_PITCH + 64
    height = race_end + _MARGIN + (len(awards) * _AWARD_PITCH + 30 if awards else 0)
    items = (
        Box(0, 0, _WIDTH, height, _SKY),
        *_fanfare(title, floor),
        Label(title, _CENTRE, 46, 34, PAPER, room=_WIDTH - 2 * _MARGIN),
        *(item for rank, tied in on_steps.items() for item in _step(rank, tied, floor, lift * (rank == 1))),
        Box(_MARGIN, floor - 20, _WIDTH - 2 * _MARGIN, race_end - floor + 20, _PANEL, 20),
        *_race(finishers, named, last, floor + 16, race_end - 62),
        *_awards(awards, race_end + 14),
    )
    return Scene(_WIDTH, height, items, is_poster=True)


def _fanfare(title: str, floor: int) -> Iterator[Item]:
    """Rays from behind the champion, and confetti on either side of the crown."""
    rays = (
        _from(_CENTRE, floor - 190, reach, pi * (ray + side) / 14)
        for ray in range(-8, 9, 2)
        for reach, side in ((0, 0), (500, -0.5), (500, 0.5))
    )
    yield Polygon(tuple(rays), _RAY)
    random = Random(title)
    for piece, colour in enumerate(random.sample([*MARKS.values()][:6] * 4, 24)):
        x = _CENTRE + (-1) ** (piece // 6) * (84 + piece % 6 * 52 + piece // 12 * 26)
        y, turn = random.randrange(76, 102) + piece // 12 * 30, random.uniform(0, pi)
        yield Polygon(tuple(_from(x, y, 9, turn + corner) for corner in (0, 1, pi, pi + 1)), colour)


def _from(x: int, y: int, distance: int, angle: float) -> tuple[int, int]:
    return round(x + distance * sin(angle)), round(y - distance * cos(angle))


def _step(rank: int, tied: Sequence[Finisher], floor: int, lift: int) -> Iterator[Item]:
    """A card numbers the step. The champion stands above the others, and so has the picture's whole width."""
    x, height, colour, card = _STEPS[rank]
    left, top = x - _STEP_WIDTH // 2, floor - 20 - height - lift
    yield Box(left, top, _STEP_WIDTH, floor - top + 20, colour, 16)
    middle = top + max(height + lift, Size.SMALL.height + 30) // 2
    yield Face(card, left + 16, middle - Size.SMALL.height // 2)
    yield Label(signed(tied[0].score), left + 175, top + (height + lift) // 2, 56, BLACK, room=116)

    shown = tied if len(tied) <= _MOST_ON_A_STEP else tied[: _MOST_ON_A_STEP - 1]
    rows = min(len(tied), _MOST_ON_A_STEP)
    is_sole_champion = rank == 1 and rows == 1
    size, room = (68, _WIDTH - 2 * _MARGIN) if is_sole_champion else (36, _STEP_WIDTH)
    y = top - size // 2 - 14 - (rows - 1) * _NAME_PITCH
    if rank == 1:
        yield from _crown(x, y - size // 2 - 10)
    for row, each in enumerate(shown):
        # On a podium, a mark's number would be read as a place.
        player = each.player if each.player.needs_mark else each.player._replace(mark=None)
        yield player.tag(x, y + row * _NAME_PITCH, room, size, PAPER, Align.CENTRE)
    if hidden := len(tied) - len(shown):
        yield Label(f"… ({hidden})", x, y + len(shown) * _NAME_PITCH, 30, _DIM)


def _crown(x: int, base: int) -> Iterator[Item]:
    outline = ((-32, 0), (-42, -40), (-18, -22), (0, -50), (18, -22), (42, -40), (32, 0))
    yield Polygon(tuple((x + across, base + down) for across, down in outline), GOLD)
    for across, down in outline[1::2]:
        yield _dot(x + across, base + down, 6, GOLD)
    yield _dot(x, base - 14, 6, RED)


def _dot(x: int, y: int, radius: int, colour: str) -> Box:
    return Box(x - radius, y - radius, 2 * radius, 2 * radius, colour, radius)


def _named(finishers: Sequence[Finisher], last: Player | None) -> list[Finisher]:
    """The leaders, and whoever came last."""
    tail = [each for each in finishers[_MOST_NAMED:] if each.player == last]
    return [*finishers[: _MOST_NAMED - len(tail)], *tail]


def _race(
    finishers: Sequence[Finisher], named: Sequence[Finisher], last: Player | None, top: int, bottom: int
) -> Iterator[Item]:
    """Each named line leads to its player's row. The others are faint."""
    scores = [0, *(score for each in finishers for score in each.scores)]
    highest, span = max(scores), max(scores) - min(scores) or 1
    rounds = max([1, *(len(each.scores) for each in finishers)])

    def point(round_number: int, score: int) -> tuple[int, int]:
        x = _PLOT_LEFT + (_PLOT_RIGHT - _PLOT_LEFT) * round_number // rounds
        return x, top + (bottom - top) * (highest - score) // span

    def course(each: Finisher) -> tuple[tuple[int, int], ...]:
        return tuple(point(number, score) for number, score in enumerate((0, *(each.scores or (0,)))))

    every = next(step for step in (1, 2, 5, 10, rounds) if rounds <= 10 * step)
    for number in range(every, rounds + 1, every):
        x, _ = point(number, 0)
        yield Line(((x, top - 10), (x, bottom + 14)), _RULE, 2)
        yield Label(str(number), x, bottom + 36, 22, _DIM)
    yield Line((point(0, 0), point(rounds, 0)), _RULE, 4)
    yield from (Line(course(each), _DIM + "30", 2) for each in finishers if each not in named)

    rows = [top + (bottom + 22 - top) * row // max(len(named) - 1, 1) for row in range(len(named))]
    if len(finishers) > len(named):
        rows = [top + (bottom + 22 - top) * row // len(named) for row in range(len(named) + 1)]
        gap = rows.pop(-2 if named[-1].player == last else -1)
        yield Label(f"… ({len(finishers) - len(named)})", _LEGEND_LEFT + 4, gap, 26, _DIM, Align.LEFT)
    for each, y in reversed([*zip(named, rows, strict=True)]):
        colour, is_last = mark_colour(each.player.mark or each.rank), each.player == last
        width = 8 if each.rank == 1 else 5 if each.rank in _STEPS or is_last else 3
        points = course(each)
        yield Line(points, colour + ("a0" if width == 3 else ""), width)
        yield Line((points[-1], (_LEGEND_LEFT + 4, y)), colour + "70", 2)
        yield _dot(*points[-1], width // 2 + 3, colour)
        yield each.player.tag(_LEGEND_LEFT, y, 204, 28, GOLD if each.rank == 1 else PAPER)
        if is_last:
            yield Box(_WIDTH - _MARGIN - 90, y - 17, 80, 34, RED, 17)
        yield Label(signed(each.score), _WIDTH - _MARGIN - 50, y, 28, PAPER if is_last else _DIM, room=68)


def _awards(awards: Sequence[Award], top: int) -> Iterator[Item]:
    if awards:
        yield Box(_MARGIN, top, _WIDTH - 2 * _MARGIN, len(awards) * _AWARD_PITCH + 16, _PANEL, 20)
    for row, (title, player, detail) in enumerate(awards):
        y, left = top + 8 + _AWARD_PITCH * row + _AWARD_PITCH // 2, _MARGIN + 72
        star = (_from(_MARGIN + 38, y, 9 if tip % 2 else 21, pi * tip / 5) for tip in range(10))
        yield Polygon(tuple(star), GOLD)
        room = _LEGEND_LEFT - left - 16
        yield Label(title, left, y - 15 * bool(detail), 28, GOLD, Align.LEFT, room)
        yield Label(detail, left, y + 17, 24, _DIM, Align.LEFT, room)
        yield player.tag(_LEGEND_LEFT, y, _WIDTH - _MARGIN - 16 - _LEGEND_LEFT, 30)
