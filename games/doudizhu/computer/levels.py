"""The three levels of play."""

from random import Random

from games.doudizhu.choices import choices
from games.doudizhu.computer.beginner import beginners_move
from games.doudizhu.computer.endgame import sure_way_out
from games.doudizhu.computer.network import expert
from games.doudizhu.computer.position import LANDLORD, Position, Scene, allied
from games.doudizhu.computer.search import search
from games.doudizhu.plays import play_of
from games.doudizhu.ranks import Packed
from games.game import Level

_HOPELESS = -2.5
"""A score of about one chance in thirteen."""
_ABOUT_TO_GO_OUT = 2


def decide(position: Position, level: Level, random: Random) -> Packed:
    if level is Level.EASY:
        return beginners_move(position.scene, position.hand)
    if way_out := sure_way_out(position):
        return way_out
    moves = choices(position.hand, position.scene.to_beat)
    if len(moves) == 1:
        return moves[0]
    ranked = _ranked_moves(position, moves)
    return ranked[0][1] if level is Level.NORMAL else search(position, ranked, random)


def _ranked_moves(position: Position, moves: list[Packed]) -> list[tuple[float, Packed]]:
    scene, hand = position.scene, position.hand
    ranked = expert().ranked(scene, hand, moves)
    return [(score, move) for score, move in ranked if move == hand or not _wastes_a_bomb(scene, move, score)]


def _wastes_a_bomb(scene: Scene, move: Packed, score: float) -> bool:
    """The network does not know that a bomb doubles a loss, nor how a partner takes being bombed."""
    if not move or not play_of(move).is_bomb:
        return False
    on_the_partner = bool(scene.to_beat) and allied(scene.turn, scene.leader)
    return score < _HOPELESS or (on_the_partner and scene.left[LANDLORD] > _ABOUT_TO_GO_OUT)
