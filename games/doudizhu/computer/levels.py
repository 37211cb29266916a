"""The three levels of play."""

from random import Random

from games.doudizhu.choices import choices
from games.doudizhu.computer.position import NO_CARDS, Position
from games.doudizhu.ranks import Packed, highest
from games.game import Level


def best_first(position: Position) -> list[Packed]:
    plays = sorted(choices(position.hand, position.to_beat), key=lambda c: (c != position.hand, highest(c)))
    return [*plays, NO_CARDS] if position.to_beat else plays


def win_chance(position: Position) -> float:
    return 1 - position.left[position.role] / sum(position.left)


def decide(position: Position, level: Level, random: Random) -> tuple[Packed, float | None]:
    return best_first(position)[0], None
