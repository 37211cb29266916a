"""The `hard` player: the network's best few moves, tried against many guesses at the hidden hands."""

from math import sqrt
from random import Random

from games.doudizhu.computer.guessing import likely_hands
from games.doudizhu.computer.network import chance, expert
from games.doudizhu.computer.playouts import Playouts
from games.doudizhu.computer.position import Position
from games.doudizhu.ranks import Packed

_CANDIDATES = 4
_WITHIN = 1.2
"""How far below the best a candidate may score."""
_DECIDED = 4.5
"""A score beyond which the game is as good as over."""

_MOST_WORK = 5_000
_MOST_DEALS = 300
_PRIOR_DEALS = 15
"""The network's own opinion of a move weighs as much as so many deals."""
_DROP_BEHIND = 0.5
"""A candidate is dropped when it trails by this times the root of the number of deals."""


def search(position: Position, ranked: list[tuple[float, Packed]], random: Random) -> Packed:
    """The best of the moves, which come scored and best first. Every candidate meets the same deals."""
    top_score, top_move = ranked[0]
    if abs(top_score) > _DECIDED:
        return top_move
    wins = {
        move: _PRIOR_DEALS * chance(score)
        for score, move in ranked[:_CANDIDATES]
        if score >= top_score - _WITHIN
    }
    playouts = Playouts(expert())
    guesses = likely_hands(position, playouts, random)
    results: dict[tuple[Packed, ...], float] = {}  # Late in a game, the same deals come up again and again.
    deals = 0
    while len(wins) > 1 and deals < _MOST_DEALS and playouts.work < _MOST_WORK:
        hands = next(guesses)
        deals += 1
        for move in wins:
            trial = (move, *hands)
            if trial not in results:
                results[trial] = playouts.result(position.scene, hands, move)
            wins[move] += results[trial]
        needed = max(wins.values()) - _DROP_BEHIND * sqrt(deals + _PRIOR_DEALS)
        wins = {move: won for move, won in wins.items() if won >= needed}
    return max(wins, key=wins.__getitem__)
