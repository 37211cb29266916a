"""Guesses at the hidden hands, which favour those that explain how the others have played."""

from bisect import bisect
from collections.abc import Iterator
from itertools import accumulate
from math import comb, exp
from random import Random

from games.doudizhu.computer.playouts import Playouts, plausible_moves
from games.doudizhu.computer.position import LANDLORD, ROLES, Position
from games.doudizhu.computer.tells import likelihoods
from games.doudizhu.ranks import NO_CARDS, ONE, Packed, counts, singles, size

_TURNS_WEIGHED = 2
_TRIES = 3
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


def told_hands(position: Position, random: Random) -> Iterator[list[Packed]]:
    """The same, with each deal as likely as the players' tells make it.

    The first hidden hand is dealt rank by rank from the top, and the second gets the rest.
    """
    first, second = (role for role in ROLES if role != position.role)
    known = position.scene.kitty if first == LANDLORD else NO_CARDS
    wanted = position.scene.left[first] - size(known)
    steps = _ways_to_deal(_shares(position, first, second, known), wanted)
    while True:
        hand, missing = known, wanted
        for one, ways in reversed(steps):
            running = ways[missing]
            taken = bisect(running, random.random() * running[-1])
            hand += taken * one
            missing -= taken
        hands = [position.hand] * len(ROLES)
        hands[first], hands[second] = hand, position.unseen - hand
        yield hands


def _shares(position: Position, first: int, second: int, known: Packed) -> dict[Packed, list[float]]:
    """For each rank with cards to deal, the weight of the first hand's getting none of them, one, and so on."""
    ranks = zip(
        ONE,
        counts(position.unseen - known),
        counts(known),
        likelihoods(position, first),
        likelihoods(position, second),
        strict=True,
    )
    return {
        one: [comb(free, taken) * firsts[held + taken] * seconds[free - taken] for taken in range(free + 1)]
        for one, free, held, firsts, seconds in ranks
        if free
    }


def _ways_to_deal(shares: dict[Packed, list[float]], wanted: int) -> list[tuple[Packed, list[list[float]]]]:
    """For each rank, and each number of cards to come from it and the lower ranks, the running total of
    the weights of taking none of this rank, one, and so on.
    """
    steps = []
    lower = [1.0] + [0.0] * wanted
    for one, weights in shares.items():
        ways = [
            list(
                accumulate(weight * lower[cards - taken] for taken, weight in enumerate(weights[: cards + 1]))
            )
            for cards in range(wanted + 1)
        ]
        steps.append((one, ways))
        lower = [running[-1] for running in ways]
    return steps


def likely_hands(position: Position, playouts: Playouts, random: Random) -> Iterator[list[Packed]]:
    """The same, dealing again a few times if the last turns make little sense with the hands."""
    deals = told_hands(position, random)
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
