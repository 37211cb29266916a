"""The `easy` player: low cards first, beat the other side whenever possible, never overtake the partner."""

from games.doudizhu.choices import choices
from games.doudizhu.computer.position import Scene, allied
from games.doudizhu.computer.splitting import natural_leads
from games.doudizhu.plays import play_of
from games.doudizhu.ranks import NO_CARDS, Packed, each, highest, size

_WORTH_A_BOMB = 4
"""Cards left in the hand that made the play to beat."""


def beginners_move(scene: Scene, hand: Packed) -> Packed:
    moves = choices(hand, scene.to_beat)
    if hand in moves:
        return hand
    if not scene.to_beat:
        return min(natural_leads(hand), key=_low_and_long)
    if len(moves) == 1 or allied(scene.turn, scene.leader):
        return NO_CARDS
    lowest = moves[1]
    if play_of(lowest).is_bomb and scene.left[scene.leader] > _WORTH_A_BOMB:
        return NO_CARDS
    return lowest


def _low_and_long(cards: Packed) -> tuple[bool, int, int]:
    return play_of(cards).is_bomb, highest(each(cards)[0]), -size(cards)
