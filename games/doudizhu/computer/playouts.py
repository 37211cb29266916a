"""Playing a guessed deal on, with the network in every seat seeing only that seat's cards."""

from games.doudizhu.choices import choices
from games.doudizhu.computer.network import Network, chance
from games.doudizhu.computer.position import Scene, allied
from games.doudizhu.computer.splitting import natural_leads
from games.doudizhu.ranks import Packed

FEW_CARDS = 5
_SETTLED = 3.0
"""A score beyond which playing on would tell little."""
_CARRY_ON = 0.8
"""At each of the player's turns, the share of the result that is left to what follows."""


def plausible_moves(scene: Scene, hand: Packed) -> list[Packed]:
    """Every move, except that a large hand leads only what breaks nothing."""
    if scene.to_beat or scene.left[scene.turn] <= FEW_CARDS:
        return choices(hand, scene.to_beat)
    return natural_leads(hand)


class Playouts:
    """Also counts the moves that it scores, which is what a search is budgeted by."""

    def __init__(self, network: Network) -> None:
        self._network = network
        self.work = 0

    def scores(self, scene: Scene, hand: Packed, moves: list[Packed]) -> list[float]:
        self.work += len(moves)
        return self._network.scores(scene, hand, moves)

    def choose(self, scene: Scene, hand: Packed) -> tuple[Packed, float | None]:
        """The best move, with its score unless there was no choice."""
        moves = plausible_moves(scene, hand)
        if len(moves) == 1:
            return moves[0], None
        scores = self.scores(scene, hand, moves)
        best = max(scores)
        return moves[scores.index(best)], best

    def result(self, scene: Scene, dealt: list[Packed], move: Packed) -> float:
        """From 0 to 1, how the side of the player on turn fares after the move.

        Who goes out first is blended with the network's opinions along the way, which are less noisy.
        """
        role, hands = scene.turn, list(dealt)
        result, share = 0.0, 1.0
        while move != hands[scene.turn]:
            hands[scene.turn] -= move
            scene = scene.after(move)
            move, score = self.choose(scene, hands[scene.turn])
            if scene.turn == role and score is not None:
                if abs(score) > _SETTLED:
                    return result + share * chance(score)
                result += share * (1 - _CARRY_ON) * chance(score)
                share *= _CARRY_ON
        return result + share * allied(scene.turn, role)
