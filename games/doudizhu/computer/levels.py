"""The three levels of play."""

from random import Random

from games.doudizhu.choices import choices
from games.doudizhu.computer.beginner import beginners_move
from games.doudizhu.computer.network import Network, casual, expert
from games.doudizhu.computer.position import Position
from games.doudizhu.computer.search import search
from games.doudizhu.plays import play_of
from games.doudizhu.ranks import Packed
from games.game import Level

_HOPELESS = -2.5
"""A score of about one chance in thirteen."""


def decide(position: Position, level: Level, random: Random) -> Packed:
    if level is Level.EASY:
        return beginners_move(position.scene, position.hand)
    if level is Level.NORMAL:
        return ranked_moves(position, casual())[0][1]
    return search(position, ranked_moves(position, expert()), random)


def ranked_moves(position: Position, network: Network) -> list[tuple[float, Packed]]:
    """Scores and moves, best first, without any bomb that would only double a loss."""
    ranked = network.ranked(position.scene, position.hand, choices(position.hand, position.scene.to_beat))
    return [(score, move) for score, move in ranked if score > _HOPELESS or not _is_bomb(move)]


def _is_bomb(move: Packed) -> bool:
    return bool(move) and play_of(move).is_bomb
