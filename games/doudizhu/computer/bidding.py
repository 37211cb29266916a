"""Bidding by the chance of winning as the landlord."""

from collections.abc import Sequence
from random import Random

from games.doudizhu.computer.network import chance, expert
from games.doudizhu.computer.position import Scene
from games.doudizhu.computer.splitting import natural_leads
from games.doudizhu.ranks import DECK, Packed, singles
from games.doudizhu.state import KITTY_SIZE
from games.game import Level

KITTIES_TRIED = {Level.EASY: 2, Level.NORMAL: 6, Level.HARD: 60}

THRESHOLDS = (0.5, 0.54, 0.74)
"""The least chance, in the network's hopeful opinion, for a bid of 1, 2 and 3.

A bolder 3 would win a few more points, but it ends nearly every auction before the others have had their say.
`python -m benchmarks.doudizhu.training.tuning` fits these.
"""


def choose_bid(hand: Packed, legal_bids: Sequence[int], level: Level, random: Random) -> int:
    """What the hand is worth, if that may still be bid; otherwise a pass, or the least that is allowed."""
    strength = landlords_chance(hand, KITTIES_TRIED[level], random)
    worth = sum(strength >= least for least in THRESHOLDS)
    return worth if worth in legal_bids else min(legal_bids)


def landlords_chance(hand: Packed, kitties: int, random: Random) -> float:
    """The mean, over kitties that might come, of the chance after the best first lead."""
    unseen = singles(DECK - hand)
    chances = []
    for _ in range(kitties):
        kitty = sum(random.sample(unseen, KITTY_SIZE))
        chances.append(chance(max(expert().scores(Scene(kitty), hand + kitty, natural_leads(hand + kitty)))))
    return sum(chances) / kitties
