"""Guesses at the hidden hands, which favour those that explain how the others have played."""

from collections.abc import Iterator
from math import exp
from random import Random

from games.doudizhu.computer.playouts import Playouts, plausible_moves
from games.doudizhu.computer.position import LANDLORD, ROLES, Position
from games.doudizhu.ranks import NO_CARDS, Packed, singles, size

_TURNS_WEIGHED = 4
_TRIES = 6
_DOUBT = 0.3
"""A move that scores this much less than the best is e times less likely."""
_WHIM = 0.1
"""How likely even the worst move is, since people do not play as the network does."""


def possible_hands(position: Position, random: Random) -> Iterator[list[Packed]]:
    """Endless deals of the unseen cards, by role, with what is left of the kitty in the landlord's hand."""
    first, second = (role for role in ROLES if role != position.role)
    known = position.scene.kitty if first == LANDLORD else NO_CARDS
    pool = singles(position.unseen - known)
    wanted = position.scene.left[first] - size(known)
    while True:
        hands = [position.hand] * len(ROLES)
        hands[first] = known + sum(random.sample(pool, wanted))
        hands[second] = position.unseen - hands[first]
        yield hands


def likely_hands(position: Position, playouts: Playouts, random: Random) -> Iterator[list[Packed]]:
    """The same, dealing again a few times if the last turns make little sense with the hands."""
    deals = possible_hands(position, random)
    while True:
        for _ in range(_TRIES):
            hands = next(deals)
            if _explains(position, hands, playouts, needed=random.random()):
                break
        yield hands


def _explains(position: Position, hands: list[Packed], playouts: Playouts, needed: float) -> bool:
    """Whether the others' last turns are at least so likely. A pass counts against hands that could beat."""
    earlier, likelihood, weighed = list(hands), 1.0, 0
    for scene, played in reversed(position.past):
        if scene.turn == position.role:
            continue
        earlier[scene.turn] += played
        hand = earlier[scene.turn]
        if others := [move for move in plausible_moves(scene, hand) if move != played]:
            scores = playouts.scores(scene, hand, [played, *others])
            likelihood *= _WHIM + (1 - _WHIM) * exp((scores[0] - max(scores)) / _DOUBT)
        weighed += 1
        if likelihood < needed or weighed == _TURNS_WEIGHED:
            break
    return likelihood >= needed
