"""The chance that a player's side wins, from what that player knows."""

from math import log, tanh
from random import Random

from games.doudizhu.computer.endgame import sure_way_out
from games.doudizhu.computer.guessing import told_hands
from games.doudizhu.computer.network import chance, expert
from games.doudizhu.computer.playouts import Playouts, plausible_moves
from games.doudizhu.computer.position import DEALT, LANDLORD, Position, allied
from games.doudizhu.ranks import Packed

_MOST_WORK = 70
_MOST_GUESSES = 24
_NEVER_SURER_THAN = 0.999

# The network learnt on deals without bidding, some of them against weak players, so it is too hopeful;
# most of all as a peasant facing a high bid. `python -m benchmarks.doudizhu.training.tuning` fits these.
_SLOPE, _BEND = 1.2, -0.14
"""The log-odds are stretched by the slope, and by less where they are near even."""
_LANDLORDS_SHIFTS = ((-0.18, -0.21), (0.19, -0.27), (0.19, -0.27), (0.07, -0.34))
"""By the bid, two shifts to the log-odds: one that stays, and one that fades as the landlord plays their cards."""
_PEASANTS_SHIFTS = ((-0.22, 0.01), (-0.8, 0.02), (-0.8, 0.02), (-1.07, -0.45))


def win_chance(position: Position, bid: int = 0) -> float:
    """`bid` is the landlord's, or 0 if the landlord was not chosen by bidding."""
    if position.scene.turn == position.role and sure_way_out(position):
        return _NEVER_SURER_THAN
    opinion = min(max(_opinion(position), 1 - _NEVER_SURER_THAN), _NEVER_SURER_THAN)
    always, fading = (_LANDLORDS_SHIFTS if position.role == LANDLORD else _PEASANTS_SHIFTS)[bid]
    unplayed = position.scene.left[LANDLORD] / DEALT[LANDLORD]
    log_odds = log(opinion / (1 - opinion))
    return chance(_SLOPE * log_odds + _BEND * tanh(log_odds) + always + fading * unplayed)


def _opinion(position: Position) -> float:
    """The network judges only the player's own moves, so a move awaited from another is guessed."""
    playouts = Playouts(expert())
    if position.scene.turn == position.role:
        return _after_waiting(playouts, position, [position.hand] * len(DEALT))
    if position.past and position.past[-1][0].turn == position.role:
        scene, move = position.past[-1]
        return chance(playouts.scores(scene, position.hand + move, [move])[0])
    guesses = told_hands(position, Random(0))
    opinions: list[float] = []
    while playouts.work < _MOST_WORK and len(opinions) < _MOST_GUESSES:
        opinions.append(_after_waiting(playouts, position, next(guesses)))
    return sum(opinions) / len(opinions)


def _after_waiting(playouts: Playouts, position: Position, hands: list[Packed]) -> float:
    scene = position.scene
    while scene.turn != position.role:
        move, _ = playouts.choose(scene, hands[scene.turn])
        if move == hands[scene.turn]:
            return float(allied(scene.turn, position.role))
        scene = scene.after(move)
    return chance(max(playouts.scores(scene, position.hand, plausible_moves(scene, position.hand))))
